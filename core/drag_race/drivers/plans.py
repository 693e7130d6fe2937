"""All 384 plans as arrays, and what each pair of them does."""

from functools import cache, lru_cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.drag_race.constants import SIZES
from core.drag_race.pyramids import PYRAMIDS, Color, Plan, Pyramid, compare

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

ORDERS = 6  # plans that stack the same three pyramids; they are neighbours in PLANS
PLANS: tuple[Plan, ...] = tuple(
    plan for colors in product(Color, repeat=len(SIZES)) for plan in permutations(map(Pyramid, colors, SIZES))
)
EFFECTS = tuple(dict.fromkeys(compare(first, second)[1] for first, second in product(PYRAMIDS, repeat=2)))
STACKS = np.array([[PYRAMIDS.index(pyramid) for pyramid in plan] for plan in PLANS])  # by plan and slot


class LegalPlans(NamedTuple):
    """What a player can do with the pyramids that are left."""

    plans: Ints  # indexes into PLANS
    hand: Floats  # 1 for each of PYRAMIDS that is unused
    next_hands: Floats  # the hand for the next turn, after each set of three


@lru_cache(maxsize=512)
def legal_plans(used: frozenset[Pyramid]) -> LegalPlans:
    """The plans that need none of the `used` pyramids."""
    hand = np.array([pyramid not in used for pyramid in PYRAMIDS], float)
    plans = np.flatnonzero(hand[STACKS].all(axis=1))
    kept = hand - np.eye(len(PYRAMIDS))[STACKS[plans[::ORDERS]]].sum(axis=1)
    return LegalPlans(plans, hand, kept if kept.any() else np.ones_like(kept))  # an empty hand is filled again


@cache
def scripts() -> Ints:
    """The script of each pair of plans, by the first's plan and the second's."""
    effect = np.array([[EFFECTS.index(compare(first, second)[1]) for second in PYRAMIDS] for first in PYRAMIDS])
    top, middle, bottom = (effect[np.ix_(slot, slot)] for slot in STACKS.T)
    script: Ints = (top * len(EFFECTS) + middle) * len(EFFECTS) + bottom
    return script
