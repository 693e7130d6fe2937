"""The lab's first screen: the New race form, with only computer drivers, and a second set of house rules."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QSizePolicy, QSpinBox, QStackedWidget

from app.game.burning_rubber.race_form import RaceForm
from app.game.burning_rubber.starting import FIRST_CARS
from app.game.table.forms import RulesCard, keep_form, last_form
from app.lab.charts import LETTERS
from app.lab.plans import DRIVER, MAX_SEED, Plan, differences, new_seed
from app.lab.results import Results
from app.lab.running import MAX_RACES
from app.shell.actions import Command
from app.shell.screen import Screen
from app.shell.theme import GAP, PAD
from app.shell.widgets import button, column, frame, label, row, styled
from app.shell.window import Window
from core.burning_rubber.contest import DEFAULT_TRACK
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.game import BurningRubber
from core.burning_rubber.house_rules import CHOICES, PRESETS, HouseRules
from core.burning_rubber.state import Setup

_KEY = "lab"
_FIRST_TIME = {"players": [{"car": car} for car in FIRST_CARS[:4]], "track": DEFAULT_TRACK}
_ABOUT = "The computer races these cars again and again, from every place on the grid, and charts what happens."


class LabForm(RaceForm):
    def __init__(self) -> None:
        super().__init__()
        presets = {name: {key: rules.value(key) for key in CHOICES} for name, rules in PRESETS.items()}
        self.versus, self.compare = RulesCard(CHOICES, presets), QCheckBox("Compare two sets of rules")
        last = last_form(_KEY).get("versus")
        self.versus.set_values(last if isinstance(last, dict) else presets["Hard corners"])
        self.compare.setFixedHeight(30)
        self._cards, self._tabs = QStackedWidget(), QButtonGroup(self)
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
        self.compare.toggled.connect(self._offer_two)
        self._offer_two()
        for before, after in pairwise([self.laps, self.compare, *self._tabs.buttons()]):
            self.setTabOrder(before, after)
        self.players.add.setText(" Add a car")
        self.players.changed.connect(self._unseat_people)
        self.versus.changed.connect(self.changed)

    def _fill(self, last: dict[str, Any]) -> None:
        super()._fill(last_form(_KEY) or _FIRST_TIME)
        self._unseat_people()

    def _unseat_people(self) -> None:
        for seat in self.players.seats:
            seat.name.hide()
            if seat.driver.currentData() is None:
                seat.driver.setCurrentIndex(seat.driver.findData(DRIVER))
            if seat.driver.itemData(0) is None:
                seat.driver.removeItem(0)
                seat.driver.setToolTip("Which of the computer's drivers, the weakest first")

    def _offer_two(self) -> None:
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


class Lab(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Lab")
        self.subtitle.setText("Hundreds of races of Burning Rubber, in minutes")
        self.add_commands([Command("start", "File", "Run the races", self._start, ("Ctrl+Return",), "play")])
        self.add_tools("rules", text=True)
        self.form, self.verdict = LabForm(), label(wrap=True)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        races = last_form(_KEY).get("races")
        self.races = QSpinBox(minimum=1, maximum=MAX_RACES, singleStep=100)
        self.races.setValue(max(1, min(races, MAX_RACES)) if isinstance(races, int) else 200)
        self.races.setToolTip("For each set of rules. 200 races measure a share of the wins to about 6 points.")
        self.seed = QSpinBox(minimum=0, maximum=MAX_SEED)
        self.seed.setSpecialValueText("New")
        self.seed.setToolTip("One seed always gives the same races.")
        self.races.setAccessibleName("Races")
        self.seed.setAccessibleName("Seed")
        self.start = button("Run the races", self._start, icon="play", look="primary")
        foot = row(self.verdict, row(label("Races"), self.races), row(label("Seed"), self.seed), self.start, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addWidget(self.form, 1)
        self.body.addWidget(frame(foot, "panel"))
        self.form.changed.connect(self._judge)
        self._judge()

    def _judge(self) -> None:
        problem = self.form.problem()
        sides = [
            f"Rules {letter}, {words}." for letter, words in zip(LETTERS, differences(self.form.setups()), strict=False)
        ]
        styled(self.verdict, "bad" if problem else "muted").setText(problem or "\n".join(sides) or _ABOUT)
        self.start.setEnabled(not problem)

    def _start(self) -> None:
        self.races.interpretText()
        self.seed.interpretText()
        if not self.form.problem():
            keep_form(_KEY, self.form.values() | {"races": self.races.value()})
            plan = Plan(self.form.setups(), self.races.value(), self.seed.value() or new_seed())
            self.shell.push(Results(self.shell, "Lab", plan))

    def rule_book(self) -> str:
        return BurningRubber.key

    def entered(self) -> None:
        self.start.setFocus()
