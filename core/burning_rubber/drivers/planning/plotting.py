"""Choosing a ruler: estimates and the odds of every roll make a short list, and the real rules drive it."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.burning_rubber.commit import trace
from core.burning_rubber.constants import CLICK, Ruler
from core.burning_rubber.drivers.costs import PACE, crash_cost
from core.burning_rubber.drivers.maps.surroundings import Surroundings
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimates, MoveEstimator, estimator_of, longest_move
from core.burning_rubber.drivers.planning.rating import Rater, ShortList
from core.burning_rubber.drivers.rulers import Pricing, Rulers, few_rulers, many_rulers, rulers_toward, variations
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Race
from core.plane import Pose, toward, turn_between

_SHARPEST_BEARING = 6  # a car is not racing as usual if the road ahead lies more clicks than this to one side
_TRIALS = 4
_SECOND_THOUGHTS = 3
_AT_A_LOSS = 0.9  # turns worse than the racing line promised; from this much, the search is widened
_MOST_REFINED = 0.15  # turns; small changes seldom gain more


class Plan(NamedTuple):
    turns: float  # to go after this one, on average over the rolls
    ruler: Ruler
    speed: int  # the likeliest
    drift: bool
    end: Pose  # at that speed: where the move ends, and the way that the car is then going
    wall: float | None = None  # how far the car gets, if it hits one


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
        if surroundings:
            self.estimator = MoveEstimator(race, seat, style, longest_move(race, seat), surroundings)
        else:
            self.estimator = estimator_of(race, seat, style)
        self.rater = Rater(race, self.estimator)

    @cached_property
    def promised(self) -> float:
        """Turns to go, this one too, by the racing line alone."""
        return self.estimator.surroundings.to_go.turns_from(self.car.pose, self.car.speed)

    def estimate(self) -> float:
        """Turns to go after the best of a few rulers, none of which is driven."""
        return self._rated(few_rulers(self.estimator.length, self.pricing)).turns[0]

    def plans(self, count: int = 1, to_beat: float = math.inf) -> list[Plan]:
        """The best few that end in different places, the best first. None at all, if they are far from `to_beat`."""
        length = self.estimator.length
        if self.car.sworn is not None:
            sworn = self.rater.short_list(self.estimator.estimate_one(self.car.sworn, self.pricing))
            return [self._drive(sworn, 0)._replace(ruler=self.car.sworn)]
        rounds = [self._first_round()]
        if rounds[0].turns[0] > to_beat + _MOST_REFINED:
            return []
        for _ in range(self.style.refinements):
            estimates, columns, turns, _ = rounds[-1]
            if not self.style.looks_ahead and self._shortfall(turns[0]) < _AT_A_LOSS:
                break
            # Where every hinge is paid for, a move cannot cheaply be put right, so it is worth a wider search.
            varied = 2 * count + 2 * (self.style.looks_ahead or self.pricing.cornering == "every-hinge")
            best = [estimates.ruler(column) for column in columns[:varied]]
            rounds.append(self._rated(variations(best, length, self.pricing)))
        if min(each.turns[0] for each in rounds) > to_beat:
            return []
        plans = latest = self._tried(rounds, count)
        # A corner of the car may clip what the estimates miss, and then the whole short list tends to clip it.
        stock = None
        for _ in range(_SECOND_THOUGHTS):
            if latest[0].wall is None:
                break
            if (
                stock := self._ruled_out(stock or self._whole_stock.estimates, latest[0].ruler, latest[0].wall)
            ) is None:
                break
            latest = self._tried([self.rater.short_list(stock)], count)
            plans = min(plans, latest, key=lambda each: each[0].turns)
        return plans

    def motion(self, ruler: Ruler, speed: int, *, drift: bool) -> Motion:
        """What the rules make of a move."""
        return trace(self.race, self.seat, ruler, toward(self.car.heading) * speed, drift=drift)

    def _rated(self, rulers: Rulers) -> ShortList:
        return self.rater.short_list(self.estimator.estimate(rulers))

    def _shortfall(self, turns: float) -> float:
        """How much worse a move is than the racing line promised, for a car that can go no faster than this one."""
        return turns + 1 - self.promised - max(0, PACE - 1 - self.estimator.length) / PACE

    @cached_property
    def _whole_stock(self) -> ShortList:
        return self._rated(many_rulers(self.estimator.length, self.pricing))

    def _first_round(self) -> ShortList:
        """In ordinary racing, only the rulers that follow the road and are cheap to steer are estimated."""
        estimator = self.estimator
        surroundings = estimator.surroundings
        may_pit = surroundings.near_pit and (self.car.in_pit or estimator.pit_turns() < self.promised - 0.5)
        if self.style.looks_ahead or may_pit:
            return self._whole_stock
        route, along = surroundings.way
        ahead = route.line.pose(along + estimator.length).at - self.car.at
        bearing = round(turn_between(self.car.heading, ahead.heading) / CLICK)
        if abs(bearing) > _SHARPEST_BEARING or not self.car.speed:
            return self._whole_stock
        usual = self._rated(rulers_toward(estimator.length, self.pricing, bearing))
        return usual if self._shortfall(usual.turns[0]) < _AT_A_LOSS else self._whole_stock

    def _ruled_out(self, estimates: MoveEstimates, ruler: Ruler, wall: float) -> MoveEstimates | None:
        """Marks every ruler that begins like one that hits a wall as doing so too. None if that is no news."""
        hinges = min(int(wall), self.estimator.length - 1)
        begins = np.array([*ruler, *[0] * hinges][:hinges], np.int8)[:, None]
        alike = (estimates.clicks[1 : hinges + 1] == begins).all(axis=0)
        misjudged = estimates.clear & alike & (self.estimator.speeds > hinges)
        if not misjudged.any():
            return None
        crashes = self.estimator.surroundings.to_go.standing + crash_cost(self.estimator.speeds)
        turns = np.where(misjudged, crashes, estimates.turns).astype(np.float32)
        clear = estimates.clear & ~misjudged
        return estimates._replace(turns=turns, clear=clear, shoots=estimates.shoots & clear, amended=True)

    def _tried(self, rounds: list[ShortList], count: int) -> list[Plan]:
        """Drives the likeliest rulers of the last round and of the first, and keeps the best few."""
        plans: list[Plan] = []
        # Variations tend to share a fault, so the stock gets its own trials.
        for listed in (rounds[-1], rounds[0]) if len(rounds) > 1 else rounds:
            for place, guess in enumerate(listed.turns[: _TRIALS + 2 * count]):
                if len(plans) >= count and plans[count - 1].turns <= guess + 0.02:
                    break
                plan = self._drive(listed, place)
                twins = [old for old in plans if _alike(old, plan)]
                if all(plan.turns < old.turns for old in twins):
                    plans = sorted([plan, *(old for old in plans if old not in twins)], key=lambda plan: plan.turns)
        return plans[:count]

    def _drive(self, listed: ShortList, place: int) -> Plan:
        """Puts what the rules say about its likeliest speed in place of the estimate, until the two agree."""
        estimates = listed.estimates.only(listed.columns[place])
        ruler = estimates.ruler(0)
        self.estimator.remember(ruler, self.pricing, estimates)
        drift = self.pricing.drift
        rolls = self.rater.odds.rolls
        by_roll = listed.by_roll[place]
        speed = rolls.likeliest(by_roll.argmin(axis=0))
        if not drift and not self.style.looks_ahead and self.estimator.is_sure(estimates, speed):
            return Plan(listed.turns[place], ruler, speed, drift, self.estimator.end_of(estimates, speed))
        turns = estimates.turns.copy()
        pips = estimates.pips.copy()
        driven: dict[int, Motion] = {}
        while speed not in driven:
            motion = driven[speed] = self.motion(ruler, speed, drift=drift)
            corrected = estimates.clear[speed, 0] and self.estimator.correct(turns, speed, motion)
            if corrected or pips[speed, 0] != motion.cost:
                pips[speed] = motion.cost
                by_roll = self.rater.by_roll(turns, pips, self.rater.shots(estimates))[:, :, 0]
                speed = rolls.likeliest(by_roll.argmin(axis=0))
        motion = driven[speed]
        end = Pose(motion.end.at, motion.end.heading - motion.swing)
        wall = motion.travelled if motion.contact and motion.contact.car is None else None
        return Plan(float(rolls.mean(np.minimum.reduce(by_roll))), ruler, speed, drift, end, wall)


def _alike(a: Plan, b: Plan) -> bool:
    return math.dist(a.end.at, b.end.at) < 0.4 and abs(a.end.heading - b.end.heading) < 1


def best_plans(planner: Planner, count: int = 1) -> list[Plan]:
    """The planner's best few and, where a drift is allowed and might do better, the best few drifts; the best first."""
    plans = planner.plans(count)
    race = planner.race
    seat = planner.seat
    route, along = planner.estimator.surroundings.way
    if may_drift(race, seat) and route.line.bend_ahead(along, 2 * planner.estimator.length):
        to_beat = math.inf if planner.style.looks_ahead or len(plans) < count else plans[-1].turns
        drifting = Planner(race, seat, planner.style, drift=True)
        plans += [plan for plan in drifting.plans(count, to_beat) if plan.ruler]
    return sorted(plans, key=lambda plan: plan.turns)[:count]
