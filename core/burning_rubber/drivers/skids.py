"""Catching a skid: which way to swing the car, and how to shift the marker once the dice are down."""

import math
from functools import cache
from itertools import product

import numpy as np

from core.burning_rubber.advice import propose, with_shift
from core.burning_rubber.aiming import swing
from core.burning_rubber.commitment import Commit, Shift, work_out
from core.burning_rubber.drivers.committing import after_mishap, dousing_worth
from core.burning_rubber.drivers.ground import Array, facing_of, running
from core.burning_rubber.drivers.hands import Hands, hands_of
from core.burning_rubber.drivers.outlook import FINISHED
from core.burning_rubber.drivers.rulers import Rulers
from core.burning_rubber.drivers.scene import Scene, scene_of
from core.burning_rubber.drivers.stakes import PACE, crash_cost, engine_cost, speed_worth, spin_cost
from core.burning_rubber.measures import CLICK, MAX_SPEED, Ruler
from core.burning_rubber.motion import Ending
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

    def __init__(self, race: Race, seat: int, scene: Scene | None = None) -> None:
        self._race, self._seat, self._car = race, seat, race.cars[seat]
        self._length = min(MAX_SPEED, self._car.speed + _MOST) + 1
        scene = self.scene = scene or scene_of(race, seat, self._length)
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
        self._ends = scene.at + self._ways * self._distance
        self._path = scene.at + self._ways * np.minimum(np.arange(1, 2 * self._length)[:, None] / 2, self._distance)
        self._engine = engine_cost(race, seat) * np.maximum(0, self._speeds - race.top_speed(seat))

    def _onward(self, rulers: list[Ruler]) -> tuple[Array, Array, Array]:
        """By ruler and shift: turns to go if it meets nothing, the same for what it seems to meet, and the pips."""
        scene, speeds, course = self.scene, self._speeds, np.angle(self._ways, deg=True)
        laid = Rulers.of(rulers, self._length, self._race.rules.cornering)
        hinges = np.minimum(np.arange(1, 2 * self._length)[:, None] // 2, speeds)
        noses = laid.leaving.T * (self._facing * (scene.half_length - scene.half_width / 2))
        nose, path = noses.take(hinges, axis=1).swapaxes(0, 1), self._path[:, None]  # by step, ruler and shift
        cells = np.empty((3, *nose.shape), np.intp)
        cells[0], cells[1], cells[2] = map(scene.room.index, (path + nose, path - nose, path))
        rooms = scene.room.read(cells).min(axis=0) - scene.half_width
        heading = self._car.heading + CLICK * laid.turns[speeds].T
        askew = np.abs((heading - course + 180) % 360 - 180) / CLICK * (speeds > 0)
        grips = askew <= 1 + EPS
        places, paces = (np.concatenate([each] * len(rulers)) for each in (self._ends, speeds))
        turns = scene.to_go.turns(places, np.where(grips, heading, course).ravel(), paces).reshape(grips.shape)
        turns = turns + self._engine
        if not grips.all():
            onward = self._ends + self._ways * np.minimum(np.arange(1, PACE)[:, None], speeds)
            walled = scene.room.read(scene.room.index(onward)).min(axis=0) < 0
            again = 0.4 + 0.05 * askew + speed_worth(self._race, self._seat) / 6 + 0.5 * walled * crash_cost(speeds)
            turns = turns + again * ~grips
        crashes = scene.to_go.standing - running(np.logical_and, rooms > 0).sum(axis=0) / 2 / PACE + crash_cost(speeds)
        pips = np.abs(self.shifts[:, 0]) + self.shifts[:, 1] + laid.pips[speeds].T
        if scene.littered:
            pips = pips + scene.litter(cells.reshape(-1, 1, *grips.shape))[0] * (speeds > 0)  # all steps as one
        return turns, np.where((rooms.min(axis=0) > -0.03) | (speeds == 0), turns, np.maximum(turns, crashes)), pips

    def _by_hand(self, rulers: list[Ruler], hands: Hands) -> tuple[Array, Array]:
        clear, turns, pips = self._onward(rulers)
        forward = self.shifts[:, 2]
        yellows = (hands.yellows[:, np.where(forward < 0, 0, np.maximum(1, 2 * forward - 1))] + 1) // 2
        counts = np.arange(_MOST + 1)[:, None]  # all that a Yellow can count; 0 is for a Green that is not there
        wiped_out = self.scene.to_go.standing + 2 * spin_cost(self._speeds)
        offered = counts >= np.maximum(1, np.abs(self.shifts[:, 0]) + self.shifts[:, 1])
        by_count = np.where(offered, np.where(counts >= pips[:, None], turns[:, None], wiped_out), _NEVER)
        cells = yellows.astype(np.intp) * len(forward) + np.arange(len(forward))
        return by_count.reshape(len(rulers), -1).take(cells, axis=1), clear

    def by_hand(self, ruler: Ruler, hands: Hands) -> tuple[Array, Array]:
        """Turns to go by hand and shift; and by shift, should it prove clear and be paid for."""
        tables, clear = self._by_hand([ruler], hands)
        return tables[0], clear[0]

    def best_ruler(self, leeway: int = 2) -> tuple[float, Ruler, int]:
        """Its turns to go, the ruler, and the likeliest speed. It aims to end within `leeway` clicks of straight."""
        car, hands = self._car, hands_of(self._race.dice(self._seat))
        rulers = [car.sworn] if car.sworn is not None else self._swings(leeway)
        tables = dict(zip(rulers, self._by_hand(rulers, hands)[0], strict=True))
        hopes = {ruler: float(hands.chances @ table.min(axis=1)) for ruler, table in tables.items()}
        best = min(hopes, key=lambda ruler: hopes[ruler])
        speeds = self._speeds[tables[best].argmin(axis=1)]
        return hopes[best], best, int(np.bincount(speeds, hands.chances).argmax())

    def _swings(self, leeway: int) -> list[Ruler]:
        car = self._car
        clicks = round(turn_between(car.heading, car.velocity.heading) / CLICK)
        wanted = {*range(clicks - leeway, clicks + leeway + 1)}
        wanted |= {int(math.copysign(n, clicks)) for n in (0, 1, 2) if leeway > 1}
        return [swing(self._race, self._seat, car.heading + CLICK * each) for each in sorted(wanted, key=abs)]


def choose_shift(race: Race) -> Commit:
    """The commit that leaves a skidding car the fewest turns to go."""
    skid = Skid(race, race.now.seat)
    hands, clear = skid.by_hand(race.now.ruler, hands_of(race.now.dice))
    hopes, best = hands[0], None
    for each in np.argsort(hopes, kind="stable")[:_TRIALS].tolist():
        if hopes[each] >= _NEVER or (best and best[0] <= hopes[each] + 0.01):
            break
        left, back, forward = skid.shifts[each].tolist()
        if commit := with_shift(race, Shift(left, back, max(0, forward)), coasting=forward < 0):
            move = work_out(race, commit)
            turns = clear[each] if move.safe else after_mishap(race, move, skid.scene.to_go.standing)
            turns = FINISHED if move.made.ending == Ending.FINISH else turns - dousing_worth(race, commit)
            if best is None or turns < best[0]:
                best = turns, commit
    return best[1] if best else propose(race)
