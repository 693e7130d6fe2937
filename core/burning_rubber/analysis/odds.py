"""Exact odds before the roll. The rules are asked about every roll that can matter; none is restated here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.burning_rubber.analysis.advice import all_jobs
from core.burning_rubber.analysis.rolls import FACES, rolls_of
from core.burning_rubber.commit import Jobs, Shift, die_value, shifted, speeds, trace
from core.burning_rubber.constants import Ruler, speed_of
from core.burning_rubber.fire import DOUSES_ON
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.shooting import aim, shot_dice, shots_for
from core.burning_rubber.state import CarDie, Race, State, Turn
from core.burning_rubber.top_speed import HARMS_ON
from core.car.catalogue import Role
from core.plane import Vec, toward

_SHOTS = np.array([shots_for(pips) for pips in FACES])
Whole = NDArray[np.int64]


class SpeedOdds(NamedTuple):
    speed: int
    motion: Motion
    offered: float  # the chance that the dice allow this speed at all
    holds: float  # that they allow it, and the Yellow pays for the whole move
    engine: float  # that driving it then costs a die


@lru_cache(maxsize=64)
def _every_roll(
    dice: tuple[CarDie, ...], weapon: int | None, yellows: int
) -> tuple[tuple[CarDie, ...], Whole, NDArray[np.float64]]:
    """The dice that can get a job; a row of faces for each roll, with a last column of 0 for no die; the chances."""
    groups = [([d for d in dice if d.color == color], keep) for color, keep in (("yellow", yellows), ("green", 1))]
    groups += [([d for d in dice if d.color == "red" and d.part == weapon], 1)]
    kept, rolls = rolls_of([*groups, ([d for d in dice if d.color == "white"], 2)])
    return kept, np.array([(*roll, 0) for roll in rolls]), np.array(list(rolls.values()))


class _Table:
    """For every roll and every way to give its dice jobs: what the Yellow counts, and the speeds that are allowed."""

    def __init__(self, race: Race, seat: int, weapon: int | None) -> None:
        car = race.cars[seat]
        yellows = 1 + bool(weapon is not None and race.parts(seat, Role.CO_DRIVER))
        self.dice, self.faces, self.chances = _every_roll(race.dice(seat), weapon, yellows)
        turn = Turn(seat, car.pose, car.marker, 0, (), None if weapon is None else seat, weapon, self.dice)
        self._race = replace(race, turn=turn)
        self._ranges: dict[tuple[bool, bool], Whole] = {}
        self.jobs = all_jobs(self._race)
        self.worth = np.array([die_value(self._showing({0: face}), 0) for face in FACES])
        self.yellow = np.array([self.worth[self.shown(jobs.yellow)] for jobs in self.jobs])
        self.slowest, self.fastest = np.stack([self._speeds(jobs) for jobs in self.jobs], axis=1)

    def shown(self, die: int | None) -> Whole:
        return self.faces[:, -1 if die is None else die]

    def allows(self, speed: int) -> NDArray[np.bool_]:
        return np.asarray((self.slowest <= speed) & (speed <= self.fastest))

    def _showing(self, faces: dict[int, int]) -> Race:
        dice = tuple(die._replace(face=faces.get(index, 0)) for index, die in enumerate(self.dice))
        return replace(self._race, turn=replace(self._race.this_turn, dice=dice))

    def _speeds(self, jobs: Jobs) -> Whole:
        """They hang on one face: the Green's or, with no Green, the Yellow's."""
        car = self._race.cars[self._race.this_turn.seat]
        die = jobs.yellow if jobs.green is None else jobs.green
        spare = any(each.color in ("green", "white") and n not in jobs for n, each in enumerate(self.dice))
        if (key := (jobs.green is None, spare)) not in self._ranges:
            slide = speed_of(shifted(car, Shift(), coasting=jobs.green is None))
            found = [[slide] if car.state == State.SKIDDING else speeds(self._showing({die: n}), jobs) for n in FACES]
            self._ranges[key] = np.array([[each[0] for each in found], [each[-1] for each in found]])
        return self._ranges[key][:, self.shown(die)]


class Odds:
    """For one car that is about to plot. In a skid they are for a marker that is not shifted."""

    def __init__(self, race: Race, seat: int, *, drift: bool = False) -> None:
        self._race = race
        self._drift = drift
        self._seat = seat
        self._car = race.cars[seat]
        self._table = _Table(race, seat, None)
        self._armed: dict[int, _Table] = {}
        self.speeds = range(int(self._table.slowest.min()), int(self._table.fastest.max()) + 1)

    def _velocity(self, speed: int) -> Vec:
        if self._car.state == State.SKIDDING:
            return shifted(self._car, Shift(), coasting=speed < self._car.speed)
        return toward(self._car.heading) * speed

    def _pays(self, speed: int, cost: int) -> NDArray[np.bool_]:
        return np.asarray((self._table.allows(speed) & (self._table.yellow >= cost)).any(axis=0))

    def at(self, ruler: Ruler, speed: int, motion: Motion | None = None) -> SpeedOdds:
        """The odds of one ruler at one speed. `motion` saves tracing the move again."""
        motion = motion or trace(self._race, self._seat, ruler, self._velocity(speed), drift=self._drift)
        offered, holds = (float(self._table.chances @ self._pays(speed, cost)) for cost in (0, motion.cost))
        over = 0 if motion.ending in (Ending.FINISH, Ending.PIT) else max(0, speed - self._race.top_speed(self._seat))
        return SpeedOdds(speed, motion, offered, holds, 1 - ((HARMS_ON - 1) / 6) ** over)

    def every_speed(self, ruler: Ruler) -> list[SpeedOdds]:
        return [self.at(ruler, speed) for speed in self.speeds]

    def some_safe_speed(self, odds: Sequence[SpeedOdds]) -> float:
        """The chance that the roll leaves a speed at which the car neither crashes nor loses control."""
        clear = [self._pays(each.speed, each.motion.cost) for each in odds if each.motion.ending != Ending.CRASH]
        return float(self._table.chances @ np.any(clear, axis=0)) if clear else 0.0

    def mean_hits(self, odds: SpeedOdds, target: int, weapon: int) -> float:
        """The mean hits that this move deals, before any jink. A roll that fails the move counts as none."""
        if odds.motion.ending in (Ending.CRASH, Ending.FINISH, Ending.PIT):
            return 0.0
        each_shot = self._hits_a_shot(odds, target, weapon)
        if not each_shot.any():
            return 0.0
        if weapon not in self._armed:
            self._armed[weapon] = _Table(self._race, self._seat, weapon)
        table = self._armed[weapon]
        best = np.full(len(table.faces), -1)
        hits = np.zeros(len(table.faces))
        for jobs, yellow, allowed in zip(table.jobs, table.yellow, table.allows(odds.speed), strict=True):
            left = yellow - odds.motion.cost
            red = table.shown(jobs.red)
            shots = _SHOTS.take(np.maximum(left, table.worth[table.shown(jobs.co_driver)]), mode="clip")
            idle = sum(table.shown(n) for n, die in enumerate(table.dice) if die.color == "white" and n not in jobs)
            douses = np.asarray(idle >= DOUSES_ON) * (self._car.flames > 0)
            merit = np.where(allowed & (left >= 0), 1000 * douses + 10 * red * shots + left, -1)
            hits = np.where(merit > best, shots * each_shot[red], hits)
            best = np.maximum(best, merit)
        return float(table.chances @ hits)

    def hits_if_held(self, odds: SpeedOdds, target: int, weapon: int) -> float:
        """The mean hits over only the rolls that make this move."""
        return self.mean_hits(odds, target, weapon) / odds.holds if odds.holds else 0.0

    def _hits_a_shot(self, odds: SpeedOdds, target: int, weapon: int) -> NDArray[np.float64]:
        """For each face of the Red, from the better of the two places."""
        race = self._race
        car = self._car
        end = odds.motion.end
        onward = self._velocity(odds.speed) if car.state == State.SKIDDING else odds.motion.onward(odds.speed)
        moved = replace(car, at=end.at, heading=end.heading, velocity=onward, level=odds.motion.spot.level)
        turn = Turn(self._seat, car.pose, car.marker, 0, target=target, weapon=weapon, start_level=car.level)
        after = replace(race, cars=tuple(moved if each is car else each for each in race.cars), turn=turn)
        aims = [found for early in (False, True) if (found := aim(after, from_start=early))]
        reach = race.design(self._seat).parts[weapon].range
        gunnery = race.rules.gunnery

        def mean(red: int) -> float:
            shots = (each._replace(dice=shot_dice(red, reach, each.distance, gunnery)) for each in aims)
            return max((shot.mean_hits for shot in shots), default=0.0)

        return np.array([mean(red) for red in FACES])
