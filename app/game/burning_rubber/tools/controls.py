"""Controls for the panel. None takes the keyboard's focus: each tool has keys of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from app.art.shapes import disc, fill, pen
from app.widgets.basic import STRETCH, button, plain_tip, row
from app.widgets.theme import GAP, TIGHT, theme

_LINE = 17
_BILL_WIDTH = 196
_BILL_TIP = (
    "One Yellow pays for the whole turn, in pips. If it shows too few, you lose control.\n"
    "Slowing by 1 is free, and braking costs a pip for each unit beyond that. In a skid the Yellow counts half."
)
_NOTE_TIP = "\nThe percentage is the chance of a roll that leaves you a speed with no crash and no loss of control."


def small_button(text: str, on_click: Callable[[], object], tip: str, icon: str = "") -> QPushButton:
    made = button(text, on_click, icon=icon, tip=tip)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setFixedHeight(30)
    return made


class Option(NamedTuple):
    value: int
    text: str
    tip: str = ""
    severity: str = ""  # good, warn or bad


class _OptionButton(QAbstractButton):
    def __init__(self, option: Option) -> None:
        super().__init__()
        self.option = option
        self.setToolTip(plain_tip(option.tip))
        self.setAccessibleName(f"{option.text}: {option.tip}")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(max(34, self.fontMetrics().horizontalAdvance(self.option.text) + 2 * GAP + TIGHT), 38)

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 38)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        colors = theme()
        box = QRectF(self.rect())
        severity = self.option.severity
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colors.accent if self.isChecked() else colors.line, 1))
        painter.setBrush(QColor(colors.accent if self.isChecked() else colors.raised))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        font = self.font()
        font.setBold(True)
        font.setPixelSize(13 if self.width() > 21 else 10)
        painter.setFont(font)
        painter.setPen(QColor(colors.on_accent if self.isChecked() else colors.ink))
        painter.drawText(box.adjusted(0, 0, 0, -9 * bool(severity)), Qt.AlignmentFlag.AlignCenter, self.option.text)
        if severity:
            painter.setPen(QColor(colors.on_accent if self.isChecked() else getattr(colors, severity)))
            font.setPixelSize(11)
            painter.setFont(font)
            sign = {"good": "•", "warn": "!", "bad": "×"}[severity]
            painter.drawText(box.adjusted(0, 21, 0, -2), Qt.AlignmentFlag.AlignCenter, sign)
        painter.end()


class OptionRow(QWidget):
    """A row of numbers of which one is chosen, each marked with how it would turn out."""

    chosen = Signal(int)

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self.cells = {option.value: _OptionButton(option) for option in options}
        for value, cell in self.cells.items():
            cell.clicked.connect(lambda _=False, value=value: self.chosen.emit(value))
        self.setLayout(row(*self.cells.values(), STRETCH, gap=2))

    def set_value(self, chosen: int) -> None:
        for value, cell in self.cells.items():
            cell.setChecked(value == chosen)


class BillPanel(QWidget):
    """Where the Yellow's pips go."""

    def __init__(self, *, halved: bool = False) -> None:
        super().__init__()
        self._halved = halved  # as in a skid
        self.lines: Sequence[tuple[str, int]] = ()
        self.yellow = 0
        self._rolled = False
        self.note = ""
        self.setFixedWidth(_BILL_WIDTH)
        self.setToolTip(plain_tip(_BILL_TIP))

    def set_bill(self, lines: Sequence[tuple[str, int]], yellow: int, *, rolled: bool) -> None:
        """Shows the costs against the Yellow. Before the roll, `yellow` is the most that it could count."""
        if len(lines) > (most := 4 if rolled else 3):
            lines = [*lines[: most - 1], ("the rest", sum(pips for _, pips in lines[most - 1 :]))]
        if (lines, yellow, rolled) != (self.lines, self.yellow, self._rolled):
            self.lines = lines
            self.yellow = yellow
            self._rolled = rolled
            self.update()

    def set_note(self, note: str) -> None:
        if not self.note:
            self.setToolTip(plain_tip(_BILL_TIP + _NOTE_TIP))
        self.note = note
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        colors = theme()
        font = self.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(painter, colors.back)
        painter.drawRoundedRect(self.rect(), GAP, GAP)
        box = QRectF(GAP + 2, TIGHT + 1, self.width() - 2 * GAP - 4, _LINE)
        cost = sum(pips for _, pips in self.lines)
        font.setPixelSize(12)
        painter.setFont(font)
        painter.setPen(QColor(colors.muted))
        for words, pips in self.lines or [("nothing to pay", 0)]:
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, words[0].upper() + words[1:])
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, str(pips))
            box.translate(0, _LINE)
        box.moveBottom(self.height() - 26)
        painter.setPen(QColor(colors.ink))
        painter.drawText(box.translated(0, -_LINE), Qt.AlignmentFlag.AlignVCenter, self.note)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colors.bad if cost > self.yellow else colors.ink))
        if self._rolled:
            pays = f"{cost - self.yellow} short!" if cost > self.yellow else f"pays {cost}"
            total = f"Yellow {'counts ' * self._halved}{self.yellow}: {pays}"
        else:
            face = 2 * cost - 1 if self._halved else cost
            total = f"No Yellow can pay {cost}" if cost > self.yellow else f"Needs a Yellow of {face}+" * bool(cost)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, total)
        pitch = min(20.0, box.width() / max(1, cost, self.yellow))
        for pip in range(max(cost, self.yellow)):
            x = box.left() + pitch * (pip + 0.4)
            y = self.height() - 14
            radius = pitch * 0.38
            disc(painter, colors.bad if pip >= self.yellow else "#d9a800", x, y, radius)
            if not pip < cost <= self.yellow and not pip < self.yellow < cost:
                disc(painter, colors.back, x, y, radius - 1.6)
        painter.end()
