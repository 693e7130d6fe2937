"""The studded baseplate that most things stand on."""

import math
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPaintEngine, QPainter, QTransform

from app.art.shapes import disc, shade, tint

GRASS = "#4c9a48"


@lru_cache(maxsize=4)
def _studded(pixels: int, count: int, color: str) -> QImage:
    pitch = pixels / count
    image, one = (QImage(side, side, QImage.Format.Format_RGB32) for side in (pixels, int(pitch)))
    for each in (image, one):
        each.fill(QColor(color))
    with QPainter(one) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pitch, pitch)
        disc(painter, shade(color, 0.16 if QColor(color).lightnessF() < 0.6 else 0.08), 0.49, 0.5, 0.3)
        disc(painter, tint(color, 0.14), 0.43, 0.428, 0.28)
        disc(painter, tint(color, 0.03), 0.455, 0.458, 0.25)
    with QPainter(image) as painter:
        for x, y in product(range(count), repeat=2):
            painter.drawImage(round(x * pitch), round(y * pitch), one)
    return image


def paint_baseplate(painter: QPainter, area: QRectF, color: str = GRASS, pitch: float = 0.75) -> None:
    """Paints a baseplate. Studs are left out when they would be specks, and on paper."""
    place = painter.transform()
    ratio = painter.device().devicePixelRatioF()
    pixels = math.hypot(place.m11(), place.m12()) * pitch * ratio
    if not 5 <= pixels <= 600 or painter.paintEngine().type() != QPaintEngine.Type.Raster:
        painter.fillRect(area, QColor(color))
        return
    count = max(1, min(8, round(256 / pixels)))
    brush = QBrush(_studded(round(pixels * count), count, color))
    # Tiling in whole device pixels is ten times as fast as scaling the pattern.
    brush.setTransform(QTransform.fromTranslate(round(place.dx()), round(place.dy())).scale(1 / ratio, 1 / ratio))
    painter.save()
    painter.resetTransform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(place.mapRect(area).toAlignedRect(), brush)
    painter.restore()
