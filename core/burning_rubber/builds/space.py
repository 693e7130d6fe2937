"""The builds, the rivals and the circuits of one search, as `core.lab.search` asks for them."""

from collections.abc import Sequence

import numpy as np

from core.burning_rubber.builds.bodywork import car_of
from core.burning_rubber.builds.build import legal_builds
from core.burning_rubber.builds.traits import traits
from core.burning_rubber.contest import RaceContest
from core.burning_rubber.entry import UnfitToRace, entry_problems
from core.burning_rubber.game import BurningRubber
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.files.errors import Problem
from core.track.circuit import Circuit

DRIVER = "pro"
SEATS = 4


def _setup(circuit: Circuit, cars: Sequence[CarDesign], rules: HouseRules) -> Setup:
    return Setup(circuit, tuple(Entrant(car.name, car, DRIVER) for car in cars), circuit.laps, rules)


def rivals_for(circuit: Circuit, rules: HouseRules, cars: Sequence[CarDesign]) -> list[int]:
    """The indexes of the cars that can race a build there. Raises UnfitToRace if they cannot fill a race."""
    smallest = CarDesign("The smallest car")
    if problems := entry_problems(_setup(circuit, [smallest] * SEATS, rules)):
        raise UnfitToRace(problems[:1])
    fit: list[int] = []
    for index, car in enumerate(cars):
        # The grid's boxes are sized for the longest and the widest car, which may be two cars.
        known = [cars[each] for each in fit] or [smallest]
        longest = max(known, key=lambda each: each.length)
        widest = max(known, key=lambda each: each.width)
        if not entry_problems(_setup(circuit, [car, longest, widest, smallest], rules)):
            fit.append(index)
    if len(fit) < SEATS - 1:
        raise UnfitToRace([Problem(f"fewer than {SEATS - 1} shipped cars fit {circuit.name}; choose a wider track")])
    return fit


class RaceBuilds:
    """An entrant is a number: the builds come first, and then the rivals."""

    game = BurningRubber.key
    seats = SEATS

    def __init__(self, circuits: Sequence[Circuit], rules: HouseRules, rivals: Sequence[CarDesign]) -> None:
        """Raises UnfitToRace."""
        fit = [rivals_for(circuit, rules, rivals) for circuit in circuits]
        self.circuits = tuple(circuits)
        self.rules = rules
        self.builds = legal_builds(rules)
        self.kinds = [build.kind for build in self.builds]
        self.traits = np.array([traits(build) for build in self.builds], float)
        self.rivals = [[len(self.builds) + index for index in indexes] for indexes in fit]
        self._rival_cars = tuple(rivals)

    def car(self, entrant: int) -> CarDesign:
        if entrant >= len(self.builds):
            return self._rival_cars[entrant - len(self.builds)]
        return car_of(self.builds[entrant], self.rules.prices)

    def contest(self, track: int, entrants: Sequence[int]) -> RaceContest:
        return RaceContest(_setup(self.circuits[track], [self.car(each) for each in entrants], self.rules))
