"""Toy bricks seen from above, lit from the upper left. Lengths are in dots."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from app.art.shapes import NO_PEN, Color, disc, fill, pen, polygon, shade, tint

_BEVEL = 0.07
_DROP = QColor(0, 0, 0, 64)


def stud(painter: QPainter, color: Color, x: float, y: float, pitch: float = 1.0) -> None:
    disc(painter, shade(color, 0.32), x + 0.05 * pitch, y - 0.06 * pitch, 0.32 * pitch)
    disc(painter, tint(color, 0.38), x - 0.01 * pitch, y + 0.012 * pitch, 0.3 * pitch)
    disc(painter, tint(color, 0.08), x + 0.015 * pitch, y - 0.018 * pitch, 0.265 * pitch)


def studs(painter: QPainter, color: Color, box: QRectF, pitch: float = 1.0) -> None:
    for x in range(round(box.width() / pitch)):
        for y in range(round(box.height() / pitch)):
            stud(painter, color, box.x() + (x + 0.5) * pitch, box.y() + (y + 0.5) * pitch, pitch)


def tile(painter: QPainter, color: Color, box: QRectF, bevel: float = _BEVEL) -> None:
    bevel = min(bevel, box.width() / 4, box.height() / 4)
    fill(painter, _DROP)
    painter.drawRoundedRect(box.translated(bevel, -1.4 * bevel), 2 * bevel, 2 * bevel)
    for paint, inset in (
        (shade(color, 0.38), (0.0, 0.0, 0.0, 0.0)),
        (tint(color, 0.35), (bevel / 3, bevel, -bevel, -bevel / 3)),
        (QColor(color), (bevel, bevel, -bevel, -bevel)),
    ):
        painter.setBrush(paint)
        painter.drawRoundedRect(box.adjusted(*inset), 1.5 * bevel, 1.5 * bevel)


def brick(painter: QPainter, color: Color, box: QRectF, pitch: float = 1.0) -> None:
    tile(painter, color, box, _BEVEL * pitch)
    studs(painter, color, box, pitch)


def flat(painter: QPainter, color: Color, box: QRectF) -> None:
    painter.fillRect(box, QColor(color))


def tube(painter: QPainter, color: Color, box: QRectF) -> None:
    across = box.bottomLeft() if box.width() >= box.height() else box.topRight()
    light = QLinearGradient(box.topLeft(), across)
    light.setStops([(0.0, shade(color, 0.55)), (0.65, tint(color, 0.45)), (1.0, shade(color, 0.2))])
    fill(painter, _DROP)
    painter.drawRoundedRect(box.translated(_BEVEL, -1.4 * _BEVEL), 0.1, 0.1)
    painter.setBrush(light)
    painter.drawRoundedRect(box, 0.1, 0.1)


def dome(painter: QPainter, color: Color, x: float, y: float, radius: float) -> None:
    disc(painter, shade(color, 0.4), x + radius * 0.04, y - radius * 0.06, radius)
    disc(painter, color, x - radius * 0.02, y + radius * 0.03, radius * 0.92)
    disc(painter, tint(color, 0.3), x - radius * 0.3, y + radius * 0.34, radius * 0.26)


def wedge(painter: QPainter, color: Color, corners: Sequence[Sequence[float]]) -> None:
    outline = polygon(corners)
    fill(painter, _DROP)
    painter.drawPolygon(outline.translated(QPointF(_BEVEL, -1.4 * _BEVEL)))
    painter.setPen(pen(shade(color, 0.38), _BEVEL))
    painter.setBrush(QColor(color))
    painter.drawPolygon(outline)
    painter.setPen(NO_PEN)
