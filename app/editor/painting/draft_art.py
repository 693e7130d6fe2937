"""A plain likeness of the game's art, for drafts and for whatever has changed since the last analysis."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import pairwise, zip_longest

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.art.objects import SAND, WATER, outline_at_origin, paint_object, roof_color
from app.art.scenery.painting import at_origin, scenery_bounds
from app.art.shapes import around, faded, fill, letter, path_of, pen, polygon, posed, shade, stroke
from app.art.signs import pixel
from app.art.sprites import UnscaledSprites
from app.art.themes.looks import LOOKS
from app.art.track import LINE, chequered_line, start_line
from app.editor.analysis import Analysis
from core.files.nodes import MAX_COORDINATE
from core.plane import ZERO, Pose, Vec
from core.track.circuit import OUTLINED, Circuit, Pit, TrackObject, reach_of
from core.track.editing.branches import drawn_lines
from core.track.geometry.centre_line import CentreLine, drawn_line
from core.track.geometry.finish_line import FinishLine, square_finish_line
from core.track.geometry.samples import Floats

_PATCHES = {"sand": SAND, "water": WATER}
_MIX = np.sqrt([1, 2, 3, 5, 7, 11])  # hashes a segment into one number, to find those that two roads share
_BRIDGE_REACH = 14.0
_EDGE_REACH = 2.0  # of the widest pavement or snowbank
_START_REACH = 3.0  # of the chequers and the grid's marks, from their middles


def pit_corners(circuit: Circuit) -> list[Vec]:
    """The pit's outline: along the centre line from the start line back, then forward along the far side."""
    if (pit := circuit.pit) is None or not (centre_line := drawn_line(circuit)).closed:
        return []
    return _pit_corners(centre_line, circuit.start, pit)


@lru_cache(maxsize=4)  # a frame asks several times, for the old road and the new
def _pit_corners(centre_line: CentreLine, start: float, pit: Pit) -> list[Vec]:
    side = 1 if pit.side == "left" else -1
    spots = [centre_line.section_at(start - pit.length * step / 12 - 1e-6) for step in range(13)]
    return [*(spot.pose.at for spot in spots), *(s.beside(side * (s.width / 2 + pit.width)) for s in spots[::-1])]


def _grid(circuit: Circuit, analysis: Analysis) -> list[Pose]:
    """The boxes of the last analysis, carried along with the line."""
    return _boxes(drawn_line(circuit), circuit.start, tuple(analysis.grid))


@lru_cache(maxsize=4)
def _boxes(centre_line: CentreLine, start: float, grid: tuple[Vec, ...]) -> list[Pose]:
    spots = [(centre_line.section_at(start + box.x), box.y) for box in grid]
    return [Pose(spot.beside(offset), spot.pose.heading) for spot, offset in spots]


_square_line = lru_cache(maxsize=8)(square_finish_line)  # a frame asks several times, for the old road and the new


def _finish(circuit: Circuit, analysis: Analysis) -> FinishLine:
    """Square to the road. Only an analysis can slant it in a sharp corner, so that one is kept until the line moves."""
    square = _square_line(drawn_line(circuit), _finish_along(circuit))
    if analysis.finish:
        before = _square_line(drawn_line(analysis.circuit), _finish_along(analysis.circuit))
        if _same_places(before.ends, square.ends):
            return analysis.finish
    return square


def _finish_along(circuit: Circuit) -> float:
    return drawn_line(circuit).length - circuit.finish if circuit.stage else circuit.start


def _same_places(before: list[Vec], after: list[Vec]) -> bool:
    return len(before) == len(after) and all(math.dist(*pair) <= 0.02 for pair in zip(before, after, strict=True))


def _start_marks(circuit: Circuit, analysis: Analysis) -> list[Vec]:
    if not _has_start(circuit):
        return []
    if _start_is_untouched(circuit, analysis):
        return _analysed_start_marks(analysis)
    start = _square_line(drawn_line(circuit), circuit.start).ends if circuit.stage else []
    return [
        *start,
        *_finish(circuit, analysis).ends,
        *(box.at for box in _grid(circuit, analysis)),
        *pit_corners(circuit),
    ]


def _start_is_untouched(circuit: Circuit, analysis: Analysis) -> bool:
    """Whether a loop's line, grid and pit are plainly where they were, which spares a drag from laying them again."""
    old = analysis.circuit
    if old is circuit or old.stage or circuit.stage or old.pit != circuit.pit or not _has_start(old):
        return False
    before, after = (_square_line(drawn_line(each), each.start).ends for each in (old, circuit))
    changed = _changed_road(drawn_line(old), drawn_line(circuit))
    return _same_places(before, after) and not changed.intersects(around(_analysed_start_marks(analysis)))


