"""Reads one lap's centre line from a file in any of the formats."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from core.files.errors import FileError
from core.files.nodes import MAX_NAME
from core.files.text import read_text
from core.track.geometry.samples import Floats
from core.track.importers.choosing import gap_of, likeliest, one_lap, run_of, size_of, thinned
from core.track.importers.csv_file import read_csv
from core.track.importers.geojson_file import read_geojson
from core.track.importers.gpx_file import read_gpx
from core.track.importers.lines import Drawing
from core.track.importers.svg_file import read_svg

SUFFIXES = (".csv", ".tsv", ".txt", ".geojson", ".json", ".gpx", ".svg")  # for file dialogs; the content decides


@dataclass(frozen=True, eq=False)
class Source:
    path: Path
    name: str
    points: Floats  # rows of x, y, and a width if the file has them; y up, in racing order, the first not repeated
    remarks: tuple[str, ...] = ()
    in_units: bool = False


def read_source(path: Path) -> Source:
    """Raises FileError."""
    text = read_text(path)
    drawing = _reader(text, path)(text, path)
    line, others = likeliest(drawing.lines)
    points = thinned(line.points)
    remarks = list(drawing.remarks)
    if (distinct := len(np.unique(points[:, :2], axis=0))) < 3:
        fault = f"the line has only {distinct} distinct point{'s' * (distinct > 1)}"
        if len(np.unique(line.points[:, :2], axis=0)) >= 3:
            raise FileError(path, 1, "one point lies far from all the others; correct it, or delete it")
        raise FileError(path, 1, f"{fault}; a circuit needs at least three")
    if shapely.LineString((points[:, :2] - points[0, :2]) / size_of(points)).convex_hull.area < 1e-4:
        raise FileError(path, 1, "the points all lie on one straight line; a circuit has to go round something")
    if others:
        remarks.append(f"the file holds {others + 1} lines; took the longest loop")
    if (lap := one_lap(points)) is not None:
        remarks.append(f"the line goes round {run_of(points) / run_of(lap):.2g} times; took one lap")
        points = lap
    elif gap_of(points) > 0.1 * run_of(points) and len(points) > 20:
        remarks.append("the line's ends are far apart; joined them with a straight")
    if gap_of(points) < size_of(points) / 600:
        points = points[:-1]
    return Source(path, _name(line.name) or _name(path.stem) or "Circuit", points, tuple(remarks), drawing.in_units)


def _reader(text: str, path: Path) -> Callable[[str, Path], Drawing]:
    start = text.lstrip()[:1]
    if not start:
        raise FileError(path, 1, "the file is empty, so there is no line in it; is it the right file?")
    if start == "<":
        if root := re.search(r"<(?:\w{1,20}:)?(svg|gpx)[\s>/]", text):
            return read_svg if root[1] == "svg" else read_gpx
    elif start == "{" or (path.suffix.lower() in (".json", ".geojson") and (start == "[" or '"type"' in text)):
        return read_geojson
    elif path.suffix.lower() not in (".svg", ".gpx", ".geojson", ".json", ".yaml", ".yml"):
        return read_csv
    raise FileError(path, 1, "there is no line in it that can be read; give a CSV, GeoJSON, GPX or SVG file")


def _name(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:500])
    return " ".join(printable.split())[:MAX_NAME].strip()
