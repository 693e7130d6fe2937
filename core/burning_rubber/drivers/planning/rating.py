"""Rates estimated moves over every roll. For each, the driver will take the best speed that the dice allow."""

from typing import NamedTuple

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import running
from core.burning_rubber.drivers.planning.glance import glance
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimates, MoveEstimator
from core.burning_rubber.drivers.planning.speed_odds import NEVER, speed_odds
from core.burning_rubber.drivers.planning.targeting import SHOTS, shot_options, shot_worth
from core.burning_rubber.drivers.roll_outcomes import dice_now, outcomes_of
from core.burning_rubber.drivers.rulers import Rulers
from core.burning_rubber.state import Race
from core.car.catalogue import Role

_SHORTLIST = 24
_USUAL_SHOTS = 2


class ShortList(NamedTuple):
    """The likeliest rulers of some estimates, the best first."""

    estimates: MoveEstimates
    columns: list[int]  # of the estimates
    turns: list[float]  # to go, on average over the rolls
    by_roll: Array  # the same by speed, roll and place on the list


class Rater:
    """For one driving car, with its dice as they are: still to be rolled, or down."""

    def __init__(self, race: Race, estimator: MoveEstimator) -> None:
        seat = estimator.seat
        style = estimator.style
        car = race.cars[seat]
        self._estimator = estimator
        self.odds = speed_odds(outcomes_of(dice_now(race, seat)), car.speed, car.boost, estimator.length)
        self.shot_options = shot_options(race, seat, estimator.length, style.aggression) if style.shoots else []
        self._spin = self.odds.spin * (style.spin_aversion * (2 if car.shaken else 1))
        self._co_drivers_pips = 3 * bool(race.parts(seat, Role.CO_DRIVER))

    def shots(self, estimates: MoveEstimates, columns: Array | slice = slice(None)) -> Array | None:
        """By speed and ruler, the worth of each shot that is left over. None if there is nobody to shoot."""
        if not self.shot_options:
            return None
        return np.asarray(shot_worth(self.shot_options, estimates.markers[:, columns]) * estimates.shoots[:, columns])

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

    def sift(self, rulers: Rulers, count: int) -> Rulers:
        """So many of the rulers as look best at a glance."""
        turns, pips, markers = glance(self._estimator, rulers, with_markers=bool(self.shot_options))
        shots = None if markers is None else rulers.by_step(shot_worth(self.shot_options, markers))
        return rulers.select(self._likeliest(turns, pips, shots, count))

    def _likeliest(self, turns: Array, pips: Array, shots: Array | None, count: int) -> Array:
        """Columns, by rating the Yellow and the Green one at a time, as if neither took a die from the other."""
        odds = self.odds
        paid = turns + odds.weak_green
        faces = len(odds.best_yellows)
        rulers = turns.shape[1]
        # For each Yellow, the best that each ruler can do; the last row is for what no Yellow pays.
        best = np.minimum.reduce(self._unpaid(turns, pips) + odds.weak_green)[None].repeat(faces + 1, axis=0)
        if shots is not None:
            paid -= _USUAL_SHOTS * shots
        cells = np.minimum(pips, faces, dtype=np.intp) * rulers + np.arange(rulers)
        np.minimum.at(best.ravel(), cells.ravel(), paid.ravel())
        rough = np.add.reduce(odds.best_yellows[:, None] * running(np.minimum, best[:-1]))
        return np.asarray(rough.argsort(kind="stable")[:count])

    def short_list(self, estimates: MoveEstimates) -> ShortList:
        count = len(estimates.columns)
        kept: Array | slice = slice(None)
        if count > 2 * _SHORTLIST:
            kept = self._likeliest(estimates.turns, estimates.pips, self.shots(estimates), _SHORTLIST)
        by_roll = self.by_roll(estimates.turns[:, kept], estimates.pips[:, kept], self.shots(estimates, kept))
        # Of two rulers that do as well, people take the plainer.
        clicks = np.add.reduce(np.abs(estimates.rulers.clicks[:, estimates.columns[kept]]))
        turns = self.odds.rolls.mean(np.minimum.reduce(by_roll)) + 0.001 * clicks
        order = turns.argsort(kind="stable")[:_SHORTLIST]
        return ShortList(estimates, np.arange(count)[kept][order].tolist(), turns[order].tolist(), by_roll[:, :, order])
