"""What the lab is asked to race, and how the results are to be judged."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal, TypeVar

from app.lab import verdicts
from core.burning_rubber.contest import RaceContest
from core.burning_rubber.entry import UnfitToRace, entry_problems
from core.burning_rubber.game import BurningRubber
from core.burning_rubber.house_rules import CHOICES, GRAND_PRIX, TITLED_PRESETS, HouseRules
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.documents import read_shipped
from core.files import folders
from core.files.errors import Problem
from core.lab.races import Experiment
from core.lab.tally import Tally
from core.track.circuit import Circuit
from core.track.geometry.grid import grid_boxes

T = TypeVar("T")
DRIVER = "pro"
TRIAL_RACES = 72  # with four seats and nine shipped cars, each then races as often from each place
_TRIAL_SEATS = 4
MAX_SEED = 999_999


def new_seed() -> int:
    return secrets.randbelow(MAX_SEED) + 1


@dataclass(frozen=True)
class LabPlan:
    setups: tuple[Setup, ...]  # one, or two that differ in their house rules
    races: int
    seed: int = field(default_factory=new_seed)
    seats: int | None = None
    subject: Literal["field", "car", "solo", "track"] = "field"  # a car on trial is the first entrant

    @property
    def regulars(self) -> int:
        return int(self.subject == "car")

    def experiments(self) -> list[Experiment]:
        return [
            Experiment(BurningRubber.key, RaceContest(setup), self.races, self.seed, None, self.seats, self.regulars)
            for setup in self.setups
        ]

    @property
    def names(self) -> list[str]:
        """The entrants' names, with their drivers if those differ."""
        setup = self.setups[0]
        if len({entrant.computer for entrant in setup.entrants}) == 1:
            return list(setup.names)
        driven = tuple(replace(each, name=f"{each.name} ({each.computer})") for each in setup.entrants)
        return list(replace(setup, entrants=driven).names)

    def judge(self, tallies: Sequence[Tally]) -> verdicts.Verdict:
        if len(tallies) > 1:
            return verdicts.of_rules(tallies[0], tallies[1], self.names)
        if self.subject == "car":
            return verdicts.of_car(tallies[0], self.names)
        laps = None if self.setups[0].circuit.stage else self.setups[0].laps
        if self.subject == "solo":
            return verdicts.of_solo(tallies[0], self.names[0], laps)
        if self.subject == "track":
            return verdicts.of_track(tallies[0], laps)
        return verdicts.of_field(tallies[0], self.names, laps)


def differences(setups: Sequence[Setup]) -> list[str]:
    """For each of two setups, its preset if both have one, or else the rules that the other does not share."""
    titles = [title for setup in setups for title, rules in TITLED_PRESETS.items() if rules == setup.rules]
    if len(set(titles)) > 1:
        return titles
    keys = [key for key in CHOICES if len({setup.rules.value(key) for setup in setups}) > 1]
    words = [[(CHOICES[key][0], CHOICES[key][1][setup.rules.value(key)]) for key in keys] for setup in setups]
    return ["; ".join(f"{title}: {value}".lower() for title, value in each) for each in words if each]


def all_shipped(shelf: str, kind: type[T]) -> dict[str, T]:
    """By their stems."""
    designs = {path.stem: read_shipped(path) for path in folders.files_in(folders.shipped(shelf))}
    return {stem: design for stem, design in designs.items() if isinstance(design, kind)}


def car_trial(design: CarDesign, circuit: Circuit, rules: HouseRules) -> LabPlan:
    """Plans races of this car against the shipped cars in turn. Raises UnfitToRace."""
    rivals = [car for car in all_shipped("cars", CarDesign).values() if car != design]
    name = design.name + " (yours)" * any(car.name == design.name for car in rivals)
    alone = Setup(circuit, (Entrant(name, design, DRIVER),), circuit.laps, rules)
    if problems := entry_problems(alone):
        raise UnfitToRace(problems)
    setup = replace(alone, entrants=alone.entrants + _those_that_fit(alone, rivals))
    if (seats := _seats(setup)) < 2:
        raise UnfitToRace([Problem(f"the grid of {circuit.name} has no room for a rival; make the car smaller")])
    return LabPlan((setup,), TRIAL_RACES, seats=seats, subject="car")


def solo_trial(design: CarDesign, circuit: Circuit, rules: HouseRules) -> LabPlan:
    """Plans races of this car with the circuit to itself. Raises UnfitToRace."""
    setup = Setup(circuit, (Entrant(design.name, design, DRIVER),), circuit.laps, rules)
    if problems := entry_problems(setup):
        raise UnfitToRace(problems)
    return LabPlan((setup,), TRIAL_RACES, subject="solo")


def track_trial(circuit: Circuit) -> LabPlan:
    """Plans races of the shipped cars, in turn, on this circuit. Raises UnfitToRace."""
    empty = Setup(circuit, (), circuit.laps, GRAND_PRIX)
    setup = replace(empty, entrants=_those_that_fit(empty, list(all_shipped("cars", CarDesign).values())))
    return LabPlan((setup,), TRIAL_RACES, seats=_seats(setup), subject="track")


def _those_that_fit(setup: Setup, cars: Sequence[CarDesign]) -> tuple[Entrant, ...]:
    entrants = [Entrant(car.name, car, DRIVER) for car in cars]
    problems = [entry_problems(replace(setup, entrants=(entrant,))) for entrant in entrants]
    if all(problems):
        raise UnfitToRace(problems[0])
    return tuple(entrant for entrant, faults in zip(entrants, problems, strict=True) if not faults)


def _seats(setup: Setup) -> int:
    """As many as the grid holds, whichever of the cars meet."""
    lengths, widths = map(set, zip(*(entrant.design.size for entrant in setup.entrants), strict=True))
    boxes = (len(grid_boxes(setup.road, size)) for size in product(lengths, widths))
    return max(1, min(_TRIAL_SEATS, len(setup.entrants), *boxes))
