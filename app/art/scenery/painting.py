"""Paints a piece of scenery of any kind, and the label that it or a building carries."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art import bricks
from app.art.scenery import plants, town, toys
from app.art.shapes import SHADOW_FALL, around, ink_on, lettering, posed
from app.art.sprites import paint_sprites
from core.plane import ZERO, Pose, Vec, turn_between
from core.track.circuit import TrackObject

# Each kind's painter, and its usual colour.
_KINDS: dict[str, tuple[Callable[[QPainter, str, Vec], None], str]] = {
    "tree": (plants.tree, "#2c7a3f"),
    "pine": (plants.pine, "#23794f"),
    "palm": (plants.palm, "#3f9e45"),
    "cactus": (plants.cactus, "#3f9e55"),
    "flowers": (plants.flowers, "#ee7fb4"),
    "rock": (plants.rock, "#9099a5"),
    "house": (town.house, "#c8472f"),
    "shop": (town.shop, "#3d74c4"),
    "grandstand": (town.grandstand, "#d8362a"),
    "tent": (town.tent, "#d8362a"),
    "sign": (town.sign, "#1e62d0"),
    "snowman": (plants.snowman, "#d8362a"),
    "brick": (toys.brick, "#f5c518"),
    "ball": (toys.ball, "#1e62d0"),
    "crayon": (toys.crayon, "#7b46b8"),
    "biscuit": (toys.biscuit, "#dba55b"),
}
_PLATE = "#fbfaf4"
_LETTERS = 0.75  # the height of a label's capitals, where there is room
_LEAST_LABEL = 6.0  # the width that a label may take on a small thing
_ROOFED = ("house", "shop", "tent", "grandstand")  # the label lies on these, and below the others


def paint_scenery(painter: QPainter, item: TrackObject) -> None:
    paint, usual = _KINDS[item.kind]
    color = item.color or usual
    with posed(painter, Pose(item.at, item.heading), item.size):
        paint(painter, color, SHADOW_FALL.turned(-item.heading))
        if item.kind == "sign" and item.label:
            painter.translate(town.BOARD.center())
            painter.rotate(180 * (abs(turn_between(0, item.heading)) > 90))
            bricks.words(painter, ink_on(color), QRectF(-3.1, -0.45, 6.2, 0.9), item.label)
    if item.kind != "sign" and item.label:
        paint_label(painter, item.label, *_label_place(item))


def _label_place(item: TrackObject) -> tuple[Vec, float]:
    """Its middle, and the width that it may take."""
    box = around(item.corners)
    on_roof = Pose(item.at, item.heading).place(Vec(0, 1.35 * item.size * (item.kind == "grandstand")))
    return on_roof if item.kind in _ROOFED else Vec(item.at.x, box.top() - 0.8), max(box.width(), _LEAST_LABEL)


def paint_label(painter: QPainter, text: str, at: Vec, room: float) -> None:
    """A name plate, level on the map, and no wider than `room`."""
    width = lettering(text, _LETTERS).boundingRect().width() + _LETTERS
    width = max(width, 2 * _LETTERS)
    plate = QRectF(-width / 2, -0.9 * _LETTERS, width, 1.8 * _LETTERS)
    with posed(painter, Pose(at, 0), min(1.0, room / width)):
        bricks.tile(painter, _PLATE, plate)
        bricks.words(painter, ink_on(_PLATE), plate.adjusted(*(_LETTERS * s for s in (0.4, 0.4, -0.4, -0.4))), text)


@lru_cache(maxsize=8192)
def at_origin(item: TrackObject) -> tuple[TrackObject, QRectF]:
    """The same piece at the origin, where all that are alike share a sprite; and the box that it paints within."""
    shape = replace(item, at=ZERO)
    box = around(shape.corners, 0.6 * item.size)
    if item.label:
        at, room = _label_place(shape)
        box |= QRectF(at.x - room / 2 - 0.2, at.y - 1, room + 0.4, 2)
    return shape, box


def scenery_bounds(item: TrackObject) -> QRectF:
    return at_origin(item)[1].translated(*item.at)


class ScenerySprite:
    """A piece of scenery in its place, ready to be painted many times."""

    def __init__(self, item: TrackObject) -> None:
        self._at = item.at
        self._draw, self._box = _painter_of(at_origin(item)[0])

    def paint(self, painter: QPainter) -> None:
        paint_sprites(painter, self._draw, self._box, self._draw, [self._at])


@lru_cache(maxsize=1024)
def _painter_of(shape: TrackObject) -> tuple[Callable[[QPainter], None], QRectF]:
    """One for all that are alike. It is also their sprite's key, since a `TrackObject` is slow to look up."""
    return partial(paint_scenery, item=shape), at_origin(shape)[1]
