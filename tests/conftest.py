import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["FLOORIT_AUDIO"] = "none"  # no test opens a real sound device


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own."""
    monkeypatch.setenv("FLOORIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))  # where the menu of applications is
    return tmp_path / "home"
