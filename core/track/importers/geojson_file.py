"""The lines, and the outlines of polygons, in a GeoJSON file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from core.files.errors import FileError
from core.files.json_reader import too_deep
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, Drawing, Line, finite, no_place, off_the_globe, projected, too_many

_DEPTHS = {"linestring": 0, "multilinestring": 1, "polygon": 1, "multipolygon": 2}  # of lists round each line


def read_geojson(text: str, path: Path) -> Drawing:
    if text.count("[") > MAX_POINTS * 1.1:
        raise too_many(path)
    if too_deep(text):
        raise FileError(path, 1, "this is nested too deeply to be GeoJSON; is it the right file?")
    try:
        found = list(_lines(json.loads(text, parse_int=float, strict=False), ""))
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg.lower()}, column {error.colno}); correct it, or export it again"
        raise FileError(path, error.lineno, message) from None
    lines = [Line(_points(positions, text, path), name) for positions, name in found]
    if not any(len(line.points) for line in lines):
        raise FileError(path, 1, "there is no line in it; it should hold a LineString or a Polygon")
    points = np.concatenate([line.points for line in lines])
    outside = off_the_globe(points)
    if len(outside) > len(points) / 2 and np.ptp(points, axis=0).max() > 5:
        return Drawing(lines, ("its numbers are no longitudes and latitudes, so they were taken as x and y",))
    if outside:
        raise FileError(path, 1, no_place(points[outside[0]]))
    return Drawing(projected(lines))


def _lines(value: Any, name: str) -> Iterator[tuple[Any, str]]:
    if isinstance(value, list):
        for item in value:
            yield from _lines(item, name)
    elif isinstance(value, dict):
        for holder in (value, value.get("properties")):
            for key in ("title", "NAME", "Name", "name"):
                if isinstance(holder, dict) and isinstance(holder.get(key), str):
                    name = holder[key]
        if (kind := str(value.get("type")).strip().lower()) in _DEPTHS:
            parts = [value.get("coordinates") or []]
            for _ in range(_DEPTHS[kind]):
                parts = [item for part in parts for item in (part if isinstance(part, list) else [part])]
            yield from ((part, name) for part in parts)
        yield from _lines([value[key] for key in ("features", "geometry", "geometries") if key in value], name)


def _points(positions: Any, text: str, path: Path) -> Floats:
    rows = []
    for number, position in enumerate(positions if isinstance(positions, list) else [positions], 1):
        pair = position[:2] if isinstance(position, list) else []
        try:
            x, y = (float(str(value)) for value in pair)
        except ValueError:
            message = f"point {number} should be [longitude, latitude], not {json.dumps(position)[:40]}; correct it"
            raise FileError(path, 1, message) from None
        for value in (x, y):
            if not abs(value) < 1e9:
                written = re.search(r"(?i)-?\b(nan|inf(inity)?|[\d.]{1,30}e\+?\d{2,})\b", text)
                line = text.count("\n", 0, written.start()) + 1 if written else 1
                finite(value, written[0] if written else str(value), path, line, f"a number of point {number}")
        rows.append((x, y))
    return np.array(rows).reshape(-1, 2)
