"""The way through an awkward place for a car that may stop and be turned: from each spot, the rounds to get clear.

The racing line takes a car for a disc on a coarse lattice. This knows its corners, to an eighth of a unit.
"""

import math
from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import CELLS, DEPTHS, facing_of, rasters_of
from core.burning_rubber.drivers.rulers import HEADINGS, WAYS
from core.track.geometry.road import Road
from core.track.geometry.route import Route

CREEP = 3  # the fastest that it drives, so that almost any Yellow can stop it
LONGEST_LEG = 2 * CREEP
SHUT = 150  # rounds, for a spot with no way on
_AROUND = 10  # units before and after the place, besides the car's length
_MOST_SPOTS = 50_000
_SIDLE = 8  # rounds to reach the next cell by some means that the raster is too coarse to show
# Margins from a wall, for the raster's error: to promise no gap that the rules refuse, or miss none that they allow.
SURELY = 0.08
PERHAPS = -0.03
_HOPELESS = 80  # rounds from end to end
_AXES = HEADINGS // 2  # a car fits the same either way round
_FAR = 10_000  # cells


def leg_rounds(distance: int) -> int:
    """To drive this far, and to stop."""
    return math.ceil(distance / CREEP) + 1


def reach_of_maze(length: float) -> float:
    return _AROUND + length


def _outline(length: float, width: float) -> Array:
    along, across = (np.linspace(-side / 2, side / 2, math.ceil(6 * side) + 1) for side in (length, width))
    half = np.concatenate([along + 0.5j * width, length / 2 + 1j * across])
    return np.concatenate([half, -half])


def _nearest(places: Array, centres: Array) -> tuple[Array, Array]:
    """For each place, which centre is nearest, and how near. A centre at a time, to spare memory."""
    nearest = np.zeros(len(places), np.int16)
    least = np.full(len(places), np.inf)
    for index, centre in enumerate(centres):
        gaps = np.abs(places - centre)
        nearest[gaps < least] = index
        np.minimum(least, gaps, out=least)
    return nearest, least


def _lower(rounds: Array, cells: Array, most: int) -> None:
    rounds[cells[rounds[cells] > most]] = most


