"""The paths, tracks and polygons in a KML file, and the KML inside a KMZ."""

import io
import re
import zipfile
import zlib
from pathlib import Path

import numpy as np

from core.files.errors import FileError
from core.files.text import MAX_BYTES
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, Contents, Line, finite, no_place, off_the_globe, projected, too_many
from core.track.importers.readers.xml_tree import Element, line_of, tag_of

_MOST_MEMBERS = 10_000


def unzipped(raw: bytes, path: Path) -> bytes:
    """The main KML file of a KMZ. Raises FileError."""
    if raw.count(b"PK\x01\x02") > _MOST_MEMBERS:
        raise too_many(path, "files", _MOST_MEMBERS)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [each for each in archive.infolist() if each.filename.lower().endswith(".kml")]
            if not members:
                sheet = {"xl/workbook.xml", "content.xml"} & set(archive.namelist())
                what = "a spreadsheet; save it as CSV" if sheet else "a ZIP archive with no KML in it; unpack it first"
                raise FileError(path, 1, f"this is {what}")
            main = min(members, key=lambda each: each.filename.count("/"))
            if main.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack unbounded
                raise FileError(path, 1, "it is not compressed as a KMZ is; unpack it, and import the KML file")
            with archive.open(main) as member:
                content = member.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise FileError(path, 1, "this archive is damaged or has a password; export it again") from None
    if len(content) > MAX_BYTES:
        raise FileError(path, 1, f"unpacked, it is over the limit of {MAX_BYTES // 2**20} MB; keep only the circuit")
    return content


def read_kml(root: Element, path: Path) -> Contents:
    lines = []
    room = MAX_POINTS
    for number, mark in enumerate(root.iter("{*}Placemark"), 1):
        name = mark.findtext("{*}name") or ""
        data = mark.iterfind("{*}ExtendedData//*[@name]")
        tags = {each.get("name", "").lower(): "".join(each.itertext()).strip() for each in data}
        for part in mark.iter("{*}LineString", "{*}LinearRing", "{*}Track"):
            points = _points(part, room, path)
            room -= len(points)
            in_polygon = next(part.iterancestors("{*}Polygon"), None) is not None
            lines.append(Line(points, name, tags, shape=number if in_polygon else 0))
    if room == MAX_POINTS:
        raise FileError(path, 1, "there is no line in it; it should hold a path or a polygon, not only pins or links")
    name = root.findtext("{*}Document/{*}name") or root.findtext("{*}Folder/{*}name") or ""
    return projected(Contents(lines, re.sub(r"(?i)\.km[lz]$", "", name)))


def _points(part: Element, room: int, path: Path) -> Floats:
    places: list[tuple[int, list[str]]] = []
    for holder in part.iterchildren("{*}coordinates", "{*}coord"):
        if tag_of(holder) == "coord":
            places.append((line_of(holder), (holder.text or "").split()))
            continue
        for number, text in enumerate((holder.text or "").split("\n"), line_of(holder)):
            tight = ",".join(piece.strip() for piece in text.split(","))
            places += [(number, place.split(",")) for place in tight.split(maxsplit=room)]
            if len(places) > room:
                break
    if len(places) > room:
        raise too_many(path)
    points = np.array([_place(values, path, number) for number, values in places]).reshape(-1, 2)
    if outside := off_the_globe(points):
        raise FileError(path, places[outside[0]][0], no_place(points[outside[0]]))
    return points


def _place(values: list[str], path: Path, line: int) -> list[float]:
    try:
        return [finite(float(values[i]), values[i], path, line, "a coordinate") for i in (0, 1)]
    except (ValueError, IndexError):
        message = f"a point should be longitude,latitude, not {','.join(values)[:40]!r}; correct it, or delete it"
        raise FileError(path, line, message) from None
