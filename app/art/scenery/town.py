"""What is built. `fall` is where the shadow of something one brick high lands."""

import random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art import bricks
from app.art.shapes import SHADOW, disc, shade, tint
from core.car.colors import BRICK_COLORS
from core.plane import Vec

_WHITE = BRICK_COLORS["White"]
_GREY = "#aab1bb"
BOARD = QRectF(-3.5, -0.7, 7, 1.8)  # of a sign


def house(painter: QPainter, color: str, fall: Vec) -> None:
    roof = QRectF(-2.5, -2, 5, 4)
    painter.fillRect(roof.translated(*fall * 4), SHADOW)
    bricks.flat(painter, shade(color, 0.45), roof)
    sunny = 1 if fall.y < 0 else -1
    for side in (1, -1):
        slope = tint(color, 0.12) if side == sunny else shade(color, 0.18)
        for course in range(4):
            row = QRectF(-2.42, side * (0.24 + 0.48 * course) - 0.22, 4.84, 0.44)
            bricks.flat(painter, shade(slope, 0.03 * course), row)
    ridge = QRectF(-2.5, -0.31, 5, 0.62)
    bricks.brick(painter, color, ridge, 0.625)
    bricks.tile(painter, _WHITE, QRectF(1.05, 0.7, 0.85, 0.85))
    disc(painter, "#33363e", 1.48, 1.12, 0.22)
    bricks.tile(painter, "#a9dcf5", QRectF(-1.7, -1.5, 1.1, 0.8))


def shop(painter: QPainter, color: str, fall: Vec) -> None:
    roof = QRectF(-2.5, -1.5, 5, 4)
    painter.fillRect(roof.adjusted(0, -0.7, 0, 0).translated(*fall * 4), SHADOW)
    for stripe in range(9):
        paint = _WHITE if stripe % 2 else color
        x = -2.25 + stripe / 2
        bricks.flat(painter, paint, QRectF(x, -2.25, 0.5, 0.8))
        disc(painter, paint, x + 0.25, -2.25, 0.25)
    bricks.tile(painter, color, roof, 0.1)
    bricks.flat(painter, shade(color), roof.adjusted(0.4, 0.4, -0.4, -0.4))
    bricks.flat(painter, tint(color, 0.55), roof.adjusted(0.5, 0.5, -0.5, -0.5))
    bricks.studs(painter, tint(color, 0.55), roof.adjusted(0.5, 0.5, -0.5, -0.5))


def grandstand(painter: QPainter, color: str, fall: Vec) -> None:
    """The crowd looks towards -y."""
    whole = QRectF(-5, -2, 10, 4)
    painter.fillRect(whole.translated(*fall * 4), SHADOW)
    luck = random.Random(1)
    for tier in range(3):
        y = -2 + 0.9 * tier
        bricks.tile(painter, tint(_GREY, 0.15 * tier), QRectF(-5, y, 10, 0.95))
        for x in (-4.5 + 0.82 * seat for seat in range(12) if luck.random() < 0.85):
            bricks.tile(painter, luck.choice(list(BRICK_COLORS.values())), QRectF(x - 0.34, y + 0.32, 0.68, 0.4))
            bricks.dome(painter, "#ffd23f", x, y + 0.42, 0.23)
    for stripe in range(10):
        bricks.tile(painter, _WHITE if stripe % 2 else color, QRectF(-5 + stripe, 0.7, 1, 1.3), 0.04)


def tent(painter: QPainter, color: str, fall: Vec) -> None:
    rim = [Vec(2, 0).turned(30 * step) for step in range(12)]
    bricks.printed(painter, SHADOW, [corner + fall * 3 for corner in rim])
    bricks.wedge(painter, color, rim)
    for step, corner in enumerate(rim):
        away = corner.x * fall.x + corner.y * fall.y > 0
        paint = shade(_WHITE if step % 2 else color, 0.14 * away)
        bricks.printed(painter, paint, [(0, 0), rim[step - 1], corner])
    bricks.dome(painter, "#ffd23f", 0, 0, 0.26)


def sign(painter: QPainter, color: str, fall: Vec) -> None:
    painter.fillRect(BOARD.translated(*fall * 2.5), SHADOW)
    for x in (-2.6, 2.2):
        bricks.tile(painter, "#4a4f59", QRectF(x, -1.1, 0.4, 0.6))
    bricks.tile(painter, _WHITE, BOARD)
    bricks.flat(painter, color, BOARD.adjusted(0.18, 0.18, -0.18, -0.18))
