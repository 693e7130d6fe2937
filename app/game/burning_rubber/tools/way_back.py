"""The arrow that leads a car back to the course."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from app.art.shapes import faded, polygon, stroke
from app.art.signs import DARK, paint_arrow, paint_chip, pixel
from core.plane import Vec

COLOR = "#4fd8ff"  # unlike the ruler, and unlike a forecast


def paint_way_back(painter: QPainter, way: Sequence[Vec]) -> None:
    """Paints a dashed arrow along `way`, which begins at the car."""
    width = max(0.22, 4 * pixel(painter))
    stroke(painter, faded(DARK, 0.45), width * 2)
    painter.drawPolyline(polygon(way[:-1]))
    stroke(painter, COLOR, width, 2, 2)
    painter.drawPolyline(polygon(way[:-1]))
    paint_arrow(painter, way[-2], way[-1], COLOR, width * 1.3)
    paint_chip(painter, "Back to the course", way[min(3, len(way) - 1)], COLOR)
