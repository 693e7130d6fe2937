"""Controls for the panel. None takes the keyboard's focus: each tool has keys of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from app.art.shapes import pen
from app.widgets.basic import STRETCH, button, plain_caption, plain_tip, row, styled
from app.widgets.theme import GAP, TIGHT, theme

_SIGNS = {"good": "•", "warn": "!", "bad": "×"}

_ICON = QSize(16, 16)


def small_button(text: str, on_click: Callable[[], object], tip: str, icon: str = "") -> QPushButton:
    made = button(text, on_click, icon=icon, tip=tip)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setFixedHeight(30)
    return made


class Option(NamedTuple):
    value: int
    text: str
    tip: str = ""
    severity: str = ""  # good, warn or bad; or unknown, for one that is still being worked out


class _OptionButton(QAbstractButton):
    def __init__(self, option: Option) -> None:
        super().__init__()
        self.set_option(option)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_option(self, option: Option) -> None:
        self.option = option
        self.setToolTip(plain_tip(option.tip))
        self.setAccessibleName(f"{option.text}: {option.tip}")
        self.update()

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
        if sign := _SIGNS.get(severity):
            painter.setPen(QColor(colors.on_accent if self.isChecked() else getattr(colors, severity)))
            font.setPixelSize(11)
            painter.setFont(font)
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


class ButtonRow(QWidget):
    """Buttons with icons and names, which give up the one or the other where they would be cut short."""

    def __init__(
        self, buttons: Sequence[QPushButton], minor: Sequence[QPushButton], major: Sequence[QPushButton]
    ) -> None:
        """The `minor` give up their names first. Then the `major` give up their icons, and last their names."""
        super().__init__()
        self._names = {styled(each, "tight"): each.text() for each in buttons}
        self._minor = [each for each in minor if each in buttons]
        self._major = [each for each in major if each in buttons]
        self.setLayout(row(*buttons, STRETCH, gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def rename(self, names: Mapping[QPushButton, str]) -> None:
        texts = {each: plain_caption(" " * bool(name) + name) for each, name in names.items()}
        if self._names | texts != self._names:
            self._names |= texts
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for each, name in self._names.items():
            _dress(each, name, with_icon=True)
        for each in self._minor:
            if self._overflows():
                _dress(each, "", with_icon=True)
        if self._overflows():
            for each in self._major:
                _dress(each, self._names[each].strip(), with_icon=not self._names[each])
        for each in self._major:
            if self._overflows():
                _dress(each, "", with_icon=True)

    def _overflows(self) -> bool:
        widths = [each.sizeHint().width() + TIGHT for each in self._names if not each.isHidden()]
        return sum(widths) - TIGHT > self.width()


def _dress(target: QPushButton, text: str, *, with_icon: bool) -> None:
    target.setText(text)
    target.setIconSize(_ICON if with_icon else QSize(0, 0))
