"""The lab runs that the garage and the track editor start: one car's trial, and one track's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox

from app.lab.lab_plan import LabPlan, all_shipped, car_trial, solo_trial, track_trial
from app.lab.results_screen import ResultsScreen
from app.shell.documents.design_picker import DesignPicker
from app.shell.documents.offer import CHECKING, Offer
from app.shell.waiting import wait_for
from app.shell.window import Window
from app.widgets.basic import label
from core.burning_rubber.contest import DEFAULT_TRACK
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.house_rules import GRAND_PRIX, HouseRules
from core.car.design import CarDesign
from core.files.errors import Problem
from core.lab.tally import Tally
from core.track.circuit import Circuit


def judge_track(shell: Window, circuit: Circuit, keep: Callable[[Tally], object] | None = None) -> None:
    """Opens the results screen, and races the shipped cars on this circuit. `keep` gets the tally, which grows."""
    if plan := _planned(shell, partial(track_trial, circuit)):
        shell.push(screen := ResultsScreen(shell, "Is this a good track?", plan))
        if keep:
            keep(screen.runner.tallies[0])


def race_car(shell: Window, design: CarDesign, rules: HouseRules | None = None, circuit: Circuit | None = None) -> None:
    """Opens the results screen, and races the car on this circuit, or the first shipped one that has room for it."""
    shipped = all_shipped("tracks", Circuit)
    usual_first = [shipped[stem] for stem in sorted(shipped, key=lambda stem: stem != DEFAULT_TRACK)]

    def first_that_fits() -> LabPlan:
        problems: list[Problem] = []
        for each in [circuit] if circuit else usual_first:
            try:
                return car_trial(design, each, rules or GRAND_PRIX)
            except UnfitToRace as unfit:
                problems = problems or unfit.problems
        raise UnfitToRace(problems)

    if plan := _planned(shell, first_that_fits):
        shell.push(CarTrialScreen(shell, plan))


class CarTrialScreen(ResultsScreen):
    """Choosing another track, or whether there are rivals, starts it again."""

    def __init__(self, shell: Window, plan: LabPlan) -> None:
        super().__init__(shell, "Against the shipped cars" if plan.subject == "car" else "Against the clock", plan)
        circuits = Offer(self, Circuit)
        circuits.refused.connect(shell.complain)
        self.rivals = QCheckBox("With rivals")
        self.track = DesignPicker(circuits, "Track", DEFAULT_TRACK)
        self.track.setFixedWidth(220)
        self.track.activated.connect(lambda: self._restart(self.track.design, self.rivals.isChecked()))
        self.rivals.clicked.connect(lambda on: self._restart(plan.setups[0].circuit, on))
        self._show_choices()
        for each in (label("Try it on"), self.track, self.rivals):
            self.foot.addWidget(each)

    def _show_choices(self) -> None:
        circuit = self.plan.setups[0].circuit
        self.track.choose_design(circuit, circuit.name)
        self.rivals.setChecked(self.plan.subject == "car")

    def _restart(self, circuit: Circuit, rivals: bool) -> None:
        setup = self.plan.setups[0]
        self._show_choices()  # in case it does not come to that
        if (circuit, rivals) == (setup.circuit, self.rivals.isChecked()):
            return
        trial = partial(car_trial if rivals else solo_trial, setup.entrants[0].design, circuit, setup.rules)
        if (plan := _planned(self.shell, trial)) and self.may_leave():
            self.shell.replace(moved := CarTrialScreen(self.shell, plan))
            (moved.rivals if circuit == setup.circuit else moved.track).setFocus()


def _planned(shell: Window, make: Callable[[], LabPlan]) -> LabPlan | None:
    try:
        return wait_for(CHECKING, make)
    except UnfitToRace as unfit:
        shell.complain("\n".join(f"Cannot race: {problem.message}." for problem in unfit.problems))
        return None
