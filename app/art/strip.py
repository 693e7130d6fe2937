"""Drag Race strips: a chessboard of asphalt. A square is a unit, with A1's corner at the origin and y up."""

from string import ascii_uppercase

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.art.ground import paint_baseplate, paint_tree, plant_trees
from app.art.shapes import SHADOW, SHADOW_FALL, faded, letter, posed
from app.art.track import ASPHALT, LINE, WALL
from core.plane import ZERO, Pose
from core.track.strip import Strip

_LIGHT, _DARK, _APRON, _INK = "#7a8190", "#4b505b", "#2e323b", "#17181c"
_FINISH, _RUN_OFF = 0.3, 0.85  # beyond the last rank
_WALL, _VERGE = 0.14, 0.65  # beside the outer lanes
_SCENERY = 0.4  # trees and studs shrink, since a square holds a whole car


class StripArt:
    """Files run along x and ranks along y."""

    def __init__(self, strip: Strip) -> None:
        self.strip = strip
        self.bounds = QRectF(0, 0, strip.lanes, strip.length).adjusted(-_VERGE, -_RUN_OFF, _VERGE, _RUN_OFF)
        taken = shapely.box(-_VERGE, -_RUN_OFF, strip.lanes + _VERGE, strip.length + _RUN_OFF)
        self._trees = plant_trees(shapely.transform(taken, lambda corners: corners / _SCENERY), margin=45)

    def paint(self, painter: QPainter, area: QRectF, scenery: bool = True) -> None:
        """Without `scenery` there is no grass and no tree."""
        if scenery:
            paint_baseplate(painter, area, pitch=0.75 * _SCENERY)
            near = area.adjusted(-1, -1, 1, 1)
            with posed(painter, Pose(ZERO, 0), _SCENERY):
                for at, radius, color in self._trees:
                    if near.contains(*at * _SCENERY):
                        paint_tree(painter, at, radius, color)
            painter.fillRect(self.bounds.translated(*SHADOW_FALL * 0.6), SHADOW)
        painter.fillRect(self.bounds, QColor(_APRON))
        self._paint_squares(painter)
        self._paint_edges(painter)
        self._paint_names(painter)

    def _paint_squares(self, painter: QPainter) -> None:
        lanes, length = self.strip.lanes, self.strip.length
        painter.fillRect(QRectF(0, 0, lanes, length), QColor(_LIGHT))
        for lane, rank in ((x, y) for x in range(lanes) for y in range(length) if (x + y) % 2 == 0):
            painter.fillRect(QRectF(lane, rank, 1, 1), QColor(_DARK))
        for lane, rank in ((x, y) for x in range(1, lanes) for y in range(length)):
            painter.fillRect(QRectF(lane - 0.015, rank + 0.28, 0.03, 0.44), faded(LINE, 0.55))
        for lane, side in ((x, side) for x in range(lanes) for side in (0.3, 0.62)):  # rubber, laid by many starts
            for step in range(3):
                reach = 0.6 + 0.4 * step
                for bottom in (0, length - reach):
                    painter.fillRect(QRectF(lane + side, bottom, 0.08, reach), faded(_INK, 0.05))

    def _paint_edges(self, painter: QPainter) -> None:
        lanes, length, side = self.strip.lanes, self.strip.length, 0.1
        for bottom in (-_FINISH, length):
            painter.fillRect(QRectF(0, bottom, lanes, _FINISH), QColor(LINE))
            for column, row in ((c, r) for c in range(10 * lanes) for r in range(3) if (c + r) % 2):
                painter.fillRect(QRectF(column * side, bottom + row * side, side, side), QColor(_INK))
        for left in (-_WALL, lanes):
            painter.fillRect(QRectF(left, -_FINISH, _WALL, length + 2 * _FINISH), QColor(WALL))
            for rank in range(length):
                painter.fillRect(QRectF(left, rank + 0.25, _WALL, 0.5), QColor("#d8362a"))
            painter.fillRect(QRectF(left + _WALL * (left < 0) - 0.01, 0, 0.02, length), QColor(ASPHALT))

    def _paint_names(self, painter: QPainter) -> None:
        lanes, length = self.strip.lanes, self.strip.length
        beyond, beside = (_FINISH + _RUN_OFF) / 2, (_WALL + _VERGE) / 2
        for lane in range(lanes):
            for y in (-beyond, length + beyond):
                letter(painter, ascii_uppercase[lane], (lane + 0.5, y), 0.24, LINE)
        for rank in range(length):
            for x in (-beside, lanes + beside):
                letter(painter, str(rank + 1), (x, rank + 0.5), 0.22, LINE)
