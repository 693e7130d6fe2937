"""Cars and their parts."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.art import bricks
from app.art.dice import DIE_COLORS
from app.art.shapes import SHADOW, SHADOW_FALL, Color, disc, fill, ink_on, letter, posed, shade, tint
from core.car.catalogue import Role, Stroke, catalogue
from core.car.design import POINTS_PER_BODY_PART, CarDesign, Part
from core.plane import DOTS_PER_UNIT, Pose, Vec

OVERHANG = 0.15  # in units: how far tires and shadows show beyond the car's rectangle
PAINTS = {"dark": "#2a2d34", "steel": "#b4bcc6", "glass": "#8fd3f4", "lamp": "#fff2a8", "white": "#f4f4f0"}
_BOXES = {"brick": bricks.brick, "tile": bricks.tile, "flat": bricks.flat, "tube": bricks.tube}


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


def paint_part(painter: QPainter, part: Part, car_color: Color) -> None:
    """In dots, where the part sits on its chassis."""
    (length, width) = part.size
    main = part_color(part, car_color)
    paints = {"main": main, "shade": shade(main), "tint": tint(main), "car": car_color} | PAINTS
    kind = catalogue().get(part.name)
    art = kind.art if kind and kind.size == part.size else (Stroke("brick", "main", (0, 0, length, width)),)
    with posed(painter, Pose(Vec(*part.at) + Vec(*part.footprint) * 0.5, part.turn)):
        painter.scale(1, -1 if part.mirrored else 1)
        painter.translate(-length / 2, -width / 2)
        for each in art:
            color = paints.get(each.paint, main)
            numbers = each.numbers
            if each.shape == "disc":
                bricks.dome(painter, color, *numbers)
            elif each.shape == "wedge":
                bricks.wedge(painter, color, list(zip(numbers[::2], numbers[1::2], strict=True)))
            else:
                _BOXES[each.shape](painter, color, QRectF(*numbers))
    if part.sides == 8 and part.role.color:
        _paint_d8_badge(painter, Vec(*part.at) + Vec(0.5, 0.5), DIE_COLORS[part.role.color])


def _paint_d8_badge(painter: QPainter, at: Vec, color: str) -> None:
    corners = [at + Vec(0.46, 0).turned(turn) for turn in (0, 90, 180, 270)]
    bricks.wedge(painter, tint(color, 0.75), corners)
    letter(painter, "8", at, 0.42, PAINTS["dark"])


def paint_wheels(painter: QPainter, design: CarDesign, wear: Wear = WHOLE) -> None:
    """In dots. They stand out a little at each side, as toy wheels do."""
    (length, width) = design.chassis
    reach = 0.5 if design.off_road else 0.38
    size = 2.3 if design.off_road else 2.0
    hubs = [(length - 2.1, width), (2.0, 0), (length - 2.1, 0), (2.0, width)]
    for index, (x, y) in enumerate(hubs):
        if index < wear.wheels:
            continue
        inward = 1 if y == 0 else -1
        if index < wear.tires:
            bricks.tube(painter, PAINTS["steel"], QRectF(x - 0.55, y - 0.3 * inward, 1.1, inward).normalized())
            continue
        box = QRectF(x - size / 2, y - reach * inward, size, 1.3 * inward).normalized()
        fill(painter, "#15161a")
        painter.drawRoundedRect(box, 0.3, 0.3)
        for tread in range(1, 6):
            painter.fillRect(QRectF(box.x() + tread * size / 6 - 0.05, box.y() + 0.08, 0.1, 1.14), QColor("#4a4e57"))


def paint_chassis(painter: QPainter, design: CarDesign, wear: Wear = WHOLE) -> None:
    """In dots: the studded plate and the wheels under it."""
    paint_wheels(painter, design, wear)
    bricks.brick(painter, design.color, QRectF(0, 0, *design.chassis))


def gone_parts(design: CarDesign, wear: Wear) -> set[int]:
    """A body part goes with its last body point."""
    body = [index for index, part in enumerate(design.parts) if part.role == Role.BODY]
    return {*wear.parts, *body[::-1][: wear.body // POINTS_PER_BODY_PART]}


def paint_car(painter: QPainter, design: CarDesign, wear: Wear = WHOLE) -> None:
    """In units, round the car's centre and facing +x."""
    rear, right, front, left = design.bounds
    painter.save()
    painter.scale(1 / DOTS_PER_UNIT, 1 / DOTS_PER_UNIT)
    painter.translate(-(rear + front) / 2, -(right + left) / 2)
    if wear.upside_down:
        _paint_underside(painter, design, wear)
    else:
        paint_chassis(painter, design, wear)
        gone = gone_parts(design, wear)
        for index, part in enumerate(design.parts):
            if index in gone:
                fill(painter, QColor(20, 16, 14, 120))
                painter.drawRoundedRect(QRectF(*part.at, *part.footprint) & QRectF(0, 0, *design.chassis), 0.3, 0.3)
            else:
                paint_part(painter, part, design.color)
    if wear.burnt:
        fill(painter, QColor(24, 20, 20, 165))
        painter.drawRoundedRect(QRectF(0, 0, *design.chassis), 0.1, 0.1)
    painter.restore()


def _paint_underside(painter: QPainter, design: CarDesign, wear: Wear) -> None:
    length, width = design.chassis
    bricks.tile(painter, shade(design.color, 0.2), QRectF(0, 0, length, width))
    bricks.flat(painter, shade(design.color, 0.55), QRectF(0.3, 0.3, length - 0.6, width - 0.6))
    for x in range(1, length):
        for y in range(1, width):
            disc(painter, shade(design.color, 0.2), x, y, 0.36)
            disc(painter, shade(design.color, 0.65), x, y, 0.25)
    for axle in (2.0, length - 2.1):
        bricks.tube(painter, PAINTS["steel"], QRectF(axle - 0.2, 0, 0.4, width))
    paint_wheels(painter, design, wear)


def paint_shadow(painter: QPainter, design: CarDesign, heading: float = 0.0) -> None:
    """In the frame of `paint_car`. It falls the same way on the table whichever way the car faces."""
    (length, width) = design.size
    fall = SHADOW_FALL.turned(-heading)
    fill(painter, SHADOW)
    painter.drawRoundedRect(QRectF(-length / 2, -width / 2, length, width).translated(*fall), 0.16, 0.16)


def paint_number(painter: QPainter, number: int | str, color: Color, at: Vec, radius: float) -> None:
    """The roundel that tells cars apart where colour does not."""
    disc(painter, "#ffffff" if ink_on(color).lightness() > 128 else shade(color, 0.6), *at, radius)
    disc(painter, color, *at, radius * 0.84)
    letter(painter, str(number), at, radius * 0.98, ink_on(color))
