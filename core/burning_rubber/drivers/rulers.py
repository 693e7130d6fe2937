"""Many rulers at once: the stock that a driver starts from, and small changes to the best of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations, count, pairwise, product
from typing import NamedTuple

import numpy as np

from core.burning_rubber.constants import CLICK, MAX_CLICKS, MAX_SPEED, PIPS, Ruler
from core.burning_rubber.drivers.arrays import Array

HEADINGS = round(360 / CLICK)
WAYS = np.exp(1j * np.radians(CLICK) * np.arange(HEADINGS)).astype(np.complex64)
_HINGE_PIPS = np.array([0, *PIPS[1:]], np.int16)
_DRIFTS = ((2, 2), (2, 3), (3, 2), (3, 3), (2, -2), (2, 2, 2), (1, 2, 2), (2, 2, 1), (2, 2, -2), (2, -2, -2), (2,) * 4)
_FAN = 37.6  # degrees to either side of a bearing, within which a ruler ends about there,
_MOST_ASKEW = 7  # unless it then points more clicks than this away from it
_USUAL_PIPS = {"sharpest-hinge": 2, "every-hinge": 6}  # a dearer ruler is seldom the best
_Row = list[int]  # the clicks at every hinge


class Pricing(NamedTuple):
    """What steering costs."""

    cornering: str
    drift: bool = False


class Hinges(NamedTuple):
    """The start and the hinges of many rulers, in flat arrays."""

    places: Array
    arriving: Array
    leaving: Array
    turns: Array
    steps: Array  # how far along its ruler each is
    swings: Array  # for a drift that ends there, the side that the nose swings to: 1 left, -1 right, or 0
    which: Array  # by step and ruler, where in those arrays to look

    def distinct(self) -> "Hinges":
        """Rulers that begin alike share hinges, so this halves the work of looking them over."""
        rows = np.stack([self.steps + 1j * self.swings, self.turns, self.places, self.arriving], axis=1).astype(
            np.complex64
        )
        _, kept, which = np.unique(rows.view("V32").ravel(), return_index=True, return_inverse=True)
        return Hinges._make([*(each[kept] for each in self[:-1]), which[self.which]])


@dataclass(frozen=True)
class Rulers:
    """A column for each ruler, and a row for the start and each hinge. Places are from the car's centre and heading."""

    pricing: Pricing
    clicks: Array
    pips: Array
    hinges: Hinges

    @staticmethod
    def lay(rows: Array, pricing: Pricing) -> "Rulers":
        """From a row of clicks for each ruler."""
        clicks = np.zeros((rows.shape[1] + 1, len(rows)), np.int8)
        clicks[1:] = rows.T
        turns = clicks.cumsum(axis=0, dtype=np.intp)
        leaving = WAYS.take(turns, mode="wrap")
        arriving = np.concatenate([leaving[:1], leaving[:-1]])
        places = arriving.cumsum(axis=0) - 1
        each = _HINGE_PIPS.take(np.abs(clicks))
        pips = (np.add if pricing.cornering == "every-hinge" else np.maximum).accumulate(each, dtype=np.int16)
        pips[1:] = np.maximum(pips[1:], PIPS[0])
        swings = np.zeros_like(clicks)
        if pricing.drift:
            pips = (pips + 1) // 2
            last_bent = np.maximum.accumulate(np.arange(len(clicks))[:, None] * (clicks != 0))
            swings = np.sign(np.take_along_axis(clicks, last_bent, axis=0))
        which = np.arange(places.size).reshape(places.shape)
        arrays = (places, arriving, leaving, turns, which // len(rows), swings)
        return Rulers(pricing, clicks, pips, Hinges._make([*(each.ravel() for each in arrays), which]))

    def select(self, columns: Array) -> "Rulers":
        which = self.hinges.which.take(columns, axis=1)
        used = np.zeros(len(self.hinges.steps), np.intp)
        used[which] = 1
        kept = used.nonzero()[0]
        used[kept] = np.arange(len(kept))
        hinges = Hinges._make([*(each.take(kept) for each in self.hinges[:-1]), used.take(which)])
        return Rulers(self.pricing, self.clicks.take(columns, axis=1), self.pips.take(columns, axis=1), hinges)

    @staticmethod
    def of(rulers: Iterable[Ruler], length: int, pricing: Pricing) -> "Rulers":
        """The result is shared: only read it."""
        return _laid(tuple(map(tuple, rulers)), length, pricing)

    def points(self, nose: float) -> Array:
        """Five points of a car at each hinge: its nose once it has turned there, and then from its tail to its nose."""
        if nose not in self._points:
            places, arriving, leaving, *_ = self.hinges
            offsets = (leaving, -leaving, 0 * places, arriving / 2, arriving)
            self._points[nose] = places + np.array(offsets) * nose
        return self._points[nose]

    @cached_property
    def _points(self) -> dict[float, Array]:
        return {}

    @cached_property
    def markers(self) -> Array:
        """By step and ruler, where the marker lies after a move that ends there."""
        return self.by_step(self.hinges.places + self.hinges.leaving * self.hinges.steps.astype(np.float32))

    def by_step(self, values: Array) -> Array:
        """Values for the hinges, by step and ruler."""
        return np.asarray(values.take(self.hinges.which))


def _rows(rulers: Iterable[Ruler], length: int) -> Array:
    return np.array([(*ruler, *[0] * length)[:length] for ruler in rulers], np.int8)


@lru_cache(maxsize=128)
def _laid(rulers: tuple[Ruler, ...], length: int, pricing: Pricing) -> Rulers:
    return Rulers.lay(_rows(rulers, length), pricing)


def _distinct(rows: Array) -> Array:
    rows = np.ascontiguousarray(rows[np.abs(rows).max(axis=1) <= MAX_CLICKS], np.int8)
    return np.asarray(rows[np.sort(np.unique(rows.view(f"V{rows.shape[1]}"), return_index=True)[1])])


def _both_ways(rows: list[_Row]) -> Array:
    table = np.array(rows)
    return _distinct(np.concatenate([table, -table]))


def _bent(length: int, *hinges: tuple[int, int]) -> _Row:
    row = [0] * length
    for index, clicks in hinges:
        row[index] = clicks
    return row


def _curve(length: int, *stretches: tuple[float, int]) -> _Row:
    """Stretches of so many clicks a unit for so many units, in whole clicks; then straight on."""
    rates = [*(rate for rate, units in stretches for _ in range(units)), *[0.0] * length][:length]
    return [
        after - before for before, after in pairwise(round(turn * 1.001) for turn in accumulate(rates, initial=0.0))
    ]


def _evenly_bent(length: int, bends: Iterable[Ruler], firsts: Iterable[int], gaps: Iterable[int]) -> list[_Row]:
    """Each run of bends, begun at each of these hinges, with each of these gaps between one bend and the next."""
    return [
        _bent(length, *zip(count(first, gap), clicks, strict=False))
        for clicks, first, gap in product(bends, firsts, gaps)
        if first + gap * (len(clicks) - 1) < length
    ]


@cache
def _sweeps() -> list[_Row]:
    """Curves and S-bends, as long as a move can be."""
    rates = (0, 0.25, 0.5, 0.75, 1, 2)
    rows = []
    for early, units, late in product(rates, (1, 2, 3, 5, 7, 9), (*rates, -0.3, -0.6, -1, -2)):
        rows.append(_curve(MAX_SPEED, (early, units), (late, MAX_SPEED if abs(late) < 2 else 5)))
    for wait, rate, units, held, back in product((0, 3), (1, 2), (1, 2, 3), (0, 3), (1, 2)):
        rows.append(_curve(MAX_SPEED, (0, wait), (rate, units), (0, held), (-rate, back * units)))
    return rows + [_curve(MAX_SPEED, (rate, units)) for rate, units in product((3, 4), (2, 3))]


@cache
def many_rulers(length: int, pricing: Pricing) -> Rulers:
    """The rulers that a driver tries first: a few bent hinges where each is paid for, or else sweeps and S-bends."""
    rows = [_bent(length, (hinge, clicks)) for clicks in range(MAX_CLICKS + 1) for hinge in range(length)]
    if pricing == ("every-hinge", True):
        rows += _evenly_bent(length, _DRIFTS, range(0, length, 1 + length // 16), (1, 2, 3, 5))
    elif pricing.cornering == "every-hinge":
        for first, second in combinations(range(0, length, 1 + length // 16), 2):
            others = (1, 2, -1, -2) if first < 3 else (1, 2)
            rows += [_bent(length, (first, a), (second, b)) for a, b in product((1, 2), others)]
    else:
        rows += [row[:length] for row in _sweeps()]
    rulers = Rulers.lay(_both_ways(rows), pricing)
    return replace(rulers, hinges=rulers.hinges.distinct())


@lru_cache(maxsize=256)
def rulers_toward(length: int, pricing: Pricing, bearing: int) -> Rulers:
    """The straight ruler, and the cheaper of `many_rulers` that end about this many clicks to the left of it."""
    many = many_rulers(length, pricing)
    ends = many.hinges.which[-1]
    near = np.abs(np.angle(many.hinges.places[ends] * WAYS[-bearing], deg=True)) < _FAN
    near &= np.abs(many.hinges.turns[ends] - bearing) <= _MOST_ASKEW
    near &= many.pips[-1] <= _USUAL_PIPS[pricing.cornering]
    near[0] = True
    return many.select(np.flatnonzero(near))


@cache
def few_rulers(length: int, pricing: Pricing) -> Rulers:
    """The few rulers that the racing line is worked out with, the cheapest first."""
    if pricing == ("every-hinge", True):
        rows = _evenly_bent(length, [(2, 2), (3, 3)], (0, 3, 6, 9), (2,)) + _evenly_bent(length, [(2, 2)], (0, 4), (5,))
        rows += _evenly_bent(length, [(2, 2, 2)], (0, 3, 6), (2, 4)) + _evenly_bent(length, [(4,)], (1, 5), (1,))
    elif pricing.cornering == "every-hinge":
        hinges = {1: range(0, length, 2), 2: (0, 1, 2, 3, 4, 5, 7, 9, 11), 3: (0, 1, 2, 4, 6, 9)}
        rows = [_bent(length, (hinge, clicks)) for clicks in hinges for hinge in hinges[clicks] if hinge < length]
    else:
        rows = [_curve(length, (0, wait), (1, units)) for wait, units in product((0, 4), (1, 2, 4))]
        rows += [_curve(length, (0, wait), (rate, length)) for wait, rate in product((0, 3, 7), (0.5, 1))]
        rows += [_curve(length, (rate, length)) for rate in (0.25, 0.75)]
        rows += [_curve(length, (1, units), (0, held), (-1, length)) for units, held in ((1, 2), (2, 4), (4, 1))]
        rows += [_curve(length, (0, wait), (2, units)) for wait, units in ((0, 2), (0, 4), (3, 3), (6, 4))]
        rows += [_curve(length, (2, 2), (-2, 3)), _curve(length, (3, 3))]
    found = _both_ways([_bent(length), *rows])
    return Rulers.lay(found[np.argsort(Rulers.lay(found, pricing).pips[-1], kind="stable")], pricing)


@lru_cache(maxsize=32)
def _changes(length: int) -> Array:
    pairs = [(hinge, hinge + gap) for gap in (1, 2, 4) for hinge in range(length - gap)]
    rows = [_bent(length, (hinge, 1)) for hinge in range(length)]
    return _both_ways([_bent(length), *rows, *(_bent(length, (a, 1), (b, -1)) for a, b in pairs)])


def variations(rulers: list[Ruler], length: int, pricing: Pricing) -> Rulers:
    """These rulers, and each with a click added or moved."""
    return Rulers.lay(_distinct((_rows(rulers, length)[:, None] + _changes(length)).reshape(-1, length)), pricing)
