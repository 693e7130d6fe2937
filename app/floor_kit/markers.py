"""Burning Rubber's counters at true size: markers, paper cars, flames, debris, objects, and a dial of clicks."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from app.art.shapes import pen, polygon, posed, qpoint, shade, stroke
from app.export.drawing import Drawing, Paper
from app.floor_kit.line_art import OBJECT_INKS
from app.floor_kit.sheet import FAINT, INK, MIDDLE, MUTED, Sheet, page
from core.burning_rubber.constants import CLICK
from core.plane import Pose, Vec, toward
from core.players.colors import PLAYER_COLORS
from core.track.circuit import BLOCKADE, RADII
from core.track.geometry.grid import MAX_CARS, STANDARD_CAR
from core.track.real_size import MM_PER_UNIT

_MARKER = 10.0  # radii, in millimetres
_FLAME = 7.0
_DIAL = 40.0
_DIAL_CLICKS = round(360 / CLICK)
_FIRE = "#d8401a"
_TONGUES = ((0, -5), (1.4, -1.5), (2.8, -2.8), (3.6, 1.5), (2, 4.4), (-2, 4.4), (-3.6, 1.5), (-2.2, -2), (-1.2, -0.4))


def marker_pages(paper: Paper) -> list[Drawing]:
    return [page("Markers", paper, _paint_players), page("Markers", paper, _paint_counters)]


def _places(sheet: Sheet, y: float, count: int) -> Iterator[QPointF]:
    """Evenly across the page."""
    body = sheet.body
    return (QPointF(body.left() + body.width() * (index + 0.5) / count, y) for index in range(count))


def _paint_players(sheet: Sheet) -> None:
    sheet.heading("Markers and cars", f"For {MAX_CARS} players")
    top = sheet.introduction(
        "The solid marker lies where your speed would carry you next, and the dashed one where you last set off. "
        "A paper car is as big as the smallest chassis, and stands in until you have built one from bricks."
    )
    inks = [shade(color, 0.25) for color in list(PLAYER_COLORS.values())[:MAX_CARS]]
    for row, (words, dashes) in enumerate((("marker", ()), ("set off", (2, 2)))):
        for seat, at in enumerate(_places(sheet, top + _MARKER + row * 23, MAX_CARS)):
            stroke(sheet.painter, inks[seat], 0.9, *dashes)
            sheet.painter.drawEllipse(at, _MARKER, _MARKER)
            sheet.text(at.x(), at.y() - 5, str(seat + 1), 5.5, MIDDLE, bold=True)
            sheet.text(at.x(), at.y() + 5, words, 2.7, MIDDLE, MUTED)
            _paint_cross(sheet, at)
    for seat in range(MAX_CARS):
        row, column = divmod(seat, 2)
        at = list(_places(sheet, top + 68 + row * 39, 2))[column]
        with posed(sheet.painter, Pose(Vec(at.x(), at.y()), 0)):
            _paint_car(sheet, seat + 1, inks[seat].name())
    sheet.size_check()


def _paint_cross(sheet: Sheet, at: QPointF) -> None:
    sheet.line(at.x() - 1.5, at.y(), at.x() + 1.5, at.y())
    sheet.line(at.x(), at.y() - 1.5, at.x(), at.y() + 1.5)


def _paint_car(sheet: Sheet, number: int, ink: str) -> None:
    """Round the origin, facing right."""
    painter = sheet.painter
    length, width = (side * MM_PER_UNIT for side in STANDARD_CAR)
    stroke(painter, INK, 0.2)
    painter.drawRect(QRectF(-length / 2, -width / 2, length, width))
    for side in (-1, 1):
        for x in (-24, 22):
            painter.setPen(pen(MUTED, 4))
            painter.drawLine(QPointF(x - 5, side * 13.2), QPointF(x + 5, side * 13.2))
    stroke(painter, ink, 1.1)
    painter.drawPolygon(polygon([(-38, -10), (26, -10), (38, -4), (38, 4), (26, 10), (-38, 10)]))
    painter.drawPolygon(polygon([(7, -6), (14, -7.5), (17, 0), (14, 7.5), (7, 6)]))
    painter.drawLine(QPointF(-33, -10), QPointF(-33, 10))
    sheet.text(-16, 0, str(number), 12, MIDDLE, ink, bold=True)
    _paint_cross(sheet, QPointF())


def _paint_counters(sheet: Sheet) -> None:
    painter = sheet.painter
    sheet.heading("Counters and dial")
    y = sheet.introduction("Centre the dial on a car to count the clicks of a spin, a jink or a skid.")
    _paint_dial(sheet, QPointF(sheet.body.center().x(), y + _DIAL))
    y += 2 * _DIAL + 3
    for name, radius, count, ink in (
        ("flame", _FLAME, 12, _FIRE),
        ("debris", RADII["debris"] * MM_PER_UNIT, 12, MUTED),
        ("cone", RADII["cone"] * MM_PER_UNIT, 9, OBJECT_INKS["cone"]),
        ("tire stack", RADII["tire-stack"] * MM_PER_UNIT, 4, INK),
    ):
        for at in _places(sheet, y + radius, count):
            stroke(painter, ink, 0.4)
            painter.drawEllipse(at, radius, radius)
            if name == "flame":
                painter.drawPolygon(polygon(_TONGUES).translated(at))
            else:
                sheet.text(at.x(), at.y(), name, 3, MIDDLE, ink)
        y += 2 * radius + 3
    length, width = (side * MM_PER_UNIT for side in BLOCKADE)
    stroke(painter, INK, 0.4)
    painter.drawRect(QRectF(sheet.body.center().x() - length / 2, y, length, width))
    sheet.text(sheet.body.center().x(), y + width / 2, "blockade", 3, MIDDLE)
    sheet.size_check()


def _paint_dial(sheet: Sheet, middle: QPointF) -> None:
    stroke(sheet.painter, INK, 0.2)
    sheet.painter.drawEllipse(middle, _DIAL, _DIAL)
    for click in range(_DIAL_CLICKS):
        way = qpoint(toward(click * CLICK - 90))
        start = middle + way * 4
        end = middle + way * _DIAL
        sheet.line(start.x(), start.y(), end.x(), end.y(), *((FAINT, 0.2) if click else (INK, 0.6)))
        sheet.tag(middle + way * (_DIAL - 6), str(min(click, _DIAL_CLICKS - click)), 3.4, bold=True)
    _paint_cross(sheet, middle)
