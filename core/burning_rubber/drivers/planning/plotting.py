"""Choosing a ruler: estimates and the odds of every roll make a short list, and the real rules drive it."""

from typing import NamedTuple

import numpy as np

from core.burning_rubber.commit import trace
from core.burning_rubber.constants import MAX_SPEED, Ruler
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, spin_cost
from core.burning_rubber.drivers.maps.raster import running
from core.burning_rubber.drivers.maps.surroundings import Surroundings
from core.burning_rubber.drivers.planning.move_estimates import FINISHED, MoveEstimates, MoveEstimator
from core.burning_rubber.drivers.planning.targeting import SHOTS
from core.burning_rubber.drivers.roll_outcomes import BEST_FACE, outcomes_of
from core.burning_rubber.drivers.rulers import Pricing, Rulers, few_rulers, many_rulers, variations
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.plane import toward

_SHORTLIST = 24
_TRIALS = 4
_SECOND_THOUGHTS = 3
_GOOD_ENOUGH = 0.2  # turns worse than the racing line promised
_NEVER = 1e6


class Plan(NamedTuple):
    turns: float  # to go after this one, on average over the rolls
    ruler: Ruler
    speed: int  # the likeliest
    motion: Motion  # at that speed
    share: float  # of the rolls that lead to it
    drift: bool


def longest_move(race: Race, seat: int) -> int:
    """The highest speed that is worth considering."""
    car = race.cars[seat]
    dashes = race.setup.goal - car.progress < 4 * PACE
    green = max((die.sides for die in race.dice(seat) if die.color in ("green", "white")), default=1) + car.boost
    return max(1, car.speed, min(MAX_SPEED, car.speed + green, race.top_speed(seat) + (green if dashes else 0)))


