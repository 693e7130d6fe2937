"""What a roll lets a driver do, boiled down to the Yellow that is left beside each size of Green."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from core.burning_rubber.analysis.rolls import rolls_of
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.state import CarDie, Race

BEST_FACE = 8


@dataclass(frozen=True, eq=False)
class RollOutcomes:
    yellows: Array  # a row an outcome: the best Yellow with no Green, then beside a Green of 1, 2… or more; -1 if none
    chances: Array

    def mean(self, values: Array) -> Array:
        """Over the outcomes, which are the rows. Not by `@`, whose rounding differs between processors."""
        return np.asarray(np.add.reduce(values.T * self.chances, axis=-1))

    def likeliest(self, speeds: Array) -> int:
        """Of the speeds that are chosen after each outcome, the one that is chosen most often."""
        return int(np.bincount(speeds, self.chances).argmax())

    def short_of(self, most: int) -> Array:
        """For each cost in pips up to `most`, the chance that the best Yellow cannot pay it."""
        return self.mean(self.yellows[:, :1] < np.arange(most + 1))


def _outcome(shown: Iterable[tuple[str, int]]) -> tuple[int, ...]:
    """For dice that show these colours and faces."""
    best = {"yellow": -1, "green": 0, "red": 0}
    whites = [0, 0]
    for color, face in shown:
        if color == "white":
            whites.append(face)
        elif face > best[color]:
            best[color] = face
    whites.sort()
    return _yellows_beside(best["yellow"], best["green"], whites[-1], whites[-2])


@cache
def _yellows_beside(yellow: int, green: int, high_white: int, low_white: int) -> tuple[int, ...]:
    """For the best Yellow, or -1, and for the best Green and the two Whites, or 0."""
    pairs = ((high_white, green), (high_white, low_white), (low_white, high_white), (yellow, max(green, high_white)))
    sizes = range(1, BEST_FACE + 2)
    beside = (max((first for first, second in pairs if first and second >= size), default=-1) for size in sizes)
    return max(yellow, high_white), *beside


@lru_cache(maxsize=256)
def _outcomes(dice: tuple[CarDie, ...]) -> RollOutcomes:
    keeps = {"yellow": 1, "green": 1, "white": 2}
    kept, rolls = rolls_of([([die for die in dice if die.color == color], keep) for color, keep in keeps.items()])
    outcomes: Counter[tuple[int, ...]] = Counter()
    for faces, chance in rolls.items():
        outcomes[_outcome(zip((die.color for die in kept), faces, strict=True))] += chance  # type: ignore[assignment]
    return RollOutcomes(np.array(list(outcomes), np.int16), np.array(list(outcomes.values()), np.float32))


@cache
def _certain(outcome: tuple[int, ...]) -> RollOutcomes:
    return RollOutcomes(np.array([outcome], np.int16), np.ones(1, np.float32))


@lru_cache(maxsize=256)
def _unrolled(dice: tuple[CarDie, ...]) -> RollOutcomes:
    return _outcomes(tuple(sorted(CarDie(die.color, die.sides) for die in dice if die.color != "red")))


def dice_now(race: Race, seat: int) -> tuple[CarDie, ...]:
    """A car's dice, with their faces if it has just rolled them."""
    return race.turn.dice if race.turn and race.turn.seat == seat and race.turn.dice else race.dice(seat)


def outcomes_of(dice: Sequence[CarDie], most_green: int = BEST_FACE + 1) -> RollOutcomes:
    """Before the roll, every outcome with its chance; after it, the one that came up. Shared: only read it.

    If no Green above `most_green` is of use, more rolls come to the same outcome.
    """
    if dice[0].face:
        return _certain(_outcome([(die.color, die.face) for die in dice])[: 1 + most_green])
    return _unrolled(tuple(dice))
