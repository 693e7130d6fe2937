"""Whom to shoot, and from where."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import hits_cost, rivalry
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


@lru_cache(maxsize=256)
def _mean_dice(faces: range, weapon_range: int, gunnery: str) -> Array:
    rows = [[shot_dice(red, weapon_range, half / 2 + 0.25, gunnery) for red in faces] for half in range(_DISTANCES)]
    return np.asarray(np.mean(rows, axis=1, dtype=np.float32))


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
            hits = _mean_dice(faces, part.range, race.rules.gunnery) * (
                _USUAL_SHOTS / (6 if too_fast(race, target) else 3)
            )
            worth = hits_cost(race, target, np.clip(hits - _DODGED, 0, 8)) * (
                aggression * rivalry(race, seat, target) / _USUAL_SHOTS
            )
            option = ShotOption(target, weapon, complex(*other.marker), worth, 0.0)
            early = 0.0 if car.in_pit else float(option.from_end(np.array(complex(*car.marker))))
            found.append(option._replace(from_start=_through(race, seat, target, car.at, early)))
    return found


def best_shot(race: Race, seat: int, found: list[ShotOption], end: Vec, marker: Vec) -> ShotOption | None:
    """The best of them for a move that ends here; None if there is nothing in range."""

    def worth(option: ShotOption) -> float:
        late = float(option.from_end(np.array(complex(*marker))))
        return max(option.from_start, _through(race, seat, option.target, end, late))

    most, best = max(((worth(option), index) for index, option in enumerate(found)), default=(0.0, 0))
    return found[best] if most else None
