"""Catching a skid: which way to swing the car, and how to shift the marker once the dice are down."""

import math
from functools import cache
from itertools import product

import numpy as np

from core.burning_rubber.analysis.advice import propose, with_shift
from core.burning_rubber.analysis.aiming import swing
from core.burning_rubber.commit import Commit, Shift, move_of
from core.burning_rubber.constants import CLICK, MAX_SPEED, Ruler
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, engine_cost, speed_worth, spin_cost
from core.burning_rubber.drivers.maps.raster import facing_of, running
from core.burning_rubber.drivers.maps.surroundings import Surroundings, surroundings_of
from core.burning_rubber.drivers.planning.committing import Foresight, after_mishap, dousing_worth
from core.burning_rubber.drivers.planning.move_estimates import FINISHED
from core.burning_rubber.drivers.roll_outcomes import RollOutcomes, outcomes_of
from core.burning_rubber.drivers.rulers import Pricing, Rulers
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race
from core.plane import EPS, turn_between

_MOST = 4  # half a d8
_TRIALS = 10
_NEVER = 1e6


@cache
def _shifts() -> Array:
    """Rows of left, back and forward, where -1 forward is no Green at all."""
    every = product(range(1 - _MOST, _MOST), range(_MOST), range(-1, _MOST + 1))
    return np.array([row for row in every if abs(row[0]) + row[1] < _MOST])


