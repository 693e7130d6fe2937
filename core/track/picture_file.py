"""A traced picture as a circuit's file holds it: where it lies, and the image itself in base64."""

import base64

from core.files.nodes import MAX_COORDINATE, Node
from core.files.yaml_writer import Value
from core.track.circuit import Picture

MAX_IMAGE_BYTES = 500_000  # in base64, a third of all that a file may hold
MAX_IMAGE_SIDE = 2400  # pixels
PICTURE_WIDTHS = (1.0, float(MAX_COORDINATE))
OPACITIES = (0.1, 1.0)
_PNG_OR_JPEG = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def read_picture(node: Node) -> Picture:
    fields = node.fields(("at", "width", "heading", "mirrored", "opacity", "image"))
    return Picture(
        _image(fields["image"]),
        fields["at"].point(),
        fields["width"].number(*PICTURE_WIDTHS),
        fields.get("heading", "0").number(-720, 720),
        fields.get("mirrored", "false").switch(),
        fields.get("opacity", str(Picture.opacity)).number(*OPACITIES),
    )


def _image(node: Node) -> bytes:
    cure = "delete 'picture', and choose it again in the editor"
    try:
        image = base64.b64decode(node.text())
    except ValueError:
        image = b""
    if not image.startswith(_PNG_OR_JPEG):
        raise node.error(f"this is not a PNG or a JPEG in base64; {cure}")
    if len(image) > MAX_IMAGE_BYTES:
        raise node.error(f"this image is over the limit of {MAX_IMAGE_BYTES // 1000} kB; {cure}")
    return image


def picture_value(picture: Picture) -> Value:
    """The inverse of `read_picture`."""
    return {
        "at": picture.at,
        "width": picture.width,
        "heading": picture.heading or None,
        "mirrored": picture.mirrored or None,
        "opacity": picture.opacity,
        "image": base64.b64encode(picture.image).decode(),
    }
