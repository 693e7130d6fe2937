"""Toy bricks seen from above, lit from the upper left. Lengths are in dots."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from app.art.shapes import NO_PEN, Color, disc, faded, fill, lettering, pen, polygon, qpoint, shade, tint
from core.plane import Vec

Corners = Sequence[Sequence[float]]
STEEL = "#b4bcc6"
_ROUNDING = 0.45  # of a panel's corners
_BEVEL = 0.07
_DROP = QColor(0, 0, 0, 64)


def stud(painter: QPainter, color: Color, x: float, y: float, pitch: float = 1.0) -> None:
    studs_at(painter, color, [(x, y)], pitch)


def studs_at(painter: QPainter, color: Color, spots: Corners, pitch: float = 1.0) -> None:
    """Each layer of all the studs in one go, since choosing a colour costs more than painting with it."""
    for paint, right, up, size in (
        (shade(color, 0.32), 0.05, -0.06, 0.32),
        (tint(color, 0.38), -0.01, 0.012, 0.3),
        (tint(color, 0.08), 0.015, -0.018, 0.265),
    ):
        fill(painter, paint)
        radius = size * pitch
        for x, y in spots:
            painter.drawEllipse(QPointF(x + right * pitch, y + up * pitch), radius, radius)


def studs(painter: QPainter, color: Color, box: QRectF, pitch: float = 1.0) -> None:
    xs = [box.x() + (x + 0.5) * pitch for x in range(round(box.width() / pitch))]
    ys = [box.y() + (y + 0.5) * pitch for y in range(round(box.height() / pitch))]
    studs_at(painter, color, [(x, y) for x in xs for y in ys], pitch)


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


def wedge(painter: QPainter, color: Color, corners: Corners) -> None:
    outline = polygon(corners)
    fill(painter, _DROP)
    painter.drawPolygon(outline.translated(QPointF(_BEVEL, -1.4 * _BEVEL)))
    painter.setPen(pen(shade(color, 0.38), _BEVEL))
    painter.setBrush(QColor(color))
    painter.drawPolygon(outline)
    painter.setPen(NO_PEN)


def rounded(corners: Corners, reach: float = _ROUNDING) -> QPainterPath:
    """A polygon whose corners are rounded off, from `reach` before each to as far after."""
    points = [Vec(*corner) for corner in corners]
    path = QPainterPath()
    for index, point in enumerate(points):
        sides = points[index - 1] - point, points[(index + 1) % len(points)] - point
        start, end = (qpoint(point + side * min(0.5, reach / (side.length or 1))) for side in sides)
        (path.lineTo if index else path.moveTo)(start)
        path.quadTo(qpoint(point), end)
    path.closeSubpath()
    return path


def raised(painter: QPainter, color: Color, outline: QPainterPath, light: QLinearGradient | None = None) -> None:
    """A plate of any outline."""
    painter.fillPath(outline.translated(_BEVEL, -1.4 * _BEVEL), _DROP)
    painter.setPen(pen(shade(color, 0.45), _BEVEL))
    painter.setBrush(light or QColor(color))
    painter.drawPath(outline)
    painter.setPen(NO_PEN)


def panel(painter: QPainter, color: Color, corners: Corners) -> None:
    """Glossy bodywork, which curves down to its sides."""
    outline = rounded(corners)
    light = QLinearGradient(outline.boundingRect().topLeft(), outline.boundingRect().bottomLeft())
    plain = QColor(color)
    light.setStops([(0, shade(color)), (0.2, plain), (0.55, plain), (0.8, tint(color, 0.24)), (1, shade(color, 0.12))])
    raised(painter, color, outline, light)


def pane(painter: QPainter, color: Color, corners: Corners) -> None:
    """Glass, with the sky in it."""
    outline = rounded(corners, _ROUNDING / 2)
    light = QLinearGradient(outline.boundingRect().topRight(), outline.boundingRect().bottomLeft())
    deep = shade(color, 0.5)
    light.setStops(
        [(0, shade(color, 0.72)), (0.55, deep), (0.58, QColor(color)), (0.74, shade(color, 0.15)), (0.77, deep)]
    )
    painter.setPen(pen("#15161a", _BEVEL))
    painter.setBrush(light)
    painter.drawPath(outline)
    painter.setPen(NO_PEN)


def slope(painter: QPainter, color: Color, corners: Corners) -> None:
    """A face that falls away from its first side."""
    light = QLinearGradient(qpoint(corners[0]), qpoint(corners[-1]))
    light.setStops([(0, tint(color, 0.4)), (0.25, QColor(color)), (1, shade(color, 0.38))])
    raised(painter, color, rounded(corners, _BEVEL), light)


def printed(painter: QPainter, color: Color, corners: Corners) -> None:
    fill(painter, color)
    painter.drawPolygon(polygon(corners))


def glow(painter: QPainter, color: Color, x: float, y: float, radius: float) -> None:
    light = QRadialGradient(x, y, radius)
    light.setStops([(0.3, faded(color, 0.9)), (1, faded(color, 0))])
    painter.setPen(NO_PEN)
    painter.setBrush(light)
    painter.drawEllipse(QPointF(x, y), radius, radius)


def words(painter: QPainter, color: Color, box: QRectF, text: str) -> None:
    """Lettering along the box's longer side, squeezed to fit. It is never in mirror writing."""
    height, length = sorted((box.width(), box.height()))
    outline = lettering(text, height, y_up=painter.transform().determinant() < 0)
    squeeze = min(1, length / (outline.boundingRect().width() or 1))
    painter.save()
    painter.translate(box.center())
    painter.rotate(90 if box.height() > box.width() else 0)
    painter.scale(squeeze, min(1, 1.5 * squeeze))
    painter.fillPath(outline, QColor(color))
    painter.restore()
