"""An area with thousands of corners. Qt goes through them all to fill even one tile, so it is given only the near."""

import math
from functools import lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from app.art.shapes import path_of, polygon_of
from core.track.geometry.outline import polygons
from core.track.geometry.samples import Floats

_SHORT = 800  # corners, which are quicker to fill than to sort
_SMALLEST_BLOCK = 32.0  # units


class LongPath:
    def __init__(self, area: BaseGeometry) -> None:
        self._whole = path_of(area)
        long = self._whole.elementCount() > _SHORT
        self.rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(polygons(area))] if long else []

    def within(self, area: QRectF) -> QPainterPath:
        """A path that fills the same there."""
        if not self.rings:
            return self._whole
        side = 2 ** math.ceil(math.log2(max(_SMALLEST_BLOCK, area.width(), area.height())))
        return _in_block(self, area.left() // side * side, area.top() // side * side, 2 * side)


@lru_cache(maxsize=128)
def _in_block(path: LongPath, left: float, top: float, side: float) -> QPainterPath:
    made = QPainterPath()
    for ring in path.rings:
        made.addPolygon(polygon_of(_cut_short(ring, left, top, side)))
        made.closeSubpath()
    return made


def _cut_short(ring: Floats, left: float, top: float, side: float) -> Floats:
    """Of each run of corners that lie beyond one side of the square, only the first and the last are kept."""
    x, y = ring.T
    beyond = np.select([x < left, x > left + side, y < top, y > top + side], [1, 2, 3, 4])
    return ring.compress((beyond == 0) | (beyond != np.roll(beyond, 1)) | (beyond != np.roll(beyond, -1)), axis=0)
