"""The paths and shapes in an SVG file, with their transforms applied and y turned to point up."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

import numpy as np
import svgelements

from core.files.errors import FileError
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, MAX_VALUE, Drawing, Line, too_many
from core.track.importers.xml_tree import MAX_DEPTH, line_of, parse_xml, tag_of

MAX_ELEMENTS = 20_000  # a copy made by <use> counts again
_UNDRAWN = {"clipPath", "mask", "marker", "pattern", "image", "text", "metadata", "foreignObject", "script", "filter"}
_GEOMETRY = (
    "d",
    "points",
    "transform",
    "x",
    "y",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "x1",
    "y1",
    "x2",
    "y2",
    "width",
    "height",
)
_NOT_FINITE = re.compile(r"(?i)nan|inf(inity)?|\de\+?\d{3,}")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_STRAY = re.compile(r"[^MmZzLlHhVvCcSsQqTtAaEe\d\s.,+-]")
_CURVE_STEPS = 200_000  # shared among all the curves


def read_svg(text: str, path: Path) -> Drawing:
    if text.count("<") > 2 * MAX_ELEMENTS:
        raise too_many(path, "elements", MAX_ELEMENTS)
    root = parse_xml(text, path)
    title = root.findtext("{*}title") or ""
    _prune(root, path)
    _weigh(root, {element.get("id", ""): element for element in root.iter()}, {}, 0, path)
    try:
        picture = svgelements.SVG.parse(io.BytesIO(tostring(root)), reify=False, on_error="raise")
        shapes = [(shape, shape.segments(transformed=False)) for shape in picture.elements() if _is_drawn(shape)]
        steps = min(max(_CURVE_STEPS // (1 + sum(len(segments) for _, segments in shapes)), 2), 48)
        with np.errstate(all="ignore"):
            lines = [line._replace(name=title) for shape, segments in shapes for line in _lines(shape, segments, steps)]
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        message = (
            "a path, shape or transform in it is incomplete; open it in a drawing program and save it as plain SVG"
        )
        raise FileError(path, 1, message) from None
    if not lines:
        raise FileError(path, 1, "there is no line in it; draw the circuit as a path, a polygon or a polyline")
    if not all((np.abs(line.points) <= MAX_VALUE).all() for line in lines):
        raise FileError(path, 1, "a number in it is infinite or far too large; give finite numbers")
    return Drawing(lines)


def _prune(element: Element, path: Path) -> None:
    """Drops what draws no line, and refuses numbers that the parser would pass over in silence."""
    for key in _GEOMETRY:
        written = element.get(key, "")
        if found := _NOT_FINITE.search(written):
            message = f"{key!r} holds a NaN or infinite number ({found[0][:20]!r}); give finite numbers"
            raise FileError(path, line_of(element), message)
        if key in ("d", "points") and written != "none" and (found := _STRAY.search(written)):
            place = written[found.start() : found.start() + 20]
            raise FileError(
                path, line_of(element), f"{key!r} should hold numbers and commands, not {place!r}; correct it"
            )
    element[:] = [child for child in element if tag_of(child) not in _UNDRAWN]
    for child in element:
        _prune(child, path)


def _weigh(
    element: Element, named: dict[str, Element], known: dict[Element, tuple[int, int]], depth: int, path: Path
) -> tuple[int, int]:
    """How many elements and numbers this one stands for: a few <use> can make millions, or copy themselves."""
    if depth > 2 * MAX_DEPTH:
        raise FileError(path, line_of(element), "a <use> here copies itself, or is nested too deeply; unlink it")
    if element not in known:
        links = [value[1:] for key, value in element.items() if key.endswith("href") and tag_of(element) == "use"]
        parts = [*element, *(named[link] for link in links if link in named)]
        weights = [_weigh(part, named, known, depth + 1, path) for part in parts]
        own = _NUMBER.subn("", element.get("d", "") + element.get("points", ""), 2 * MAX_POINTS + 1)[1]
        known[element] = 1 + sum(weight[0] for weight in weights), own + sum(weight[1] for weight in weights)
        if known[element][0] > MAX_ELEMENTS:
            raise too_many(path, "elements", MAX_ELEMENTS)
        if known[element][1] > 2 * MAX_POINTS:
            raise too_many(path)
    return known[element]


def _is_drawn(shape: Any) -> bool:
    return isinstance(shape, svgelements.Shape) and shape.values.get("visibility") not in ("hidden", "collapse")


def _lines(shape: Any, segments: Any, steps: int) -> Iterator[Line]:
    matrix = shape.transform
    stroked = shape.stroke is not None and shape.stroke.value is not None
    for points in _subpaths(segments, steps):
        placed = points @ np.array([[matrix.a, matrix.b], [matrix.c, matrix.d]]) + (matrix.e, matrix.f)
        # A road is most often a stroke. Fills are grass and lettering, and a plain box is the page or its frame.
        boxy = len(points) <= 6 and bool((np.abs(np.diff(placed, axis=0)).min(axis=1) < 1e-6).all())
        yield Line(placed * (1, -1), likelihood=(1.0 if stroked else 0.4) * (0.25 if boxy else 1.0))


def _subpaths(segments: Any, steps: int) -> Iterator[Floats]:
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
