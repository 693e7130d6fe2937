import pytest

from app.cli.main import main
from app.floor_kit.sheet import Sheet
from tests.app.floor_kit.pdf import read_pdf

# Its edges span 68 by 48 units, which is 2176 by 1536 mm. The infield is 52 by 32.
BLOCK = "name: Block\nwidth: 8\nsmooth: false\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]\nstart: 40\n"
ROUTES = """
width: 7
stage: true
points: [[0, 0], [30, 0], [50, 0], [62, 12], [50, 26], [36, 20], [34, 0], [34, -16], [50, -26], [80, -24], [90, 0],
  [88, 30]]
bridges: [{at: [34, 0]}]
branches: [{points: [[70, -26], [72, -8], [89, 10]], width: 5}]
"""


@pytest.fixture
def export(qapp, tmp_path):
    """Runs `floorit export` on a track's text or file, and returns the PDF's pages."""

    def export(track, *flags):
        if isinstance(track, str):
            (tmp_path / "track.yaml").write_text(track)
            track = tmp_path / "track.yaml"
        assert main(["export", str(track), *flags, "-o", str(tmp_path / "out.pdf")]) == 0
        return read_pdf(tmp_path / "out.pdf")

    return export


@pytest.fixture
def words(monkeypatch):
    """Every line and paragraph that is put on a sheet."""
    written = []
    text, paragraph = Sheet.text, Sheet.paragraph
    monkeypatch.setattr(Sheet, "text", lambda *given, **more: written.append(given[3]) or text(*given, **more))
    monkeypatch.setattr(Sheet, "paragraph", lambda *given: written.append(given[4]) or paragraph(*given))
    return written
