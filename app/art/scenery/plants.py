"""What grows or lies outdoors. `fall` is where the shadow of something one brick high lands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from app.art import bricks
from app.art.shapes import SHADOW, Color, disc, fill, mix, polygon, posed, shade, stroke, tint
from core.plane import ZERO, Pose, Vec

_WOOD = "#7a4e2d"
_SNOW = "#ffffff"
_COAL = "#26292e"
_PINE_TIERS = ((-1.15, 1.3), (-0.4, 1.02), (0.35, 0.72))  # each one's foot, and half its width
_BOULDER = ((-1.4, -0.4), (-1, 0.7), (0.1, 1.1), (1.1, 0.6), (1.4, -0.4), (0.6, -1.05), (-0.7, -1))


def tree(painter: QPainter, color: str, fall: Vec) -> None:
    radius = 1.3
    disc(painter, SHADOW, *fall * 3.5, radius)
    for reach, size, paint in ((0.6, 0.42, shade(color, 0.22)), (0.34, 0.36, tint(color, 0))):
        for turn in range(0, 360, 60):
            disc(painter, paint, *Vec(reach * radius, 0).turned(turn + 110 * reach), size * radius)
    crown = mix(color, "#e8ffb0", 0.2)
    disc(painter, crown, 0, 0, 0.4 * radius)
    bricks.stud(painter, crown, 0, 0, 0.7 * radius)


def pine(painter: QPainter, color: str, fall: Vec) -> None:
    _foot_shadow(painter, Vec(0, -1.5) + fall * 2, 1.1)
    bricks.flat(painter, _WOOD, QRectF(-0.2, -1.7, 0.4, 0.7))
    for foot, half in _PINE_TIERS:
        top = foot + 1.35
        bricks.printed(painter, color, [(-half, foot), (half, foot), (0, top)])
        bricks.printed(painter, shade(color, 0.25), [(0.15 * half, foot), (half, foot), (0, top)])
        fringe = [(half * step / 3, foot + (0.3 if step % 2 else 0.12)) for step in range(-2, 3)]
        bricks.printed(
            painter, _SNOW, [(-0.85 * half, foot + 0.2), *fringe, (0.85 * half, foot + 0.2), (0, foot + 0.5)]
        )
    bricks.printed(painter, _SNOW, [(-0.25, 1.25), (0, 1.35), (0.25, 1.25), (0, 1.72)])


def palm(painter: QPainter, color: str, fall: Vec) -> None:
    leaf = QPainterPath()
    leaf.quadTo(0.9, 0.75, 2, -0.15)
    leaf.quadTo(0.9, -0.3, 0, 0)
    layers: tuple[tuple[Vec, int, float, Color], ...] = (
        (fall * 4, 0, 1, SHADOW),
        (ZERO, 0, 1, shade(color, 0.22)),
        (ZERO, 30, 0.8, color),
    )
    for at, twist, size, paint in layers:
        for turn in range(twist, 360, 60):
            with posed(painter, Pose(at, turn), size):
                fill(painter, paint)
                painter.drawPath(leaf)
    for turn in (20, 140, 260):
        bricks.dome(painter, _WOOD, *Vec(0.2, 0).turned(turn), 0.2)


def cactus(painter: QPainter, color: str, fall: Vec) -> None:
    _foot_shadow(painter, Vec(0.2, -1.35) + fall, 0.9)
    limbs: tuple[bricks.Corners, ...] = (
        [(0, -1.15), (0, 1.15)],
        [(0, -0.35), (-0.8, -0.25), (-0.85, 0.5)],
        [(0, 0), (0.8, 0.1), (0.85, 0.8)],
    )
    for paint, share in ((shade(color, 0.4), 1.0), (tint(color, 0), 0.78), (tint(color, 0.3), 0.16)):
        for limb, width in zip(limbs, (0.7, 0.5, 0.5), strict=True):
            stroke(painter, paint, width * share)
            painter.drawPolyline(polygon(limb))
    _bloom(painter, "#ff6fa8", Vec(0.1, 1.42), 0.2)


def rock(painter: QPainter, color: str, fall: Vec) -> None:
    corners = [Vec(*corner) for corner in _BOULDER]
    bricks.printed(painter, SHADOW, [corner + fall * 2 for corner in corners])
    for size, paint in ((1.0, shade(color, 0.25)), (0.76, tint(color, 0)), (0.46, tint(color, 0.2))):
        bricks.wedge(painter, paint, [corner * size - fall * (2 - 2 * size) for corner in corners])
    bricks.stud(painter, tint(color, 0.2), *fall * -1.1, 0.75)


def flowers(painter: QPainter, color: str, fall: Vec) -> None:
    spots = [Vec(0.52, 0).turned(turn) for turn in (20, 140, 260)]
    disc(painter, SHADOW, *fall, 0.8)
    for spot in spots:
        disc(painter, "#2c7a3f", *spot.turned(60), 0.36)
    for spot in spots:
        _bloom(painter, color, spot, 0.42)


def snowman(painter: QPainter, color: str, fall: Vec) -> None:
    """`color` is its scarf's."""
    _foot_shadow(painter, Vec(0, -1.35) + fall, 1.0)
    stroke(painter, _WOOD, 0.09)
    painter.drawPolyline(polygon([(-1.15, 0.35), (0, -0.5), (1.15, 0.35)]))
    for y, radius in ((-0.7, 0.8), (0.45, 0.56)):
        disc(painter, "#8fa9c4", 0, y, radius + 0.05)
        disc(painter, "#dbe7f3", 0, y, radius)
        disc(painter, _SNOW, -0.06, y + 0.06, radius - 0.09)
    stroke(painter, color, 0.22)
    painter.drawPolyline(polygon([(-0.42, 0.04), (0, -0.06), (0.42, 0.04), (0.52, -0.5)]))
    for x, y in ((-0.2, 0.6), (0.2, 0.6), (0, -0.5), (0, -0.85)):
        disc(painter, _COAL, x, y, 0.07)
    bricks.printed(painter, "#f47b20", [(0, 0.48), (0, 0.3), (0.45, 0.34)])
    bricks.flat(painter, _COAL, QRectF(-0.55, 0.85, 1.1, 0.14))
    bricks.flat(painter, _COAL, QRectF(-0.34, 0.9, 0.68, 0.58))


def _bloom(painter: QPainter, color: str, at: Vec, radius: float) -> None:
    for turn in range(0, 360, 72):
        disc(painter, color, *at + Vec(0.6 * radius, 0).turned(turn), 0.42 * radius)
    disc(painter, "#ffb81f", *at, 0.34 * radius)


def _foot_shadow(painter: QPainter, at: Vec, half: float) -> None:
    fill(painter, SHADOW)
    painter.drawEllipse(QRectF(at.x - half, at.y - 0.28, 2 * half, 0.56))
