"""A theme's ground, and the layers of its road and edges."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from app.art.ground import paint_baseplate
from app.art.shapes import faded, path_of, polygon, shade, tint
from app.art.signs import pixel
from app.art.themes.looks import WALL_WIDTH, Look
from core.track.geometry.outline import polygons

_BOARD = (26.0, 3.0)
_SEAM = 0.07
_MOST_BOARDS = 1500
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
    boards = list(_boards(area))
    if not boards:
        painter.fillRect(area, QColor(color))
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


def road_layers(track: BaseGeometry, pit: BaseGeometry, look: Look) -> list[tuple[QPainterPath, QColor]]:
    """The paths to fill, from the bottom up, for the edges, the road and the pit."""
    # Each band is a ring, so that the road is filled only once.
    inside = track.buffer(-0.2, quad_segs=2)
    layers = [(path_of(track.buffer(reach, quad_segs=4) - inside), QColor(color)) for reach, color in look.bands]
    if look.paved and look.verge:
        layers.append((_joints(track, look.verge.reach), shade(look.verge.color, 0.22)))
    layers += [(path_of(track), QColor(look.road)), (path_of(pit), QColor(look.pit))]
    if look.surface == "boards":
        layers.append((_seams(track), shade(look.road, 0.3)))
    return layers


def _joints(track: BaseGeometry, reach: float) -> QPainterPath:
    """The lines between a pavement's stones."""
    half = (reach - WALL_WIDTH) / 2
    joints = QPainterPath()
    for ring in shapely.get_rings(polygons(track.buffer(reach - half, quad_segs=4))):
        alongs = np.linspace(0, ring.length, min(_MOST_SLABS, round(ring.length / _SLAB)), endpoint=False)
        here, ahead = (shapely.get_coordinates(shapely.line_interpolate_point(ring, alongs + d)) for d in (0, _SEAM))
        across = (ahead - here)[:, ::-1] * (half / _SEAM, -half / _SEAM)
        for corners in np.stack([here - across, here + across, ahead + across, ahead - across], 1).tolist():
            joints.addPolygon(polygon(corners))
    return joints


def _seams(track: BaseGeometry) -> QPainterPath:
    """The floor's boards run on across the road."""
    left, bottom, right, top = track.bounds
    seams = [
        shapely.box(board.x(), board.y(), board.x() + length, board.y() + width)
        for board, _ in _boards(QRectF(left, bottom, right - left, top - bottom))
        for length, width in ((board.width(), _SEAM), (_SEAM, board.height()))
    ]
    return path_of(shapely.union_all(seams) & track)
