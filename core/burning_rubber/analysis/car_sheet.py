"""What a car can do, exactly. The rules are asked about a race that holds only this car; nothing here knows them."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.burning_rubber.analysis.advice import all_jobs, speed_range
from core.burning_rubber.analysis.rolls import FACES, rolls_of
from core.burning_rubber.commit import candidates
from core.burning_rubber.constants import MAX_CLICKS, PIPS, count_hits
from core.burning_rubber.damage import GiveUp, would_wreck
from core.burning_rubber.entry import empty_race
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.shooting import Aim, Shoot, shot_dice, shots_for
from core.burning_rubber.state import CarDie, Entrant, Race, Setup, Turn
from core.car.catalogue import Role
from core.car.design import CarDesign, Part
from core.plane import ZERO, Vec
from core.track.circuit import Circuit, RoadPoint

DISTANCES = range(29)  # no weapon hurts beyond these
RAM_GAP = 4  # units between the two markers, in the ram that the sheet gives a figure for
_ANY_CIRCUIT = Circuit("", (RoadPoint(0, 0, 8), RoadPoint(40, 0, 8), RoadPoint(0, 40, 8)), smooth=False)
_CRUISING = 5  # any speed would do that is neither a standstill nor near the limit


@dataclass(frozen=True)
class CarSheet:
    top_speed: int
    acceleration: float  # the mean of the most speed that it can gain in a turn on a straight
    holds: tuple[float, ...]  # the chance that it can pay for a bend of 1, 2, 3 and 4 clicks
    hits_taken: int  # the most that it survives, fire aside
    ram_hits: float  # the mean that it deals in a ram at `RAM_GAP`
    weapons: dict[int, tuple[float, ...]]  # by part: mean hits in a straight turn at each distance, before any jink

    @property
    def hits_dealt(self) -> tuple[float, ...]:
        """With the best weapon for each distance."""
        return tuple(max((hits[distance] for hits in self.weapons.values()), default=0.0) for distance in DISTANCES)


def car_sheet(design: CarDesign, rules: HouseRules = HouseRules()) -> CarSheet:  # noqa: B008 (it is frozen)
    """A car's figures under these rules. They are cached by its dice, so moving or painting a part costs no sums."""
    working = {index: part for index, part in enumerate(design.parts) if part.role != Role.DECORATION}
    parts = tuple(Part("", part.role, (1, 1), sides=part.sides, range=part.range) for part in working.values())
    sheet = _sheet(CarDesign("", parts=parts, whites=design.whites, off_road=design.off_road), rules)
    indexes = list(working)
    return replace(sheet, weapons={indexes[index]: hits for index, hits in sheet.weapons.items()})


@lru_cache(maxsize=256)
def _sheet(design: CarDesign, rules: HouseRules) -> CarSheet:
    race = _cruising(design, rules)
    weapons = {index: hits_dealt(design, rules, index) for index in race.parts(0, Role.RANGED)}
    return CarSheet(race.top_speed(0), _acceleration(race), _holds(race), _hits_taken(race), _ram_hits(race), weapons)


def _cruising(design: CarDesign, rules: HouseRules) -> Race:
    race = empty_race(Setup(_ANY_CIRCUIT, (Entrant("", design),), 1, rules))
    car = replace(race.cars[0], velocity=Vec(_CRUISING, 0))
    return replace(race, cars=(car,), turn=Turn(0, car.pose, car.marker, 0, dice=race.dice(0)))


def _in_turn(race: Race, **changes: object) -> Race:
    return replace(race, turn=replace(race.this_turn, **changes))  # type: ignore[arg-type]


def _colored(race: Race, color: str) -> list[CarDie]:
    return [die for die in race.this_turn.dice if die.color == color]


def _holds(race: Race) -> tuple[float, ...]:
    _, rolls = rolls_of([([race.this_turn.dice[die] for die in candidates(race, "yellow")], 1)])
    costs = (PIPS[clicks] for clicks in range(1, MAX_CLICKS + 1))
    return tuple(sum((chance for (best,), chance in rolls.items() if best >= cost), 0.0) for cost in costs)


def _acceleration(race: Race) -> float:
    """Any Yellow pays for going straight, so its face does not matter."""
    yellow = tuple(die._replace(face=PIPS[0]) for die in _colored(race, "yellow")[:1])
    dice, rolls = rolls_of([(_colored(race, "green"), 1), (_colored(race, "white"), 2)])
    mean = 0.0
    for faces, chance in rolls.items():
        rolled = tuple(die._replace(face=face) for die, face in zip(dice, faces, strict=True))
        mean += chance * (speed_range(_in_turn(race, dice=yellow + rolled))[-1] - _CRUISING)
    return mean


def _hits_taken(race: Race) -> int:
    hit = GiveUp(0, 1, "shot")
    hits = 0
    while spare := [loss for loss in hit.options(race) if not would_wreck(race, 0, loss)]:
        race = hit.resolve(race, spare[0]).state
        hits = hits + 1
    return hits


def _ram_hits(race: Race) -> float:
    """A hit die for each unit between the markers, and for each pip of the best contact weapon."""
    _, rolls = rolls_of([([CarDie("red", part.sides) for part in race.parts(0, Role.CONTACT).values()], 1)])
    best = sum(chance * sum(faces) for faces, chance in rolls.items())
    return (RAM_GAP + best) * count_hits((1, 2, 3, 4, 5, 6)) / 6


@lru_cache(maxsize=64)
def _volleys(design: CarDesign, rules: HouseRules) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For a car whose first part shoots: each kind of roll, as the most shots for each face of Red; and its chance."""
    race = _cruising(design, rules)
    own = [die for die in race.this_turn.dice if die.part == 0]
    yellows = 1 + bool(race.parts(0, Role.CO_DRIVER))
    dice, rolls = rolls_of([(_colored(race, "yellow"), yellows), (own, 1), (_colored(race, "white"), 2)])
    faces = np.array([(*roll, 0) for roll in rolls])  # the last column is for a job that has no die
    turns = [[_in_turn(race, pips=yellow - PIPS[0], co_driver_pips=second) for second in FACES] for yellow in FACES]
    shots = np.array([[shots_for(Shoot(0).pips(turn)) for turn in row] for row in turns])
    most = np.zeros((len(rolls), len(FACES)), dtype=np.int64)
    for jobs in all_jobs(_in_turn(race, dice=dice, target=1, weapon=0)):
        fired = shots[faces[:, jobs.yellow], faces[:, -1 if jobs.co_driver is None else jobs.co_driver]]
        cells = np.arange(len(rolls)), faces[:, jobs.red]
        most[cells] = np.maximum(most[cells], fired)
    kinds, kind_of_roll = np.unique(most, axis=0, return_inverse=True)
    return kinds, np.bincount(kind_of_roll.ravel(), list(rolls.values())).astype(np.float64)


def hits_dealt(design: CarDesign, rules: HouseRules, weapon: int) -> tuple[float, ...]:
    """A weapon's mean hits at each distance, with the jobs that hurt most for each roll."""
    payers = (part for part in design.parts if part.role in (Role.YELLOW, Role.CO_DRIVER))
    shots, chances = _volleys(replace(design, parts=(replace(design.parts[weapon], range=0), *payers)), rules)
    reach = design.parts[weapon].range
    aims = [[Aim(ZERO, far, shot_dice(red, reach, far, rules.gunnery), False) for far in DISTANCES] for red in FACES]
    each_shot = np.array([[aim.mean_hits for aim in row] for row in aims])
    return tuple(float(mean) for mean in chances @ (shots[:, :, None] * each_shot).max(axis=1))