class Planner:
    """Finds the best rulers for one driving car."""

    def __init__(
        self, race: Race, seat: int, style: Style, surroundings: Surroundings | None = None, *, drift: bool = False
    ) -> None:
        self.pricing = Pricing(race.rules.cornering, drift)
        self.race = race
        self.seat = seat
        self.style = style
        self.car = race.cars[seat]
        self.estimator = MoveEstimator(race, seat, style, longest_move(race, seat), surroundings)
        self.outcomes = outcomes_of(
            race.turn.dice if race.turn and race.turn.seat == seat and race.turn.dice else race.dice(seat)
        )
        speeds = self.estimator.speeds[:, 0]
        rise = speeds - self.car.speed
        greens = np.maximum(rise - self.car.boost, 1) * (rise >= 0)
        self.yellows = self.outcomes.yellows.take(greens, axis=1, mode="clip")  # by outcome and speed
        if self.car.speed <= 1:
            self.yellows[:, 1] = np.where(self.yellows[:, 1] < 0, self.outcomes.yellows[:, 0], self.yellows[:, 1])
        self.yellows += np.int16(self.car.boost) * (self.yellows > 0)
        self.offered = self.yellows >= self.estimator.braking[:, 0]
        self._rows = self.yellows * self.offered * len(speeds) + speeds  # no die shows 0, which stands for not offered
        self.spin = (spin_cost(speeds) * style.spin_aversion * (2 if self.car.shaken else 1)).astype(np.float32)[
            :, None
        ]
        self._co_driver = bool(race.parts(seat, Role.CO_DRIVER))

    def _unpaid(self, turns: Array, pips: Array) -> Array:
        return np.asarray(
            np.maximum(turns, self.estimator.surroundings.to_go.standing - 1.5) + self.spin + 0.05 * pips, "f4"
        )

    def by_outcome(self, turns: Array, pips: Array, shot: Array) -> Array:
        """Turns to go, by outcome, speed and ruler."""
        # Outcomes are many, but they differ at one speed only in their Yellow.
        left = np.arange(BEST_FACE + self.car.boost + 1, dtype=np.int16)[:, None, None] - pips.astype(np.int16)
        paid = turns
        if self.estimator.shot_options:
            paid = turns - shot * SHOTS.take(np.maximum(left, 3 * self._co_driver), mode="clip")
        by_yellow = np.where(left >= 0, paid, self._unpaid(turns, pips))
        by_yellow[0] = _NEVER
        return np.asarray(by_yellow.reshape(-1, turns.shape[1]).take(self._rows, axis=0))

    def _shortlist(self, estimates: MoveEstimates, count: int = _SHORTLIST) -> tuple[Array, Array]:
        """The likeliest rulers, the best first, and their turns to go."""
        mean = self.outcomes.mean
        offered = self.offered
        # At first the Yellow and the Green are taken one at a time, as if neither took a die from the other.
        missing = np.where(offered.any(axis=0), 0.12 * (1 - mean(offered)), _NEVER).astype(np.float32)[:, None]
        paid = estimates.turns - 2 * estimates.shot + missing
        pips = estimates.pips
        yellows = np.bincount(self.outcomes.yellows[:, 0] + self.car.boost, self.outcomes.chances)[:, None]
        rulers = len(estimates.columns)
        # For each Yellow, the best that each ruler can do; the last row is for what no Yellow pays.
        best = (self._unpaid(estimates.turns, pips) + missing).min(axis=0)[None].repeat(len(yellows) + 1, axis=0)
        cells = np.minimum(pips, len(yellows), dtype=np.intp) * rulers + np.arange(rulers)
        np.minimum.at(best.ravel(), cells.ravel(), paid.ravel())
        rough = (yellows * running(np.minimum, best[:-1])).sum(axis=0)
        kept = np.argsort(rough, kind="stable")[:count]
        outcomes = self.by_outcome(estimates.turns[:, kept], estimates.pips[:, kept], estimates.shot[:, kept])
        # Of two rulers that do as well, people take the plainer.
        clicks = np.abs(estimates.rulers.clicks[:, estimates.columns[kept]]).sum(axis=0)
        turns = mean(outcomes.min(axis=1)) + 0.001 * clicks
        order = np.argsort(turns, kind="stable")
        return kept[order], turns[order]

    def promised(self) -> float:
        """Turns to go, this one too, by the racing line alone."""
        return self.estimator.surroundings.to_go.turns_from(self.car.pose, self.car.speed)

    def estimate(self) -> float:
        """Turns to go after the best of a few rulers, none of which is driven."""
        estimates = self.estimator.estimate(few_rulers(self.estimator.length, self.pricing), all_of_them=True)
        return float(self._shortlist(estimates, 4)[1][0])

    def plans(self, count: int = 1) -> list[Plan]:
        """The best few that end in different places, the best first."""
        length = self.estimator.length
        if self.car.sworn is not None:
            estimates = self.estimator.estimate(Rulers.only(self.car.sworn, length, self.pricing), all_of_them=True)
            return [self._drive(estimates, 0)._replace(ruler=self.car.sworn)]
        estimates = self.estimator.estimate(many_rulers(length, self.pricing))
        rounds = [(estimates, *self._shortlist(estimates))]
        for _ in range(self.style.refinements):
            estimates, kept, estimated = rounds[-1]
            if not self.style.looks_ahead and estimated[0] + 1 < self.promised() + _GOOD_ENOUGH:
                break
            best = [estimates.rulers.ruler(estimates.columns[each]) for each in kept[: 2 + 2 * count]]
            estimates = self.estimator.estimate(variations(best, length, self.pricing))
            rounds.append((estimates, *self._shortlist(estimates)))
        plans = latest = self._tried(rounds, count)
        # A corner of the car may clip what the estimates miss, and then the whole short list tends to clip it.
        stock = rounds[0][0]
        for _ in range(_SECOND_THOUGHTS):
            if not self._rule_out(stock, latest[0]):
                break
            latest = self._tried([(stock, *self._shortlist(stock))], count)
            plans = min(plans, latest, key=lambda each: each[0].turns)
        return plans

    def _rule_out(self, estimates: MoveEstimates, plan: Plan) -> bool:
        """If the plan hits a wall, marks every ruler that begins alike as doing so. Returns whether that is news."""
        contact = plan.motion.contact
        if contact is None or contact.car is not None:
            return False
        hinges = min(int(plan.motion.travelled), self.estimator.length - 1)
        begins = np.array([*plan.ruler, *[0] * hinges][:hinges], np.int8)[:, None]
        alike = (estimates.rulers.clicks[1 : hinges + 1, estimates.columns] == begins).all(axis=0)
        misjudged = estimates.clear & alike & (self.estimator.speeds > hinges)
        crashes = self.estimator.surroundings.to_go.standing + crash_cost(self.estimator.speeds)
        estimates.turns = np.where(misjudged, crashes, estimates.turns).astype(np.float32)
        estimates.clear = estimates.clear & ~misjudged
        return bool(misjudged.any())

    def _tried(self, rounds: list[tuple[MoveEstimates, Array, Array]], count: int) -> list[Plan]:
        """Drives the likeliest rulers of the last round and of the first, and keeps the best few."""
        plans: list[Plan] = []
        # Variations tend to share a fault, so the stock gets its own trials.
        for estimates, kept, estimated in (rounds[-1], rounds[0]) if len(rounds) > 1 else rounds:
            for each, guess in zip(kept[: _TRIALS + 2 * count].tolist(), estimated.tolist(), strict=False):
                if len(plans) >= count and plans[count - 1].turns <= guess + 0.02:
                    break
                plan = self._drive(estimates, each)
                twins = [old for old in plans if _alike(old, plan)]
                if all(plan.turns < old.turns for old in twins):
                    plans = sorted([plan, *(old for old in plans if old not in twins)], key=lambda plan: plan.turns)
        return plans[:count]

    def _drive(self, estimates: MoveEstimates, each: int) -> Plan:
        """Puts what the rules say about its likeliest speed in place of the estimate, until the two agree."""
        ruler = estimates.rulers.ruler(estimates.columns[each])
        turns, pips, shot = (
            array[:, each : each + 1].copy() for array in (estimates.turns, estimates.pips, estimates.shot)
        )
        driven: dict[int, Motion] = {}
        while True:
            outcomes = self.by_outcome(turns, pips, shot)[:, :, 0]
            shares = np.bincount(outcomes.argmin(axis=1), self.outcomes.chances)
            speed = int(shares.argmax())
            if speed in driven:
                return Plan(
                    float(self.outcomes.mean(outcomes.min(axis=1))),
                    ruler,
                    speed,
                    driven[speed],
                    shares[speed],
                    self.pricing.drift,
                )
            motion = driven[speed] = trace(
                self.race, self.seat, ruler, toward(self.car.heading) * speed, drift=self.pricing.drift
            )
            pips[speed] = motion.cost
            if estimates.clear[speed, each]:
                self.correct(turns[:, 0], speed, motion)

    def correct(self, turns: Array, speed: int, motion: Motion) -> None:
        """Puts into `turns` what the rules say of a move that looked clear."""
        standing = self.estimator.surroundings.to_go.standing - motion.travelled / PACE
        beyond = slice(min(speed, int(motion.travelled) + 1), None)
        if motion.ending == Ending.CRASH and motion.contact:
            speeds = self.estimator.speeds[beyond, 0]
            turns[beyond] = standing + (crash_cost(speeds) if motion.contact.car is None else 0.5 + 0.1 * speeds)
        elif motion.ending == Ending.PIT:
            turns[beyond] = self.estimator.pit_turns()
        elif motion.ending == Ending.FINISH:
            turns[speed] = FINISHED
        elif self.estimator.near_finish and turns[speed] < FINISHED / 2:
            turns[speed] = self.estimator.engine[speed, 0]


def _alike(a: Plan, b: Plan) -> bool:
    return (a.motion.end.at - b.motion.end.at).length < 0.4 and abs(a.motion.end.heading - b.motion.end.heading) < 1


def best_plans(planner: Planner, count: int = 1) -> list[Plan]:
    """The planner's best few and, where a drift is allowed and might do better, the best few drifts; the best first."""
    plans = planner.plans(count)
    race = planner.race
    seat = planner.seat
    route, along = planner.estimator.surroundings.way
    if may_drift(race, seat) and route.line.bend_ahead(along, 2 * planner.estimator.length):
        drifting = Planner(race, seat, planner.style, planner.estimator.surroundings, drift=True)
        plans += [plan for plan in drifting.plans(count) if plan.ruler]
    return sorted(plans, key=lambda plan: plan.turns)[:count]
