"""What an SVG file visibly draws, at the size that it is drawn, with y turned to point up."""

import contextlib
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import svgelements

from core.files.errors import FileError
from core.track.importers.lines import MAX_POINTS, MAX_VALUE, Contents, Line, too_many
from core.track.importers.readers import svg_shapes
from core.track.importers.readers.svg_shapes import SHAPES, Size, length, view_box, viewport
from core.track.importers.readers.svg_style import Style, Styles, is_zero, shows
from core.track.importers.readers.xml_tree import Element, line_of, tag_of

MAX_ELEMENTS = 20_000  # a copy made by <use> counts again
_MAX_DEPTH = 200
_GROUPS = ("svg", "g", "a", "switch", "use")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+|[Zz]")
_CURVE_STEPS = 60_000  # shared among all the curves
_INKSCAPE_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"


class _Place(NamedTuple):
    """What an element takes from those that it stands in."""

    matrix: Any
    size: Size
    style: Style
    label: str = ""
    depth: int = 0


def read_svg(root: Element, path: Path) -> Contents:
    box = view_box(root)
    own = (box[2], box[3]) if box else (1000.0, 1000.0)
    size = length(root.get("width"), own[0]) or own[0], length(root.get("height"), own[1]) or own[1]
    shapes = list(_Walk(root, path).shapes(root, _Place(svgelements.Matrix(), size, {}), size))
    visible = [(element, place) for element, place in shapes if _is_painted(element, place.style)]
    lines = _lines(visible, path)
    remarks = []
    if not lines and (lines := _lines(shapes, path)):
        remarks.append("nothing in it has a colour, so its invisible lines were read")
    if not lines:
        traced = next(root.iter("{*}image"), None) is not None
        cure = "it only wraps a picture, which the track editor can trace" if traced else "draw the circuit as a path"
        raise FileError(path, 1, f"there is no line in it; {cure}")
    if root.findtext("{*}desc") == "Drawn by Floor It":
        remarks.append("this export carries no design, so its direction is a guess and its objects are lost")
    on_page = [line for line in lines if _is_on_page(line, size)] if box or root.get("width") else []
    return Contents(on_page or lines, root.findtext("{*}title") or "", tuple(remarks))


class _Walk:
    """Visits what is rendered, and counts it: a few <use> can make millions of shapes, or copy themselves."""

    def __init__(self, root: Element, path: Path) -> None:
        if sum(1 for _ in root.iter()) > 2 * MAX_ELEMENTS:
            raise too_many(path, "elements", MAX_ELEMENTS)
        self._path = path
        self._named = {element.get("id"): element for element in root.iter()}
        self._styles = Styles(root, path)
        self._elements = 0
        self._numbers = 0

    def shapes(self, element: Element, outer: _Place, room: Size | None = None) -> Iterator[tuple[Element, _Place]]:
        """`room` is the size that the page or a <use> gives to this element."""
        self._count(element, outer.depth)
        tag = tag_of(element)
        if tag not in (*SHAPES, *_GROUPS) and not (tag == "symbol" and room):
            return
        style = self._styles.of(element, outer.style)
        if style.get("display") == "none" or is_zero(style.get("opacity")):
            return
        svg_shapes.check_numbers(element, self._path)
        with _complete(element, self._path):
            place, room = _entered(element, outer._replace(style=style), room)
        if tag in SHAPES:
            yield element, place
        elif tag == "use":
            for key, link in element.items():
                if key.endswith("href") and link.startswith("#") and link[1:] in self._named:
                    yield from self.shapes(self._named[link[1:]], place, room)
        else:
            for child in element:
                yield from self.shapes(child, place)

    def _count(self, element: Element, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise FileError(self._path, line_of(element), "this copies itself, or is nested too deeply; unlink it")
        self._elements += 1
        self._numbers += _NUMBER.subn("", element.get("d", "") + element.get("points", ""), 2 * MAX_POINTS + 9)[1]
        if self._elements > MAX_ELEMENTS:
            raise too_many(self._path, "elements", MAX_ELEMENTS)
        if self._numbers > 2 * MAX_POINTS + 8:
            raise too_many(self._path)


def _entered(element: Element, outer: _Place, room: Size | None) -> tuple[_Place, Size]:
    """The place inside an element, and the element's own size."""
    matrix = svgelements.Matrix(outer.style.get("transform", "")[:2000]) * outer.matrix
    size = outer.size
    width = length(element.get("width"), size[0], size[0])
    height = length(element.get("height"), size[1], size[1])
    if tag_of(element) in ("use", "svg", "symbol") and outer.depth:
        shift = length(element.get("x"), size[0]), length(element.get("y"), size[1])
        matrix = svgelements.Matrix.translate(*shift) * matrix
    if tag_of(element) in ("svg", "symbol"):
        given = room and (room != size or not outer.depth)
        fit, size = viewport(element, room if room and given else (width, height))
        matrix = fit * matrix
    names = (element.get(key, "")[:80] for key in ("id", "class", _INKSCAPE_LABEL))
    label = " ".join([outer.label[-200:], *names]) if outer.depth else ""
    return _Place(matrix, size, outer.style, label, outer.depth + 1), (width, height)


@contextlib.contextmanager
def _complete(element: Element, path: Path) -> Iterator[None]:
    """Names the element on which svgelements fails, in whichever way it does."""
    try:
        with np.errstate(all="ignore"):
            yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        message = f"this <{tag_of(element)}> or its transform is incomplete; correct it, or save it as plain SVG"
        raise FileError(path, line_of(element), message) from None


def _is_painted(element: Element, style: Style) -> bool:
    return shows(style, "stroke") or (shows(style, "fill") and tag_of(element) != "line")


def _lines(shapes: list[tuple[Element, _Place]], path: Path) -> list[Line]:
    outlines = []
    for element, place in shapes:
        with _complete(element, path):
            outlines.append(svg_shapes.segments_of(element, place.size))
    steps = min(max(_CURVE_STEPS // (1 + sum(map(len, outlines))), 2), 48)
    lines = []
    for number, ((element, place), segments) in enumerate(zip(shapes, outlines, strict=True), 1):
        matrix = place.matrix
        with _complete(element, path):
            turn = np.array([[matrix.a, -matrix.b], [matrix.c, -matrix.d]], dtype=float)
            parts = [
                points @ turn + (float(matrix.e), -float(matrix.f)) for points in svg_shapes.subpaths(segments, steps)
            ]
            scale = (
                1 if place.style.get("vector-effect") == "non-scaling-stroke" else math.sqrt(abs(matrix.determinant))
            )
        if not all((np.abs(points) <= MAX_VALUE).all() for points in parts):
            raise FileError(path, line_of(element), "a number here is infinite or far too large; give finite numbers")
        pen = abs(length(place.style.get("stroke-width"), place.size[0], 1)) * scale
        tags = {"label": place.label, "fill-rule": place.style.get("fill-rule", "nonzero")}
        line = Line(
            np.empty(0),
            "",
            tags,
            min(pen, MAX_VALUE) * shows(place.style, "stroke"),
            number * shows(place.style, "fill"),
        )
        lines += [line._replace(points=points) for points in parts]
    return lines


def _is_on_page(line: Line, size: Size) -> bool:
    points = line.points * (1, -1)
    return bool((points.max(axis=0) >= 0).all() and (points.min(axis=0) <= size).all())
