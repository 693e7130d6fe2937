"""The tracks and routes in a GPX file."""

from pathlib import Path

from core.files.errors import FileError
from core.track.importers.lines import MAX_POINTS, Contents, Line, projected, too_many
from core.track.importers.readers.xml_tree import Element, places_of

_MARKS = ("{*}trkpt", "{*}rtept", "{*}rpt")  # Garmin puts the road between a route's points in `rpt`


def read_gpx(root: Element, path: Path) -> Contents:
    if sum(1 for _ in root.iter(*_MARKS)) > MAX_POINTS:
        raise too_many(path)
    # A track's segments are one journey, broken where the receiver lost its signal.
    lines = [
        Line(places_of(marks, path), course.findtext("{*}name") or "")
        for course in root.iter("{*}trk", "{*}rte")
        if (marks := list(course.iter(*_MARKS)))
    ]
    if not lines:
        raise FileError(path, 1, "there is no line in it; it should hold a track or a route, not only waypoints")
    return projected(Contents(lines, root.findtext("{*}metadata/{*}name") or root.findtext("{*}name") or ""))
