"""Catching a skid: which way to swing the car, and how to shift the marker once the dice are down."""

import math
from functools import cache
from itertools import product

import numpy as np

from core.burning_rubber.analysis.advice import propose, with_shift
from core.burning_rubber.analysis.aiming import swing
from core.burning_rubber.commit import Commit, Shift, face_value, move_of
from core.burning_rubber.constants import CLICK, MAX_SPEED, Ruler
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, engine_costs, speed_worth, spin_cost
from core.burning_rubber.drivers.maps.raster import facing_of, running
from core.burning_rubber.drivers.maps.surroundings import Surroundings, surroundings_of
from core.burning_rubber.drivers.planning.committing import Foresight, after_mishap, dousing_worth
from core.burning_rubber.drivers.planning.move_estimates import FINISHED
from core.burning_rubber.drivers.planning.speed_odds import NEVER
from core.burning_rubber.drivers.roll_outcomes import dice_now, outcomes_of
from core.burning_rubber.drivers.rulers import Pricing, Rulers
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race
from core.plane import EPS, turn_between

_MOST = 4  # half a d8
_POINTS = np.array([1, -1, 0], np.float32).reshape(-1, 1, 1, 1)  # the nose, the tail and the middle
_TRIALS = 10


@cache
def _shifts(yellow: int, green: int, roughly: bool) -> Array:
    """What dice that count so much allow: rows of left, back and forward, where -1 forward is no Green at all."""
    every = product(range(-yellow, yellow + 1), range(yellow + 1), range(-1, green + 1))
    allowed = [(left, back, forward) for left, back, forward in every if abs(left) + back <= yellow]
    usual = [
        (left, back, forward) for left, back, forward in allowed if abs(left) < 2 and forward <= (-1 if back else 1)
    ]
    return np.array(usual if roughly else allowed)


