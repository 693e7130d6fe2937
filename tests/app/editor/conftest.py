import pytest

from app.editor import track_gallery
from tests.app import hands

BLOCK = "name: Block\nwidth: 8\nsmooth: false\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]\nstart: 40\n"


@pytest.fixture
def gallery(window):
    window.push(track_gallery.gallery(window))
    return window.current


@pytest.fixture
def blank(window, gallery):
    """A new circuit."""
    hands.click(hands.button(gallery, "New circuit"))
    return window.current


@pytest.fixture
def open_track(window, tmp_path):
    def open_track(more="", text=BLOCK):
        (tmp_path / "track.yaml").write_text(text + more)
        window.push(track_gallery.editor(window, tmp_path / "track.yaml"))
        hands.settle()
        return window.current

    return open_track


@pytest.fixture
def block(open_track):
    """A lap of 200 units round a box of 60 by 40, anticlockwise, with the line at (40, 0)."""
    return open_track()
