"""The tracks and routes in a GPX file."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from core.files.errors import FileError
from core.track.importers.lines import MAX_POINTS, Drawing, Line, finite, no_place, off_the_globe, projected, too_many
from core.track.importers.xml_tree import line_of, parse_xml, tag_of

_MAX_TAGS = 3_000_000


def read_gpx(text: str, path: Path) -> Drawing:
    if text.count("<trkpt") + text.count("<rtept") > MAX_POINTS:
        raise too_many(path)
    if text.count("<") > _MAX_TAGS:
        raise too_many(path, "tags", _MAX_TAGS)
    root = parse_xml(text, path)
    lines = []
    for course in root:
        # A track's segments are one journey, broken where the receiver lost its signal.
        marks = [element for element in course.iter() if tag_of(element) in ("trkpt", "rtept")]
        if marks:
            points = np.array([(_degrees(mark, "lon", path), _degrees(mark, "lat", path)) for mark in marks])
            if outside := off_the_globe(points):
                raise FileError(path, line_of(marks[outside[0]]), no_place(points[outside[0]]))
            lines.append(Line(points, course.findtext("{*}name") or root.findtext("{*}metadata/{*}name") or ""))
    if not lines:
        raise FileError(path, 1, "there is no line in it; it should hold a track or a route, not only waypoints")
    return Drawing(projected(lines))


def _degrees(mark: Element, key: str, path: Path) -> float:
    written = mark.get(key, "")
    try:
        return finite(float(written.replace(",", ".")), written, path, line_of(mark), repr(key))
    except ValueError:
        message = f"{key!r} should be a number of degrees, not {written[:30]!r}; correct it, or delete the point"
        raise FileError(path, line_of(mark), message) from None
