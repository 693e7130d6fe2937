"""The tow truck that brings a wreck back into the race."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from app.art import bricks
from app.art.shapes import disc, faded, posed, stroke
from app.art.signs import DARK, LIGHT
from app.game.table.view.animator import ease
from app.game.table.view.effects import Effect
from core.plane import Pose, Vec

_PAINT = "#ff8a1f"
_REACH = 2.0  # from the nose of the wreck to the middle of the truck
_RUN = 5.0  # how far it drives to arrive, and to leave
_ARRIVED = 0.25  # shares of the whole animation
_LEAVING = 0.75


def towed_share(share: float) -> float:
    """How far the wreck has been moved, at this share of the animation."""
    return ease(max(0.0, min(1.0, (share - _ARRIVED) / (_LEAVING - _ARRIVED))))


def tow_truck(start: Pose, end: Pose, car_length: float) -> Effect:
    """The truck backs up to the wreck, pulls it from `start` to `end`, and drives off."""

    def paint(painter: QPainter, share: float) -> None:
        towed = towed_share(share)
        car = Pose(start.at + (end.at - start.at) * towed, start.heading + (end.heading - start.heading) * towed)
        away = max(0.0, 1 - share / _ARRIVED, (share - _LEAVING) / (1 - _LEAVING))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 - away**2)
        with posed(painter, Pose(car.place(Vec(car_length / 2 + _REACH + _RUN * away**2, 0)), car.heading), 0.25):
            _paint_truck(painter, hooked=not away, flashing=int(share * 12) % 2 == 0)

    return paint


def _paint_truck(painter: QPainter, *, hooked: bool, flashing: bool) -> None:
    """In dots, with the nose toward +x."""
    for x in (-4.5, 2.0):
        bricks.tile(painter, DARK, QRectF(x, -2.6, 2.2, 5.2))
    bricks.brick(painter, _PAINT, QRectF(-5, -2, 10, 4))
    bricks.tile(painter, LIGHT, QRectF(0, -2, 3, 4))
    bricks.tile(painter, "#8fd0ff", QRectF(3, -1.7, 0.9, 3.4))
    bricks.tile(painter, "#4a505c", QRectF(-6, -0.5, 5.5, 1))
    stroke(painter, LIGHT, 0.35)
    painter.drawLine(QLineF(-6, 0, -4 * _REACH - 0.5 if hooked else -6.8, 0))
    disc(painter, faded("#ffe873", 0.5), 1.5, 0, 2.6 if flashing else 1.0)
    disc(painter, "#ffb02e", 1.5, 0, 0.7)
