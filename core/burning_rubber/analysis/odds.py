"""Exact odds before the roll. The rules are asked about every roll that can matter; none is restated here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.burning_rubber.analysis.advice import all_jobs
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.analysis.rolls import FACES, rolls_of
from core.burning_rubber.commit import Jobs, Shift, braking_pips, die_value, shifted, speeds, trace
from core.burning_rubber.constants import Ruler, speed_of
from core.burning_rubber.fire import DOUSES_ON
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.shooting import aim, shot_dice, shots_for
from core.burning_rubber.state import Car, CarDie, Race, State, Turn
from core.burning_rubber.top_speed import HARMS_ON
from core.car.catalogue import Role
from core.plane import EPS, Vec, toward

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
        self.green = np.array([self.worth[self.shown(jobs.green)] for jobs in self.jobs])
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
        self._shots: dict[tuple[int, int, int], NDArray[np.float64]] = {}
        self._chances_to_pay: dict[tuple[int, int], float] = {}
        self._rolls_with: dict[tuple[int, int | None], NDArray[np.bool_]] = {}
        self.chances = self._table.chances  # of each roll
        self.best_yellow = int(self._table.yellow.max())
        self.best_green = int(self._table.green.max())
        self.speeds = range(int(self._table.slowest.min()), int(self._table.fastest.max()) + 1)

    def _velocity(self, speed: int) -> Vec:
        if self._car.state == State.SKIDDING:
            return shifted(self._car, Shift(), coasting=speed < self._car.speed)
        return toward(self._car.heading) * speed

    def _pays(self, speed: int, cost: int) -> NDArray[np.bool_]:
        return np.asarray((self._table.allows(speed) & (self._table.yellow >= cost)).any(axis=0))

    def _chance_to_pay(self, speed: int, cost: int) -> float:
        if (key := (speed, cost)) not in self._chances_to_pay:
            self._chances_to_pay[key] = float(self._table.chances @ self._pays(speed, cost))
        return self._chances_to_pay[key]

    def at(self, ruler: Ruler, speed: int, motion: Motion | None = None) -> SpeedOdds:
        """The odds of one ruler at one speed. `motion` saves tracing the move again."""
        motion = motion or trace(self._race, self._seat, ruler, self._velocity(speed), drift=self._drift)
        offered, holds = (self._chance_to_pay(speed, cost) for cost in (0, motion.cost))
        over = 0 if motion.ending in (Ending.FINISH, Ending.PIT) else max(0, speed - self._race.top_speed(self._seat))
        return SpeedOdds(speed, motion, offered, holds, 1 - ((HARMS_ON - 1) / 6) ** over)

    def every_speed(self, ruler: Ruler) -> list[SpeedOdds]:
        return [self.at(ruler, speed) for speed in self.speeds]

    def some_safe_speed(self, odds: Sequence[SpeedOdds]) -> float:
        """The chance that the roll leaves a speed at which the car neither crashes nor loses control."""
        clear = [self._pays(each.speed, each.motion.cost) for each in odds if each.motion.ending != Ending.CRASH]
        return float(self._table.chances @ np.any(clear, axis=0)) if clear else 0.0

    def finishes(self, odds: SpeedOdds) -> float:
        """For a move that gets over the line: the chance of doing so on its ruler at any speed."""
        if self._car.state == State.SKIDDING:
            return odds.holds
        # A faster car takes the same way to the line, and differs only in its braking.
        on_the_way = odds.motion.cost - braking_pips(self._car, odds.speed)
        fast_enough = [speed for speed in self.speeds if speed >= odds.motion.travelled - EPS]
        paid = [self._pays(speed, on_the_way + braking_pips(self._car, speed)) for speed in fast_enough]
        return float(self.chances @ np.any(paid, axis=0)) if paid else 0.0

    def rolls_with(self, yellow: int, green: int | None) -> NDArray[np.bool_]:
        """Which rolls have a Yellow that counts this much and, unless it is None, a Green that does."""
        if (key := (yellow, green)) not in self._rolls_with:
            enough = self._table.yellow >= yellow
            if green is not None:
                enough &= self._table.green >= max(1, green)
            self._rolls_with[key] = np.asarray(enough.any(axis=0))
        return self._rolls_with[key]

    def mean_hits(self, odds: SpeedOdds, target: int, weapon: int) -> float:
        """The mean hits that this move deals, before any jink. A roll that fails the move counts as none."""
        if odds.motion.ending in (Ending.CRASH, Ending.FINISH, Ending.PIT):
            return 0.0
        after = after_move(self._race, self._seat, odds.motion, self._velocity(odds.speed))
        each_shot = hits_a_shot(after, self._car, target, weapon)
        return float(self.shots_by_red(odds.speed, odds.motion.cost, weapon) @ each_shot) if each_shot.any() else 0.0

    def hits_if_held(self, odds: SpeedOdds, target: int, weapon: int) -> float:
        """The mean hits over only the rolls that make this move."""
        return self.mean_hits(odds, target, weapon) / odds.holds if odds.holds else 0.0

    def shots_by_red(self, speed: int, cost: int, weapon: int) -> NDArray[np.float64]:
        """For each face of the Red, the mean shots that are fired with it after a move of this speed and cost."""
        if (key := (speed, cost, weapon)) not in self._shots:
            self._shots[key] = self._count_shots(*key)
        return self._shots[key]

    def _count_shots(self, speed: int, cost: int, weapon: int) -> NDArray[np.float64]:
        if weapon not in self._armed:
            self._armed[weapon] = _Table(self._race, self._seat, weapon)
        table = self._armed[weapon]
        best = np.full(len(table.faces), -1)
        best_red = np.zeros(len(table.faces), int)
        best_shots = np.zeros(len(table.faces))
        for jobs, yellow, allowed in zip(table.jobs, table.yellow, table.allows(speed), strict=True):
            left = yellow - cost
            red = table.shown(jobs.red)
            shots = _SHOTS.take(np.maximum(left, table.worth[table.shown(jobs.co_driver)]), mode="clip")
            idle = sum(table.shown(n) for n, die in enumerate(table.dice) if die.color == "white" and n not in jobs)
            douses = np.asarray(idle >= DOUSES_ON) * (self._car.flames > 0)
            merit = np.where(allowed & (left >= 0), 1000 * douses + 10 * red * shots + left, -1)
            best_red = np.where(merit > best, red, best_red)
            best_shots = np.where(merit > best, shots, best_shots)
            best = np.maximum(best, merit)
        return np.asarray(np.bincount(best_red, table.chances * best_shots, len(FACES)), np.float64)


def hits_a_shot(after: Race, before: Car, target: int, weapon: int) -> NDArray[np.float64]:
    """For each face of the Red, a shot's mean hits from the better end of the move that `before` has just made."""
    turn = Turn(before.seat, before.pose, before.marker, 0, target=target, weapon=weapon, start_level=before.level)
    aims = [found for early in (False, True) if (found := aim(replace(after, turn=turn), from_start=early))]
    reach = after.design(before.seat).parts[weapon].range

    def mean(red: int) -> float:
        shots = (each._replace(dice=shot_dice(red, reach, each.distance, after.rules.gunnery)) for each in aims)
        return max((shot.mean_hits for shot in shots), default=0.0)

    return np.array([mean(red) for red in FACES])
