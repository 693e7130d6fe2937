"""The lab runs that the garage and the track editor start: one car's trial, and one track's."""

from collections.abc import Callable
from functools import partial

from app.game.table.setup.forms import picker
from app.lab.lab_plan import LabPlan, all_shipped, car_trial, track_trial
from app.lab.results_screen import ResultsScreen
from app.shell.window import Window
from app.widgets.basic import label
from core.burning_rubber.contest import DEFAULT_TRACK
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.house_rules import GRAND_PRIX, HouseRules
from core.car.design import CarDesign
from core.files.errors import Problem
from core.track.circuit import Circuit


def judge_track(shell: Window, circuit: Circuit) -> None:
    """Opens the results screen, and starts racing the shipped cars on this circuit."""
    if plan := _planned(shell, partial(track_trial, circuit)):
        shell.push(ResultsScreen(shell, "Is this a good track?", plan))


def race_car(shell: Window, design: CarDesign, rules: HouseRules | None = None) -> None:
    """Opens the results screen, and races the car on the first shipped circuit that has room for it."""
    tracks = all_shipped("tracks", Circuit)

    def first_that_fits() -> LabPlan:
        problems: list[Problem] = []
        for stem in sorted(tracks, key=lambda stem: stem != DEFAULT_TRACK):
            try:
                return car_trial(design, tracks[stem], rules or GRAND_PRIX)
            except UnfitToRace as unfit:
                problems = problems or unfit.problems
        raise UnfitToRace(problems)

    if plan := _planned(shell, first_that_fits):
        shell.push(CarTrialScreen(shell, plan, list(tracks.values())))


class CarTrialScreen(ResultsScreen):
    """Choosing another track starts it again."""

    def __init__(self, shell: Window, plan: LabPlan, circuits: list[Circuit]) -> None:
        super().__init__(shell, "Against the shipped cars", plan)
        self._circuits = circuits
        self.track = picker()
        self.track.addItems([circuit.name for circuit in circuits])
        self.track.setCurrentIndex(circuits.index(plan.setups[0].circuit))
        self.track.setAccessibleName("Track")
        self.track.setFixedWidth(220)
        self.track.activated.connect(self._move)
        self.foot.addWidget(label("Try it on"))
        self.foot.addWidget(self.track)

    def _move(self, index: int) -> None:
        setup = self.plan.setups[0]
        circuit = self._circuits[index]
        self.track.setCurrentIndex(self._circuits.index(setup.circuit))
        trial = partial(car_trial, setup.entrants[0].design, circuit, setup.rules)
        if circuit != setup.circuit and (plan := _planned(self.shell, trial)) and self.may_leave():
            self.shell.replace(moved := CarTrialScreen(self.shell, plan, self._circuits))
            moved.track.setFocus()


def _planned(shell: Window, make: Callable[[], LabPlan]) -> LabPlan | None:
    try:
        return make()
    except UnfitToRace as unfit:
        shell.complain("\n".join(f"Cannot race: {problem.message}." for problem in unfit.problems))
        return None