@lru_cache(maxsize=1)
def _analysed_start_marks(analysis: Analysis) -> list[Vec]:
    return _start_marks(analysis.circuit, analysis)


def _has_start(circuit: Circuit) -> bool:
    centre_line = drawn_line(circuit)
    return (centre_line.closed or circuit.stage) and centre_line.length > 0


def stale_area(circuit: Circuit, analysis: Analysis) -> QRectF:
    """Where the analysis's art no longer shows this circuit."""
    old = analysis.circuit
    area = QRectF()
    if old is circuit:
        return area
    if old.theme != circuit.theme:
        return around([ZERO], 2 * MAX_COORDINATE)
    for old_line, line in zip_longest(drawn_lines(old), drawn_lines(circuit)):
        area |= _changed_road(old_line, line)
    before = _analysed_start_marks(analysis)
    after = _start_marks(circuit, analysis)
    if not _same_places(before, after):
        area |= around([*before, *after], _START_REACH)
    for bridge in {*old.bridges} ^ {*circuit.bridges}:
        area |= around([bridge.at], _BRIDGE_REACH)
    if old.objects is not circuit.objects:
        for item in _changed(old.objects, circuit.objects):
            area |= scenery_bounds(item) if item.scenery else around(item.outline or [item.at], 2)
    return area


@lru_cache(maxsize=4)
def _changed_road(old: CentreLine | None, new: CentreLine | None) -> QRectF:
    """Round the segments that only one of two lines has. None is a road that is not there."""
    area = QRectF()
    if old is not new:
        roads = _segments(old), _segments(new)
        for (segments, hashes), (_, others) in (roads, roads[::-1]):
            if len(ends := segments[~_among(hashes, others)].reshape(-1, 3)):
                area |= around([ends.min(axis=0), ends.max(axis=0)], float(ends[:, 2].max()) / 2 + _EDGE_REACH)
    return area


def _among(hashes: Floats, others: Floats) -> NDArray[np.bool_]:
    """As `np.isin`, in a third of the time."""
    known = np.append(np.sort(others), np.inf)
    return np.asarray(known[known.searchsorted(hashes)] == hashes)


def _changed(before: Sequence[TrackObject], after: Sequence[TrackObject]) -> set[TrackObject]:
    """Those that only one side has. An edit leaves most as the very same objects, which need no hashing."""
    same = {*map(id, before)} & {*map(id, after)}
    return {item for item in before if id(item) not in same} ^ {item for item in after if id(item) not in same}


@lru_cache(maxsize=8)
def _segments(line: CentreLine | None) -> tuple[Floats, Floats]:
    """A row for each segment: x, y and width at one end, and at the other. And each row's hash."""
    segments = np.empty((0, 6)) if line is None else np.hstack([line.rows[:-1], line.rows[1:]])
    return segments, np.asarray(sum(column * mix for column, mix in zip(segments.T, _MIX, strict=True)))


def paint_road(painter: QPainter, area: QRectF, circuit: Circuit, analysis: Analysis) -> None:
    lines = drawn_lines(circuit)
    marks = _start_marks(circuit, analysis)
    start_shows = bool(marks) and around(marks, _START_REACH).intersects(area)
    pit = polygon(pit_corners(circuit) if start_shows else [])
    pieces = [piece for line in lines for piece in _runs(line, area)]
    middles = shapely.simplify(
        [shapely.LineString(rows) for _, rows in pieces], pixel(painter) / 2, preserve_topology=False
    )
    widths = np.array([width for width, _ in pieces])
    look = LOOKS[circuit.theme]
    edge = look.verge or look.bands[-1]
    for color, floor, grown in ((edge.color, edge.color, 2 * edge.reach), (look.road, look.pit, 0.0)):
        if not pit.isEmpty():
            fill(painter, floor)
            if grown:
                painter.setPen(pen(color, grown))
            painter.drawPolygon(pit)
        # Filling an outline is several times as fast as a wide pen.
        for outline in shapely.buffer(middles, (widths + grown) / 2, quad_segs=4) if pieces else ():
            painter.fillPath(path_of(outline), QColor(color))
    if start_shows:
        _paint_start(painter, circuit, analysis)


