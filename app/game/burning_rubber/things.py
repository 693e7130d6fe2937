"""The small objects and the debris on the table. Hundreds may be in view, so one item paints a whole level's."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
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


def _box(thing: SmallObject, at: Vec) -> QRectF:
    return around([at], reach_of(thing.kind) + 0.45)


class _Placed(NamedTuple):
    thing: SmallObject
    box: QRectF
    look: tuple[object, ...]  # all that its picture depends on


class ThingLayer(DrawnItem):
    def __init__(self, scene: QGraphicsScene, z: float) -> None:
        super().__init__(scene, lambda _: None, QRectF(), z)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._placed: dict[int, _Placed] = {}

    def set_things(self, things: Iterable[SmallObject]) -> None:
        wanted = {thing.id: thing for thing in things}
        for key in [key for key, placed in self._placed.items() if wanted.get(key) != placed.thing]:
            self.update(self._placed.pop(key).box)
        for thing in (thing for thing in wanted.values() if thing.id not in self._placed):
            box = _box(thing, thing.at)
            look = thing.kind, _turn_of(thing), thing.was, thing.color, thing.burning
            self._placed[thing.id] = _Placed(thing, box, look)
            self.setRect(self.rect() | box)
            self.update(box)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        shows = option.exposedRect.intersects
        alike = defaultdict[object, list[SmallObject]](list)
        for thing, box, look in self._placed.values():
            if shows(box):
                alike[look].append(thing)
        # In a fixed order, or two that overlap would change places as others come into view.
        for key, things in sorted(alike.items(), key=lambda group: repr(group[0])):
            draw = partial(paint_thing, thing=things[0])
            paint_sprites(painter, key, _box(things[0], ZERO), draw, [thing.at for thing in things], stamped=True)