class Skid:
    """Estimates for every shift of the marker or, `roughly`, for the usual few."""

    def __init__(
        self, race: Race, seat: int, style: Style, surroundings: Surroundings | None = None, *, roughly: bool = False
    ) -> None:
        self._race = race
        self._seat = seat
        self._car = race.cars[seat]
        self._length = min(MAX_SPEED, self._car.speed + _MOST) + 1
        surroundings = self.surroundings = surroundings or surroundings_of(race, seat, self._length, style.looks_ahead)
        self._facing = facing_of(self._car.heading)
        dice = dice_now(race, seat)
        self._outcomes = outcomes_of(dice)
        yellow = face_value(int(self._outcomes.yellows.max()), self._car)
        green = max((die.face or die.sides for die in dice if die.color in ("green", "white")), default=0)
        shifts = _shifts(min(_MOST - 1, yellow), min(_MOST, face_value(green, self._car)), roughly)
        left, back, forward = shifts.T
        steered = complex(*self._car.velocity) + (1j * left - back) * self._facing
        legal, legal_with_less = (
            np.abs(each) + EPS < self._car.speed + 1 for each in (steered, steered + self._facing)
        )
        # Back and forward together waste a pip, unless that is what makes a sideways shift legal.
        self.shifts = shifts[legal & ~(legal_with_less & (back > 0) & (forward > 0))]
        left, back, forward = self.shifts.T
        velocity = complex(*self._car.velocity) + (np.maximum(forward, 0) - back + 1j * left) * self._facing
        self._ways = np.exp(1j * np.angle(velocity))
        distance = np.clip(np.abs(velocity) - (forward < 0), 0, MAX_SPEED)
        self._speeds = np.floor(distance + EPS).astype(int)
        self._distance = distance * (self._speeds > 0)
        self._ends = surroundings.at + self._ways * self._distance
        self._steps = np.arange(1, 2 * self._speeds.max() + 3)[:, None]  # of half a unit
        self._path = surroundings.at + self._ways * np.minimum(self._steps / 2, self._distance)
        # Where every hinge is paid for, a turn brings the nose back by two clicks at most.
        self._click_cost = 0.35 if race.rules.cornering == "every-hinge" else 0.05
        self._engine = engine_costs(race, seat).take(np.maximum(0, self._speeds - race.top_speed(seat)))

    def _onward(self, rulers: list[Ruler]) -> tuple[Array, Array, Array]:
        """By ruler and shift: turns to go if it meets nothing, the same for what it seems to meet, and the pips."""
        surroundings = self.surroundings
        speeds = self._speeds
        course = np.angle(self._ways, deg=True)
        laid = Rulers.of(rulers, self._length, Pricing(self._race.rules.cornering))
        hinges = np.minimum(self._steps // 2, speeds)
        noses = laid.by_step(laid.hinges.leaving).T * (self._facing * surroundings.nose)
        nose = noses.take(hinges, axis=1).swapaxes(0, 1)  # by step, ruler and shift
        path = self._path[:, None].astype(np.complex64)
        cells = surroundings.room.index(path + nose * _POINTS)
        rooms = surroundings.room_beside(cells).min(axis=0)
        heading = self._car.heading + CLICK * laid.by_step(laid.hinges.turns)[speeds].T
        askew = np.abs((heading - course + 180) % 360 - 180) / CLICK * (speeds > 0)
        grips = askew <= 1 + EPS
        places, paces = (np.concatenate([each] * len(rulers)) for each in (self._ends, speeds))
        clicks = surroundings.to_go.clicks_of(np.where(grips, heading, course))
        turns = surroundings.to_go.turns(places, clicks.ravel(), paces).reshape(grips.shape)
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
        reached = running(np.logical_and, rooms > 0).sum(axis=0) / 2
        crashes = surroundings.to_go.standing - reached / PACE + crash_cost(speeds)
        pips = np.abs(self.shifts[:, 0]) + self.shifts[:, 1] + laid.pips[speeds].T
        if surroundings.littered:
            pips = pips + surroundings.litter(cells.reshape(-1, 1, *grips.shape))[0] * (speeds > 0)  # all steps as one
        return turns, np.where((rooms.min(axis=0) > -0.03) | (speeds == 0), turns, np.maximum(turns, crashes)), pips

    def _by_outcome(self, rulers: list[Ruler]) -> tuple[Array, Array]:
        clear, turns, pips = self._onward(rulers)
        forward = self.shifts[:, 2]
        boost = self._car.boost
        faces = self._outcomes.yellows[:, np.where(forward < 0, 0, np.maximum(1, 2 * forward - 1 - boost))]
        yellows = np.minimum(_MOST, (faces + boost * (faces > 0) + 1) // 2)
        counts = np.arange(_MOST + 1)[:, None]  # all that a Yellow can count; 0 is for a Green that is not there
        wiped_out = self.surroundings.to_go.standing + 2 * spin_cost(self._speeds)
        offered = counts >= np.maximum(1, np.abs(self.shifts[:, 0]) + self.shifts[:, 1])
        by_count = np.where(offered, np.where(counts >= pips[:, None], turns[:, None], wiped_out), NEVER)
        cells = yellows.astype(np.intp) * len(forward) + np.arange(len(forward))
        return by_count.reshape(len(rulers), -1).take(cells, axis=1), clear

    def by_outcome(self, ruler: Ruler) -> tuple[Array, Array]:
        """Turns to go by outcome and shift; and by shift, should it prove clear and be paid for."""
        tables, clear = self._by_outcome([ruler])
        return tables[0], clear[0]

    def best_ruler(self, leeway: int = 2) -> tuple[float, Ruler, int]:
        """Its turns to go, the ruler, and the likeliest speed. It aims to end within `leeway` clicks of straight."""
        car = self._car
        rulers = [car.sworn] if car.sworn is not None else self._swings(leeway)
        tables, _ = self._by_outcome(rulers)
        estimated = self._outcomes.mean(tables.min(axis=2).T)
        best = int(estimated.argmin())
        speeds = self._speeds[tables[best].argmin(axis=1)]
        return float(estimated[best]), rulers[best], self._outcomes.likeliest(speeds)

    def _swings(self, leeway: int) -> list[Ruler]:
        car = self._car
        clicks = round(turn_between(car.heading, car.velocity.heading) / CLICK)
        wanted = {*range(clicks - leeway, clicks + leeway + 1)}
        wanted |= {int(math.copysign(n, clicks)) for n in (0, 1, 2) if leeway > 1}
        return [swing(self._race, self._seat, car.heading + CLICK * each) for each in sorted(wanted, key=abs)]


def choose_shift(race: Race, style: Style, foresee: Foresight) -> Commit:
    """The commit that leaves a skidding car the fewest turns to go."""
    skid = Skid(race, race.this_turn.seat, style)
    outcomes, clear = skid.by_outcome(race.this_turn.ruler)
    estimated = outcomes[0]
    best = None
    for each in np.argsort(estimated, kind="stable")[:_TRIALS].tolist():
        if estimated[each] >= NEVER or (best and best[0] <= estimated[each] + 0.01):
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
