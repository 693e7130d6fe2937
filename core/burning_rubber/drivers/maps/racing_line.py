"""The racing line, as a table: from every place, heading and speed, about how many turns are still to go.

It is a shortest-path table, filled in backward from the end of a stretch, for a typical car on an empty road:

    turns[place, heading, speed] = the least, over a few rulers and every new speed, of
        1 + the risk of that change of speed + the friction on the way + turns[where that move ends]

The line and the braking points are nowhere drawn: they are the way down this table. Where cars may drift, the table has
two more layers, for a car whose nose has swung left or right: it must slide straight on, and catch the skid.

Places lie on a square lattice, so a ruler leads by the same offset from all of them. Arrays are read flat, with `take`,
which makes each look-up "the index of the start, plus an offset that was worked out once". Points are complex numbers.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.burning_rubber.constants import CLICK
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, spin_cost
from core.burning_rubber.drivers.maps.lattice import Lattice, lattice_of, sight_of
from core.burning_rubber.drivers.maps.raster import CELLS, DEPTHS, Raster, facing_of, patches_of, rasters_of, running
from core.burning_rubber.drivers.maps.table_cache import TableCache
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.drivers.rulers import HEADINGS, WAYS, Pricing, Rulers, few_rulers
from core.burning_rubber.state import CarDie, Race
from core.track.circuit import reach_of
from core.track.geometry.road import Road
from core.track.geometry.route import Route

NOWHERE = 1000.0  # turns to go, from a place with no way on
PARTS = 64  # to a turn, so that an entry fits in two bytes
BEHIND = 14  # a table reaches this many units back from its stretch,
_RUN_OUT = 44  # and this many beyond it
_STRETCH = 110  # the lap is learned in stretches no longer than this, each when a car first comes to it
_MOST_BYTES = 512 * 2**20  # of the tables that one process keeps
PER_HEADING = PACE + 1  # entries of the flat table
PER_PLACE = HEADINGS * PER_HEADING
_SPEEDS = np.arange(PACE + 1)
_ASKEW = np.arange(-4, 5)  # clicks off the road's direction; a car that faces further off must stop and turn round
_CLEARANCES = (-0.5, -0.3, -0.15, 0.05, 0.3)  # room beside the car,
_SCRAPE_COSTS = (20, 3, 0.6, 0.04, 0)  # and the turns that each unit driven with that room loses
# Where every hinge is paid for, a move cannot cheaply be put right. So on roads this wide, this much more room is left.
_WIDTHS = (4, 7)
_MARGINS = (0, 0.5)
_BOLD = 0.4  # the share of that margin, and of the fear of a spin, that a driver who looks ahead needs
SKID_COST = 0.12  # turns; for the tire that a skid may throw, and the chance of not catching it
_SKID_CHANGES = ((-2, 0.6), (-1, 0), (0, 0), (1, 0), (2, 0.02))  # of speed, each with its risk in turns
_NOSE = 0.8  # friction is read this far ahead of the centre


class CarClass(NamedTuple):
    """As much about a car as the table depends on. The fewer classes there are, the fewer tables."""

    cornering: str
    half_width: float
    yellows: int
    off_road: bool
    drifts: bool
    caution: float


def grid_heading(road: Road) -> float:
    """Cars turn by whole clicks from their heading on the grid, so the table's headings count from that."""
    return road.line.pose(-1).heading


def _friction(road: Road, car: CarClass, low: complex, high: complex, levels: tuple[int, ...]) -> Raster:
    """The turns that are lost, on average, for each unit driven over each cell of a box."""
    rasters = rasters_of(road)
    raster = rasters.room(low, high, levels)
    on_road = raster.cells > 0
    room = raster.cells[on_road] / DEPTHS - car.half_width
    if car.cornering == "every-hinge":
        room -= car.caution * np.interp(np.mean([point.width for point in road.line.points]), _WIDTHS, _MARGINS)
    raster.cells = np.full(raster.cells.shape, _SCRAPE_COSTS[0], np.float32)
    raster.cells[on_road] = np.interp(room, _CLEARANCES, _SCRAPE_COSTS)
    pip = 0.0 if car.off_road else 0.15 if car.cornering == "every-hinge" else 0.06
    patches = [(patch, car.half_width, pip / 4) for patch in patches_of(road, levels)]
    for area, margin, loss in (*patches, (rasters.pit, 0, 0.3)):
        if area and (found := area.within(raster, margin)):
            box, depths = found
            raster.cells[box] += loss * (depths > -margin * DEPTHS)
    for item in (item for item in road.circuit.objects if item.small):
        at = complex(*item.at)
        reach = reach_of(item.kind) + car.half_width
        box, places = raster.around(at, at, reach)
        raster.cells[box] += pip / 2 / reach * (np.abs(places - at) < reach)
    return raster


