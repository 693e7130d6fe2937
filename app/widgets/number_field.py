"""The field for every number in the window. It reads what is typed as a file would, whatever the locale."""

import math

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QLabel

from app.widgets.basic import label
from app.widgets.theme import GAP, TIGHT
from core.files.numbers import AmbiguousNumber, read_number

_BUBBLE_WIDTH = 270
_BUBBLE_TIME = 6000  # milliseconds


class NumberField(QDoubleSpinBox):
    """Its value changes once typing is finished. Text that it cannot read changes nothing, and it says why."""

    def __init__(self, low: float, high: float, *, decimals: int = 2, step: float = 1.0) -> None:
        super().__init__()
        self._bubble: QLabel | None = None
        self._bubble_timer = QTimer(self, singleShot=True, interval=_BUBBLE_TIME)
        self._bubble_timer.timeout.connect(self._hide_bubble)
        self.setDecimals(decimals)
        self.setRange(low, high)
        self.setSingleStep(step)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lineEdit().textEdited.connect(self._warn_while_typing)

    @staticmethod
    def finish_typing() -> bool:
        """Commits a half-typed number, before a shortcut acts. Returns False if the number is refused."""
        if not isinstance(box := QApplication.focusWidget(), NumberField):
            return True
        refused = bool(box._refusal(box.text()))
        box.interpretText()
        return not refused

    def _bare(self, text: str) -> str:
        return text.replace(self.suffix().strip(), "").strip()

    def _read(self, text: str) -> float:
        text = self._bare(text)
        special = self.specialValueText()
        if special and text.lower() in ("", special.lower()):
            return self.minimum()
        return read_number(text)

    def _refusal(self, text: str) -> str:
        """Why the text is no number for this field; empty if it is one, even one out of range."""
        try:
            number = self._read(text)
        except AmbiguousNumber as ambiguity:
            return f"{ambiguity}."
        if not math.isfinite(number):
            return f"Type a number from {self._limits()}."
        if not self.decimals() and not number.is_integer():
            return f"{self._bare(text)[:20]!r} is a fraction; type a whole number."
        return ""

    def _limits(self) -> str:
        return f"{self.textFromValue(self.minimum())} to {self.textFromValue(self.maximum())}"

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Never Invalid: Qt would drop that character and keep the next, which makes 75 of 7,5."""
        fits = not self._refusal(text) and self.minimum() <= self._read(text) <= self.maximum()
        return QValidator.State.Acceptable if fits else QValidator.State.Intermediate, text, position

    def fixup(self, text: str) -> str:
        """Qt calls this when typing ends on text that is not acceptable."""
        if refusal := self._refusal(text):
            value = self.value()
            self._say(f"{refusal} It is still {self._text_of(value)}.")
        else:
            value = max(self.minimum(), min(self.maximum(), self._read(text)))
            self._say(f"This goes from {self._limits()}, so it is now {self._text_of(value)}.")
        return self._text_of(value)

    def _text_of(self, value: float) -> str:
        special = self.specialValueText()
        return special if special and value == self.minimum() else self.textFromValue(value) + self.suffix()

    def valueFromText(self, text: str) -> float:
        return self.value() if self._refusal(text) else round(self._read(text), self.decimals())

    def textFromValue(self, value: float) -> str:
        text = f"{value:z.{self.decimals()}f}"
        if "." in text:
            text = text.rstrip("0").removesuffix(".")
        return text.replace(".", ",") if self.locale().decimalPoint() == "," else text

    def _warn_while_typing(self, text: str) -> None:
        """So that the reason has been seen even if the next click leaves the screen."""
        self._hide_bubble()
        if any(map(str.isdigit, text)) and (refusal := self._refusal(text)):
            self._say(refusal)

    def _say(self, words: str) -> None:
        """In a bubble under the field. A tooltip would vanish as the focus moves on."""
        self._hide_bubble()
        if not self.isVisible():
            return
        window = self.window()
        bubble = self._bubble = label(words, "bubble", wrap=True)
        bubble.setParent(window)
        bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        bubble.ensurePolished()
        bubble.resize(_BUBBLE_WIDTH, bubble.heightForWidth(_BUBBLE_WIDTH))
        corner = self.mapTo(window, QPoint(0, 0))
        below = corner.y() + self.height() + TIGHT
        top = below if below + bubble.height() <= window.height() else corner.y() - bubble.height() - TIGHT
        bubble.move(min(corner.x(), window.width() - _BUBBLE_WIDTH - GAP), top)
        bubble.show()
        self._bubble_timer.start()

    def _hide_bubble(self) -> None:
        if self._bubble:
            self._bubble.hide()
            self._bubble.deleteLater()
            self._bubble = None

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._hide_bubble()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._refusal(self.text()):
            self.interpretText()  # and Enter stops here, short of a dialog's default button
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the panel must not change whichever number passes under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class WholeNumberField(NumberField):
    def __init__(self, low: int, high: int, *, step: int = 1) -> None:
        super().__init__(low, high, decimals=0, step=step)

    def value(self) -> int:
        return round(super().value())
