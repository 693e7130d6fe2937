"""The rows of a properties panel."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QWidget

from app.widgets.basic import label, plain_tip, row
from app.widgets.number_field import NumberField
from app.widgets.theme import TIGHT

_LABEL_WIDTH = 78


class PropertyNumber(NumberField):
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
        super().__init__(*limits, decimals=decimals, step=step)
        self.setSuffix(suffix)
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(tip))
        self.valueChanged.connect(lambda value: change(value))

    def show_value(self, value: float) -> None:
        if round(value, self.decimals()) != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def sizeHint(self) -> QSize:
        """Not as wide as the largest number that it can hold."""
        return QSize(72, super().sizeHint().height() - TIGHT + 1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def field(name: str, *controls: QWidget, look: str = "muted") -> QWidget:
    caption = label(name, look)
    caption.setFixedWidth(_LABEL_WIDTH)
    caption.setToolTip(controls[0].toolTip())
    layout = row(caption, *controls, gap=TIGHT)
    for index in range(len(controls)):
        layout.setStretch(index + 1, 1)
    made = QWidget()
    made.setLayout(layout)
    return made
