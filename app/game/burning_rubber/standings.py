"""Every car's place, gap, speed, dice and damage."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter

from app.art import bricks
from app.art.car import paint_number
from app.art.dice import paint_die
from app.art.objects import paint_flame
from app.art.shapes import disc, fill, ink_on, pen, posed, stroke
from app.art.signs import BAD, GOOD, RISKY
from app.art.sprites import paint_sprite
from app.game.burning_rubber.pieces import BOOST
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, TIGHT, legible, theme
from core.burning_rubber.constants import WHEELS
from core.burning_rubber.off_course import is_off_course
from core.burning_rubber.reporting.narration import count, listed, ordinal
from core.burning_rubber.reporting.places import gap_words, is_out, places
from core.burning_rubber.state import CarDie, Race, State
from core.burning_rubber.towing import needs_tow
from core.plane import ZERO, Pose, Vec

_DIE = QRectF(0, -8, 16, 16)
_CARD = 50
_TAGS = {State.SKIDDING: RISKY, State.FINISHED: GOOD, State.RETIRED: "#8a92a0"}
_LEFT, _RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | side for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


def car_in_words(race: Race, seat: int) -> str:
    car = race.cars[seat]
    design = race.design(seat)
    dice = listed(f"{die.color.capitalize()} d{die.sides}" for die in race.dice(seat))
    lap = "" if race.setup.circuit.stage else f", lap {race.lap(seat)} of {race.setup.laps}"
    lines = [
        f"{race.name(seat)} in {design.name}: {car.state}{lap}",
        f"Speed {car.speed}, top speed {race.top_speed(seat)}",
        f"Dice: {dice if race.dice(seat) else 'none'}",
        f"Left: {count(car.body, 'body point')}, {count(car.tires, 'tire')}, {count(car.wheels, 'wheel')}",
    ]
    lines += [f"Lost: {listed(design.parts[index].label for index in car.lost)}"] * bool(car.lost)
    lines += [f"On fire: {count(car.flames, 'flame')}. At 3 it explodes."] * bool(car.flames)
    lines += [f"Boost: +{car.boost} to its Yellow, Green and top speed."] * bool(car.boost)
    lines += ["It spends its next turn being towed, and comes back mended."] * needs_tow(race, seat)
    return "\n".join(lines + ["It has lost control: once more, and it wipes out."] * (car.shaken and car.running))


def paint_body_point(painter: QPainter, color: str, *, held: bool) -> None:
    """A brick in the unit square. One that is lost is struck out, as a lost die is, so that no paint looks lost."""
    if held:
        bricks.brick(painter, legible(color, theme().wash), QRectF(0, 0, 1, 1))
    else:
        stroke(painter, theme().line, 0.12)
        painter.drawRect(QRectF(0.06, 0.06, 0.88, 0.88))
        stroke(painter, theme().bad, 0.18)
        painter.drawLine(QPointF(0.15, 0.15), QPointF(0.85, 0.85))


class Standings(PaintedWidget):
    chosen = Signal(int)

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self.places = places(race)
        self._active: int | None = None
        self._off_course: list[int] = []
        self.drivers = [""] * len(race.cars)
        self.setFixedHeight(_CARD * len(race.cars) + 2 * TIGHT + 1)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_race(self, race: Race, active: int | None) -> None:
        self._race = race
        self.places = places(race)
        self._active = active
        self._off_course = [car.seat for car in race.cars if car.state == State.DRIVING and is_off_course(race, car)]
        self.update()

    def name_drivers(self, drivers: Sequence[str]) -> None:
        self.drivers = list(drivers)
        self.update()

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(theme().line))
        for place, seat in enumerate(self.places):
            with posed(painter, Pose(Vec(TIGHT, TIGHT + place * _CARD), 0)):
                self._paint_card(painter, seat, place + 1, self.width() - 2 * TIGHT)

    def _font(self, size: int, *, bold: bool) -> QFont:
        font = self.font()
        font.setPixelSize(size)
        font.setBold(bold)
        return font

    def _text(self, painter: QPainter, box: QRectF, text: str, size: int, color: str, align: Qt.AlignmentFlag) -> float:
        """Returns the width that it took."""
        painter.setFont(self._font(size, bold=color != theme().muted))
        painter.setPen(QColor(color))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, align, text)
        return painter.fontMetrics().horizontalAdvance(text)

    def _paint_card(self, painter: QPainter, seat: int, place: int, width: int) -> None:
        race = self._race
        car = self._race.cars[seat]
        colors = theme()
        if seat == self._active:
            painter.setPen(pen(colors.focus, 1.5))
            painter.setBrush(QColor(colors.wash))
            painter.drawRoundedRect(QRectF(1, 1, width - 2, _CARD - 2), GAP, GAP)
        paint_number(painter, seat + 1, race.design(seat).color, Vec(20, 17), 11)
        standing = "out" if is_out(car) and not race.over else ordinal(place)
        self._text(painter, QRectF(2, 29, 36, 16), standing, 12, colors.ink, Qt.AlignmentFlag.AlignCenter)
        top = QRectF(40, 5, width - 48, 20)
        if car.running:
            limit = race.top_speed(seat)
            ink = colors.bad if car.speed > race.top_speed(seat) else colors.ink
            for text, size, color in ((f"/{limit}", 11, colors.muted), (str(car.speed), 16, ink)):
                top.setRight(top.right() - self._text(painter, top, text, size, color, _RIGHT))
        if seat in self._off_course:
            self._paint_tag(painter, top, "off course", RISKY)
        elif needs_tow(race, seat):
            self._paint_tag(painter, top, "tow coming", RISKY)
        elif tag := "in pit" if car.in_pit else "" if car.state == State.DRIVING else car.state.value:
            self._paint_tag(painter, top, tag, GOOD if car.in_pit else _TAGS.get(car.state, BAD))
        else:
            top.setRight(top.right() - self._text(painter, top, "speed ", 11, colors.muted, _RIGHT) - TIGHT)
        driver = self.drivers[seat]
        reserved = QFontMetrics(self._font(11, bold=True)).horizontalAdvance(driver) + GAP if driver else 0
        named = self._text(painter, top.adjusted(0, 0, -reserved, 0), race.name(seat), 13, colors.ink, _LEFT)
        self._text(painter, top.adjusted(named + TIGHT + 2, 1, 0, 0), driver, 11, colors.muted, _LEFT)
        bottom = QRectF(40, 26, width - 48, 20)
        gap = gap_words(race, seat)
        if gap == "leads" and race.setup.laps > 1:
            gap = f"lap {race.lap(seat)}/{race.setup.laps}"
        bottom.setRight(bottom.right() - self._text(painter, bottom, gap, 11, colors.muted, _RIGHT))
        if car.boost and car.running and not needs_tow(race, seat):
            self._paint_tag(painter, bottom, f"+{car.boost}", BOOST)
        self._paint_equipment(painter, seat, bottom.width() - TIGHT)

    def _paint_tag(self, painter: QPainter, room: QRectF, text: str, color: str) -> None:
        width = QFontMetrics(self._font(10, bold=True)).horizontalAdvance(text) + GAP + 2
        box = QRectF(room.right() - width - TIGHT, room.y() + 3, width, 15)
        fill(painter, color)
        painter.drawRoundedRect(box, 7, 7)
        self._text(painter, box, text, 10, ink_on(color).name(), Qt.AlignmentFlag.AlignCenter)
        room.setRight(box.left() - TIGHT)

    def _paint_equipment(self, painter: QPainter, seat: int, room: float) -> None:
        race = self._race
        car = self._race.cars[seat]
        design = self._race.design(seat)
        parts = race.setup.working_parts[seat].parts(lost=()).items()
        dice = [(CarDie(color, part.sides), n not in car.lost) for n, part in parts if (color := part.role.color)]
        dice += [(CarDie("white", sides), n < car.whites) for n, sides in enumerate(design.white_dice)]
        wanted = 17 * len(dice) + 26 + 9 * (design.body_points // 2) + TIGHT + 13 * min(3, car.flames)
        painter.translate(40, 36)
        painter.scale(*[min(1.0, room / wanted)] * 2)
        for die, held in dice:
            painter.setOpacity(1.0 if held else 0.3)
            draw = partial(paint_die, box=_DIE, color=die.color, sides=die.sides)
            paint_sprite(painter, ("die", die.color, die.sides), _DIE.adjusted(-1, -1, 1, 1), draw)
            painter.setOpacity(1.0)
            if not held:
                painter.setPen(pen(theme().bad, 1.8))
                painter.drawLine(2, 6, 14, -6)
            painter.translate(17, 0)
        for wheel in range(WHEELS):
            x, y = 8 + wheel // 2 * 10, -4.5 + wheel % 2 * 9
            if wheel < car.tires:
                disc(painter, theme().muted, x, y, 4.4)
                disc(painter, "#15161a", x, y, 3.5)
            disc(painter, "#b4bcc6" if wheel < car.wheels else theme().line, x, y, 1.7)
        painter.translate(26, 0)
        for point in range(design.body_points):
            with posed(painter, Pose(Vec(point // 2 * 9, -0.5 + point % 2 * 9), 0), 8):
                painter.scale(1, -1)
                paint_body_point(painter, design.color, held=point < car.body)
        painter.translate(9 * (design.body_points // 2) + GAP, 8)
        painter.scale(1, -1)
        for flame in range(min(3, car.flames)):
            paint_flame(painter, ZERO + Vec(13 * flame, 0), 17)

    def _seat_at(self, y: float) -> int:
        return self.places[max(0, min(len(self._race.cars) - 1, int((y - TIGHT) // _CARD)))]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._seat_at(event.position().y()))

    def tip_at(self, pixel: QPointF) -> str:
        return car_in_words(self._race, self._seat_at(pixel.y()))
