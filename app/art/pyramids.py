"""Drag Race's pyramids: standing, as in a plan, and lying on wheels, as a driver. y points up."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from app.art.car import paint_number
from app.art.pictures import picture
from app.art.shapes import SHADOW, Color, disc, faded, fill, ink_on, pen, polygon, posed, shade, stroke, tint
from core.drag_race import pyramids
from core.drag_race.pyramids import WAYS, Pyramid, Way
from core.plane import ZERO, Pose, Vec

PAINTS = dict(zip(pyramids.Color, ("#27a552", "#3b82d6", "#dd3b30", "#f7c71f"), strict=True))
HEIGHTS = {1: 0.62, 2: 0.81, 3: 1.0}
_TIRE = "#15161a"


def paint_symbol(painter: QPainter, way: Way | None, color: Color) -> None:
    """A unit across, round the origin: an arrow as its driver sees it, or the brake's square."""
    if way is None:
        fill(painter, color)
        painter.drawRoundedRect(QRectF(-0.36, -0.4, 0.72, 0.72), 0.1, 0.1)
        return
    side = {"left": -1, "forward": 0, "right": 1}[way]
    shaft = QPainterPath(QPointF(-0.3 * side, -0.38))
    shaft.quadTo(-0.36 * side, 0.14, 0.1 * side, 0.1)
    stroke(painter, color, 0.25)
    painter.drawPath(shaft)
    head = [(0.56 * side, 0.1), (0.04 * side, 0.5), (0.04 * side, -0.3)] if side else [(0, 0.6), (-0.42, 0), (0.42, 0)]
    fill(painter, color)
    painter.drawPolygon(polygon(head))


def paint_pyramid(painter: QPainter, pyramid: Pyramid, foot: Vec, scale: float = 1.0, tilt: float = 0.0) -> None:
    """`foot` is the middle of its base. A large one is `scale` high; pips give the size."""
    color = PAINTS[pyramid.color]
    with posed(painter, Pose(foot, tilt), scale * HEIGHTS[pyramid.size]):
        fill(painter, SHADOW)
        painter.drawEllipse(QPointF(0.06, 0.01), 0.56, 0.07)
        painter.setPen(pen(shade(color, 0.55), 0.025))
        painter.setBrush(shade(color, 0.36))
        painter.drawPolygon(polygon([(0, 1), (0.4, 0), (0.52, 0.1)]))
        light = QLinearGradient(-0.3, 0.9, 0.3, 0)
        light.setStops([(0.0, tint(color, 0.5)), (0.55, QColor(color)), (1.0, shade(color, 0.1))])
        painter.setBrush(light)
        painter.drawPolygon(polygon([(0, 1), (-0.5, 0), (0.4, 0)]))
        stroke(painter, faded("#ffffff", 0.55), 0.022)
        painter.drawLine(QPointF(-0.015, 0.92), QPointF(-0.44, 0.06))
        for pip in range(pyramid.size):
            disc(painter, ink_on(color), -0.045 + 0.13 * (pip - (pyramid.size - 1) / 2), 0.085, 0.04)
        with posed(painter, Pose(Vec(-0.035, 0.35), 0), 0.34):
            paint_symbol(painter, WAYS[pyramid.color], ink_on(color))


def paint_gap(painter: QPainter, pyramid: Pyramid, foot: Vec, scale: float = 1.0) -> None:
    """The place that a pyramid has left."""
    with posed(painter, Pose(foot, 0), scale * HEIGHTS[pyramid.size]):
        stroke(painter, faded(PAINTS[pyramid.color], 0.7), 0.035, 2, 3)
        painter.drawPolygon(polygon([(0, 0.97), (-0.47, 0), (0.47, 0)]))


