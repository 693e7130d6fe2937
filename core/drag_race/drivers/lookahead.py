"""The look-ahead: who reaches the line first, and who leaves the road before that, given the pyramids that remain.

Against a shuffled hand each pyramid meets each of the other's equally often, however its owner stacks it. So the
chance that it acts is known, and stays near the truth under good play. Later collisions are left out.
"""

from functools import cache, lru_cache
from itertools import accumulate, combinations, product
from typing import NamedTuple

import numpy as np

from core.drag_race.constants import SIZES, TURNS_IN_CYCLE
from core.drag_race.drivers.plans import Floats, Ints
from core.drag_race.pyramids import PYRAMIDS, Color, compare
from core.track.strip import LENGTHS

HORIZON = 112  # turns; nearly every race on the longest strip is over by then
LONGEST = LENGTHS[1]
_COUNTS = len(SIZES) + 1  # from none to all three of a color may act
# 1 where the row's pyramid moves its driver when it meets the column's
_ACTS = np.array([[compare(own, other)[1][0] is not None for other in PYRAMIDS] for own in PYRAMIDS], float)
_OF_COLOR = {color: [i for i, pyramid in enumerate(PYRAMIDS) if pyramid.color == color] for color in Color}
_BITS = np.array([1, 2, 4])  # a set of one color's three sizes is a number below _SETS
_SETS = 8
RACE_KEYS = _SETS**2
_SUBSETS = np.array([[bool(subset & bit) for bit in _BITS] for subset in range(_SETS)], float)
_FULL_HAND = np.ones((1, len(PYRAMIDS)))


class Style(NamedTuple):
    """How a driver is expected to play its later turns."""

    hurry: float  # 1 spreads its greens evenly over a cycle; more plays them sooner
    care: float  # how often it gets its swerves in the safest order


WARY = Style(1.0, 0.5)  # against one who would block the obvious
KEEN = Style(4.0, 1.0)  # against one who would not
SHUFFLING = Style(1.0, 0.0)


def _how_many(chances: Floats) -> Floats:
    """From three pyramids' chances of acting (the last axis), the chances that 0, 1, 2 and 3 of them do."""
    a = chances[..., 0]
    b = chances[..., 1]
    c = chances[..., 2]
    singles = a + b + c
    pairs = a * b + (a + b) * c
    triple = a * b * c
    return np.stack([1 - singles + pairs - triple, singles - 2 * pairs + 3 * triple, pairs - 3 * triple, triple], -1)


def race_keys(own: Floats, other: Floats) -> Ints:
    """The race key of each pair of hands."""
    greens = own[:, _OF_COLOR[Color.GREEN]] @ _BITS
    blues = other[:, _OF_COLOR[Color.BLUE]] @ _BITS
    keys: Ints = (greens[:, None] * _SETS + blues).astype(np.intp)
    return keys


@cache
def still_racing(turns: int, style: Style) -> Floats:
    """The chance of not having finished, by squares to go, race key and turns from now.

    `turns` is how many are left in this cycle.
    """

    def acting(turns: int) -> Floats:
        """By race key and size: the chance that the green of that size acts in the rest of the cycle."""
        beaten = np.cumsum(turns - _SUBSETS, axis=1) / (turns * len(SIZES))  # no blue, and no larger
        return np.reshape(_SUBSETS[:, None] * beaten, (-1, len(SIZES)))

    gained = np.zeros((RACE_KEYS, LONGEST))  # the chance of each number of squares, when the cycle began
    gained[:, 0] = 1
    by_turn = [gained]
    chances = acting(turns)
    while len(by_turn) <= HORIZON:
        for turn in range(1, turns + 1):
            counts = _how_many(chances * (1 - (1 - turn / turns) ** style.hurry))
            now = np.zeros_like(gained)
            for count in range(_COUNTS):
                now[:, count:] += counts[:, count, None] * gained[:, : LONGEST - count]
            by_turn.append(now)
        gained = now
        turns = TURNS_IN_CYCLE
        chances = acting(turns)[-1:]
    short = np.cumsum(np.array(by_turn[: HORIZON + 1]), axis=2).transpose(2, 1, 0)
    return np.concatenate([np.zeros_like(short[:1]), short], dtype=np.float32)


