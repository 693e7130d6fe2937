"""The lab's first screen: its form, and the button that runs the races."""

from PySide6.QtWidgets import QSizePolicy

from app.game.table.setup.forms import last_form, remember_form
from app.lab.charts import LETTERS
from app.lab.form import KEY, LabForm
from app.lab.lab_plan import MAX_SEED, LabPlan, differences, new_seed
from app.lab.race_runner import MAX_RACES
from app.lab.results_screen import ResultsScreen
from app.lab.search_setup_screen import SearchSetupScreen
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import button, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.number_field import NumberField, WholeNumberField
from app.widgets.preview import drawing_previews
from app.widgets.theme import GAP, PAD
from core.burning_rubber.game import BurningRubber

_ABOUT = "The computer races these cars again and again, from every place on the grid, and charts what happens."


class LabScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Lab")
        self.subtitle.setText("Hundreds of races of Burning Rubber, in minutes")
        self.add_commands(
            [
                Command("start", "File", "Run the races", self._start, ("Ctrl+Return",), "play"),
                Command("search", "Lab", "Find the best car", self._find_best_car, ("Ctrl+F",), "trophy"),
            ]
        )
        self.add_tools("search", text=True)
        self.add_tools("rules", text=True)
        self.form = LabForm()
        self.verdict = label(wrap=True)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        races = last_form(KEY).get("races")
        self.races = WholeNumberField(1, MAX_RACES, step=100)
        self.races.setValue(max(1, min(races, MAX_RACES)) if isinstance(races, int) else 200)
        self.races.setToolTip("For each set of rules. 200 races measure a share of the wins to about 6 points.")
        self.seed = WholeNumberField(0, MAX_SEED)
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
        self.form.changed.connect(self._validate)
        self._validate()

    def _validate(self) -> None:
        problem = self.form.problem()
        sides = [
            f"Rules {letter}, {words}." for letter, words in zip(LETTERS, differences(self.form.setups()), strict=False)
        ]
        styled(self.verdict, "bad" if problem else "muted").setText(problem or "\n".join(sides) or _ABOUT)
        enable_if(self.start, not problem, problem)

    def _start(self) -> None:
        if NumberField.finish_typing() and not self.form.problem():
            remember_form(KEY, self.form.values() | {"races": self.races.value()})
            plan = LabPlan(self.form.setups(), self.races.value(), self.seed.value() or new_seed())
            self.shell.push(ResultsScreen(self.shell, "Lab", plan))

    def _find_best_car(self) -> None:
        self.shell.push(SearchSetupScreen(self.shell))

    def rule_book(self) -> str:
        return BurningRubber.key

    def preparing(self) -> Steps:
        return drawing_previews(self)

    def entered(self) -> None:
        self.start.setFocus()