def paint_spent(painter: QPainter, pyramid: Pyramid, foot: Vec, scale: float = 1.0) -> None:
    painter.save()
    painter.setOpacity(0.2 * painter.opacity())
    paint_pyramid(painter, pyramid, foot, scale)
    painter.restore()
    with posed(painter, Pose(foot + Vec(0, 0.36 * scale * HEIGHTS[pyramid.size]), 0), scale):
        stroke(painter, "#9aa1ad", 0.045)
        for side in (-0.17, 0.17):
            painter.drawLine(QPointF(side, -0.17), QPointF(-side, 0.17))


def paint_driver(painter: QPainter, pose: Pose, size: float, number: int, color: Color, flame: float = 0.0) -> None:
    """Seen from above, with its point ahead. `size` runs from 1 to 3, and a large one fills a unit square."""
    scale = 0.28 + 0.24 * size
    with posed(painter, Pose(pose.at + Vec(0.03, -0.05), pose.heading), scale):
        fill(painter, QColor(0, 0, 0, 95))
        painter.drawPolygon(polygon([(0.52, 0), (-0.44, 0.4), (-0.44, -0.4)]))
    with posed(painter, pose, scale):
        for side in (-0.13, 0.13) if flame > 0 else ():
            for reach, paint in ((1.0, "#e8431c"), (0.7, "#ff9a1f"), (0.38, "#fff3b0")):
                tip = -0.4 - flame * reach * (0.85 + 0.15 * math.sin(40 * flame + 20 * side))
                fill(painter, paint)
                painter.drawPolygon(polygon([(-0.4, side + 0.12 * reach), (tip, side), (-0.4, side - 0.12 * reach)]))
        for x, y, long, wide in ((-0.25, 0.34, 0.36, 0.2), (0.27, 0.17, 0.19, 0.08)):
            painter.fillRect(QRectF(x - 0.02, -y, 0.04, 2 * y), QColor("#c3c9d1"))
            for side in (-y, y):
                painter.setPen(pen("#aab1bd", 0.012))
                painter.setBrush(QColor(_TIRE))
                painter.drawRoundedRect(QRectF(x - long / 2, side - wide / 2, long, wide), 0.04, 0.04)
        nose = (0.5, 0)
        left = (-0.44, 0.31)
        right = (-0.44, -0.31)
        ridge = (-0.3, 0)
        upper, lower = (left, right) if math.cos(math.radians(pose.heading)) > 0 else (right, left)
        dark = QColor(color).lightness() < 70  # it needs a pale edge, or it is lost on the strip
        painter.setPen(pen(tint(color, 0.7), 0.03) if dark else pen(shade(color, 0.6), 0.018))
        for corners, face in (
            ((nose, upper, ridge), tint(color, 0.25)),
            ((nose, lower, ridge), shade(color, 0.18)),
            ((left, right, ridge), shade(color, 0.42)),
        ):
            painter.setBrush(face)
            painter.drawPolygon(polygon(corners))
    paint_number(painter, number, color, pose.place(Vec(-0.11 * scale, 0)), 0.06 + 0.08 * scale)


@lru_cache(maxsize=16)
def driver_picture(size: QSize, driver_size: int, number: int, color: str, heading: float = 0.0) -> QPixmap:
    def paint(painter: QPainter, _: QRectF) -> None:
        paint_driver(painter, Pose(ZERO, heading), driver_size, number, color)

    return picture(size, QRectF(-0.55, -0.5, 1.1, 1.0), paint)


def plan_picture(plan: Sequence[Pyramid], height: int) -> QPixmap:
    """A plan's pyramids in a row, with the top one at the left."""
    return _plan_picture(tuple(plan), height)


@lru_cache(maxsize=128)
def _plan_picture(plan: tuple[Pyramid, ...], height: int) -> QPixmap:
    def paint(painter: QPainter, _: QRectF) -> None:
        for index, pyramid in enumerate(plan):
            paint_pyramid(painter, pyramid, Vec(index + 0.55, 0.08))

    world = QRectF(0, 0, len(plan) + 0.2, 1.12)
    return picture(QSize(round(height * world.width() / world.height()), height), world, paint)
