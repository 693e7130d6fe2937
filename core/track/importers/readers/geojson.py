"""The lines, and the outlines of polygons, in a GeoJSON file. Overpass JSON is passed on to its own reader."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from core.files.errors import FileError
from core.files.json_reader import MAX_VALUES, Key, count_values, line_of, too_deep
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, Contents, Line, finite, no_place, off_the_globe, projected, too_many
from core.track.importers.readers.osm import membership, read_overpass, tags_of

_DEPTHS = {"linestring": 0, "multilinestring": 1, "polygon": 1, "multipolygon": 2}  # of lists round each line


def read_json(text: str, path: Path) -> Contents:
    if text.count("[") > MAX_POINTS * 1.1:
        raise too_many(path)
    if count_values(text) > MAX_VALUES:
        raise too_many(path, "values", MAX_VALUES)
    if too_deep(text):
        raise FileError(path, 1, "this is nested too deeply to be GeoJSON; is it the right file?")
    try:
        data = json.loads(text, parse_int=float, strict=False)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg.lower()}, column {error.colno}); correct it, or export it again"
        raise FileError(path, error.lineno, message) from None
    if isinstance(data, dict) and isinstance(data.get("elements"), list):
        return read_overpass(data["elements"], path)
    return _read_geojson(data, text, path)


def _read_geojson(data: Any, text: str, path: Path) -> Contents:
    lines = []
    keys = []
    shapes: dict[Key, int] = {}
    for key, kind, geometry, tags in _geometries(data, (), {}):
        shape = shapes.setdefault(key, len(shapes) + 1) if "polygon" in kind else 0
        for place, positions in _parts((*key, "coordinates"), geometry.get("coordinates") or [], _DEPTHS[kind]):
            lines.append(Line(_points(positions, place, text, path), _name(tags), tags, shape=shape))
            keys.append(place)
    if not any(len(line.points) for line in lines):
        raise FileError(path, 1, "there is no line in it; it should hold a LineString or a Polygon")
    contents = Contents(lines, _name(_labels(data)))
    points = np.concatenate([line.points for line in lines])
    if len(off_the_globe(points)) > len(points) / 2 and np.ptp(points, axis=0).max() > 5:
        remark = "its numbers are no longitudes and latitudes, so they were taken as x and y"
        return contents._replace(remarks=(remark,))
    for key, line in zip(keys, lines, strict=True):
        if outside := off_the_globe(line.points):
            raise FileError(path, line_of(text, (*key, outside[0])), no_place(line.points[outside[0]]))
    return projected(contents)


def _name(tags: dict[str, str]) -> str:
    return tags.get("name") or tags.get("title", "")


def _labels(value: Any) -> dict[str, str]:
    """An object's name and properties, in each of the forms that exports of OpenStreetMap have."""
    if not isinstance(value, dict):
        return {}
    tags = tags_of({key: value[key] for key in value if key.lower() in ("name", "title")})
    if isinstance(properties := value.get("properties"), dict):
        relations = properties.get("@relations") or properties.get("relations")
        for relation in relations if isinstance(relations, list) else ():
            if isinstance(relation, dict):
                tags |= membership(relation.get("reltags"), relation.get("role"))
        tags |= tags_of(properties) | tags_of(properties.get("tags"))
        tags |= dict(re.findall(r'"([\w:]{1,40})"=>"([^"]{0,200})"', tags.get("other_tags", "")))
    return tags


def _geometries(value: Any, key: Key, tags: dict[str, str]) -> Iterator[tuple[Key, str, Any, dict[str, str]]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _geometries(item, (*key, index), tags)
    elif isinstance(value, dict):
        own = _labels(value)
        tags = tags | own if own else tags
        if (kind := str(value.get("type")).strip().lower()) in _DEPTHS:
            yield key, kind, value, tags
        yield from _geometries(value.get("features"), (*key, "features"), {})
        for inner in ("geometry", "geometries"):
            yield from _geometries(value.get(inner), (*key, inner), tags)


def _parts(key: Key, value: Any, depth: int) -> Iterator[tuple[Key, Any]]:
    if depth and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _parts((*key, index), item, depth - 1)
    else:
        yield key, value


def _points(positions: Any, key: Key, text: str, path: Path) -> Floats:
    rows = []
    for number, position in enumerate(positions if isinstance(positions, list) else [positions], 1):
        pair = position[:2] if isinstance(position, list) else []
        try:
            x, y = (float(str(value)) for value in pair)
        except ValueError:
            message = f"point {number} should be [longitude, latitude], not {json.dumps(position)[:40]}; correct it"
            raise FileError(path, line_of(text, (*key, number - 1)), message) from None
        for value in (x, y):
            if not abs(value) < 1e9:
                written = re.search(r"(?i)-?\b(nan|inf(inity)?|[\d.]{1,30}e\+?\d{2,})\b", text)
                line = text.count("\n", 0, written.start()) + 1 if written else 1
                finite(value, written[0] if written else str(value), path, line, f"a number of point {number}")
        rows.append((x, y))
    return np.array(rows).reshape(-1, 2)