def _runs(centre_line: CentreLine, area: QRectF) -> list[tuple[float, Floats]]:
    """Pieces of the line that reach into the area, each of one width."""
    rows = (
        centre_line.rows
        if len(centre_line.rows) != 1
        else np.vstack([centre_line.rows, centre_line.rows + np.array([1e-3, 0, 0])])
    )
    if not len(rows):
        return []
    if (taper := np.abs(np.diff(rows[:, 2]))).max() > 0.6:  # a long straight that narrows
        parts = np.concatenate([[0], np.cumsum(np.ceil(taper / 0.2).clip(1, 40))])
        rows = np.column_stack([np.interp(np.arange(parts[-1] + 1), parts, column) for column in rows.T])
    widths = ((rows[:-1, 2] + rows[1:, 2]) * 5).round() / 10
    low = np.minimum(rows[:-1], rows[1:])
    high = np.maximum(rows[:-1], rows[1:])
    reach = widths / 2 + _EDGE_REACH
    seen = (high[:, 0] + reach > area.left()) & (low[:, 0] - reach < area.right())
    seen &= (high[:, 1] + reach > area.top()) & (low[:, 1] - reach < area.bottom())
    cuts = [0, *(np.flatnonzero(np.diff(widths * seen)) + 1).tolist(), len(widths)]
    return [(float(widths[a]), rows[a : b + 1, :2]) for a, b in pairwise(cuts) if seen[a]]


def _paint_start(painter: QPainter, circuit: Circuit, analysis: Analysis) -> None:
    start = start_line(_square_line(drawn_line(circuit), circuit.start)) if circuit.stage else []
    for path, color in (*start, *chequered_line(_finish(circuit, analysis))):
        painter.fillPath(path, color)
    for place, box in enumerate(_grid(circuit, analysis), 1):
        with posed(painter, box):
            stroke(painter, faded(LINE, 0.75), 0.08)
            painter.drawPolyline(polygon([(0.4, 0.75), (1.4, 0.75), (1.4, -0.75), (0.4, -0.75)]))
            painter.rotate(-90)
            letter(painter, str(place), (0, 0), 0.6, faded(LINE, 0.45))


def paint_objects(painter: QPainter, area: QRectF, circuit: Circuit, analysis: Analysis) -> None:
    """Paints the objects in the area. One being reshaped is plain, as its studs depend on its shape."""
    near = area.adjusted(-2, -2, 2, 2)
    left, right, bottom, top = near.left(), near.right(), near.top(), near.bottom()
    shown = [
        item
        for item in circuit.objects
        if (
            _box(item.outline).intersects(near)
            if item.outline
            else left <= item.at.x <= right and bottom <= item.at.y <= top
        )
        and not item.scenery
    ]
    sprites = UnscaledSprites(painter)
    for item in sorted(shown, key=lambda item: not item.patch):
        shape, bounds = _sprite_of(item)
        if item.outline and shape not in _known_shapes(analysis):
            paint_plain(painter, item)
        elif len(item.outline) >= 3 or item.kind not in OUTLINED:
            at = item.outline[0] if item.outline else item.at
            sprites.paint(shape, at, bounds, partial(paint_object, item=shape))


@lru_cache(maxsize=4096)
def _box(outline: tuple[Vec, ...]) -> QRectF:
    return around(outline, 0.1)


@lru_cache(maxsize=1)
def _known_shapes(analysis: Analysis) -> set[TrackObject]:
    return {outline_at_origin(item) for item in analysis.circuit.objects if item.outline}


def paint_wild(painter: QPainter, area: QRectF, circuit: Circuit, analysis: Analysis) -> None:
    """Paints the theme's own scenery, where the last analysis found room for it."""
    if analysis.art and analysis.circuit.theme == circuit.theme:
        _paint_pieces(painter, area, analysis.art.wild)


def paint_scenery(painter: QPainter, area: QRectF, circuit: Circuit) -> None:
    _paint_pieces(painter, area, [(item, scenery_bounds(item)) for item in circuit.objects if item.scenery])


def _paint_pieces(painter: QPainter, area: QRectF, pieces: Iterable[tuple[TrackObject, QRectF]]) -> None:
    sprites = UnscaledSprites(painter)
    for item, bounds in pieces:
        if bounds.intersects(area):
            shape, box = at_origin(item)
            sprites.paint(shape, item.at, box, partial(paint_object, item=shape))


def paint_plain(painter: QPainter, item: TrackObject) -> None:
    """A building or a patch, with no detail."""
    color = _PATCHES.get(item.kind) or roof_color(item)
    painter.setPen(pen(shade(color), 0.12))
    painter.setBrush(QColor(color))
    painter.drawPolygon(polygon(item.outline))


@lru_cache(maxsize=4096)
def _sprite_of(item: TrackObject) -> tuple[TrackObject, QRectF]:
    """The same object at the origin, and the box that it paints within."""
    if item.outline:
        shape = outline_at_origin(item)
        return shape, around(shape.outline, 0.6)
    heading = round(item.heading) * (item.kind == "blockade")
    shape = TrackObject(item.kind, ZERO, heading, (), item.movable, item.destructible)
    return shape, around([ZERO], 0.0 if item.kind in OUTLINED else reach_of(item.kind) + 0.2)
