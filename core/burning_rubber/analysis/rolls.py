"""Every way that a car's dice can fall, with its chance."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from core.burning_rubber.state import CarDie

FACES = range(9)  # 0 is no die
Rolls = dict[tuple[int, ...], float]  # faces, and their chance


@lru_cache(maxsize=256)
def _highest(sides: tuple[int, ...], keep: int) -> Rolls:
    """The highest few of some dice, the highest first."""
    if not sides:
        return {(): 1.0}
    rolls: Counter[tuple[int, ...]] = Counter()
    for (faces, chance), face in product(_highest(sides[1:], keep).items(), range(1, sides[0] + 1)):
        rolls[tuple(sorted((*faces, face), reverse=True)[:keep])] += chance / sides[0]  # type: ignore[assignment]
    return dict(rolls)


def rolls_of(groups: Sequence[tuple[Sequence[CarDie], int]]) -> tuple[tuple[CarDie, ...], Rolls]:
    """Of each group of like dice only the highest few can get a job. Returns those dice, and every roll of them."""
    rolls: Rolls = {(): 1.0}
    for dice, keep in groups:
        more = _highest(tuple(sorted(die.sides for die in dice)), keep)
        rolls = {a + b: first * second for a, first in rolls.items() for b, second in more.items()}
    return tuple(die for dice, keep in groups for die in dice[:keep]), rolls


def mean_highest(sides: Sequence[int]) -> float:
    """The mean of the best face among these dice; 0 if there are none."""
    return sum(sum(faces) * chance for faces, chance in _highest(tuple(sorted(sides)), 1).items())
