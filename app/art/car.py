"""Cars and their parts."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from app.art import bricks
from app.art.chassis import CORNERS, paint_chassis, paint_underside, plate_path, wheel_box
from app.art.dice import DIE_COLORS
from app.art.shapes import SHADOW, SHADOW_FALL, Color, disc, fill, ink_on, letter, shade, tint
from core.car.catalogue import Role, Stroke
from core.car.design import POINTS_PER_BODY_PART, CarDesign, Part
from core.car.stacking import after_losing
from core.plane import DOTS_PER_UNIT, Vec

OVERHANG = 0.15  # in units: how far tires and shadows show beyond the car's rectangle
PAINTS = {"dark": "#2a2d34", "steel": bricks.STEEL, "glass": "#8fd3f4", "lamp": "#fff2a8", "white": "#f4f4f0"}
_BOXES = {"brick": bricks.brick, "tile": bricks.tile, "flat": bricks.flat, "tube": bricks.tube}
_ROUNDS = {"disc": bricks.dome, "spot": disc, "glow": bricks.glow}
_POLYGONS = {
    "wedge": bricks.wedge,
    "panel": bricks.panel,
    "pane": bricks.pane,
    "slope": bricks.slope,
    "print": bricks.printed,
}
_SCORCH = QColor(20, 16, 14, 120)
_CAST = QColor(8, 8, 16, 62)


class Wear(NamedTuple):
    """What a car has lost, and how it lies."""

    parts: tuple[int, ...] = ()
    body: int = 0
    tires: int = 0
    wheels: int = 0
    upside_down: bool = False
    burnt: bool = False


WHOLE = Wear()


def part_color(part: Part, car_color: Color) -> QColor:
    """A part that is a die has that die's colour, unless it was given another."""
    usual = {Role.BODY: tint(car_color, 0.22), Role.CO_DRIVER: QColor("#3b82d6")}.get(part.role, QColor(car_color))
    return QColor(part.color or (DIE_COLORS[part.role.color] if part.role.color else usual))


def _placing(part: Part) -> QTransform:
    """From the dots of a part's drawing to those of the chassis."""
    origin, forward, left = (Vec(*part.point(*point)) for point in ((0, 0), (1, 0), (0, 1)))
    return QTransform(*(forward - origin), *(left - origin), *origin)


def paint_part(painter: QPainter, part: Part, car_color: Color) -> None:
    """In dots, where the part sits on its chassis."""
    main = part_color(part, car_color)
    paints = {"main": main, "shade": shade(main), "tint": tint(main), "ink": ink_on(main), "car": car_color} | PAINTS
    painter.save()
    painter.setTransform(_placing(part), combine=True)
    for each in part.kind.art:
        color = paints.get(each.paint, each.paint)
        if each.is_round:
            _ROUNDS[each.shape](painter, color, *each.numbers)
        elif each.is_polygon:
            _POLYGONS[each.shape](painter, color, each.corners)
        elif each.shape == "text":
            bricks.words(painter, color, QRectF(*each.numbers), part.text)
        else:
            _BOXES[each.shape](painter, color, QRectF(*each.numbers))
    painter.restore()
    if part.sides == 8 and part.role.color:
        _paint_d8_badge(painter, Vec(*part.at) + Vec(0.5, 0.5), DIE_COLORS[part.role.color])


def _paint_d8_badge(painter: QPainter, at: Vec, color: str) -> None:
    corners = [at + Vec(0.46, 0).turned(turn) for turn in (0, 90, 180, 270)]
    bricks.wedge(painter, tint(color, 0.75), corners)
    letter(painter, "8", at, 0.42, PAINTS["dark"])


@lru_cache(maxsize=256)
def _silhouette(art: tuple[Stroke, ...]) -> QPainterPath:
    """The outline of all that is raised in a part's drawing."""
    whole = QPainterPath()
    grown = QTransform.fromScale(50, 50)  # Qt unites curves as lines about a unit long
    for each in art:
        if not each.is_raised:
            continue
        path = (
            bricks.rounded(each.corners, 0.45 if each.shape == "panel" else 0.1) if each.is_polygon else QPainterPath()
        )
        if not each.is_polygon:
            box = QRectF(*(QPointF(*corner) for corner in each.corners))
            corner = box.width() / 2 if each.is_round else 0.1
            path.addRoundedRect(box, corner, corner)
        whole = whole.united(grown.map(path))
    return grown.inverted()[0].map(whole)


