"""Parts for a game's page of the New race screen."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from app import settings
from app.widgets.basic import STRETCH, Button, Cell, button, column, frame, label, row, scrolling, styled
from app.widgets.fitted_box import FittedBox
from app.widgets.icons import icon, set_icon
from app.widgets.theme import GAP, PAD, theme
from core.engine.drivers import Computer

RuleChoices = Mapping[str, tuple[str, Mapping[str, str]]]  # by key: a title, and each value in plain words
_CARD_WIDTH = 296


class PresetNote(NamedTuple):
    whose: str
    about: str


class RulePreset(Protocol):
    """A game's house rules, read by key."""

    def value(self, key: str) -> str: ...


def card(title: str, *cells: Cell) -> QFrame:
    return frame(column(label(title, "title"), *cells, margin=PAD), "card")


def picker() -> QComboBox:
    return FittedBox()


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


class _PresetButton(Button):
    """A preset's name, with whose it is and a line on what it is."""

    def __init__(self, name: str, note: PresetNote) -> None:
        super().__init__(name)
        styled(self, "preset")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"{note.whose}. {note.about}")
        self.about = label(note.about, "muted", wrap=True)
        self._words = column(row(STRETCH, label(note.whose, "caption")), self.about, gap=GAP - 2, margin=GAP + 2)
        self.setLayout(self._words)

    def sizeHint(self) -> QSize:
        width = _CARD_WIDTH - 2 * PAD - 2
        return QSize(width, max(self._words.heightForWidth(width), super().sizeHint().height()))


class RulesCard(QFrame):
    """House rules in plain words. It starts with the first preset; with `notes`, the single rules are folded away."""

    changed = Signal()

    def __init__(
        self, choices: RuleChoices, presets: Mapping[str, RulePreset], notes: Mapping[str, PresetNote] | None = None
    ) -> None:
        super().__init__()
        self.presets = {name: {key: rules.value(key) for key in choices} for name, rules in presets.items()}
        self._choices = choices
        self._values: dict[str, str] = {}
        self.pickers: dict[str, QComboBox] = {}  # made when they are first unfolded
        self.preset_buttons = {name: _PresetButton(name, notes[name]) if notes else button(name) for name in presets}
        for name, each in self.preset_buttons.items():
            each.setCheckable(True)
            each.clicked.connect(lambda _=False, name=name: self.set_values(self.presets[name]))
        self._list = column()
        self._fields = scrolling(frame(column(self._list, STRETCH, gap=0)))
        self.unfold = button("Change single rules", icon="down")
        self.unfold.setCheckable(True)
        self.unfold.toggled.connect(self._show_fields)
        cells: list[Cell] = [(column if notes else row)(*self.preset_buttons.values()), self.unfold, self._fields]
        layout = column(label("House rules", "title"), *cells, margin=PAD)
        layout.setStretchFactor(self._fields, 1)
        layout.addStretch(0)
        styled(self, "card").setLayout(layout)
        self.setFixedWidth(_CARD_WIDTH)
        self.unfold.setVisible(bool(notes))
        self.set_values({})
        self._show_fields(not notes)

    def values(self) -> dict[str, str]:
        return dict(self._values)

    def set_values(self, values: Mapping[str, object]) -> None:
        """No values mean the first preset. Otherwise a missing key, as in older settings, means its standard value."""
        values = values or next(iter(self.presets.values()))
        for key, (_, words) in self._choices.items():
            self._values[key] = next((value for value in words if value == values.get(key)), next(iter(words)))
        self._show_values()
        if self._values not in self.presets.values():
            self.unfold.setChecked(True)

    def _show_fields(self, unfolded: bool) -> None:
        if unfolded and not self.pickers:
            self._make_pickers()
        self._fields.setVisible(unfolded)
        set_icon(self.unfold, "up" if unfolded else "down")
        for each in self.findChildren(_PresetButton):
            each.about.setVisible(not unfolded)
            each.updateGeometry()

    def _make_pickers(self) -> None:
        before: QWidget = self.unfold
        for key, (title, words) in self._choices.items():
            made = self.pickers[key] = picker()
            for value, text in words.items():
                made.addItem(text, value)
            made.setCurrentIndex(list(words).index(self._values[key]))
            made.setAccessibleName(title)
            made.currentIndexChanged.connect(partial(self._take_choice, key))
            self._list.addLayout(column(label(title, "muted"), made, gap=2))
            self.setTabOrder(before, made)
            before = made

    def _take_choice(self, key: str, index: int) -> None:
        self._values[key] = self.pickers[key].itemData(index)
        self._show_values()

    def _show_values(self) -> None:
        for key, each in self.pickers.items():
            with QSignalBlocker(each):
                each.setCurrentIndex(list(self._choices[key][1]).index(self._values[key]))
        for name, preset in self.preset_buttons.items():
            preset.setChecked(self.presets[name] == self._values)
        self.changed.emit()
