"""The road as a fine raster, so that thousands of rulers can be looked over at once. Places are complex numbers."""

import cmath
import math
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.burning_rubber.drivers.arrays import Array
from core.track.geometry.levels import OVER
from core.track.geometry.road import Road

CELLS = 8  # to a unit
TILE = 16  # units; tiles are drawn when first needed, so a long circuit costs no more to start on than a short one
FAR = 3.5  # distances are no truer than this, which is more than half the widest car
DEPTHS = 32  # to a unit: distances are kept as whole numbers of these, in a byte each
_SIDE = CELLS * TILE
_LONG_ROW = 150


class Raster:
    """Values over a rectangle of the table. A place outside it reads some cell of its border."""

    def __init__(self, corner: complex, cells: Array) -> None:
        self.corner = corner
        self.cells = cells
        self._left = round(corner.real * CELLS)
        self._bottom = round(corner.imag * CELLS)

    def index(self, places: Array, origin: complex = 0j, facing: complex = 1) -> Array:
        """The cells of places that are given from an origin, as seen by one who faces this way."""
        offsets = np.multiply(places, facing * CELLS, order="C", dtype=np.complex64)
        offsets += (origin - self.corner) * CELLS
        scaled = offsets.view(np.float32)  # x and y by turns: as plain numbers they convert far faster
        whole = scaled.astype(np.intp)
        index: Array = whole[..., ::2] * self.cells.shape[1]
        index += whole[..., 1::2]
        return index

    def read(self, index: Array) -> Array:
        return self.cells.take(index, mode="clip")

    def overlap(self, other: "Raster") -> tuple[tuple[slice, slice], Array]:
        """The cells that another raster covers, and its own values there."""
        x = other._left - self._left
        y = other._bottom - self._bottom
        columns, rows = self.cells.shape
        values = other.cells
        if x < 0 or y < 0:
            values = values[max(0, -x) :, max(0, -y) :]
            x = max(0, x)
            y = max(0, y)
        wide, high = values.shape
        if x + wide > columns or y + high > rows:
            values = values[: max(0, columns - x), : max(0, rows - y)]
        return (slice(x, x + wide), slice(y, y + high)), values

    def box(self, low: complex, high: complex, margin: float) -> tuple[slice, slice]:
        """The cells of a box and its margin."""
        first, last = (low - self.corner - margin * (1 + 1j)) * CELLS, (high - self.corner + margin * (1 + 1j)) * CELLS
        columns, rows = self.cells.shape
        return (
            slice(max(0, int(first.real)), min(columns, max(0, int(last.real) + 1))),
            slice(max(0, int(first.imag)), min(rows, max(0, int(last.imag) + 1))),
        )

    def around(self, low: complex, high: complex, margin: float) -> tuple[tuple[slice, slice], Array]:
        """Those cells, and where their middles lie."""
        box = self.box(low, high, margin)
        return box, self._middles[0][box[0]] + self._middles[1][box[1]]

    @cached_property
    def _middles(self) -> tuple[Array, Array]:
        """A column and a row, which add up to the cells' middles."""
        x, y = (np.arange(0.5, count, dtype=np.float32) / CELLS for count in self.cells.shape)
        return x[:, None].astype(np.complex64), 1j * y + self.corner


def in_depths(distances: Array | float) -> Array:
    return np.asarray(np.rint(np.minimum(distances, FAR) * DEPTHS), np.int8)


def square_round(at: complex, reach: float) -> Raster:
    """The cells within reach of a point, each holding the place of its middle."""
    corner = complex(math.floor((at.real - reach) * CELLS), math.floor((at.imag - reach) * CELLS)) / CELLS
    return Raster(corner, _middles(math.ceil(2 * reach * CELLS) + 1) + corner)


@lru_cache(maxsize=32)
def _middles(side: int) -> Array:
    steps = np.arange(0.5, side) / CELLS
    return np.asarray(steps[:, None] + 1j * steps, np.complex64)


def facing_of(heading: float) -> complex:
    return cmath.rect(1, math.radians(heading))


def running(combine: np.ufunc, rows: Array) -> Array:
    """Each row combined with all those above it, in place. Over long rows, a loop is faster than `accumulate`."""
    if rows[0].size < _LONG_ROW:
        return combine.accumulate(rows, out=rows)
    for above, row in pairwise(rows):
        combine(above, row, out=row)
    return rows


def to_box(places: Array, middle: complex, facing: complex, half_length: float, half_width: float) -> Array:
    """Distances to a rectangle, which are 0 inside it."""
    local = (places - middle) * facing.conjugate()
    ahead, aside = np.abs(local.real) - half_length, np.abs(local.imag) - half_width
    return np.asarray(np.hypot(np.maximum(ahead, 0), np.maximum(aside, 0)))


