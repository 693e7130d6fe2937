"""The ways into the lab."""

from collections.abc import Callable
from functools import partial

from app.game.table.setup.forms import picker
from app.lab.lab import Lab
from app.lab.plans import Plan, all_shipped, car_trial, track_trial
from app.lab.results import Results
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.basic import label
from core.burning_rubber.analysis.contest import DEFAULT_TRACK
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.house_rules import HouseRules
from core.car.design import CarDesign
from core.files.errors import Problem
from core.track.circuit import Circuit


def lab(shell: Window) -> Screen:
    return Lab(shell)


def judge_track(shell: Window, circuit: Circuit) -> None:
    """Starts at once, over the screen that asked."""
    if plan := _planned(shell, partial(track_trial, circuit)):
        shell.push(Results(shell, "Is this a good track?", plan))


def race_car(shell: Window, design: CarDesign, rules: HouseRules | None = None) -> None:
    """Starts at once, over the screen that asked, on the first shipped circuit that has room for the car."""
    tracks = all_shipped("tracks", Circuit)

    def first_that_fits() -> Plan:
        problems: list[Problem] = []
        for stem in sorted(tracks, key=lambda stem: stem != DEFAULT_TRACK):
            try:
                return car_trial(design, tracks[stem], rules or HouseRules())
            except UnfitToRace as unfit:
                problems = problems or unfit.problems
        raise UnfitToRace(problems)

    if plan := _planned(shell, first_that_fits):
        shell.push(CarTrial(shell, plan, list(tracks.values())))


class CarTrial(Results):
    """Choosing another track starts it again."""

    def __init__(self, shell: Window, plan: Plan, circuits: list[Circuit]) -> None:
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
            self.shell.replace(moved := CarTrial(self.shell, plan, self._circuits))
            moved.track.setFocus()


def _planned(shell: Window, make: Callable[[], Plan]) -> Plan | None:
    try:
        return make()
    except UnfitToRace as unfit:
        shell.complain("\n".join(f"Cannot race: {problem.message}." for problem in unfit.problems))
        return None
