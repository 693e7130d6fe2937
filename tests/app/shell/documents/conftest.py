import pytest

from core.files import folders
from tests.app.shell.documents.toy import bare_window


@pytest.fixture
def shell(qtbot):
    return bare_window(qtbot)


@pytest.fixture
def shipped(shell, tmp_path, monkeypatch):
    """A shipped strip, in a folder that stands in for the real one."""
    real, folder = folders.shipped, tmp_path / "shipped"
    monkeypatch.setattr(folders, "shipped", lambda name: folder if name == "tracks" else real(name))
    folder.mkdir()
    (folder / "runway.yaml").write_text("kind: strip\nname: Runway\nlength: 20\nlanes: 4\n")
    return folder / "runway.yaml"
