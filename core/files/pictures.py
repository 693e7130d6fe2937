"""The design that an exported PNG or SVG carries, so that the picture opens as that car or track.

The design's YAML is compressed: in a PNG it is a `zTXt` chunk, and in an SVG base64 text under `<metadata>`.
"""

import base64
import re
import zlib
from pathlib import Path

from core.files.errors import FileError
from core.files.text import read_bytes, text_of

_PNG = b"\x89PNG\r\n\x1a\n"
_AFTER_PNG_HEADER = 33
_CHUNK = b"zTXtfloorit-design\0\0"
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?=<).{0,5000}?<(?:\w+:)?svg\b", re.S)
_ELEMENT = re.compile(rb"<(?:\w{1,20}:)?floorit-design\b[^<>]{0,200}>([^<]*)")  # a drawing program may add a prefix
_MOST_BYTES = 8 * 2**20  # more than any design that can be read


def with_design(picture: bytes, design: str) -> bytes:
    """A PNG or an SVG with this YAML inside it. Any other file comes back as it is."""
    if not design:
        return picture
    packed = zlib.compress(design.encode(errors="replace"))
    if picture.startswith(_PNG):
        body = _CHUNK + packed
        chunk = (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
        return picture[:_AFTER_PNG_HEADER] + chunk + picture[_AFTER_PNG_HEADER:]
    if _SVG.match(picture):
        element = b'<metadata><floorit-design xmlns="urn:floorit">%b</floorit-design></metadata>\n'
        before, end, after = picture.rpartition(b"</svg>")
        return before + element % base64.b64encode(packed) + end + after
    return picture


def carries_design(path: Path) -> bool:
    """Whether this is a picture with a design in it. False for a file that cannot be read."""
    try:
        return _packed_design(read_bytes(path)) is not None
    except FileError:
        return False


def read_design_text(path: Path) -> str:
    """The text of one of our files, or of the design that a picture carries. Raises FileError."""
    raw = read_bytes(path)
    packed = _packed_design(raw)
    if packed is not None:
        return _unpacked(packed, path, in_base64=not raw.startswith(_PNG))
    if raw.startswith(_PNG) or _SVG.match(raw):
        cure = "export the car or track again, or bring the picture in with the track editor's Import"
        raise FileError(path, 1, f"this picture carries no design; {cure}")
    return text_of(raw, path)


def _packed_design(raw: bytes) -> bytes | None:
    if raw.startswith(_PNG):
        _, found, rest = raw.partition(_CHUNK)
        return rest if found else None  # the compressed stream marks its own end
    element = _ELEMENT.search(raw) if _SVG.match(raw) else None
    return element[1] if element else None


def _unpacked(packed: bytes, path: Path, *, in_base64: bool) -> str:
    damaged = FileError(path, 1, "the design in this picture is damaged or too large; export it again")
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(base64.b64decode(packed) if in_base64 else packed, _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if not stream.eof:
        raise damaged
    return text
