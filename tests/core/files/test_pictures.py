import pytest

from core.files.errors import FileError
from core.files.pictures import read_design_text, with_design

PNG = b"\x89PNG\r\n\x1a\n" + bytes(25) + b"the rest"
SVG = b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"></svg>'


@pytest.fixture
def read(tmp_path):
    def read(raw):
        (tmp_path / "picture").write_bytes(raw)
        return read_design_text(tmp_path / "picture")

    return read


def test_the_design_outlasts_a_drawing_program_that_adds_prefixes(read):
    saved = with_design(SVG, "name: Café\n").replace(b"floorit-design", b"ns1:floorit-design")
    assert read(saved) == "name: Café\n"


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (PNG, "carries no design"),
        (SVG, "carries no design"),
        (with_design(PNG, "name: Ring\n")[:60], "damaged"),
        (with_design(SVG, "name: Ring\n").replace(b">eJ", b">XX"), "damaged"),
        (with_design(PNG, " " * 9 * 2**20), "too large"),
    ],
    ids=range(5),
)
def test_a_picture_without_a_sound_design_says_so(read, raw, cause):
    with pytest.raises(FileError, match=cause):
        read(raw)
