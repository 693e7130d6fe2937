"""The objects and the scenery, from sprites, for drafts and for whatever has changed since the last analysis."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.art.objects import SAND, WATER, outline_at_origin, paint_object, roof_color
from app.art.scenery.painting import at_origin, scenery_bounds
from app.art.shapes import around, pen, polygon, shade
from app.art.sprites import UnscaledSprites
from app.editor.analysis import Analysis
from core.plane import ZERO, Vec
from core.track.circuit import OUTLINED, Circuit, TrackObject, reach_of

_PATCHES = {"sand": SAND, "water": WATER}


def changed_objects(before: Sequence[TrackObject], after: Sequence[TrackObject]) -> QRectF:
    """Round those that only one side has. An edit leaves most as the very same objects, which need no hashing."""
    area = QRectF()
    if before is not after:
        same = {*map(id, before)} & {*map(id, after)}
        old, new = ({item for item in items if id(item) not in same} for items in (before, after))
        for item in old ^ new:
            area |= scenery_bounds(item) if item.scenery else around(item.outline or [item.at], 2)
    return area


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
