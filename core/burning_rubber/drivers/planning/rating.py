"""Rates estimated moves over every roll. For each, the driver will take the best speed that the dice allow."""

from typing import NamedTuple

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimates, MoveEstimator
from core.burning_rubber.drivers.planning.speed_odds import NEVER, speed_odds
from core.burning_rubber.drivers.planning.targeting import SHOTS, shot_options, shot_worth
from core.burning_rubber.drivers.roll_outcomes import dice_now, outcomes_of
from core.burning_rubber.state import Race
from core.car.catalogue import Role

_SHORTLIST = {"sharpest-hinge": 16, "every-hinge": 32}
_USUAL_SHOTS = 2


class ShortList(NamedTuple):
    """The likeliest rulers of some estimates, the best first."""

    estimates: MoveEstimates
    columns: list[int]  # of the estimates
    turns: list[float]  # to go, on average over the rolls
    by_roll: list[Array]  # the same by speed and roll


class Rater:
    """For one driving car, with its dice as they are: still to be rolled, or down."""

    def __init__(self, race: Race, estimator: MoveEstimator) -> None:
        seat = estimator.seat
        style = estimator.style
        car = race.cars[seat]
        self._estimator = estimator
        outcomes = outcomes_of(dice_now(race, seat), max(1, estimator.length - car.speed))
        self.odds = speed_odds(outcomes, car.speed, car.boost, estimator.length)
        self.shot_options = shot_options(race, seat, estimator.length, style.aggression) if style.shoots else []
        self._listed = _SHORTLIST[race.rules.cornering]
        self._spin = self.odds.spin * (style.spin_aversion * (2 if car.shaken else 1))
        self._co_drivers_pips = 3 * bool(race.parts(seat, Role.CO_DRIVER))

    def shots(self, estimates: MoveEstimates) -> Array | None:
        """By speed and ruler, the worth of each shot that is left over. None if there is nobody to shoot."""
        if not self.shot_options:
            return None
        markers = estimates.markers * self._estimator.facing + self._estimator.surroundings.at
        return np.asarray(shot_worth(self.shot_options, markers) * estimates.shoots)

    def _unpaid(self, turns: Array, pips: Array) -> Array:
        stopped = self._estimator.surroundings.to_go.standing - 1.5
        return np.asarray(np.maximum(turns, stopped) + self._spin + np.float32(0.05) * pips)

    def by_roll(self, turns: Array, pips: Array, shots: Array | None) -> Array:
        """Turns to go, by speed, roll and ruler."""
        # Rolls are many, but they differ at one speed only in their Yellow.
        left = self.odds.faces - pips
        paid = turns
        if shots is not None:
            paid = turns - shots * SHOTS.take(np.maximum(left, self._co_drivers_pips), mode="clip")
        by_yellow = np.where(left >= 0, paid, self._unpaid(turns, pips))
        by_yellow[0] = NEVER
        return np.asarray(by_yellow.reshape(-1, turns.shape[1]).take(self.odds.rows, axis=0))

    def _likeliest(self, turns: Array, pips: Array, shots: Array | None) -> Array:
        """The columns that do best at their best speed, with a rough allowance for bad dice."""
        rough = self.odds.weak_yellow.take(pips, mode="clip") + self.odds.weak_green
        rough += turns
        if shots is not None:
            rough -= _USUAL_SHOTS * shots
        return np.asarray(np.minimum.reduce(rough).argsort(kind="stable")[: self._listed])

    def short_list(self, estimates: MoveEstimates) -> ShortList:
        shots = self.shots(estimates)
        kept = self._likeliest(estimates.turns, estimates.pips, shots)
        turns, pips, clicks = (each.take(kept, axis=1) for each in (estimates.turns, estimates.pips, estimates.clicks))
        by_roll = self.by_roll(turns, pips, None if shots is None else shots.take(kept, axis=1))
        # Of two rulers that do as well, people take the plainer.
        means = self.odds.rolls.mean(np.minimum.reduce(by_roll)) + 0.001 * np.add.reduce(np.abs(clicks))
        order = means.argsort(kind="stable")
        tables = [by_roll[:, :, each] for each in order.tolist()]
        return ShortList(estimates, kept.take(order).tolist(), means.take(order).tolist(), tables)
