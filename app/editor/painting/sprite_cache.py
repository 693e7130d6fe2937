"""Small things are painted once for each zoom, and then copied to wherever they stand.

Unlike a sprite, a stamp is never scaled or turned, so copying hundreds of them keeps up with a drag.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from app.art.shapes import posed
from core.plane import Pose, Vec

_MOST_PIXELS = 600_000  # a larger thing would push all the others out of the cache
_ALL_PIXELS = 10_000_000


class _Kept(dict[Hashable, QPixmap]):
    _pixels = 0

    def blank(self, look: Hashable, width: int, height: int) -> QPixmap:
        if self._pixels > _ALL_PIXELS:
            self._pixels = 0
            self.clear()
        self._pixels += width * height
        self[look] = QPixmap(width, height)
        return self[look]


@lru_cache(maxsize=2)
def _kept_for(zoom: float, ratio: float) -> _Kept:
    return _Kept()


class Stamps:
    """For one frame of a map whose y points up."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._place = painter.transform()
        self._zoom = self._place.m11()
        self._ratio = painter.device().devicePixelRatioF()
        self._kept = _kept_for(self._zoom, self._ratio)

    def put(self, look: Hashable, at: Vec, box: QRectF, paint: Callable[[QPainter], None]) -> None:
        """`paint` draws it round the origin, within `box`. Things of one `look` share a picture."""
        painter = self._painter
        scale = self._zoom * self._ratio
        left = math.ceil(-box.left() * scale)
        top = math.ceil(box.bottom() * scale)
        width = left + math.ceil(box.right() * scale)
        height = top + math.ceil(-box.top() * scale)
        if width * height > _MOST_PIXELS:
            with posed(painter, Pose(at, 0)):
                paint(painter)
            return
        if (stamp := self._kept.get(look)) is None:
            stamp = self._kept.blank(look, width, height)
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.translate(left, top)
                own.scale(scale, -scale)
                paint(own)
            stamp.setDevicePixelRatio(self._ratio)
        painter.resetTransform()
        painter.drawPixmap(self._place.map(QPointF(*at)) - QPointF(left, top) / self._ratio, stamp)
        painter.setTransform(self._place)