def part_outline(part: Part) -> QPainterPath:
    """In dots, where the part sits on its chassis."""
    return _placing(part).map(_silhouette(part.kind.art))


def paint_raised_part(painter: QPainter, part: Part, car_color: Color) -> None:
    """The part on its shadow, which is longer the higher it is."""
    if part.level:
        outline = part_outline(part)
        fall = min(0.42, 0.12 + 0.09 * part.level)
        for share in (0.55, 1):  # the second makes its edge soft
            painter.fillPath(outline.translated(0.75 * fall * share, -fall * share), _CAST)
    paint_part(painter, part, car_color)


def paint_parts(painter: QPainter, design: CarDesign, wear: Wear = WHOLE) -> None:
    """In dots. A part that is lost leaves a scorch, and what stood on it has fallen off or settled."""
    gone = gone_parts(design, wear)
    left = after_losing(design, gone) if gone else dict(enumerate(design.parts))
    for index, piece in design.pieces:
        if index in left:
            paint_raised_part(painter, replace(piece, level=left[index].level), design.color)
        elif index in gone:
            _paint_scorch(painter, design, QRectF(*piece.at, *piece.footprint))


def _paint_scorch(painter: QPainter, design: CarDesign, box: QRectF) -> None:
    painter.save()
    if design.cut:
        painter.setClipPath(plate_path(design), Qt.ClipOperation.IntersectClip)
    fill(painter, _SCORCH)
    painter.drawRoundedRect(box & QRectF(0, 0, *design.chassis), 0.3, 0.3)
    painter.restore()


def gone_parts(design: CarDesign, wear: Wear) -> set[int]:
    """A body part goes with its last body point."""
    body = [index for index, part in enumerate(design.parts) if part.role == Role.BODY]
    return {*wear.parts, *body[::-1][: wear.body // POINTS_PER_BODY_PART]}


def _to_units(design: CarDesign) -> QTransform:
    rear, right, front, left = design.bounds
    return QTransform.fromScale(1 / DOTS_PER_UNIT, 1 / DOTS_PER_UNIT).translate(
        -(rear + front) / 2, -(right + left) / 2
    )


def paint_car(painter: QPainter, design: CarDesign, wear: Wear = WHOLE) -> None:
    """In units, round the car's centre and facing +x."""
    painter.save()
    painter.setTransform(_to_units(design), combine=True)
    if wear.upside_down:
        paint_underside(painter, design, wear.tires, wear.wheels)
    else:
        paint_chassis(painter, design, wear.tires, wear.wheels)
        paint_parts(painter, design, wear)
    if wear.burnt:
        painter.fillPath(plate_path(design), QColor(24, 20, 20, 165))
    painter.restore()


@lru_cache(maxsize=32)
def _cut_shadow(design: CarDesign) -> QPainterPath:
    """In dots: the chassis, the wheels, and the parts that stand out from them."""
    grown = QTransform.fromScale(50, 50)
    whole = grown.map(plate_path(design))
    for end, side in CORNERS:
        wheel = QPainterPath()
        wheel.addRoundedRect(wheel_box(design, end, side).adjusted(0, 0.3, 0, -0.3), 0.3, 0.3)
        whole = whole.united(grown.map(wheel))
    for _, piece in design.pieces:
        if not piece.dots <= design.plate:
            whole = whole.united(grown.map(part_outline(piece)))
    return grown.inverted()[0].map(whole)


def paint_shadow(painter: QPainter, design: CarDesign, heading: float = 0.0) -> None:
    """In the frame of `paint_car`. It falls the same way on the table whichever way the car faces."""
    (length, width) = design.size
    fall = SHADOW_FALL.turned(-heading)
    fill(painter, SHADOW)
    if design.cut:
        painter.drawPath(_to_units(design).map(_cut_shadow(design)).translated(*fall))
    else:
        painter.drawRoundedRect(QRectF(-length / 2, -width / 2, length, width).translated(*fall), 0.16, 0.16)


def paint_number(painter: QPainter, number: int | str, color: Color, at: Vec, radius: float) -> None:
    """The roundel that tells cars apart where colour does not."""
    disc(painter, "#ffffff" if ink_on(color).lightness() > 128 else shade(color, 0.6), *at, radius)
    disc(painter, color, *at, radius * 0.84)
    letter(painter, str(number), at, radius * 0.98, ink_on(color))
