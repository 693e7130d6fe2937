"""The small objects and the debris on the table. Hundreds may be in view, so one item paints a whole level's."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from app.art.objects import paint_debris, paint_flame, paint_standing
from app.art.shapes import around
from app.art.sprites import paint_sprites
from app.game.table.view.drawn_item import DrawnItem
from core.burning_rubber.state import SmallObject
from core.plane import ZERO, Vec
from core.track.circuit import reach_of


def _turn_of(thing: SmallObject) -> float:
    return thing.id % 4 * 70.0 if thing.kind == "debris" else thing.heading


def paint_thing(painter: QPainter, thing: SmallObject) -> None:
    """Paints a small object or a piece of debris at the origin."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.save()
    painter.rotate(_turn_of(thing))
    if thing.kind == "debris":
        paint_debris(painter, thing.was, thing.color)
    else:
        paint_standing(painter, thing.kind, solid=False, heading=thing.heading)
    painter.restore()
    if thing.burning:
        paint_flame(painter, Vec(0, -0.05), 0.65, 0.15)


class _Placed(NamedTuple):
    thing: SmallObject
    box: QRectF
    bounds: QRectF  # the box, round the origin
    look: str  # all that its picture depends on


def _look_of(placed: _Placed) -> str:
    return placed.look


class ThingLayer(DrawnItem):
    def __init__(self, scene: QGraphicsScene, z: float) -> None:
        super().__init__(scene, lambda _: None, QRectF(), z)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._placed: dict[int, _Placed] = {}
        self._alike: list[list[_Placed]] = []

    def set_things(self, things: Iterable[SmallObject]) -> None:
        wanted = {thing.id: thing for thing in things}
        gone = [key for key, placed in self._placed.items() if wanted.get(key) != placed.thing]
        for key in gone:
            self.update(self._placed.pop(key).box)
        new = [thing for thing in wanted.values() if thing.id not in self._placed]
        for thing in new:
            bounds = around([ZERO], reach_of(thing.kind) + 0.45)
            box = bounds.translated(*thing.at)
            look = repr((thing.kind, _turn_of(thing), thing.was, thing.color, thing.burning))
            self._placed[thing.id] = _Placed(thing, box, bounds, look)
            self.setRect(self.rect() | box)
            self.update(box)
        if gone or new:
            # In a fixed order, or two that overlap would change places as others come and go.
            by_look = groupby(sorted(self._placed.values(), key=_look_of), _look_of)
            self._alike = [list(alike) for _, alike in by_look]

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        shows = option.exposedRect.intersects
        for alike in self._alike:
            if spots := [placed.thing.at for placed in alike if shows(placed.box)]:
                thing, _, bounds, look = alike[0]
                paint_sprites(painter, look, bounds, partial(paint_thing, thing=thing), spots, stamped=True)
