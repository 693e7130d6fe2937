import base64

import pytest

from core.files.errors import FileError
from core.track.picture_file import MAX_IMAGE_BYTES
from core.track.writer import track_yaml
from tests.core.track.route_tracks import BLOCK, circuit_of

JPEG = b"\xff\xd8\xff" + bytes(range(256))


def with_image(text):
    return circuit_of(BLOCK, picture={"at": [1, 2], "width": 50, "image": text})


def test_an_image_may_be_wrapped_and_makes_the_file_format_2():
    circuit = with_image(base64.encodebytes(JPEG).decode())
    assert circuit.picture.image == JPEG and track_yaml(circuit).startswith("format: 2\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [("photo.png", "not a PNG or a JPEG"), (base64.b64encode(JPEG.ljust(MAX_IMAGE_BYTES + 1)).decode(), "500 kB")],
    ids=["a name", "too large"],
)
def test_a_bad_image_is_refused_with_the_cure(text, words):
    with pytest.raises(FileError, match=f"{words}.*choose it again"):
        with_image(text)
