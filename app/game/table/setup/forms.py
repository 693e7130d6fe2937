"""Parts for a game's page of the New race screen."""

import json
from collections.abc import Mapping
from typing import Any, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy

from app import settings
from app.widgets.basic import STRETCH, Cell, button, column, frame, label, row
from app.widgets.icons import icon
from app.widgets.theme import PAD, theme
from core.engine.drivers import Computer

RuleChoices = Mapping[str, tuple[str, Mapping[str, str]]]  # by key: a title, and each value in plain words


class RulePreset(Protocol):
    """A game's house rules, read by key."""

    def value(self, key: str) -> str: ...


def card(title: str, *cells: Cell) -> QFrame:
    return frame(column(label(title, "title"), *cells, margin=PAD), "card")


def picker() -> QComboBox:
    """A combo box that a long name in its list does not widen."""
    made = QComboBox()
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(8)
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    made.setMaxVisibleItems(12)
    return made


def driver_picker(computers: Mapping[str, Computer[Any]], chosen: object = None) -> QComboBox:
    """A combo box whose data is a computer driver's name, or None for a person."""
    made = picker()
    made.setMinimumContentsLength(4)
    made.setAccessibleName("Who drives")
    made.setToolTip("Who drives: a person, or one of the computer's drivers, the weakest first")
    made.addItem("Person", None)
    for name, computer in computers.items():
        made.addItem(icon("computer", theme().faint), name.capitalize(), name)
        made.setItemData(made.count() - 1, f"The computer. {computer.about}", Qt.ItemDataRole.ToolTipRole)
    made.setCurrentIndex(max(0, made.findData(chosen)) if isinstance(chosen, str) else 0)
    return made


def last_form(key: str) -> dict[str, Any]:
    """The values that `remember_form` last stored under this key, or an empty dict."""
    try:
        values = json.loads(settings.recall(f"forms/{key}", "{}"))
    except ValueError:
        return {}
    return values if isinstance(values, dict) else {}


def remember_form(key: str, values: dict[str, Any]) -> None:
    settings.remember(f"forms/{key}", json.dumps(values))


class RulesCard(QFrame):
    """House rules in plain words, with presets."""

    changed = Signal()

    def __init__(self, choices: RuleChoices, presets: Mapping[str, RulePreset]) -> None:
        super().__init__()
        self.presets = {name: {key: rules.value(key) for key in choices} for name, rules in presets.items()}
        self.pickers = {key: picker() for key in choices}
        self.preset_buttons = {name: button(name) for name in presets}
        cells: list[Cell] = [row(*self.preset_buttons.values())]
        for name, each in self.preset_buttons.items():
            each.setCheckable(True)
            each.clicked.connect(lambda _=False, name=name: self.set_values(self.presets[name]))
        for key, (title, words) in choices.items():
            for value, text in words.items():
                self.pickers[key].addItem(text, value)
            self.pickers[key].setAccessibleName(title)
            self.pickers[key].currentIndexChanged.connect(self._tick_matching_preset)
            cells.append(column(label(title, "muted"), self.pickers[key], gap=2))
        self.setLayout(column(card("House rules", *cells, STRETCH)))
        self.setFixedWidth(296)
        self._tick_matching_preset()

    def values(self) -> dict[str, str]:
        return {key: each.currentData() for key, each in self.pickers.items()}

    def set_values(self, values: Mapping[str, object]) -> None:
        for key, each in self.pickers.items():
            each.setCurrentIndex(max(0, each.findData(values.get(key), flags=Qt.MatchFlag.MatchExactly)))
        self._tick_matching_preset()

    def _tick_matching_preset(self) -> None:
        for name, each in self.preset_buttons.items():
            each.setChecked(self.presets[name] == self.values())
        self.changed.emit()
