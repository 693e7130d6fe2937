"""Predicts a player's next plan from the plans that they have revealed."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from core.drag_race.constants import SIZES, TURNS_IN_CYCLE
from core.drag_race.drivers.plans import PLANS, STACKS, Floats, legal_plans
from core.drag_race.events import GameBegan, PlansRevealed, PyramidsReturned
from core.drag_race.pyramids import PYRAMIDS, Color, Pyramid
from core.engine.gaps import Resumed, outside_gaps
from core.engine.steps import Event

MEMORY = 120  # turns
# Several softmax models learn side by side, each weighted by how well it has predicted the plans so far. The first
# learns nothing, and so stands for a player without habits.
_LEARNING_RATES = np.array([0.0, 0.15, 0.4, 1.0])[:, None]
_LOG_PRIOR = np.log([0.7, 0.1, 0.1, 0.1])
_NUMBERS = {plan: number for number, plan in enumerate(PLANS)}


@cache
def _features(phase: int) -> Floats:
    """For each plan: the size and the color in each slot, and the colors and pyramids spent in this turn of four."""
    sizes = np.eye(len(SIZES))[[pyramid.size - 1 for pyramid in PYRAMIDS]][STACKS]
    colors = np.eye(len(Color))[[list(Color).index(pyramid.color) for pyramid in PYRAMIDS]][STACKS]
    spent = np.hstack([colors.sum(axis=1), np.eye(len(PYRAMIDS))[STACKS].sum(axis=1)])
    by_phase = [spent * (phase == other) for other in range(TURNS_IN_CYCLE)]
    return np.hstack([sizes.reshape(len(PLANS), -1), colors.reshape(len(PLANS), -1) * 0.6, *by_phase])


def _predict(weights: Floats, used: frozenset[Pyramid]) -> tuple[Floats, Floats]:
    """Each model's chance of each legal plan, and those plans' features."""
    features = _features(len(used) // len(SIZES))[legal_plans(used).plans]
    scores = weights @ features.T
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), features


def forecast(events: Sequence[Event], seat: int, used: frozenset[Pyramid]) -> Floats:
    """The chance of each plan that this seat can still make, learnt from every game of the match."""
    history: list[tuple[frozenset[Pyramid], int]] = []
    spent: frozenset[Pyramid] = frozenset()
    for _, event in outside_gaps(events):
        if isinstance(event, GameBegan | PyramidsReturned):
            spent = frozenset()
        elif isinstance(event, Resumed):
            spent = frozenset(event.state.used[seat])
        elif isinstance(event, PlansRevealed):
            history.append((spent, _NUMBERS[event.plans[seat]]))
            spent = spent.union(event.plans[seat])
    weights = np.zeros((len(_LEARNING_RATES), _features(0).shape[1]))
    log_belief = _LOG_PRIOR.copy()
    for seen, (spent, number) in enumerate(history[-MEMORY:]):
        predictions, features = _predict(weights, spent)
        played = legal_plans(spent).plans.searchsorted(number)
        log_belief += np.log(predictions[:, played] + 1e-12)
        weights += _LEARNING_RATES / (1 + seen / 12) * (features[played] - predictions @ features)
    belief = np.exp(log_belief - log_belief.max())
    chance: Floats = belief / belief.sum() @ _predict(weights, used)[0]
    return chance
