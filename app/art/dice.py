"""Dice, in the pixels of a widget: y points down."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from app.art.shapes import Color, disc, fill, ink_on, letter, pen, polygon, shade, stroke, tint
from core.plane import Vec

DIE_COLORS = {"yellow": "#f7c71f", "green": "#27a552", "red": "#dd3b30", "white": "#f4f4f0", "plain": "#59616e"}
_TAG = "#1b1d22"
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_SIDES = [(-1, 0), (1, 0)]
_MIDDLE = [(0, 0)]
_PIPS = [[], _MIDDLE, _CORNERS[2:], _CORNERS[2:] + _MIDDLE, _CORNERS, _CORNERS + _MIDDLE, _CORNERS + _SIDES]


def paint_die(painter: QPainter, box: QRectF, color: str, sides: int, face: int = 0, tilt: float = 0.0) -> None:
    """A die that is not yet rolled (face 0) shows its colour's symbol. A rolled one has it on a tag at its corner."""
    paint = DIE_COLORS[color]
    painter.save()
    painter.translate(box.center())
    painter.rotate(tilt)
    painter.scale(box.width() / 2, box.width() / 2)
    painter.save()
    if face:  # leaves room in the box for the tag
        painter.translate(-0.08, 0.14)
        painter.scale(0.88, 0.88)
    (_paint_d8 if sides == 8 else _paint_d6)(painter, paint)
    if face == 0:
        paint_symbol(painter, color, Vec(0, 0.06 * (sides == 8)), 0.42 if sides == 8 else 0.54, ink_on(paint))
    elif sides == 8:
        letter(painter, str(face), (0, 0.1), 0.62, ink_on(paint))
    else:
        for x, y in _PIPS[face]:
            disc(painter, ink_on(paint), 0.44 * x, 0.44 * y - 0.04, 0.16)
    painter.restore()
    if face and color != "plain":
        _paint_tag(painter, color)
    painter.restore()


def _paint_tag(painter: QPainter, color: str) -> None:
    at = Vec(0.78, -0.58)  # clear of the corner pip
    painter.setOpacity(1.0)  # an idle die is faded, and needs its symbol most
    disc(painter, DIE_COLORS[color], *at, 0.42)
    disc(painter, _TAG, *at, 0.38)
    paint_symbol(painter, color, at, 0.28, "#ffffff")


def _paint_d6(painter: QPainter, paint: str) -> None:
    light = QLinearGradient(-1, -1, 1, 1)
    light.setStops([(0.0, tint(paint, 0.25)), (1.0, shade(paint, 0.06))])
    fill(painter, shade(paint, 0.4))
    painter.drawRoundedRect(QRectF(-0.92, -0.92, 1.84, 1.88), 0.36, 0.36)
    painter.setBrush(light)
    painter.drawRoundedRect(QRectF(-0.87, -0.88, 1.74, 1.68), 0.32, 0.32)


def _paint_d8(painter: QPainter, paint: str) -> None:
    corners = [Vec(0, -1.04).turned(60 * step) for step in range(6)]
    painter.setPen(pen(shade(paint, 0.45), 0.05))
    for start, facet in ((0, shade(paint, 0.18)), (2, shade(paint, 0.32)), (4, shade(paint, 0.08))):
        painter.setBrush(facet)
        painter.drawPolygon(polygon(corners[(start + step) % 6] for step in range(3)))
    painter.setBrush(tint(paint, 0.14))
    painter.drawPolygon(polygon(corners[::2]))


def paint_symbol(painter: QPainter, color: str, at: Vec, radius: float, ink: Color) -> None:
    """Yellow steers, Green speeds, Red aims, and White is wild."""
    painter.save()
    painter.translate(*at)
    painter.scale(radius, radius)
    stroke(painter, ink, 0.26)
    if color == "yellow":
        painter.drawEllipse(QPointF(), 0.88, 0.88)
        for turn in (-10, 90, 190):
            painter.drawLine(QPointF(), QPointF(*Vec(0.85, 0).turned(turn)))
    elif color == "green":
        fill(painter, ink)
        painter.drawPolygon(polygon([(0.3, -1.1), (-0.7, 0.2), (-0.1, 0.2), (-0.3, 1.1), (0.7, -0.2), (0.1, -0.2)]))
    elif color == "red":
        painter.drawEllipse(QPointF(), 0.66, 0.66)
        for way in (Vec(1, 0).turned(turn) for turn in (0, 90, 180, 270)):
            painter.drawLine(QPointF(*way * 0.38), QPointF(*way))
    elif color == "white":
        fill(painter, QColor(ink))
        painter.drawPolygon(polygon(Vec(0, -0.45 if n % 2 else -1.05).turned(36 * n) for n in range(10)))
    painter.restore()
