"""What gets left on a floor. `fall` is where the shadow of something one brick high lands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art import bricks
from app.art.shapes import SHADOW, disc, faded, fill, shade, tint
from core.plane import Vec

_CHIPS = ((-0.7, 0.5), (0.2, 0.85), (0.8, 0.1), (0, -0.05), (-0.6, -0.6), (0.4, -0.8))


def brick(painter: QPainter, color: str, fall: Vec) -> None:
    box = QRectF(-1.5, -0.75, 3, 1.5)
    painter.fillRect(box.translated(*fall * 2), SHADOW)
    bricks.brick(painter, color, box, 0.75)


def ball(painter: QPainter, color: str, fall: Vec) -> None:
    disc(painter, SHADOW, *fall * 3, 1.45)
    disc(painter, shade(color, 0.4), 0, 0, 1.5)
    for slice_, paint in enumerate((color, "#ffffff", "#ffd23f", color, "#ffffff", "#ffd23f")):
        fill(painter, paint)
        painter.drawPie(QRectF(-1.43, -1.43, 2.86, 2.86), 16 * 60 * slice_, 16 * 60)
    disc(painter, faded("#ffffff", 0.3), *fall * -4, 0.6)
    bricks.dome(painter, "#ffffff", 0, 0, 0.3)


def crayon(painter: QPainter, color: str, fall: Vec) -> None:
    painter.fillRect(QRectF(-2.5, -0.35, 4.5, 0.7).translated(*fall * 1.5), SHADOW)
    bricks.wedge(painter, color, [(1.7, 0.3), (2.5, 0.08), (2.5, -0.08), (1.7, -0.3)])
    bricks.tube(painter, color, QRectF(-2.5, -0.36, 4.3, 0.72))
    bricks.tube(painter, tint(color, 0.4), QRectF(-2.15, -0.39, 3.6, 0.78))
    for x in (-1.9, 1.05):
        bricks.flat(painter, shade(color, 0.6), QRectF(x, -0.39, 0.14, 0.78))


def biscuit(painter: QPainter, color: str, fall: Vec) -> None:
    disc(painter, SHADOW, *fall * 1.5, 1.45)
    for turn in range(0, 360, 24):
        disc(painter, shade(color, 0.3), *Vec(1.2, 0).turned(turn), 0.3)
    disc(painter, shade(color, 0.1), 0, 0, 1.33)
    disc(painter, tint(color, 0.15), *fall * -0.5, 1.17)
    for x, y in _CHIPS:
        bricks.dome(painter, "#4d2c1a", x, y, 0.19)