def _weights(friction: Raster, cells: Array) -> Array:
    return np.where(friction.read(cells) < _SCRAPE_COSTS[2], 1, 0.01)


def _move_costs(car: CarClass, steering: Array) -> Array:
    """By the pips for steering, the new speed and the old: this turn, and what bad dice may add to it."""
    chance_short = outcomes_of([CarDie("yellow", 6)] * car.yellows).short_of(3 * PACE)
    new = _SPEEDS[:, None]
    old = _SPEEDS
    braking = np.maximum(0, old - 1 - new)
    pips = steering[:, None, None] * (new > 0) + braking
    spinning = chance_short[pips] * spin_cost(np.maximum(new, old - 3)) + np.maximum(0, pips - 6)
    weak_green = np.interp(new - old, (1, 3, 4, 5, 6), (0, 0.01, 0.03, 0.08, NOWHERE))
    return np.asarray(1 + car.caution * spinning + weak_green, np.float32)


class _Offsets(NamedTuple):
    """Where rulers lead from any place. Each array is by the speed from 1, the heading at the start, and the ruler."""

    cell: Array  # to the lattice cell where the move ends
    entry: Array  # within that place's part of the table, to the heading and speed with which it ends
    friction: Array  # to the friction raster's cell under the car's nose
    rounding: Array  # the turns that are gained or lost by rounding the end to the lattice


@dataclass(frozen=True, eq=False)
class RacingLine:
    """The table for one stretch of a route. Its arrays have one more place than the lattice, which is no place."""

    lattice: Lattice
    last: float  # where the stretch ends, along the route
    zero: float  # the heading that clicks count from
    ways: Array  # by heading
    best: Array  # by place, the turns to go at the best heading and speed
    extra: Array  # by layer, place, heading and speed, the turns more than that, in `PARTS`
    standing: Array  # by place, for a car at rest that faces the best way
    weights: Array  # a place that is off the road, or hard against a wall, says little about a car beside it

    @property
    def nbytes(self) -> int:
        return self.extra.nbytes


