"""A car's sheet, to print for a race on a real floor."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.car import OVERHANG, paint_car
from app.art.dice import paint_die
from app.art.shapes import posed, stroke
from app.export.drawing import A4, PIXELS_PER_MM, Drawing
from app.garage.captions import capital, fault_words, range_words
from app.garage.sheet.brick_list import COLUMN, paint_brick_list
from app.garage.sheet.figures import figures, paint_hits
from app.widgets.painted_widget import CENTRE, RIGHT, WRAPPED, write
from app.widgets.theme import THEMES
from core.burning_rubber.analysis.car_sheet import car_sheet
from core.burning_rubber.constants import MAX_SPEED, PIPS, WHEELS
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.reporting.presets import rules_title
from core.car.bricks.model import brick_model
from core.car.budget import BUDGET, dice_spent
from core.car.catalogue import Role
from core.car.design import CarDesign
from core.car.writer import car_yaml
from core.plane import Pose, Vec

_UNIT = 32 * PIXELS_PER_MM  # four dots of real bricks
_PAPER = THEMES["light"]
_LEFT = 56
_WIDTH = 682
_COLUMN = 325
_LINE = 26
_SECOND = _LEFT + _WIDTH - _COLUMN
_BUILDING = QRectF(_LEFT, 140, _WIDTH, 320)  # the picture, and the list of bricks
_CAPTION = 18
_LIST_BELOW = 130  # the least height of a list that is under the picture
_MOST_LINES = 8  # of dice; only a car that is over budget has more
_MOST_BOXES = 12
_FLAMES = 3


def car_drawing(design: CarDesign, rules: HouseRules) -> Drawing:
    """The sheet on A4, for the house rules that the car is built for."""
    return Drawing(design.name, A4, partial(_paint, design, rules), car_yaml(design))


def _paint(design: CarDesign, rules: HouseRules, painter: QPainter) -> None:
    sheet = car_sheet(design, rules)
    fault = fault_words(design, rules.prices)
    facts = f"{rules_title(rules)}: {dice_spent(design, rules.prices)} of {BUDGET} dice"
    facts += f", {design.length} × {design.width} dots"
    facts += ", off-road (pays nothing for small objects, sand or water)" * design.off_road
    write(
        painter, QRectF(_LEFT, 44, _WIDTH, 42), design.name, _PAPER.ink, 30 if len(design.name) < 32 else 18, bold=True
    )
    write(painter, QRectF(_LEFT, 86, _WIDTH, 20), facts, _PAPER.ink, 13)
    words, ink = (f"Cannot race. {fault}", _PAPER.bad) if fault else (design.about, _PAPER.muted)
    write(painter, QRectF(_LEFT, 108, _WIDTH, 36), words, ink, 13, WRAPPED)
    picture, bricks = _share_out(design)
    _paint_picture(painter, design, picture)
    lots = brick_model(design).lots
    _heading(painter, bricks.left(), bricks.top(), f"Its {sum(lot.quantity for lot in lots)} bricks", bricks.width())
    paint_brick_list(painter, bricks.adjusted(0, 28, 0, 0), lots)
    _paint_dice(painter, design, rules, 470)
    _heading(painter, _SECOND, 470, "Damage to cross off")
    tallies = {"Body points": design.body_points, "Tires": WHEELS, "Wheels": WHEELS, "Flames": _FLAMES}
    for line, (name, count) in enumerate(tallies.items()):
        top = 500 + line * _LINE
        write(painter, QRectF(_SECOND, top, 90, _LINE), name, _PAPER.ink)
        if not count:
            write(painter, QRectF(_SECOND + 88, top, 90, _LINE), "none", _PAPER.muted)
        for place in range(min(count, _MOST_BOXES)):
            _tick_box(painter, _SECOND + 88 + 20 * place, top)
    _paint_pips(painter, rules, 626)
    _heading(painter, _LEFT, 738, "What it can do")
    for line, figure in enumerate(figures(sheet)):
        box = QRectF(_LEFT, 768 + line * 20, _COLUMN, 20)
        write(painter, box, figure.name, _PAPER.ink)
        write(painter, box, figure.words, _PAPER.ink, 12, RIGHT, bold=True)
    _heading(painter, _SECOND, 738, "Mean hits dealt a turn, by distance")
    paint_hits(painter, QRectF(_SECOND, 770, _COLUMN, 150), _PAPER, sheet.hits_dealt)
    _paint_speeds(painter, sheet.top_speed, 940)
    _paint_ruler(painter, 1046)


def _heading(painter: QPainter, left: float, top: float, text: str, width: float = _COLUMN) -> None:
    write(painter, QRectF(left, top, width, 22), text, _PAPER.ink, 14, bold=True)
    stroke(painter, _PAPER.ink, 1)
    painter.drawLine(QPointF(left, top + 24), QPointF(left + width, top + 24))


def _tick_box(painter: QPainter, left: float, top: float) -> None:
    stroke(painter, _PAPER.ink, 1.1)
    painter.drawRoundedRect(QRectF(left, top + 5, 16, 16), 3, 3)


def _share_out(design: CarDesign) -> tuple[QRectF, QRectF]:
    """The boxes of the picture and of the list: side by side, unless the picture is larger with the list below it."""
    across = max(_SECOND - _LEFT, min((design.size[0] + 2 * OVERHANG) * _UNIT + 8, _WIDTH - COLUMN))
    beside = _BUILDING.adjusted(0, 0, across - _WIDTH, -_CAPTION), _BUILDING.adjusted(across, 0, 0, 0)
    down = _BUILDING.height() - _LIST_BELOW
    below = _BUILDING.adjusted(0, 0, 0, -_LIST_BELOW - _CAPTION), _BUILDING.adjusted(0, down, 0, 0)
    return max(beside, below, key=lambda boxes: _scale(design, boxes[0]))


def _scale(design: CarDesign, box: QRectF) -> float:
    """Pixels to a unit: true size, if the car fits in the box."""
    length, width = design.size
    return min(_UNIT, box.width() / (length + 2 * OVERHANG), box.height() / (width + 2 * OVERHANG))


def _paint_picture(painter: QPainter, design: CarDesign, box: QRectF) -> None:
    length, width = design.size
    scale = _scale(design, box)
    with posed(painter, Pose(Vec(box.center().x(), box.center().y()), 0), scale):
        painter.scale(1, -1)
        stroke(painter, _PAPER.faint, 1 / scale, 4, 4)
        painter.drawRect(QRectF(-length / 2, -width / 2, length, width))
        paint_car(painter, design)
    words = "Actual size: build it, or cut it out and race the paper."
    words = words if scale == _UNIT else f"Shown at {scale / _UNIT:.0%} of its size in bricks."
    write(painter, QRectF(box.left(), box.bottom(), box.width(), _CAPTION), words, _PAPER.muted, 11, CENTRE)


def _paint_dice(painter: QPainter, design: CarDesign, rules: HouseRules, top: float) -> None:
    _heading(painter, _LEFT, top, "Dice and crew: each takes one hit")
    lines: list[tuple[str, int, str]] = []
    for part in design.parts:
        job = {Role.RANGED: f", {range_words(part)}", Role.CONTACT: ", rams"}.get(part.role, "")
        if color := part.role.color:
            lines.append((color, part.sides, f"{capital(part.label)}: {color.title()} d{part.sides}{job}"))
        elif part.role == Role.CO_DRIVER and rules.co_driver != "off":
            lines.append(("", 0, "Co-driver: a second Yellow buys shots"))
    lines += [("white", sides, f"White d{sides}: does any one job") for sides in design.white_dice]
    for line, (die, sides, words) in enumerate(lines[:_MOST_LINES]):
        y = top + 30 + line * _LINE
        _tick_box(painter, _LEFT, y)
        if die:
            paint_die(painter, QRectF(_LEFT + 22, y + 3, 20, 20), die, sides)
        write(painter, QRectF(_LEFT + 48, y, _COLUMN - 24, _LINE), words, _PAPER.ink, 12)


def _paint_pips(painter: QPainter, rules: HouseRules, top: float) -> None:
    _heading(painter, _SECOND, top, "What the Yellow pays")
    steering = "Each bent hinge" if rules.cornering == "every-hinge" else "Sharpest hinge"
    rows = {steering: range(len(PIPS)), "Shots": range(1, len(PIPS) + 1), "Pips": PIPS}
    for line, (name, numbers) in enumerate(rows.items()):
        y = top + 28 + line * 20
        bold = numbers == PIPS
        write(painter, QRectF(_SECOND, y, 110, 20), name, _PAPER.ink, bold=bold)
        for place, number in enumerate(numbers):
            write(
                painter, QRectF(_SECOND + 115 + 42 * place, y, 42, 20), str(number), _PAPER.ink, 12, CENTRE, bold=bold
            )


def _paint_speeds(painter: QPainter, top_speed: int, top: float) -> None:
    _heading(painter, _LEFT, top, "Speed: keep a brick on it. Each shaded unit risks the engine.", _WIDTH)
    for speed in range(MAX_SPEED + 1):
        line, place = divmod(speed, 16)
        box = QRectF(_LEFT + place * _WIDTH / 16, top + 32 + 32 * line, _WIDTH / 16, 32)
        if speed > top_speed:
            painter.fillRect(box, _PAPER.back)
        stroke(painter, _PAPER.muted, 1)
        painter.drawRect(box)
        write(painter, box, str(speed), _PAPER.ink, 14, CENTRE, bold=speed == top_speed)


def _paint_ruler(painter: QPainter, top: float) -> None:
    stroke(painter, _PAPER.ink, 1)
    for unit in range(3):
        painter.drawRect(QRectF(_LEFT + unit * _UNIT, top + 6, _UNIT, 10))
    words = "Three units of 32 mm, when printed at 100%"
    write(painter, QRectF(_LEFT + 3 * _UNIT + 10, top, _COLUMN, 22), words, _PAPER.muted, 11)