@lru_cache(maxsize=1024)
def first_home(turns: int, to_go: tuple[int, int], styles: tuple[Style, Style]) -> Floats:
    """By the two race keys: the chance that the first driver finishes before the second, a dead heat being half."""
    first, second = (still_racing(turns, style)[squares] for squares, style in zip(to_go, styles, strict=True))
    ahead = np.einsum("at,bt->ab", first[:, :-1] - first[:, 1:], second[:, :-1] + second[:, 1:], dtype=float)
    return np.asarray((ahead + np.outer(first[:, -1], second[:, -1])) / 2, np.float32)


def swerves(own: Floats, other: Floats) -> Floats:
    """For each pair of hands, the chance of each number of left and of right swerves in the rest of the cycle."""
    acts = own[:, None] * (other @ _ACTS.T / other[0].sum())
    left, right = _how_many(acts[..., _OF_COLOR[Color.YELLOW]]), _how_many(acts[..., _OF_COLOR[Color.RED]])
    return (left[..., None] * right[..., None, :]).reshape(len(own), len(other), -1)


class Edges:
    """The risk of leaving the road. A spot is `lane * 3 + size - 1`, with lane 0 at the driver's own right."""

    def __init__(self, lanes: int, damage: bool, care: float) -> None:
        self._care = care
        self.out = lanes * len(SIZES)  # the spot of a driver that is out

        def swerve(spot: int, by: int) -> int:
            lane, spare = divmod(spot, len(SIZES))
            if spot != self.out and 0 <= lane + by < lanes:
                return spot + by * len(SIZES)
            return spot - 1 if damage and spare else self.out

        # For each number of lefts (1) and rights (-1), every order that they can come in.
        groups = [
            [
                [1 if i in lefts else -1 for i in range(left + right)]
                for lefts in combinations(range(left + right), left)
            ]
            for left, right in product(range(_COUNTS), repeat=2)
        ]
        self._orders = np.array([len(group) for group in groups])
        self._starts = np.cumsum(self._orders) - self._orders
        paths = [path for group in groups for path in group]
        self._ends = np.array([[[*accumulate(p, swerve, initial=s)][-1] for s in range(self.out + 1)] for p in paths])
        # By whole cycles from now, and spot: the chance of being out by then.
        cycles = [np.eye(self.out + 1)[self.out]]
        for _ in range(HORIZON // TURNS_IN_CYCLE):
            cycles.append(swerves(_FULL_HAND, _FULL_HAND)[0, 0] @ self._after(cycles[-1]))
        turns = np.arange(HORIZON + 1)
        self._out_within = np.array([np.interp(turns, turns[::TURNS_IN_CYCLE], risk) for risk in np.transpose(cycles)])

    def risks(self, turns: int, lasts: Floats) -> Floats:
        """By swerves in the cycle's last `turns`, and spot: the chance of going out before the race is over.

        `lasts[t]` is the chance that the race ends t + 1 turns from now.
        """
        later = lasts[turns - 1 :]
        risk = self._out_within[:, : len(later)] @ later
        risk[self.out] += lasts[: turns - 1] @ np.arange(1, turns) / turns
        return self._after(risk)

    def _after(self, risk: Floats) -> Floats:
        """From the risk at each spot, the risk before each number of left and right swerves, in any order."""
        by_path = risk[self._ends]
        shuffled = np.add.reduceat(by_path, self._starts) / self._orders[:, None]
        blended: Floats = self._care * np.minimum.reduceat(by_path, self._starts) + (1 - self._care) * shuffled
        return blended


edges_of = cache(Edges)
