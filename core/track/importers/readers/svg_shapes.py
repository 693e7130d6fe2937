"""The geometry of one SVG element: its lengths, its viewport and its outline."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import svgelements

from core.files.errors import FileError
from core.track.geometry.samples import Floats
from core.track.importers.readers.xml_tree import Element, line_of, tag_of

SHAPES = ("path", "polygon", "polyline", "line", "rect", "circle", "ellipse")
Size = tuple[float, float]
_GEOMETRY = "d points transform x y cx cy r rx ry x1 y1 x2 y2 width height"
_GEOMETRY_KEYS = frozenset(_GEOMETRY.split())
_NOT_FINITE = re.compile(r"(?i)nan|inf(inity)?|\de\+?\d{3,}")
_STRAY = re.compile(r"[^MmZzLlHhVvCcSsQqTtAaEe\d\s.,+-]")
_LENGTH = re.compile(r"\s*([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([a-z%]*)\s*")
_PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 4 / 3, "pc": 16, "em": 16, "rem": 16}


def check_numbers(element: Element, path: Path) -> None:
    """Refuses numbers that the parser of paths would pass over in silence."""
    for key, written in element.items():
        if key in _GEOMETRY_KEYS and (found := _NOT_FINITE.search(written)):
            message = f"{key!r} holds a NaN or infinite number ({found[0][:20]!r}); give finite numbers"
            raise FileError(path, line_of(element), message)
        if key in ("d", "points") and written != "none" and (found := _STRAY.search(written)):
            place = written[found.start() : found.start() + 20]
            message = f"{key!r} should hold numbers and commands, not {place!r}; correct it"
            raise FileError(path, line_of(element), message)


def length(written: str | None, whole: float, default: float = 0.0) -> float:
    """In pixels. A percentage is of `whole`, and what is no length, such as `auto`, gives the default."""
    if not (found := _LENGTH.fullmatch((written or "")[:60].lower())):
        return default
    return float(found[1]) * (whole / 100 if found[2] in ("%", "vw", "vh") else _PIXELS.get(found[2], 1))


def view_box(element: Element) -> list[float] | None:
    """Its x, y, width and height, if it has a usable one."""
    box = [length(word, 0) for word in element.get("viewBox", "")[:200].replace(",", " ").split()]
    return box if len(box) == 4 and min(box[2:]) > 0 else None


def viewport(element: Element, size: Size) -> tuple[Any, Size]:
    """The matrix that fits an <svg> or a <symbol> into this size, and the size as its content measures it."""
    if (box := view_box(element)) is None:
        return svgelements.Matrix(), size
    fit = svgelements.Viewbox.viewbox_transform(0, 0, *size, *box, element.get("preserveAspectRatio"))
    return svgelements.Matrix(fit), (box[2], box[3])


def segments_of(element: Element, size: Size) -> list[Any]:
    """The lines and curves of a shape, in its own coordinates."""

    def get(*keys: str) -> list[float]:
        return [length(element.get(key), size["y" in key or key == "height"]) for key in keys]

    match tag_of(element):
        case "path":
            shape = svgelements.Path(element.get("d", "").replace("none", ""))
        case "polygon" | "polyline" as tag if element.get("points", "").strip():
            shape = (svgelements.Polygon if tag == "polygon" else svgelements.Polyline)(element.get("points"))
        case "line":
            shape = svgelements.SimpleLine(*get("x1", "y1", "x2", "y2"))
        case "rect":
            rx, ry = get("rx", "ry")
            shape = svgelements.Rect(*get("x", "y", "width", "height"), rx or ry, ry or rx)
        case "circle":
            shape = svgelements.Ellipse(*get("cx", "cy", "r", "r"))
        case "ellipse":
            shape = svgelements.Ellipse(*get("cx", "cy", "rx", "ry"))
        case _:
            return []
    return list(shape.segments(transformed=False))


def subpaths(segments: list[Any], steps: int) -> Iterator[Floats]:
    """The points of each subpath, with this many along each curve."""
    shares = np.linspace(0, 1, steps + 1)[1:]
    points: list[Any] = []
    for segment in segments:
        if isinstance(segment, svgelements.Move):
            if len(points) > 1:
                yield np.array(points, dtype=float)
            points = []
        if isinstance(segment, svgelements.Curve) and not (isinstance(segment, svgelements.Arc) and not segment.sweep):
            points += np.asarray(segment.npoint(shares)).tolist()
        else:
            points.append((segment.end.x, segment.end.y))
    if len(points) > 1:
        yield np.array(points, dtype=float)
