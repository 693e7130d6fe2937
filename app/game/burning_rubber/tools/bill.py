"""The bill: where the Yellow's pips go."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import disc, fill
from app.game.burning_rubber import glossary
from app.widgets.painted_widget import RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, TIGHT, theme
from core.burning_rubber.commit import face_value
from core.burning_rubber.events import Charge
from core.burning_rubber.reporting.narration import bill_lines
from core.burning_rubber.state import Car, State

_LINE = 17
_BILL_WIDTH = 196
_BILL_TIP = (
    "One Yellow pays for the whole turn, in pips. If it shows too few, you lose control.\n"
    "Slowing by 1 is free, and braking costs a pip for each unit beyond that. In a skid the Yellow counts half."
)
_NOTE_TIP = "\nThe percentage is the chance of a roll that allows such a move, with no crash and no loss of control."
_BOOST_TIP = "\nThis round's boost adds {} to your Yellow, your Green and your top speed."
_STEERING = ("straight", "steering")


class BillPanel(PaintedWidget):
    def __init__(self, car: Car) -> None:
        super().__init__()
        self._car = car
        self.lines: Sequence[tuple[str, int]] = ()
        self.yellow = 0
        self._face = 0
        self.note = ""
        self.setFixedWidth(_BILL_WIDTH)

    def set_bill(self, charges: Sequence[Charge], yellow: int, face: int = 0, *, drift: bool = False) -> None:
        """Shows the costs against what the Yellow counts, and the face that it shows.

        Before the roll there is no face, and `yellow` is the most that it could count.
        """
        lines = bill_lines([each for each in charges if not drift or each.reason not in _STEERING])
        if drift and (steering := sum(each.pips for each in charges if each.reason in _STEERING)):
            lines.insert(int(charges[0].reason == "braking"), ("steering, at half price", steering))
        if face and self._car.state == State.SKIDDING:
            self.note = f"A skid halves {self._boosted(face)}"
        if len(lines) > (most := 4 if face and not self.note else 3):
            lines = [*lines[: most - 1], ("the rest", sum(pips for _, pips in lines[most - 1 :]))]
        if (lines, yellow, face) != (self.lines, self.yellow, self._face):
            self.lines = lines
            self.yellow = yellow
            self._face = face
            self.update()

    def set_note(self, note: str) -> None:
        self.note = note
        self.update()

    @property
    def cost(self) -> int:
        return sum(pips for _, pips in self.lines)

    def _boosted(self, face: int) -> str:
        return f"{face} +{self._car.boost}" if self._car.boost else str(face)

    def total(self) -> str:
        """The last line: how the Yellow meets the bill or, before the roll, what it must show."""
        cost = self.cost
        if self._face:
            worth = f"counts {self.yellow}" if self._car.state == State.SKIDDING else self._boosted(self._face)
            return f"Yellow {worth}: " + (f"{cost - self.yellow} short!" if cost > self.yellow else f"pays {cost}")
        if cost > self.yellow:
            return f"No Yellow can pay {cost}"
        face = next(face for face in count(1) if face_value(face, self._car) >= cost)
        needs = f"Needs {face}+, with +{self._car.boost} boost" if self._car.boost else f"Needs a Yellow of {face}+"
        return needs * bool(cost)

    def tip_at(self, pixel: QPointF) -> str:
        boost = _BOOST_TIP.format(self._car.boost) * bool(self._car.boost)
        return _BILL_TIP + boost + _NOTE_TIP * ("%" in self.note) + f"\n\n{glossary.WORDS}"

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        cost = self.cost
        fill(painter, colors.back)
        painter.drawRoundedRect(self.rect(), GAP, GAP)
        box = QRectF(GAP + 2, TIGHT + 1, self.width() - 2 * GAP - 4, _LINE)
        for words, pips in self.lines or [("nothing to pay", 0)]:
            write(painter, box, words[0].upper() + words[1:], colors.muted)
            write(painter, box, str(pips), colors.muted, align=RIGHT)
            box.translate(0, _LINE)
        box.moveBottom(self.height() - 26)
        write(painter, box.translated(0, -_LINE), self.note, colors.ink)
        write(painter, box, self.total(), colors.bad if cost > self.yellow else colors.ink, bold=True)
        pitch = min(20.0, box.width() / max(1, cost, self.yellow))
        for pip in range(max(cost, self.yellow)):
            x = box.left() + pitch * (pip + 0.4)
            y = self.height() - 14
            radius = pitch * 0.38
            disc(painter, colors.bad if pip >= self.yellow else "#d9a800", x, y, radius)
            if not pip < cost <= self.yellow and not pip < self.yellow < cost:
                disc(painter, colors.back, x, y, radius - 1.6)
