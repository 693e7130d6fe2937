"""The ace's mixed strategy, from solving the turn's matrix game."""

from functools import lru_cache

import numpy as np

from core.drag_race.drivers.payoffs import Situation, payoff_matrix
from core.drag_race.drivers.plans import Floats

CARELESS = 0.2  # the share of the other's plans that the ace expects to be made at random
TOLERANCE = 0.0003  # in the chance of winning
MAX_ROUNDS = 240
_GRAIN = 2.0**-22


def _snapped(values: Floats) -> Floats:
    """So few bits that a matrix product of two such is exact, in whatever order a processor adds it up."""
    return np.asarray(np.rint(np.asarray(values, float) / _GRAIN) * _GRAIN)


def solve(payoffs: Floats) -> Floats:
    """The rows' mix that does best against the columns' best answer, by discounted regret matching.

    A linear program takes several times as long on 384 plans, and stakes all on the fewest of them. This keeps to an
    even mix where plans are equally good, which leaves less to gain from any error in the payoffs.
    """
    gains = _snapped(payoffs - payoffs.mean())
    rows, columns = (_RegretMatcher(size) for size in gains.shape)
    for number in range(1, MAX_ROUNDS + 1):
        columns.learn(-rows.mix @ gains, number)
        rows.learn(gains @ columns.mix, number)
        if number % 12 == 0 and (gains @ columns.mean()).max() - (rows.mean() @ gains).min() < 2 * TOLERANCE:
            break
    mix = rows.mean()
    return np.asarray(mix / mix.sum())


class _RegretMatcher:
    """Plays each plan as often as it regrets not having played it. The mean of its mixes nears the solution."""

    def __init__(self, plans: int) -> None:
        self.mix: Floats = _snapped(np.full(plans, 1 / plans))
        self._regrets = np.zeros_like(self.mix)
        self._total = np.zeros_like(self.mix)

    def learn(self, worths: Floats, number: int) -> None:
        regrets = self._regrets
        regrets *= 1 - 1 / (number**1.5 + 1)
        regrets += worths - (worths * self.mix).sum()
        np.maximum(regrets, 1e-20, out=regrets)
        self.mix = _snapped(regrets / np.add.reduce(regrets))
        self._total += self.mix * number**2

    def mean(self) -> Floats:
        return _snapped(self._total / self._total.sum())


def ace_mix(situation: Situation, seat: int) -> Floats:
    """How often to play each of `situation.plans(seat)`."""
    return (_later_mix if situation.used[seat] else _opening_mix)(situation, seat)


def _mix(situation: Situation, seat: int) -> Floats:
    payoffs = payoff_matrix(situation, seat)
    return solve(
        (1 - CARELESS) * payoffs + CARELESS * payoff_matrix(situation, seat, keen=True).mean(axis=1, keepdims=True)
    )


# A cycle's first turn costs the most to solve, and is the one that comes up again.
_opening_mix = lru_cache(maxsize=8192)(_mix)
_later_mix = lru_cache(maxsize=8)(_mix)
