"""Short-lived drawings over the table. Each painter takes how far along it is, from 0 to 1."""

import math
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art import bricks
from app.art.shapes import Color, disc, faded, posed, qpoint, stroke, vec
from app.art.signs import paint_burst, paint_chip
from app.game.table.view.animator import Beat
from app.game.table.view.drawn_item import DrawnItem
from core.plane import Pose, Vec

EVERYWHERE = QRectF(-1e5, -1e5, 2e5, 2e5)
Effect = Callable[[QPainter, float], object]
_LAYER = 100  # over all that a board draws
_CONFETTI = ("#f7c71f", "#dd3b30", "#27a552", "#3b82d6", "#ffffff")


def beat(scene: QGraphicsScene, seconds: float, effect: Effect, *, wait: bool = False) -> Beat:
    """A beat that shows an effect over the scene, and removes it at the end."""
    now = [0.0]
    item = DrawnItem(scene, lambda painter: effect(painter, now[0]), EVERYWHERE, _LAYER)

    def show(share: float) -> None:
        now[0] = share
        item.redraw() if share < 1 else item.remove()

    return Beat(seconds, show, wait, suspense=wait)


def _scattered(at: Vec, count: int, reach: float, share: float) -> list[Pose]:
    luck = random.Random(f"{at}")
    out = 1 - (1 - share) ** 3
    ways = [Vec(reach * luck.uniform(0.4, 1), 0).turned(luck.uniform(0, 360)) for _ in range(count)]
    return [Pose(at + way * out, way.heading + 400 * out) for way in ways]


def shout(text: str, at: Vec, color: Color) -> Effect:
    """A word that rises from a point and fades."""

    def paint(painter: QPainter, share: float) -> None:
        painter.setOpacity(min(1.0, 4 * (1 - share)))
        paint_chip(painter, text, at, color, Vec(0, 24 + 16 * share), 16)

    return paint


def smash(at: Vec, colors: list[str], size: float = 1.0) -> Effect:
    """A burst with flying bricks."""

    def paint(painter: QPainter, share: float) -> None:
        if share < 0.45:
            paint_burst(painter, at, size * (0.6 + 2.2 * share), 60 * share)
        painter.setOpacity(min(1.0, 3 * (1 - share)))
        for index, pose in enumerate(_scattered(at, round(9 * size), 2.6 * size, share)):
            with posed(painter, pose, 0.25):
                bricks.brick(painter, colors[index % len(colors)], QRectF(0, 0, 1 + index % 2, 1))

    return paint


def smoke(at: Vec, color: Color = "#d8d8d8", size: float = 1.0) -> Effect:
    def paint(painter: QPainter, share: float) -> None:
        for pose in _scattered(at, 9, 1.5 * size, share):
            disc(painter, faded(color, 0.5 * (1 - share)), *pose.at, size * (0.25 + 0.55 * share))

    return paint


def smoke_trail(points: Sequence[Vec | None], color: Color = "#e8e8e8") -> Effect:
    """A puff at each point in turn, during the first half; each then swells and thins. None is a beat with no puff."""

    def paint(painter: QPainter, share: float) -> None:
        for index, point in enumerate(points):
            if point is not None and 0 < (age := 2 * share - index / len(points)) < 1:
                for pose in _scattered(point, 2, 0.7, age):
                    disc(painter, faded(color, 0.4 * (1 - age)), *pose.at, 0.25 + 0.6 * age)

    return paint


def blast(at: Vec) -> Effect:
    def paint(painter: QPainter, share: float) -> None:
        stroke(painter, faded("#fff2c0", 1 - share), 0.25)
        painter.drawEllipse(qpoint(at), 6 * share**0.5, 6 * share**0.5)
        for reach, color in ((3.4, "#3a3533"), (2.4, "#e8431c"), (1.5, "#ff9a1f"), (0.7, "#ffe873")):
            for pose in _scattered(at + Vec(reach / 100, 0), 8, reach, share):
                disc(painter, faded(color, 1.4 * (1 - share)), *pose.at, 0.5 + share)

    return paint


def tracers(start: Vec, end: Vec, shots: int) -> Effect:
    """Shots flying from `start` to `end`."""

    def paint(painter: QPainter, share: float) -> None:
        for shot in range(shots):
            flown = share * (1 + 0.35 * (shots - 1)) - 0.35 * shot
            way = end - start + (end - start).left.resized(0.3) * math.sin(2.4 * shot)
            if 0 < flown < 1:
                for color, width in (("#ff9a1f", 0.24), ("#fffbe0", 0.1)):
                    stroke(painter, color, width)
                    painter.drawLine(qpoint(start + way * max(0, flown - 0.2)), qpoint(start + way * flown))
            if 0 < flown < 0.25:
                paint_burst(painter, start + way.resized(1.2), 0.55, 90 * shot)

    return paint


def flight(start: Vec, end: Vec, draw: Callable[[QPainter], object], *, vanish: bool = False) -> Effect:
    """Something is thrown, and looks bigger at the top of its arc."""

    def paint(painter: QPainter, share: float) -> None:
        painter.setOpacity(min(1.0, 3 * (1 - share)) if vanish else 1.0)
        with posed(painter, Pose(start + (end - start) * share, 360 * share), 1 + 1.6 * math.sin(math.pi * share)):
            draw(painter)

    return paint


def banner(text: str, shown: Callable[[], QRectF], color: str) -> Effect:
    """Large words across the middle of whatever the view shows."""

    def paint(painter: QPainter, share: float) -> None:
        painter.setOpacity(min(1.0, 8 * share, 5 * (1 - share)))
        size = min(40, painter.device().width() // len(text))
        paint_chip(painter, text, vec(shown().center()), color, size=size)

    return paint


def confetti(at: Vec) -> Effect:
    def paint(painter: QPainter, share: float) -> None:
        for index, pose in enumerate(_scattered(at, 60, 7, share)):
            with posed(painter, pose):
                painter.fillRect(QRectF(0, 0, 0.34, 0.18), faded(_CONFETTI[index % 5], 3 * (1 - share)))

    return paint