class Skid:
    """Estimates for every shift of the marker."""

    def __init__(self, race: Race, seat: int, surroundings: Surroundings | None = None) -> None:
        self._race = race
        self._seat = seat
        self._car = race.cars[seat]
        self._length = min(MAX_SPEED, self._car.speed + _MOST) + 1
        surroundings = self.surroundings = surroundings or surroundings_of(race, seat, self._length)
        self._facing = facing_of(self._car.heading)
        left, back, forward = _shifts().T
        steered = complex(*self._car.velocity) + (1j * left - back) * self._facing
        self.shifts = _shifts()[np.abs(steered) + EPS < self._car.speed + 1]
        left, back, forward = self.shifts.T
        velocity = complex(*self._car.velocity) + (np.maximum(forward, 0) - back + 1j * left) * self._facing
        self._ways = np.exp(1j * np.angle(velocity))
        distance = np.clip(np.abs(velocity) - (forward < 0), 0, MAX_SPEED)
        self._speeds = np.floor(distance + EPS).astype(int)
        self._distance = distance * (self._speeds > 0)
        self._ends = surroundings.at + self._ways * self._distance
        self._path = surroundings.at + self._ways * np.minimum(
            np.arange(1, 2 * self._length)[:, None] / 2, self._distance
        )
        # Where every hinge is paid for, a turn brings the nose back by two clicks at most.
        self._click_cost = 0.35 if race.rules.cornering == "every-hinge" else 0.05
        self._engine = engine_cost(race, seat) * np.maximum(0, self._speeds - race.top_speed(seat))

    def _onward(self, rulers: list[Ruler]) -> tuple[Array, Array, Array]:
        """By ruler and shift: turns to go if it meets nothing, the same for what it seems to meet, and the pips."""
        surroundings = self.surroundings
        speeds = self._speeds
        course = np.angle(self._ways, deg=True)
        laid = Rulers.of(rulers, self._length, Pricing(self._race.rules.cornering))
        hinges = np.minimum(np.arange(1, 2 * self._length)[:, None] // 2, speeds)
        noses = laid.leaving.T * (self._facing * (surroundings.half_length - surroundings.half_width / 2))
        nose = noses.take(hinges, axis=1).swapaxes(0, 1)  # by step, ruler and shift
        path = self._path[:, None]
        cells = np.empty((3, *nose.shape), np.intp)
        cells[0], cells[1], cells[2] = map(surroundings.room.index, (path + nose, path - nose, path))
        rooms = surroundings.room.read(cells).min(axis=0) - surroundings.half_width
        heading = self._car.heading + CLICK * laid.turns[speeds].T
        askew = np.abs((heading - course + 180) % 360 - 180) / CLICK * (speeds > 0)
        grips = askew <= 1 + EPS
        places, paces = (np.concatenate([each] * len(rulers)) for each in (self._ends, speeds))
        turns = surroundings.to_go.turns(places, np.where(grips, heading, course).ravel(), paces).reshape(grips.shape)
        turns = turns + self._engine
        if not grips.all():
            onward = self._ends + self._ways * np.minimum(np.arange(1, PACE)[:, None], speeds)
            walled = surroundings.room.read(surroundings.room.index(onward)).min(axis=0) < 0
            again = (
                0.4
                + self._click_cost * askew
                + speed_worth(self._race, self._seat) / 6
                + 0.5 * walled * crash_cost(speeds)
            )
            turns = turns + again * ~grips
        crashes = (
            surroundings.to_go.standing - running(np.logical_and, rooms > 0).sum(axis=0) / 2 / PACE + crash_cost(speeds)
        )
        pips = np.abs(self.shifts[:, 0]) + self.shifts[:, 1] + laid.pips[speeds].T
        if surroundings.littered:
            pips = pips + surroundings.litter(cells.reshape(-1, 1, *grips.shape))[0] * (speeds > 0)  # all steps as one
        return turns, np.where((rooms.min(axis=0) > -0.03) | (speeds == 0), turns, np.maximum(turns, crashes)), pips

    def _by_outcome(self, rulers: list[Ruler], outcomes: RollOutcomes) -> tuple[Array, Array]:
        clear, turns, pips = self._onward(rulers)
        forward = self.shifts[:, 2]
        boost = self._car.boost
        faces = outcomes.yellows[:, np.where(forward < 0, 0, np.maximum(1, 2 * forward - 1 - boost))]
        yellows = np.minimum(_MOST, (faces + boost * (faces > 0) + 1) // 2)
        counts = np.arange(_MOST + 1)[:, None]  # all that a Yellow can count; 0 is for a Green that is not there
        wiped_out = self.surroundings.to_go.standing + 2 * spin_cost(self._speeds)
        offered = counts >= np.maximum(1, np.abs(self.shifts[:, 0]) + self.shifts[:, 1])
        by_count = np.where(offered, np.where(counts >= pips[:, None], turns[:, None], wiped_out), _NEVER)
        cells = yellows.astype(np.intp) * len(forward) + np.arange(len(forward))
        return by_count.reshape(len(rulers), -1).take(cells, axis=1), clear

    def by_outcome(self, ruler: Ruler, outcomes: RollOutcomes) -> tuple[Array, Array]:
        """Turns to go by outcome and shift; and by shift, should it prove clear and be paid for."""
        tables, clear = self._by_outcome([ruler], outcomes)
        return tables[0], clear[0]

    def best_ruler(self, leeway: int = 2) -> tuple[float, Ruler, int]:
        """Its turns to go, the ruler, and the likeliest speed. It aims to end within `leeway` clicks of straight."""
        car = self._car
        outcomes = outcomes_of(self._race.dice(self._seat))
        rulers = [car.sworn] if car.sworn is not None else self._swings(leeway)
        tables = dict(zip(rulers, self._by_outcome(rulers, outcomes)[0], strict=True))
        estimated = {ruler: float(outcomes.mean(table.min(axis=1))) for ruler, table in tables.items()}
        best = min(estimated, key=lambda ruler: estimated[ruler])
        speeds = self._speeds[tables[best].argmin(axis=1)]
        return estimated[best], best, int(np.bincount(speeds, outcomes.chances).argmax())

    def _swings(self, leeway: int) -> list[Ruler]:
        car = self._car
        clicks = round(turn_between(car.heading, car.velocity.heading) / CLICK)
        wanted = {*range(clicks - leeway, clicks + leeway + 1)}
        wanted |= {int(math.copysign(n, clicks)) for n in (0, 1, 2) if leeway > 1}
        return [swing(self._race, self._seat, car.heading + CLICK * each) for each in sorted(wanted, key=abs)]


def choose_shift(race: Race, foresee: Foresight) -> Commit:
    """The commit that leaves a skidding car the fewest turns to go."""
    skid = Skid(race, race.this_turn.seat)
    outcomes, clear = skid.by_outcome(race.this_turn.ruler, outcomes_of(race.this_turn.dice))
    estimated = outcomes[0]
    best = None
    for each in np.argsort(estimated, kind="stable")[:_TRIALS].tolist():
        if estimated[each] >= _NEVER or (best and best[0] <= estimated[each] + 0.01):
            break
        left, back, forward = skid.shifts[each].tolist()
        if commit := with_shift(race, Shift(left, back, max(0, forward)), coasting=forward < 0):
            move = move_of(race, commit)
            standing = skid.surroundings.to_go.standing
            turns = clear[each] + foresee(move) if move.safe else after_mishap(race, move, standing)
            turns = FINISHED if move.made.ending == Ending.FINISH else turns - dousing_worth(race, commit)
            if best is None or turns < best[0]:
                best = turns, commit
    return best[1] if best else propose(race)
