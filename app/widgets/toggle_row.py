"""Buttons side by side, of which one is down."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.widgets.basic import button, row
from app.widgets.theme import TIGHT

V = TypeVar("V")


class ToggleRow(QWidget, Generic[V]):
    """A press only requests a value. Call `show_value` to set which button is down."""

    def __init__(self, captions_and_tips: Mapping[V, tuple[str, str]], choose: Callable[[V], object]) -> None:
        super().__init__()
        self.buttons = {
            value: button(caption, partial(choose, value), tip=tip)
            for value, (caption, tip) in captions_and_tips.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click does not take the keyboard focus
        self.setLayout(row(*self.buttons.values(), gap=TIGHT))

    def show_value(self, chosen: V) -> None:
        for value, each in self.buttons.items():
            each.setChecked(value == chosen)
