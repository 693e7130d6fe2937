"""Every position that one turn can lead to, by the game's own `move`, remembered as numbers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.drag_race.constants import SIZES
from core.drag_race.drivers.plans import EFFECTS, Ints
from core.drag_race.moving import move, result_of
from core.drag_race.state import Driver, Drivers
from core.track.strip import Strip

ENDINGS = ("first", "second", "tie")  # numbered 1, 2 and 3; 0 means "not worked out yet"


class Spots(NamedTuple):
    """One driver in many positions. All are counted from 0."""

    file: Ints
    rank: Ints
    size: Ints


class Positions:
    """A table of the position that each effect leads to from each position, filled in as it is needed.

    A position's number is `(the first's spot + 1) * spots + the second's spot`. The 1 leaves the lowest numbers free
    for the endings, which lead only to themselves.
    """

    def __init__(self, strip: Strip, damage: bool) -> None:
        self._strip = strip
        self._damage = damage
        self._spots = strip.length * strip.lanes * len(SIZES)
        self._next = np.zeros(((self._spots + 1) * self._spots, len(EFFECTS)), np.int32)
        self._next[1 : len(ENDINGS) + 1] = np.arange(1, len(ENDINGS) + 1)[:, None]

    def after_turn(self, drivers: Drivers) -> Ints:
        """The position or the ending that each script leads to."""
        numbers = np.array([self._number(drivers)])
        for _ in SIZES:
            for number in set(numbers[self._next[numbers, 0] == 0].tolist()):
                self._work_out(number)
            numbers = self._next[numbers].ravel()
        return numbers

    def spots(self, numbers: Ints) -> list[Spots]:
        """Where each of the two drivers is in these positions. The values mean nothing for an ending."""
        shape = self._strip.length, self._strip.lanes, len(SIZES)
        both = np.divmod(np.maximum(numbers - self._spots, 0), self._spots)
        return [Spots(*np.unravel_index(spot, shape)) for spot in both]

    def _number(self, drivers: Drivers) -> int:
        first, second = (((d.file - 1) * self._strip.lanes + d.rank - 1) * len(SIZES) + d.size - 1 for d in drivers)
        return (first + 1) * self._spots + second

    def _driver(self, spot: int) -> Driver:
        square, size = divmod(spot, len(SIZES))
        file, rank = divmod(square, self._strip.lanes)
        return Driver(file + 1, rank + 1, size + 1)

    def _work_out(self, number: int) -> None:
        first, second = map(self._driver, divmod(number - self._spots, self._spots))
        row = []
        for ways in EFFECTS:
            after, fates, out = move(self._strip, self._damage, (first, second), ways)
            result = result_of(fates, out)
            row.append(ENDINGS.index(result) + 1 if result else self._number(after))
        self._next[number] = row


@lru_cache(maxsize=2)
def positions_on(strip: Strip, damage: bool) -> Positions:
    return Positions(strip, damage)
