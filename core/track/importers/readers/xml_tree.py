"""XML that is safe to walk: nothing from outside the file, and limits on entities, depth and size."""

import re
from pathlib import Path
from typing import TypeAlias

import numpy as np
from lxml import etree

from core.files.errors import FileError
from core.files.text import text_of
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, finite, no_place, off_the_globe, too_many

Element: TypeAlias = etree._Element
MAX_NODES = 2_000_000  # elements and attributes
_MOST_BYTES_WITH_ENTITIES = 4 * 2**20  # entities may make a file five times as large


def tag_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2].rpartition(":")[2]


def line_of(element: Element) -> int:
    return element.sourceline or 1


def parse_xml(raw: bytes, path: Path) -> Element:
    """The root element. The parser gets the bytes, so the declared encoding holds. Raises FileError."""
    if raw.count(b"<") - raw.count(b"</") + raw.count(b"=") > MAX_NODES:
        raise too_many(path, "XML elements and attributes", MAX_NODES)
    if len(raw) > _MOST_BYTES_WITH_ENTITIES and b"<!ENTITY" in raw.replace(b"\0", b"") and raw.count(b"&") > 10_000:
        raise too_many(path, "uses of XML entities", 10_000)
    try:
        try:
            return _parsed(raw)
        except etree.XMLSyntaxError:
            # A text editor saves in its own encoding, or adds a blank line, and leaves the declaration as it was.
            return _parsed(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text_of(raw, path)).encode())
    except etree.XMLSyntaxError as error:
        raise _refusal(error, path) from None


def _parsed(raw: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(raw, parser)


def _refusal(error: etree.XMLSyntaxError, path: Path) -> FileError:
    cause = re.sub(r",? line \d+.*", "", error.msg, flags=re.S).strip()
    if re.search("amplification|entity (reference )?loop|entity nesting", cause, re.I):
        message = "its XML entities expand without bound; save it again without them"
    elif re.match("Entity '.*' not defined", cause):
        message = f"XML entities from outside the file are not read ({cause[:60]}); save it again without them"
    elif "depth" in cause:
        message = "this is nested more than 256 deep; ungroup it"
    elif "XML_PARSE_HUGE" in cause:
        message = "one value in it is over the limit of 10 MB; keep only the circuit"
    else:
        message = f"this is not valid XML ({cause[:100]}); correct it, or export it again"
    return FileError(path, error.lineno or 1, message)


def places_of(marks: list[Element], path: Path) -> Floats:
    """The `lon` and `lat` of each element. Raises FileError."""
    if len(marks) > MAX_POINTS:
        raise too_many(path)
    points = np.array([(_degrees(mark, "lon", path), _degrees(mark, "lat", path)) for mark in marks]).reshape(-1, 2)
    if outside := off_the_globe(points):
        raise FileError(path, line_of(marks[outside[0]]), no_place(points[outside[0]]))
    return points


def _degrees(mark: Element, key: str, path: Path) -> float:
    written = mark.get(key, "")
    try:
        return finite(float(written.replace(",", ".")), written, path, line_of(mark), repr(key))
    except ValueError:
        message = f"{key!r} should be a number of degrees, not {written[:30]!r}; correct it, or delete the point"
        raise FileError(path, line_of(mark), message) from None
