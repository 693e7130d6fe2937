"""Small helpers for the painters. They draw as the rules measure: x to the right and y up."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import shapely
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from shapely.geometry.base import BaseGeometry

from core.plane import Pose, Vec
from core.track.geometry.outline import polygons
from core.track.geometry.samples import Floats

Color = QColor | str
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
_ROUND_PEN = QPen(QColor(), 1, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
SHADOW = QColor(0, 0, 0, 70)
SHADOW_FALL = Vec(0.09, -0.12)  # for each unit of height


def qpoint(point: Sequence[float]) -> QPointF:
    return QPointF(point[0], point[1])


def vec(point: QPointF) -> Vec:
    return Vec(point.x(), point.y())


def polygon(points: Iterable[Sequence[float]]) -> QPolygonF:
    return QPolygonF([QPointF(point[0], point[1]) for point in points])


def around(points: Iterable[Sequence[float]], margin: float = 0.0) -> QRectF:
    """The rectangle that bounds the points, grown by `margin`."""
    return polygon(points).boundingRect().adjusted(-margin, -margin, margin, margin)


def polygon_of(points: Floats) -> QPolygonF:
    """From rows of x and y. Qt reads them as one stream, which is many times as fast as making each point."""
    made = QPolygonF()
    QDataStream(QByteArray(len(points).to_bytes(4) + points.astype(">f8").tobytes())) >> made
    return made


def path_of(area: BaseGeometry) -> QPainterPath:
    """A shapely area as a painter's path."""
    path = QPainterPath()
    for part in [area] if isinstance(area, shapely.Polygon) else polygons(area):
        for ring in shapely.get_rings(part) if shapely.get_num_interior_rings(part) else [part]:
            path.addPolygon(polygon_of(shapely.get_coordinates(ring)))
            path.closeSubpath()
    return path


def mix(color: Color, other: Color, share: float) -> QColor:
    return QColor(_mix(_hashable(color), _hashable(other), share))


def _hashable(color: Color) -> str | int:
    return color if isinstance(color, str) else color.rgb()


@lru_cache(maxsize=4096)
def _mix(color: str | int, other: str | int, share: float) -> QColor:
    a = QColor(color)
    b = QColor(other)
    channels = (a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF())
    red, green, blue = (x + (y - x) * share for x, y in channels)
    return QColor.fromRgbF(red, green, blue)


def shade(color: Color, share: float = 0.3) -> QColor:
    """The colour, made darker."""
    return mix(color, "#101018", share)


def tint(color: Color, share: float = 0.3) -> QColor:
    """The colour, made lighter."""
    return mix(color, "#ffffff", share)


def faded(color: Color, opacity: float) -> QColor:
    see_through = QColor(color)
    see_through.setAlphaF(max(0.0, min(1.0, opacity)))
    return see_through


def ink_on(color: Color) -> QColor:
    """Black or white, whichever reads better on it."""
    under = QColor(color)
    light = 0.299 * under.redF() + 0.587 * under.greenF() + 0.114 * under.blueF()
    return QColor("#16181d" if light > 0.56 else "#ffffff")


def pen(color: Color, width: float, *dashes: float) -> QPen:
    """Round-ended. `dashes` are lengths on and off, in pen widths."""
    made = QPen(_ROUND_PEN)  # twice as fast as giving the styles again
    made.setColor(color)
    made.setWidthF(width)
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def fill(painter: QPainter, color: Color) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(color))


def stroke(painter: QPainter, color: Color, width: float, *dashes: float) -> None:
    painter.setPen(pen(color, width, *dashes))
    painter.setBrush(NO_BRUSH)


def disc(painter: QPainter, color: Color, x: float, y: float, radius: float) -> None:
    fill(painter, color)
    painter.drawEllipse(QPointF(x, y), radius, radius)


@contextmanager
def posed(painter: QPainter, pose: Pose, scale: float = 1.0) -> Iterator[None]:
    """Moves, turns and scales the painter to a pose, for the length of a `with` block."""
    painter.save()
    painter.translate(*pose.at)
    painter.rotate(pose.heading)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


@lru_cache(maxsize=512)
def lettering(text: str, height: float, *, y_up: bool = True) -> QPainterPath:
    """Bold text as an outline round the origin. `height` is that of a capital."""
    font = QFont()
    font.setPixelSize(100)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    scale = height / 72
    place = QTransform.fromScale(scale, -scale if y_up else scale).translate(-path.boundingRect().center().x(), 36)
    return place.map(path)


def letter(painter: QPainter, text: str, at: Sequence[float], height: float, color: Color) -> None:
    """Draws text that reads the right way up whether the painter's y points up or down."""
    outline = lettering(text, height, y_up=painter.transform().determinant() < 0)
    painter.fillPath(outline.translated(at[0], at[1]), QColor(color))
