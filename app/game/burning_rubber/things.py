"""The small objects and the debris on the table. Hundreds may be in view, so one item paints a whole level's."""

from collections.abc import Iterable
from functools import cache, partial, reduce
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from app.art.box_index import BoxIndex
from app.art.objects import paint_debris, paint_flame, paint_standing
from app.art.shapes import around
from app.art.sprites import paint_sprites
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.table_view import TableView
from core.burning_rubber.state import SmallObject
from core.plane import ZERO, Vec
from core.track.circuit import reach_of


def _turn_of(thing: SmallObject) -> float:
    return thing.id % 4 * 70.0 if thing.kind == "debris" else thing.heading


@cache
def _bounds_of(kind: str) -> QRectF:
    return around([ZERO], reach_of(kind) + 0.45)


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


class ThingLayer(DrawnItem):
    """One that is `laid` is painted with the view's ground, where it costs a frame nothing.

    It stays in the scene, for films and exports.
    """

    def __init__(self, view: TableView, z: float, *, laid: bool) -> None:
        super().__init__(view.scene(), lambda _: None, QRectF(), z)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._view = view
        self._laid = laid
        self._placed: dict[int, _Placed] = {}
        self._index = BoxIndex[_Placed](())
        if laid:
            view.paint_litter = self._paint_within

    def set_things(self, things: Iterable[SmallObject]) -> None:
        wanted = {thing.id: thing for thing in things}
        gone = [key for key, placed in self._placed.items() if wanted.get(key) != placed.thing]
        changed = [self._placed.pop(key).box for key in gone]
        for thing in wanted.values():
            if thing.id not in self._placed:
                bounds = _bounds_of(thing.kind)
                look = repr((thing.kind, _turn_of(thing), thing.was, thing.color, thing.burning))
                self._placed[thing.id] = _Placed(thing, box := bounds.translated(*thing.at), bounds, look)
                changed.append(box)
        if changed:
            # In a fixed order, or two that overlap would change places as others come and go.
            ordered = sorted(self._placed.values(), key=attrgetter("look", "thing.id"))
            self._index = BoxIndex((placed, placed.box) for placed in ordered)
            self.setRect(reduce(QRectF.united, changed, self.rect()))
        for box in changed:
            self._view.renew(box) if self._laid else self.update(box)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if widget is None or not self._laid:
            self._paint_within(painter, option.exposedRect)

    def _paint_within(self, painter: QPainter, area: QRectF) -> None:
        for look, group in groupby(self._index.within(area), attrgetter("look")):
            alike = list(group)
            draw = partial(paint_thing, thing=alike[0].thing)
            paint_sprites(painter, look, alike[0].bounds, draw, [placed.thing.at for placed in alike], stamped=True)