class Maze:
    def __init__(self, road: Road, route: Route, size: tuple[float, float], along: float, margin: float) -> None:
        line = route.line
        length = size[0]
        alongs = np.arange(-reach_of_maze(length), reach_of_maze(length) + 1) + along
        if not line.closed:  # there is no road beyond a stage's ends
            alongs = alongs.clip(line.segment_start(0) + length, route.length + 1)
        centres = np.array([complex(*line.pose(each).at) for each in alongs])
        widths = np.array([line.width(each) for each in alongs])
        rim = (widths.max() / 2 + max(LONGEST_LEG, *size) + 1) * (1 + 1j)
        low, high = complex(centres.real.min(), centres.imag.min()), complex(centres.real.max(), centres.imag.max())
        levels = road.levels.seen_from(line.pose(along).at, road.levels.along(line, along))
        raster = rasters_of(road).room(low - rim, high + rim, levels)
        stride = math.ceil(CELLS * math.sqrt(widths.sum() / _MOST_SPOTS))
        depths = raster.cells[::stride, ::stride] / np.float32(DEPTHS)
        self._corner = raster.corner + (0.5 + 0.5j) / CELLS
        self._scale = CELLS / stride
        self._rows = depths.shape[1]
        self.zero = line.pose(along).heading

        spots = np.flatnonzero(depths > min(size) / 2 - 1 / self._scale)
        places = self._corner + (spots // self._rows + 1j * (spots % self._rows)) / self._scale
        nearest, gaps = _nearest(places, centres)
        on_road = gaps <= widths[nearest] / 2
        spots = spots[on_road]
        nearest = nearest[on_road]
        self._rounds = np.full(depths.size, SHUT, np.int16)
        self._rounds[spots[nearest == alongs.argmax()]] = 0
        ways = WAYS[:_AXES] * facing_of(self.zero)
        free = depths.ravel() > margin
        fits = np.zeros((_AXES, depths.size), bool)
        for row, way in zip(fits, ways, strict=True):
            row[spots] = np.logical_and.reduce([free.take(spots + at) for at in self._cells(_outline(*size) * way)])
        self._work_back(spots, fits, np.concatenate([ways, -ways]), math.ceil(self._scale * max(size) / 2))
        self.open = bool(self._rounds[spots[nearest == 0]].min(initial=SHUT) < _HOPELESS)

    def _cells(self, offsets: Array) -> Array:
        scaled = np.rint(offsets * self._scale)
        return np.asarray(scaled.real * self._rows + scaled.imag, np.intp)

    def _run(self, spots: Array, fits: Array, way: complex) -> Array:
        """From each spot, how many whole units the car can drive this way."""
        going = fits[spots]
        quarters = np.zeros(len(spots), np.int8)
        for at in self._cells(np.arange(1, 4 * LONGEST_LEG + 1) / 4 * way):
            going &= fits.take(spots + at)
            quarters += going
        return quarters // 4

    def _pushed(self, spots: Array, fits: Array, most: int) -> Array:
        """Where bystanders would put a car that is turned on each spot: the nearest cell that fits, if one is near."""
        grid = fits.reshape(-1, self._rows)
        rows = np.arange(self._rows, dtype=np.int16)
        below = np.maximum.accumulate(np.where(grid, rows, np.int16(-_FAR)), axis=1) - rows
        above = np.minimum.accumulate(np.where(grid, rows, np.int16(_FAR))[:, ::-1], axis=1)[:, ::-1] - rows
        aside = np.where(above < -below, above, below).clip(-most - 1, most + 1).ravel()  # to the nearest in its column
        (tight,) = (~fits[spots]).nonzero()
        columns = np.arange(-most, most + 1, dtype=np.int16)
        cells = spots[tight, None] + columns.astype(np.intp) * self._rows
        squares = (aside * aside).take(cells) + columns * columns
        best = np.arange(len(tight)), squares.argmin(axis=1)
        pushed = spots.copy()
        pushed[tight] = np.where(squares[best] <= most * most, cells[best] + aside[cells[best]], spots[tight])
        return pushed

    def _work_back(self, spots: Array, fits: Array, ways: Array, most_push: int) -> None:
        """Outward from the far end, the nearest spots first. A leg can be driven either way."""
        rounds = self._rounds
        inside = np.zeros(len(self._rounds), bool)
        inside[spots] = True
        axes = np.arange(HEADINGS) % _AXES
        runs = np.array([self._run(spots, fits[axis], way) for axis, way in zip(axes, ways, strict=True)]).T.copy()
        legs = self._cells(ways[:, None] * np.arange(1, LONGEST_LEG + 1)) + axes[:, None] * len(rounds)
        pushes = np.array([self._pushed(spots, row, most_push) + axis * len(rounds) for axis, row in enumerate(fits)])
        facing = np.full(fits.shape, SHUT, np.int16)  # for a car that has been turned already
        done = 0
        while done < SHUT:
            (newest,) = (rounds[spots] == done).nonzero()
            cells = spots[newest]
            room = runs[newest]
            facing[:, cells] = np.minimum(facing[:, cells], done)
            for units in range(LONGEST_LEG):
                _lower(facing.ravel(), (cells[:, None] + legs[:, units])[room > units], done + leg_rounds(units + 1))
            beside = (cells[:, None] + np.array([1, -1, self._rows, -self._rows])).ravel()
            _lower(rounds, beside[inside[beside]], done + _SIDLE)
            found = rounds[spots] = np.minimum(rounds[spots], facing.take(pushes).min(axis=0) + 1)
            done = int(found.min(where=found > done, initial=SHUT))

    def rounds_from(self, place: complex) -> int:
        """For a car that has stopped there."""
        scaled = (place - self._corner) * self._scale
        return int(self._rounds.take(round(scaled.real) * self._rows + round(scaled.imag), mode="clip"))


maze_of = lru_cache(maxsize=4)(Maze)
