"""A car's chassis and wheels, in dots."""

from functools import lru_cache

import shapely
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from app.art import bricks
from app.art.shapes import disc, fill, path_of, pen, polygon, shade, stroke, tint
from core.car.design import CarDesign, Dot
from core.car.wheels import Axle, Tire

# The corners, in the order in which a car loses its tires and wheels: an end (1 is front) and a side (1 is left).
CORNERS = ((1, 1), (0, 0), (1, 0), (0, 1))
_RUBBER = "#15161a"
_TREAD = "#4a4e57"
_OFF_ROAD = Tire(2.3, 1.3, 0.5)  # in place of a medium one
_TALL = ("large", "monster")  # these stand above the chassis
_FRONT_SETBACK = 0.1


def hub_x(design: CarDesign, end: int) -> float:
    return design.hubs[end] - _FRONT_SETBACK * end


def wheel_box(design: CarDesign, end: int, side: int) -> QRectF:
    axle = design.axles[end]
    tire = _OFF_ROAD if design.off_road and axle.size == "medium" else axle.tire
    outer = axle.inset - tire.reach
    y = design.chassis[1] - outer - tire.width if side else outer
    return QRectF(hub_x(design, end) - tire.length / 2, y, tire.length, tire.width)


def stands_above(axle: Axle) -> bool:
    """Whether its wheels are drawn over the chassis, which would otherwise hide them."""
    return axle.size in _TALL or axle.inset > 0


@lru_cache(maxsize=64)
def _outline(dots: frozenset[Dot]) -> QPainterPath:
    area = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in dots])
    return path_of(area.buffer(-0.3).buffer(0.27, quad_segs=3))


def plate_path(design: CarDesign) -> QPainterPath:
    """The outline of the chassis."""
    if design.cut:
        return QPainterPath(_outline(design.plate))
    path = QPainterPath()
    path.addRoundedRect(QRectF(0, 0, *design.chassis), 0.1, 0.1)
    return path


def paint_plate(painter: QPainter, design: CarDesign, color: QColor | str) -> None:
    """The chassis without its studs."""
    if design.cut:
        bricks.raised(painter, color, plate_path(design))
    else:
        bricks.tile(painter, color, QRectF(0, 0, *design.chassis))


def paint_chassis(painter: QPainter, design: CarDesign, lost_tires: int = 0, lost_wheels: int = 0) -> None:
    """The studded plate, and its wheels."""
    paint_wheels(painter, design, lost_tires, lost_wheels, above=False)
    paint_plate(painter, design, design.color)
    bricks.studs_at(painter, design.color, [(x + 0.5, y + 0.5) for x, y in sorted(design.plate)])
    paint_wheels(painter, design, lost_tires, lost_wheels, above=True)


def paint_underside(painter: QPainter, design: CarDesign, lost_tires: int, lost_wheels: int) -> None:
    length, width = design.chassis
    paint_plate(painter, design, shade(design.color, 0.2))
    if not design.cut:
        bricks.flat(painter, shade(design.color, 0.55), QRectF(0.3, 0.3, length - 0.6, width - 0.6))
    for x, y in sorted(design.plate):
        if design.plate >= {(x - 1, y), (x, y - 1), (x - 1, y - 1)}:
            disc(painter, shade(design.color, 0.2), x, y, 0.36)
            disc(painter, shade(design.color, 0.65), x, y, 0.25)
    for end, axle in enumerate(design.axles):
        bricks.tube(painter, bricks.STEEL, QRectF(hub_x(design, end) - 0.2, axle.inset, 0.4, width - 2 * axle.inset))
    for above in (False, True):
        paint_wheels(painter, design, lost_tires, lost_wheels, above=above)


def paint_wheels(
    painter: QPainter, design: CarDesign, lost_tires: int = 0, lost_wheels: int = 0, *, above: bool
) -> None:
    """Those that go under the plate, or those that go `above` it. They stand out a little, as toy wheels do."""
    for index, (end, side) in enumerate(CORNERS):
        axle = design.axles[end]
        box = wheel_box(design, end, side)
        if not above and any(0 <= design.hubs[end] - x <= 1 for x, _ in design.cut):
            _paint_suspension(painter, design, hub_x(design, end), box.center().y())
        if index < lost_wheels or stands_above(axle) != above:
            continue
        if index < lost_tires:
            y = design.chassis[1] - axle.inset - 0.7 if side else axle.inset - 0.3
            bricks.tube(painter, bricks.STEEL, QRectF(hub_x(design, end) - 0.55, y, 1.1, 1))
        elif axle.size == "medium":
            _paint_ribbed_tire(painter, box)
        else:
            _paint_round_tire(painter, box, knobbly=axle.size == "monster" or design.off_road)


def _paint_suspension(painter: QPainter, design: CarDesign, x: float, y: float) -> None:
    """Arms from a wheel to the centre line. They show where the chassis is cut away."""
    middle = design.chassis[1] / 2
    painter.save()
    painter.setClipRect(QRectF(0, 0, *design.chassis), Qt.ClipOperation.IntersectClip)
    for color, width in ((_RUBBER, 0.26), (bricks.STEEL, 0.12)):
        stroke(painter, color, width)
        painter.drawLines([QLineF(x, y, x + spread, middle) for spread in (-1.3, 0, 1.3)])
    painter.restore()


def _paint_ribbed_tire(painter: QPainter, box: QRectF) -> None:
    fill(painter, _RUBBER)
    painter.drawRoundedRect(box, 0.3, 0.3)
    for tread in range(1, 6):
        painter.fillRect(QRectF(box.x() + tread * box.width() / 6 - 0.05, box.y() + 0.08, 0.1, 1.14), QColor(_TREAD))


def _paint_round_tire(painter: QPainter, box: QRectF, *, knobbly: bool) -> None:
    light = QLinearGradient(box.topLeft(), box.topRight())
    light.setStops(
        [(0, QColor("#08090b")), (0.42, QColor("#2b2e35" if knobbly else "#50545e")), (1, QColor("#08090b"))]
    )
    corner = 0.28 * box.height()
    painter.setPen(pen("#6a6f7a", 0.04))  # so that it shows on asphalt
    painter.setBrush(light)
    painter.drawRoundedRect(box, corner, corner)
    if not knobbly:
        stroke(painter, QColor(0, 0, 0, 110), 0.05)
        for share in (0.3, 0.7):
            y = box.top() + share * box.height()
            painter.drawLine(QLineF(box.left() + 0.1, y, box.right() - 0.1, y))
        return
    pitch = box.width() / 6.5
    for lug in range(10):  # chevrons, from each side in turn
        x = box.left() + (0.55 + lug / 2) * pitch
        edge = box.top() + 0.08 if lug % 2 else box.bottom() - 0.08
        tip = box.center().y() + (0.08 if lug % 2 else -0.08)
        fill(painter, tint(_TREAD, 0.22) if 2 <= lug <= 6 else _TREAD)
        painter.drawPolygon(
            polygon([(x, edge), (x + 0.45 * pitch, edge), (x + 1.25 * pitch, tip), (x + 0.9 * pitch, tip)])
        )
