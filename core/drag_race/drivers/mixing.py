"""The ace's mixed strategy, from solving the turn's matrix game."""

from functools import lru_cache

import numpy as np

from core.drag_race.drivers.chances import Situation, chances
from core.drag_race.drivers.plans import Floats

CARELESS = 0.3  # the share of the other's plans that the ace expects to be made at random
TOLERANCE = 0.001  # in the chance of winning
MAX_ROUNDS = 200


def solve(payoffs: Floats) -> Floats:
    """The rows' mix that does best against the columns' best answer, by predictive regret matching.

    A linear program would take far longer on 384 plans, and would stake all on the fewest of them; this keeps to an
    even mix where plans are equally good, which leaves less to gain from any error in the payoffs.
    """
    gains = (payoffs - payoffs.mean()).astype(np.float32)
    sides = gains, np.ascontiguousarray(-gains.T)
    mixes = [np.full(len(side), 1 / len(side), np.float32) for side in sides]
    regrets = [np.zeros_like(mix) for mix in mixes]
    totals, weight = [mix.copy() for mix in mixes], 1
    for number in range(MAX_ROUNDS):
        if number % 8 == 0 and (sides[0] @ totals[1]).max() + (sides[1] @ totals[0]).max() < 2 * TOLERANCE * weight:
            break
        for side in (1, 0):
            regret = sides[side] @ mixes[1 - side]
            regret -= regret @ mixes[side]
            regrets[side] = np.maximum(regrets[side] + regret, 0)
            expected = np.maximum(regrets[side] + regret, 1e-20)
            mixes[side] = expected / expected.sum()
            totals[side] += mixes[side] * (number + 1) ** 2
        weight += (number + 1) ** 2
    mix: Floats = totals[0] / totals[0].sum()
    return mix


@lru_cache(maxsize=4096)
def ace_mix(situation: Situation, seat: int) -> Floats:
    """How often to play each of `situation.plans(seat)`."""
    payoffs = chances(situation, seat)
    return solve((1 - CARELESS) * payoffs + CARELESS * payoffs.mean(axis=1, keepdims=True))