class _Solver:
    """Works out the table from `first` to `last` units along a route."""

    def __init__(self, road: Road, route: Route, car: CarClass, first: float, last: float, finish: bool) -> None:
        self.last = last
        end = last if finish else last + _RUN_OUT
        self.lattice = lattice_of(road, route, first - BEHIND, end + 2 * PACE)
        self.zero = grid_heading(road)
        self.ways = WAYS * np.complex64(facing_of(self.zero))
        self._road_heading = np.rint((self.lattice.directions - self.zero) / CLICK).astype(int)
        # By the side that the nose has swung to (none, left, right), and then by place, of which the last is no place.
        self.layers = np.full(
            (3 if car.drifts else 1, len(self.lattice.places) + 1, HEADINGS, PER_HEADING), NOWHERE, np.float32
        )
        self.turns = self.layers[0]
        self.weights = np.zeros(len(self.lattice.places) + 1, np.float32)
        beyond = int(np.searchsorted(self.lattice.alongs, end))
        self._fill_beyond(beyond, end, finish=finish)
        self._fill_backward(road, route, car, beyond)

    def table(self) -> RacingLine:
        best = self.turns.min(axis=(1, 2))
        extra = np.rint((self.layers - best[:, None, None]).clip(0, NOWHERE) * PARTS).astype(np.uint16)
        standing = self.turns[:, :, 0].min(axis=1)
        return RacingLine(self.lattice, self.last, self.zero, self.ways, best, extra, standing, self.weights)

    def _fill_beyond(self, beyond: int, end: float, *, finish: bool) -> None:
        """Past the end, further is better. If the race goes on, so are speed and facing down the road."""
        self.turns[beyond:-1] = ((end - self.lattice.alongs[beyond:]) / PACE)[:, None, None]
        if not finish:
            clicks_off = np.arange(HEADINGS) - self._road_heading[beyond:, None]
            askew = np.abs((clicks_off + HEADINGS // 2) % HEADINGS - HEADINGS // 2)
            self.turns[beyond:-1] += 0.1 * askew[:, :, None] + 0.03 * (PACE - _SPEEDS)
        self.layers[1:, beyond:-1] = self.turns[beyond:-1] + SKID_COST

    def _offsets(self, rulers: Rulers, lattice_rows: int, friction_rows: int) -> _Offsets:
        ways = self.ways[:, None]
        places, arriving, leaving, turns, _, swings = (rulers.by_step(each)[1:, None] for each in rulers.hinges[:-1])
        ends = places * ways
        landing = np.rint(ends / self.lattice.spacing)
        noses = np.rint((places + _NOSE * arriving) * ways * CELLS)
        headings = (np.arange(HEADINGS)[:, None] + turns) % HEADINGS
        layers = swings.astype(np.intp) % 3
        overshoot = ((landing * self.lattice.spacing - ends) / (leaving * ways)).real
        return _Offsets(
            cell=(landing.real * lattice_rows + landing.imag).astype(np.intp),
            entry=layers * self.turns.size + headings * PER_HEADING + _SPEEDS[1:, None, None],
            friction=(noses.real * friction_rows + noses.imag).astype(np.intp),
            rounding=(overshoot / PACE).astype(np.float32),
        )

    def _fill_backward(self, road: Road, route: Route, car: CarClass, beyond: int) -> None:
        """A slice across the road at a time, so that every move ends on a place that is filled in already."""
        places = self.lattice.places
        low = complex(places.real.min(), places.imag.min())
        high = complex(places.real.max(), places.imag.max())

        @cache
        def friction_on(levels: tuple[int, ...]) -> Raster:
            return _friction(road, car, low - 2 - 2j, high + 2 + 2j, levels)

        def friction_at(along: float) -> Raster:
            """The stretch may pass a bridge on both levels, and each has its own walls."""
            return friction_on(road.levels.seen_from(route.line.pose(along).at, road.levels.along(route.line, along)))

        friction = friction_at(self.lattice.alongs[-1])
        friction_cell = friction.index(places)
        self.weights[:-1] = _weights(friction, friction_cell)

        # The lattice as a grid, with a rim that no move can cross. Each cell holds where its place starts in the table.
        rim = math.ceil(PACE / self.lattice.spacing) + 1
        cells = np.rint((places - low) / self.lattice.spacing) + rim * (1 + 1j)
        rows = int(cells.imag.max()) + rim + 1
        cell = (cells.real * rows + cells.imag).astype(np.intp)
        starts = np.arange(len(places)) * PER_PLACE
        no_place = len(places) * PER_PLACE
        grid = np.full((int(cells.real.max()) + rim + 1) * rows, no_place)
        grid[cell[beyond:][::-1]] = starts[beyond:][::-1]  # where two places share a cell, the earlier has it
        in_grid = len(places)  # the places from this one on have been taken out again

        sets = [few_rulers(PACE, Pricing(car.cornering, drift)) for drift in (False, True)[: 1 + car.drifts]]
        prices = np.concatenate([rulers.pips[-1] for rulers in sets])
        by_price = np.argsort(prices, kind="stable")  # the straight ruler stays first
        each_set = (self._offsets(rulers, rows, friction.cells.shape[1]) for rulers in sets)
        offsets = _Offsets(*(np.concatenate(each, axis=2).take(by_price, 2) for each in zip(*each_set, strict=True)))
        steering, first_of_each_price = np.unique(prices[by_price], return_index=True)
        costs = _move_costs(car, steering)
        moving = costs[:, 1:].transpose(1, 0, 2).reshape(-1, PACE + 1, 1)  # by new speed and price, then old speed
        stopping = np.where(_SPEEDS, costs[0, 0], 0)

        slices = np.unique(np.floor(self.lattice.alongs[:beyond] / self.lattice.spacing), return_index=True)[1].tolist()
        for stop, start in pairwise([beyond, *reversed(slices)]):
            # What lies far on may be the other road of a crossing, so it leaves the grid.
            out_of_sight = int(np.searchsorted(self.lattice.alongs, self.lattice.alongs[start] + sight_of(route)))
            gone = np.arange(max(stop, out_of_sight), in_grid)
            grid[cell[gone[grid[cell[gone]] == starts[gone]]]] = no_place
            in_grid -= len(gone)

            if road.levels.flyovers:
                friction = friction_at(self.lattice.alongs[start])
                self.weights[start:stop] = _weights(friction, friction_cell[start:stop])
            place = np.arange(start, stop).repeat(len(_ASKEW))
            heading = (self._road_heading[start:stop, None] + _ASKEW).ravel() % HEADINGS
            moves = _Offsets(*(each.take(heading, axis=1) for each in offsets))  # by speed, start and ruler
            on_the_way = running(np.add, friction.read(moves.friction + friction_cell[place, None]))
            on_the_way += moves.rounding
            ends = grid.take(moves.cell + cell[place, None])
            ends += moves.entry
            turns = on_the_way + self.layers.take(ends)
            if car.drifts:
                self._fill_skids(place, heading, on_the_way[:, :, 0].T, ends[:, :, 0].T)
            best_at_each_price = np.minimum.reduceat(turns, first_of_each_price, axis=2).swapaxes(1, 2)
            self.turns[place, heading] = (best_at_each_price.reshape(-1, 1, len(place)) + moving).min(axis=0).T

            # A car may also stop, and spend a turn being turned round.
            here = self.turns[start:stop]
            at_rest = np.minimum(here[:, :, :1], here[:, :, :1].min(axis=1, keepdims=True) + 1)
            np.minimum(here, at_rest + stopping, out=here)
            grid[cell[start:stop]] = starts[start:stop]

    def _fill_skids(self, place: Array, heading: Array, on_the_way: Array, ends: Array) -> None:
        """From the straight ruler at each speed. A skid that is caught leaves the nose one click to its side."""
        for side in (1, -1):
            turned = ((heading + side) % HEADINGS - heading)[:, None] * PER_HEADING
            sliding = np.pad(on_the_way + self.turns.take(ends + turned), ((0, 0), (3, 2)), constant_values=NOWHERE)
            # Column n + 2 is for sliding n units. A skid's speed can change by 2 at most, and that takes good dice.
            changes = [sliding[:, 2 + change :][:, : PACE + 1] + cost for change, cost in _SKID_CHANGES]
            self.layers[side, place, heading] = 1 + SKID_COST + np.min(changes, axis=0)


_racing_line = TableCache(lambda *stretch: _Solver(*stretch).table(), _MOST_BYTES)


def racing_line_for(race: Race, seat: int, route: Route, along: float, bold: bool = False) -> tuple[RacingLine, float]:
    """A car's table for the stretch at this distance along a route, and that distance within the lap."""
    lap = route.length
    count = math.ceil(lap / _STRETCH)
    stretches_done = math.floor((along + 4) / lap * count)
    if (
        along >= 4 - BEHIND or not route.line.closed
    ):  # a car on the grid uses the first stretch, and one at the line the last
        stretches_done = min(max(0, stretches_done), race.setup.laps * count - 1)
    laps, stretch = divmod(stretches_done, count)
    # Where only the sharpest hinge is paid for, bills are too small for dice or boldness to change the line.
    dear = race.rules.cornering == "every-hinge"
    few = dear and sum(die.color in ("yellow", "white") for die in race.dice(seat)) < 3
    car_class = CarClass(
        race.rules.cornering,
        half_width=max(0.5, math.floor(race.design(seat).size[1] + 0.25) / 2),
        yellows=2 if few else 4,
        off_road=race.off_road(seat),
        drifts=race.rules.drifts == "true",
        caution=_BOLD if dear and bold else 1.0,
    )
    finish = (laps, stretch) == (race.setup.laps - 1, count - 1)
    table = _racing_line(race.road, route, car_class, stretch * lap / count, (stretch + 1) * lap / count, finish)
    return table, along - laps * lap
