"""The lab's form: the New race form, with only computer drivers, and a second set of house rules."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QStackedWidget

from app.game.burning_rubber.rules_card import race_rules_card
from app.game.burning_rubber.setup_form import RaceForm
from app.game.table.setup.forms import last_form
from app.game.table.setup.offered_designs import FIRST_CARS
from app.lab.charts import LETTERS
from app.lab.lab_plan import DRIVER, differences
from app.widgets.basic import button, column, frame, row
from app.widgets.theme import GAP
from core.burning_rubber.contest import DEFAULT_TRACK
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.state import Setup

KEY = "lab"
_FIRST_TIME = {"players": [{"car": car} for car in FIRST_CARS[:4]], "track": DEFAULT_TRACK}


class LabForm(RaceForm):
    def __init__(self) -> None:
        super().__init__()
        self.versus = race_rules_card()
        self.compare = QCheckBox("Compare two sets of rules")
        last = last_form(KEY).get("versus")
        self.versus.set_values(last if isinstance(last, dict) else self.versus.presets["By the book"])
        self.compare.setFixedHeight(30)
        self._cards = QStackedWidget()
        self._tabs = QButtonGroup(self)
        for index, letter in enumerate(LETTERS):
            self._tabs.addButton(tab := button(letter, tip=f"Show rules {letter}"), index)
            tab.setCheckable(True)
            tab.setFixedWidth(40)
        side = frame(column(row(self.compare, *self._tabs.buttons(), gap=GAP // 2), self._cards))
        side.setFixedWidth(self.rules.width())
        if layout := self.layout():
            layout.replaceWidget(self.rules, side)
        self._cards.addWidget(self.rules)
        self._cards.addWidget(self.versus)
        self._tabs.idClicked.connect(self._cards.setCurrentIndex)
        self.compare.setChecked(isinstance(last, dict))
        self.compare.toggled.connect(self._show_comparison)
        self._show_comparison()
        for before, after in pairwise([self.laps, self.compare, *self._tabs.buttons()]):
            self.setTabOrder(before, after)
        self.players.add.setText(" Add a car")
        self.players.changed.connect(self._remove_person_choice)
        self.versus.changed.connect(self.changed)

    def _fill(self, last: dict[str, Any]) -> None:
        super()._fill(last_form(KEY) or _FIRST_TIME)
        self._remove_person_choice()

    def _remove_person_choice(self) -> None:
        for seat in self.players.seats:
            seat.name.hide()
            if seat.driver.currentData() is None:
                seat.driver.setCurrentIndex(seat.driver.findData(DRIVER))
            if seat.driver.itemData(0) is None:
                seat.driver.removeItem(0)
                seat.driver.setToolTip("Which of the computer's drivers, the weakest first")

    def _show_comparison(self) -> None:
        two = self.compare.isChecked()
        self._tabs.button(int(two)).click()
        for tab in self._tabs.buttons():
            tab.setVisible(two)
        self.changed.emit()

    def setups(self) -> tuple[Setup, ...]:
        setup = self.setup()
        return (setup, replace(setup, rules=HouseRules.of(self.versus.values())))[: 1 + self.compare.isChecked()]

    def problem(self) -> str:
        setups = self.setups()
        if len(setups) > 1 and not differences(setups):
            return "Rules A and B are the same: change one of them."
        for letter, setup in zip(LETTERS, setups, strict=False):
            for problem in entry_problems(setup):
                return f"Cannot start{f' under rules {letter}' * (len(setups) > 1)}: {problem.message}."
        return ""

    def values(self) -> dict[str, Any]:
        players = [{"car": seat.car.currentData(), "driver": seat.driver.currentData()} for seat in self.players.seats]
        rules = {"rules": self.rules.values(), "versus": self.versus.values() if self.compare.isChecked() else None}
        return {"players": players, "track": self.track.currentData(), "laps": self.laps.value(), **rules}
