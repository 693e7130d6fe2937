"""Drag Race strips: a chessboard of asphalt. A square is a unit, with A1's corner at the origin and y up."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from app.art import bricks
from app.art.box_index import BoxIndex
from app.art.ground import paint_baseplate
from app.art.scenery.painting import paint_scenery
from app.art.shapes import SHADOW, SHADOW_FALL, around, disc, faded, letter, posed, shade
from app.art.themes.scattering import scatter
from app.art.track import LINE, WALL
from core.plane import ZERO, Pose, Vec
from core.track.strip import Strip

_LIGHT = "#8b92a1"
_DARK = "#4b505b"
_APRON = "#2e323b"
_INK = "#17181c"
_FINISH = 0.3  # beyond the last file
_RUN_OFF = 0.75  # beyond the last file
_WALL = 0.14  # beside the outer lanes
_VERGE = 0.55  # beside the outer lanes
_SCENERY = 0.4  # trees and studs shrink, since a square holds a whole car
LAMPS = ("#ff4d3d", "#ffb02e", "#ffb02e", "#ffb02e", "#3eea7f")
START_LIGHT = QRectF(-1.5, -0.31, 3.0, 0.62)


class StripArt:
    """Files run along x, the way that the drivers race, and ranks along y."""

    def __init__(self, strip: Strip) -> None:
        self.strip = strip
        self.bounds = QRectF(0, 0, strip.length, strip.lanes).adjusted(-_RUN_OFF, -_VERGE, _RUN_OFF, _VERGE)
        taken = shapely.box(-_RUN_OFF, -_VERGE, strip.length + _RUN_OFF, strip.lanes + _VERGE)
        trees = scatter("lawn", shapely.transform(taken, lambda corners: corners / _SCENERY), margin=45)
        self._trees = BoxIndex((tree, around([tree.at * _SCENERY], 1)) for tree in trees)
        blocks = [(self.bounds, QColor(_APRON)), *_squares(strip), *_edges(strip)]
        self._blocks = BoxIndex(((box, paint), box) for box, paint in blocks)
        self._names = BoxIndex(((text, at, height), around([at], 2 * height)) for text, at, height in _names(strip))

    def paint(self, painter: QPainter, area: QRectF, scenery: bool = True) -> None:
        """Without `scenery` there is no grass and no tree."""
        if scenery:
            paint_baseplate(painter, area, pitch=0.75 * _SCENERY)
            with posed(painter, Pose(ZERO, 0), _SCENERY):
                for tree in self._trees.within(area):
                    paint_scenery(painter, tree)
            painter.fillRect(self.bounds.translated(*SHADOW_FALL * 0.6), SHADOW)
        for box, paint in self._blocks.within(area):
            painter.fillRect(box, paint)
        for text, at, height in self._names.within(area):
            letter(painter, text, at, height, LINE)


def _squares(strip: Strip) -> Iterator[tuple[QRectF, QColor]]:
    lanes = strip.lanes
    length = strip.length
    yield QRectF(0, 0, length, lanes), QColor(_LIGHT)
    for x, y in ((x, y) for x in range(length) for y in range(lanes) if (x + y) % 2 == 0):
        yield QRectF(x, y, 1, 1), QColor(_DARK)
    for x, y in ((x, y) for x in range(length) for y in range(1, lanes)):
        yield QRectF(x + 0.28, y - 0.015, 0.44, 0.03), faded(LINE, 0.55)
    for lane, side, reach in product(range(lanes), (0.28, 0.64), (0.6, 1.0, 1.4)):  # rubber, laid by many starts
        for left in (0, length - reach):
            yield QRectF(left, lane + side, reach, 0.08), faded(_INK, 0.04)


def _edges(strip: Strip) -> Iterator[tuple[QRectF, QColor]]:
    lanes = strip.lanes
    length = strip.length
    side = 0.1
    for left in (-_FINISH, length):
        yield QRectF(left, 0, _FINISH, lanes), QColor(LINE)
        for column, row in ((c, r) for c in range(3) for r in range(10 * lanes) if (c + r) % 2):
            yield QRectF(left + column * side, row * side, side, side), QColor(_INK)
    for bottom in (-_WALL, lanes):
        yield QRectF(-_FINISH, bottom, length + 2 * _FINISH, _WALL), QColor(WALL)
        for x in range(length):
            yield QRectF(x + 0.25, bottom, 0.5, _WALL), QColor("#d8362a")


def _names(strip: Strip) -> Iterator[tuple[str, Vec, float]]:
    """Of the files and ranks, each with its place and height."""
    beyond = (_FINISH + _RUN_OFF) / 2
    for file in range(strip.length):
        yield ascii_uppercase[file], Vec(file + 0.5, -(_WALL + _VERGE) / 2), 0.21
    for rank in range(strip.lanes):
        for x in (-beyond, strip.length + beyond):
            yield str(rank + 1), Vec(x, rank + 0.5), 0.2


def paint_start_light(painter: QPainter, lit: int | None) -> None:
    """Fills START_LIGHT. `lit` is one of LAMPS, which are lettered so that colour is not the only signal."""
    bricks.tile(painter, "#1b1d22", START_LIGHT, 0.05)
    for index, (color, text) in enumerate(zip(LAMPS, ("II", "3", "2", "1", "GO"), strict=True)):
        at = Vec(0.57 * (index - 2), 0)
        disc(painter, "#59606e", *at, 0.245)
        bricks.dome(painter, color if index == lit else shade(color, 0.78), *at, 0.225)
        if index == lit:
            glow = QRadialGradient(QPointF(*at), 0.6)
            glow.setStops([(0.25, faded(color, 0.6)), (1.0, faded(color, 0))])
            painter.setBrush(glow)
            painter.drawEllipse(QPointF(*at), 0.6, 0.6)
            letter(painter, text, at, 0.16 if len(text) > 1 else 0.23, _INK)
