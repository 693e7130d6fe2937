"""A theme's ground, and the layers of its road and edges."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from shapely.geometry.base import BaseGeometry

from app.art.box_index import BoxIndex
from app.art.ground import paint_baseplate
from app.art.long_path import LongPath
from app.art.shapes import faded, shade, tint
from app.art.signs import pixel
from app.art.themes.looks import WALL_WIDTH, Look
from core.track.geometry.outline import polygons

_BOARD = (26.0, 3.0)
_SEAM = 0.07
_MOST_BOARDS = 1500
_NARROWEST = 5  # pixels; narrower boards are left out
_AVERAGE_SHADE = 0.03  # of the boards with their seams, for a floor that is too far off to show them
_SLAB = 1.5  # the length of a paving stone
_MOST_SLABS = 3000  # along one edge


def paint_ground(painter: QPainter, area: QRectF, look: Look) -> None:
    if look.surface == "studs":
        paint_baseplate(painter, area, look.ground)
    else:
        _paint_boards(painter, area, look.ground)


def _boards(area: QRectF) -> Iterator[tuple[QRectF, int]]:
    """The floorboards that reach into the area, each with the number of its tone; none if they would be specks."""
    length, width = _BOARD
    if (area.width() / length + 1) * (area.height() / width + 1) > _MOST_BOARDS:
        return
    for row in range(math.floor(area.top() / width), math.ceil(area.bottom() / width)):
        shift = row * 0.382 % 1 * length
        for column in range(math.floor((area.left() - shift) / length), math.ceil((area.right() - shift) / length)):
            yield QRectF(shift + column * length, row * width, length, width), (row * row * 3 + row + column * 4) % 7


def _paint_boards(painter: QPainter, area: QRectF, color: str) -> None:
    boards = list(_boards(area)) if _BOARD[1] >= _NARROWEST * pixel(painter) else []
    if not boards:
        painter.fillRect(area, shade(color, _AVERAGE_SHADE))
    tones = [(shade(color, 0.025 * n) if n < 4 else tint(color, 0.04 * (n - 3))) for n in range(7)]
    grain = faded("#8a5a2c", 0.13)
    seam = QColor("#a97c48")
    thin = max(_SEAM, pixel(painter))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for board, tone in boards:
        x, y = board.x(), board.y()
        painter.fillRect(board & area, tones[tone])
        painter.fillRect(QRectF(x, y, board.width(), thin) & area, seam)
        painter.fillRect(QRectF(x, y, thin, board.height()) & area, seam)
        for line in range(3 if thin < 0.2 else 0):
            start = 1 + (tone * 5 + line * 7) % 12
            painter.fillRect(QRectF(x + start, y + 0.6 + 0.8 * line + 0.04 * tone, 6 + tone, thin) & area, grain)
    painter.restore()


class RoadSurface:
    """The edges, the road and the pit, with no markings."""

    def __init__(self, track: BaseGeometry, pit: BaseGeometry, look: Look) -> None:
        areas = [(track.buffer(reach, quad_segs=4).simplify(0.01), color) for reach, color in look.bands]
        areas += [(track, look.road), (pit, look.pit)]
        self._layers = [(LongPath(area), QColor(color)) for area, color in areas]
        lines = []
        self._ink = shade(look.road)
        if look.paved and look.verge:
            lines = _joints(track, look.verge.reach)
            self._ink = shade(look.verge.color, 0.22)
        elif look.surface == "boards":
            lines = _seams(track)
        self._lines = BoxIndex((line, QRectF(line.p1(), line.p2()).normalized()) for line in lines)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        for path, color in self._layers:
            painter.fillPath(path.within(area), color)
        if lines := self._lines.within(area):  # several times as fast as in a path
            painter.setPen(QPen(self._ink, _SEAM, c=Qt.PenCapStyle.FlatCap))
            painter.drawLines(lines)


def _joints(track: BaseGeometry, reach: float) -> list[QLineF]:
    """The lines between a pavement's stones."""
    half = (reach - WALL_WIDTH) / 2
    joints = []
    for ring in shapely.get_rings(polygons(track.buffer(reach - half, quad_segs=4))):
        alongs = np.linspace(0, ring.length, min(_MOST_SLABS, round(ring.length / _SLAB)), endpoint=False)
        here, ahead = (shapely.get_coordinates(shapely.line_interpolate_point(ring, alongs + d)) for d in (0, _SEAM))
        across = (ahead - here)[:, ::-1] * (half / _SEAM, -half / _SEAM)
        joints += [QLineF(*ends) for ends in np.hstack([here - across, here + across]).tolist()]
    return joints


def _seams(track: BaseGeometry) -> list[QLineF]:
    """The floor's boards run on across the road."""
    left, bottom, right, top = track.bounds
    seams = [
        [(board.x(), board.y()), end]
        for board, _ in _boards(QRectF(left, bottom, right - left, top - bottom))
        for end in ((board.right(), board.y()), (board.x(), board.bottom()))
    ]
    pieces = shapely.get_parts(shapely.MultiLineString(seams) & track)
    return [QLineF(*piece.coords[0], *piece.coords[-1]) for piece in pieces if piece.length]
