"""The rows of a properties panel."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QWidget

from app.shell.theme import TIGHT
from app.shell.widgets import label, plain_tip, row

_LABEL_WIDTH = 78


class Number(QDoubleSpinBox):
    """`change` is called for a number that the player has finished typing, and never for `show_value`."""

    def __init__(
        self,
        name: str,
        tip: str,
        limits: tuple[float, float],
        change: Callable[[float], object],
        *,
        decimals: int = 2,
        step: float = 1.0,
        suffix: str = "",
    ) -> None:
        super().__init__()
        self.setDecimals(decimals)
        self.setRange(*limits)
        self.setSingleStep(step)
        self.setSuffix(suffix)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(tip))
        self.valueChanged.connect(lambda value: change(value))

    @staticmethod
    def finish_typing() -> None:
        """For a shortcut that is pressed while a number is half typed."""
        if isinstance(box := QApplication.focusWidget(), Number):
            box.interpretText()

    def show_value(self, value: float) -> None:
        if round(value, self.decimals()) != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def sizeHint(self) -> QSize:
        """Not as wide as the largest number that it can hold."""
        return QSize(72, super().sizeHint().height() - TIGHT + 1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text.rstrip("0").removesuffix(self.locale().decimalPoint()) if self.decimals() else text

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the panel must not change whichever number passes under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def field(name: str, *controls: QWidget) -> QWidget:
    caption = label(name, "muted")
    caption.setFixedWidth(_LABEL_WIDTH)
    caption.setToolTip(controls[0].toolTip())
    layout = row(caption, *controls, gap=TIGHT)
    for index in range(len(controls)):
        layout.setStretch(index + 1, 1)
    made = QWidget()
    made.setLayout(layout)
    return made
