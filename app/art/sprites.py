"""Caches what a painter drew as a bitmap, since drawing a car stud by stud is slow."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter

_STEP = math.sqrt(2)  # between the sizes that are kept
_SPARE = 1.2  # pixels of the sprite to each on the screen, at the least, so that turning it leaves it sharp
_MOST_SIDE = 1500
_MOST_BYTES = 48 * 2**20


class _Store:
    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._bytes = 0

    def fetch(self, key: Hashable, make: Callable[[], QImage]) -> QImage:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._bytes += image.sizeInBytes()
        while self._bytes > _MOST_BYTES:
            self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        return image


_store = _Store()


def paint_sprite(painter: QPainter, key: Hashable, bounds: QRectF, draw: Callable[[QPainter], object]) -> None:
    """Looks the same as `draw(painter)`, which must stay within `bounds` and depend on nothing but `key`."""
    place = painter.transform()
    scale = math.hypot(place.m11(), place.m12()) * painter.device().devicePixelRatioF()
    step = math.ceil(math.log(max(scale, 0.01) * _SPARE, _STEP))
    pixels = _STEP**step
    flipped = place.determinant() < 0
    if (
        painter.paintEngine().type() != QPaintEngine.Type.Raster
        or pixels * max(bounds.width(), bounds.height()) > _MOST_SIDE
    ):
        draw(painter)
        return

    def make() -> QImage:
        size = math.ceil(bounds.width() * pixels), math.ceil(bounds.height() * pixels)
        image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        inner = QPainter(image)
        inner.setRenderHint(QPainter.RenderHint.Antialiasing)
        inner.scale(size[0] / bounds.width(), size[1] / bounds.height() * (-1 if flipped else 1))  # lettering asks
        inner.translate(-bounds.left(), -bounds.bottom() if flipped else -bounds.top())
        draw(inner)
        inner.end()
        return image.flipped() if flipped else image

    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(bounds, _store.fetch((key, step, flipped), make))
