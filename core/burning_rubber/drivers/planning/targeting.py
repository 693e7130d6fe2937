"""Whom to shoot, and from where."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import harm_cost, harm_of, rivalry
from core.burning_rubber.shooting import BEST_DISTANCE, covered, shot_dice, shots_for, targets, too_fast
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.plane import Vec

SHOTS = np.array([shots_for(pips) for pips in range(9)], np.float32)
_USUAL_SHOTS = 2.5
_DODGED = 0.7  # hits a volley, by a jink of one click
_CHASING_AGGRESSION = 0.5
_DISTANCES = 64


class ShotOption(NamedTuple):
    """One weapon and one target."""

    target: int
    weapon: int
    marker: complex
    worth: Array  # of one shot in the open, for each half unit between the markers
    from_start: float

    def from_end(self, markers: Array) -> Array:
        """The worth of a shot fired with the car's marker at each of these places."""
        return np.asarray(self.worth.take((2 * np.abs(markers - self.marker)).astype(np.intp), mode="clip"))


def shot_worth(options: list[ShotOption], markers: Array) -> Array:
    """The worth of the best shot, from either end of a move that leaves the marker at each of these places."""
    best = np.maximum(options[0].from_end(markers), max(option.from_start for option in options))
    for option in options[1:]:
        np.maximum(best, option.from_end(markers), out=best)
    return np.asarray(best)


def _at(worth: Array, distance: float) -> float:
    return float(worth.item(min(int(2 * distance), _DISTANCES - 1)))


@lru_cache(maxsize=1024)
def _volley_harm(faces: range, weapon_range: int, gunnery: str, fast: bool, body: int) -> Array:
    """For each half unit between the markers."""
    rows = [[shot_dice(red, weapon_range, half / 2 + 0.25, gunnery) for red in faces] for half in range(_DISTANCES)]
    hits = np.mean(rows, axis=1, dtype=np.float32) * (_USUAL_SHOTS / (6 if fast else 3))
    return np.asarray(harm_of(np.clip(hits - _DODGED, 0, 8), body))


def _through(race: Race, seat: int, target: int, place: Vec, worth: float) -> float:
    """Cover halves the hits, unless speed has done so."""
    return worth / 2 if worth and not too_fast(race, target) and covered(race, seat, target, place) else worth


def shot_options(race: Race, seat: int, reach: float, aggression: float) -> list[ShotOption]:
    """Each target and weapon that could score this turn; after the roll, only what was declared."""
    car = race.cars[seat]
    turn = race.turn
    found = []
    if race.rules.gunnery == "chasing":  # a car that is ahead cannot shoot back
        aggression = max(aggression, _CHASING_AGGRESSION)
    rolled = turn is not None and turn.seat == seat and bool(turn.dice)
    if rolled and race.this_turn.target is None:
        return []
    for target in targets(race, seat):
        other = race.cars[target]
        for weapon, part in race.parts(seat, Role.RANGED).items():
            far = (other.marker - car.at).length > 2 * reach + BEST_DISTANCE + part.range + part.sides
            if other.in_pit or race.apart(seat, target) or (far and race.rules.gunnery != "as-printed"):
                continue
            faces = range(2, part.sides + 1)  # a White stands in for the worst
            if rolled:
                if (target, weapon) != (race.this_turn.target, race.this_turn.weapon):
                    continue
                face = next(die.face for die in race.this_turn.dice if die.part == weapon)
                faces = range(face, face + 1)
            harm = _volley_harm(faces, part.range, race.rules.gunnery, too_fast(race, target), other.body)
            worth = harm * (harm_cost(race, target) * aggression * rivalry(race, seat, target) / _USUAL_SHOTS)
            early = 0.0 if car.in_pit else _at(worth, math.dist(car.marker, other.marker))
            from_start = _through(race, seat, target, car.at, early)
            found.append(ShotOption(target, weapon, complex(*other.marker), worth, from_start))
    return found


def best_shot(race: Race, seat: int, found: list[ShotOption], end: Vec, marker: Vec) -> ShotOption | None:
    """The best of them for a move that ends here; None if there is nothing in range."""

    def worth(option: ShotOption) -> float:
        late = _at(option.worth, abs(complex(*marker) - option.marker))
        return max(option.from_start, _through(race, seat, option.target, end, late))

    most, best = max(((worth(option), index) for index, option in enumerate(found)), default=(0.0, 0))
    return found[best] if most else None