def _to_sides(corner: complex, sides: list[tuple[complex, complex]]) -> tuple[Array, Array]:
    """For each cell of a tile, how far it is from the nearest side, and its place."""
    tile = Raster(corner, np.full((_SIDE, _SIDE), FAR, np.float32))
    for a, b in sides:
        low, high = complex(min(a.real, b.real), min(a.imag, b.imag)), complex(max(a.real, b.real), max(a.imag, b.imag))
        box, places = tile.around(low, high, FAR)
        distances = to_box(places, (a + b) / 2, (b - a) / abs(b - a), abs(b - a) / 2, 0)
        np.minimum(tile.cells[box], distances, out=tile.cells[box])
    return tile.cells, tile.around(corner, corner, TILE)[1]


def _pieces(first: int, end: int) -> list[tuple[int, slice, slice]]:
    """Along one axis, each tile that a run of cells crosses, with the part of the run and the part of the tile."""
    pieces = []
    start = first
    while start < end:
        tile, within = divmod(start, _SIDE)
        count = min(_SIDE - within, end - start)
        pieces.append((tile, slice(start - first, start - first + count), slice(within, within + count)))
        start += count
    return pieces


class Area:
    """A shape, and how many `DEPTHS` inside it each cell is: below 0 outside."""

    def __init__(self, shape: shapely.Geometry) -> None:
        self._shape = shape
        self._border = shapely.simplify(shapely.boundary(shape), 0.01)
        self._tile = lru_cache(maxsize=512)(self._draw)
        left, bottom, right, top = shapely.bounds(shape).tolist()
        self.low = complex(left, bottom)
        self.high = complex(right, top)
        shapely.prepare(shape)

    def _draw(self, column: int, row: int) -> Array:
        x, y = column * TILE, row * TILE
        border = shapely.clip_by_rect(self._border, x - FAR, y - FAR, x + TILE + FAR, y + TILE + FAR)
        lines = [(shapely.get_coordinates(part) @ (1, 1j)).tolist() for part in shapely.get_parts(border)]
        sides = [(a, b) for line in lines for a, b in pairwise(line) if a != b]
        if not sides:
            return np.broadcast_to(in_depths(FAR if shapely.contains_xy(self._shape, x, y) else -FAR), (_SIDE, _SIDE))
        distances, places = _to_sides(complex(x, y), sides)
        return in_depths(np.where(shapely.contains_xy(self._shape, places.real, places.imag), distances, -distances))

    def depths(self, low: complex, high: complex) -> Raster:
        """Over a box. The raster is the caller's own, to draw on."""
        left, bottom = math.floor(low.real * CELLS), math.floor(low.imag * CELLS)
        right, top = math.ceil(high.real * CELLS), math.ceil(high.imag * CELLS)
        cells = np.empty((right - left, top - bottom), np.int8)
        rows = _pieces(bottom, top)
        for column, across, from_across in _pieces(left, right):
            for row, up, from_up in rows:
                cells[across, up] = self._tile(column, row)[from_across, from_up]
        return Raster(complex(left, bottom) / CELLS, cells)

    def within(self, raster: Raster, margin: float) -> tuple[tuple[slice, slice], Array] | None:
        """The cells of another raster that lie round this area, and their depths; None if there are none."""
        xs, ys = raster.box(self.low, self.high, margin)
        if xs.start >= xs.stop or ys.start >= ys.stop:
            return None
        low, high = complex(xs.start, ys.start) / CELLS, complex(xs.stop, ys.stop) / CELLS
        return (xs, ys), self.depths(raster.corner + low, raster.corner + high).cells


class RoadRasters(NamedTuple):
    open: Area
    pit: Area | None
    shut: list[dict[int, Area]]  # at each bridge, by a car's level, the mouths of the other road

    def room(self, low: complex, high: complex, levels: tuple[int, ...]) -> Raster:
        """The `DEPTHS` to the walls within a box, for a car that passes the bridges on these levels."""
        raster = self.open.depths(low, high)
        for shut, level in zip(self.shut, levels, strict=True):
            if level in shut and (found := shut[level].within(raster, FAR)):
                box, depths = found
                raster.cells[box] = np.minimum(raster.cells[box], -depths)
        return raster


@lru_cache(maxsize=16)  # the lab may race on every shipped circuit in turn
def rasters_of(road: Road) -> RoadRasters:
    flyovers = road.levels.flyovers.values()
    shut = [{level: Area(mouths) for level, mouths in each.shut.items() if not mouths.is_empty} for each in flyovers]
    return RoadRasters(Area(road.open), None if road.pit.is_empty else Area(road.pit), shut)


@lru_cache(maxsize=32)
def patches_of(road: Road, levels: tuple[int, ...]) -> list[Area]:
    """The sand and water that a car can touch, if it passes the bridges on these levels."""
    patches: list[BaseGeometry] = [shapely.Polygon(item.outline) for item in road.circuit.objects if item.patch]
    for flyover, level in zip(road.levels.flyovers.values(), levels, strict=True):
        if level == OVER:
            deck = flyover.decks[OVER].area
            patches = [patch.difference(deck) if patch.intersects(flyover.crossing) else patch for patch in patches]
    return [Area(patch) for patch in patches if not patch.is_empty]
