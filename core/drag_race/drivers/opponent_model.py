"""What a player's revealed plans say about the next one."""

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
# Several learners watch at once, and each is believed as far as it has foretold the plans so far. The first learns
# nothing, and so stands for a player without habits.
_RATES = np.array([0.0, 0.15, 0.4, 1.0])[:, None]
_TRUST = np.log([0.7, 0.1, 0.1, 0.1])
_NUMBERS = {plan: number for number, plan in enumerate(PLANS)}


@cache
def _traits(phase: int) -> Floats:
    """For each plan: the size and the color in each slot, and the colors and pyramids spent in this turn of four."""
    sizes = np.eye(len(SIZES))[[pyramid.size - 1 for pyramid in PYRAMIDS]][STACKS]
    colors = np.eye(len(Color))[[list(Color).index(pyramid.color) for pyramid in PYRAMIDS]][STACKS]
    spent = np.hstack([colors.sum(axis=1), np.eye(len(PYRAMIDS))[STACKS].sum(axis=1)])
    by_phase = [spent * (phase == other) for other in range(TURNS_IN_CYCLE)]
    return np.hstack([sizes.reshape(len(PLANS), -1), colors.reshape(len(PLANS), -1) * 0.6, *by_phase])


def _guesses(leanings: Floats, used: frozenset[Pyramid]) -> tuple[Floats, Floats]:
    traits = _traits(len(used) // len(SIZES))[legal_plans(used).plans]
    liking = leanings @ traits.T
    odds = np.exp(liking - liking.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), traits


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
    leanings = np.zeros((len(_RATES), _traits(0).shape[1]))
    trust = _TRUST.copy()
    for seen, (spent, number) in enumerate(history[-MEMORY:]):
        guesses, traits = _guesses(leanings, spent)
        played = legal_plans(spent).plans.searchsorted(number)
        trust += np.log(guesses[:, played] + 1e-12)
        leanings += _RATES / (1 + seen / 12) * (traits[played] - guesses @ traits)
    belief = np.exp(trust - trust.max())
    chance: Floats = belief / belief.sum() @ _guesses(leanings, used)[0]
    return chance
