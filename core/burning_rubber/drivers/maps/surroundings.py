"""What lies round one car: how much room there is at each place, whose car is there, and what would cost a pip."""

import math
from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import (
    DEPTHS,
    Area,
    Raster,
    facing_of,
    in_depths,
    patches_of,
    rasters_of,
    running,
    square_round,
    to_box,
)
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.state import Car, Race
from core.plane import Pose, Vec
from core.track.circuit import BLOCKADE, LONGEST_REACH, reach_of
from core.track.geometry.levels import Disc
from core.track.geometry.road import Road

_FAST = 7
_DEGREES = 3
_SQUARE = 8  # units; what lies still round each square of the table is drawn once, and remembered
_BITS = 7  # of a cell's marks, one for each small object or patch, round again if there are more
_PIT = 1 << _BITS
_COUNTS = np.array([(marks % _PIT).bit_count() for marks in range(2 * _PIT)], np.int16)
_TOUCHES = 0.04  # units beyond the side of the car, to allow for the raster


@lru_cache(maxsize=1024)
def _room_round_shape(heading: int, size: tuple[float, float], margin: float) -> Raster:
    length, width = size
    places = square_round(0j, length / 2 + margin)
    return Raster(places.corner, in_depths(to_box(places.cells, 0j, facing_of(heading), length / 2, width / 2)))


def _room_round_car(pose: Pose, size: tuple[float, float], margin: float) -> Raster:
    """To the nearest cell and the nearest few degrees, so that one raster serves for many poses."""
    shape = _room_round_shape(round(pose.heading / _DEGREES) * _DEGREES % 180, size, margin)
    return Raster(shape.corner + complex(*pose.at), shape.cells)


@lru_cache(maxsize=1024)
def _touching(kind: str, middle: Vec, heading: float, side: float) -> Raster:
    """1 within `side` of a small object, and 0 elsewhere."""
    at = complex(*middle)
    places = square_round(at, reach_of(kind) + side)
    if kind == "blockade":
        gaps = to_box(places.cells, at, facing_of(heading), BLOCKADE[0] / 2, BLOCKADE[1] / 2)
    else:
        gaps = np.abs(places.cells - at) - reach_of(kind)
    return Raster(places.corner, (gaps < side).astype(np.uint8))


@lru_cache(maxsize=128)
def _ground(
    road: Road, middle: complex, reach: int, levels: tuple[int, ...], side: float | None
) -> tuple[Raster, Array]:
    """The room round a place, and marks for the pit and, for a car with this much to each side, the patches."""
    rasters = rasters_of(road)
    room = rasters.room(middle - reach * (1 + 1j), middle + reach * (1 + 1j), levels)
    marks = np.zeros(room.cells.shape, np.uint8)
    if side is not None:
        for count, patch in enumerate(patches_of(road, levels)):
            if found := patch.within(room, side):
                marks[found[0]] |= (found[1] > -side * DEPTHS) * np.uint8(1 << count % _BITS)
    if rasters.pit and (found := rasters.pit.within(room, 0)):
        marks[found[0]] |= (found[1] > -0.05 * DEPTHS) * np.uint8(_PIT)
    return room, marks


class Surroundings:
    def __init__(self, race: Race, seat: int, distance: int, bold: bool) -> None:
        car = race.cars[seat]
        road = race.road
        self.half_length, self.half_width = (side / 2 for side in race.design(seat).size)
        self.nose = self.half_length - self.half_width / 2  # a disc this far ahead covers the front corners
        self.at = complex(*car.at)
        self._reach = distance + self.half_length + 1
        # A fast car does not come back to what is behind it.
        self._onward = complex(*car.velocity.resized(1)) if car.speed >= _FAST else 0j
        self.way = chosen_way(race, seat)
        self.to_go = TurnsToGo(race, seat, self.way, bold)
        levels = road.levels.seen_from(car.at, car.level)
        side = None if race.off_road(seat) else self.half_width + _TOUCHES
        middle = complex(round(car.at.x / _SQUARE), round(car.at.y / _SQUARE)) * _SQUARE
        reach = math.ceil(self._reach / _SQUARE) * _SQUARE + _SQUARE // 2
        self.room, self._marks = _ground(road, middle, reach, levels, side)
        pit = rasters_of(road).pit
        self.near_pit = pit is not None and self._may_reach_area(pit)
        others = (other for other in race.cars if other.on_track and other.seat != seat)
        self.rivals = [other for other in others if not race.apart(seat, other.seat)]
        self.owners = self._draw_cars(race)  # None if no car is near
        self.littered = side is not None and self._mark_litter(race, car, levels, side)

    def _may_reach(self, middle: Vec, radius: float) -> bool:
        offset = complex(*middle) - self.at
        ahead = (offset * self._onward.conjugate()).real
        return abs(offset) < self._reach + radius and ahead > -self.half_length - radius

    def _may_reach_area(self, area: Area) -> bool:
        x = min(max(self.at.real, area.low.real), area.high.real)
        y = min(max(self.at.imag, area.low.imag), area.high.imag)
        return abs(complex(x, y) - self.at) < self._reach

    def _draw_cars(self, race: Race) -> Array | None:
        """Takes the other cars out of the room. Returns whose each cell is, or -1."""
        near = [other for other in self.rivals if self._may_reach(other.at, race.design(other.seat).size[0])]
        if not near:
            return None
        self.room = Raster(self.room.corner, self.room.cells.copy())
        owners = np.full(self.room.cells.shape, -1, np.int8)
        for other in near:
            box, room = self.room.overlap(
                _room_round_car(other.pose, race.design(other.seat).size, self.half_width + 1)
            )
            cells = self.room.cells[box]
            owners[box][room < cells] = other.seat if other.running else -1
            np.minimum(cells, room, out=cells)
        return owners

    def _mark_litter(self, race: Race, car: Car, levels: tuple[int, ...], side: float) -> bool:
        """Marks where the car's middle line would bring it into touch with each thing. Returns whether any is near."""
        patches = patches_of(race.road, levels)
        can_touch = race.road.levels.can_touch
        anywhere = Disc(car.at, car.level, math.inf)  # at each bridge, it is on the road that it is nearer to
        within = self._reach + LONGEST_REACH
        near = [thing for thing in race.things if math.dist(thing.at, car.at) < within]
        near = [thing for thing in near if self._may_reach(thing.at, reach_of(thing.kind))]
        near = [thing for thing in near if not thing.level or can_touch(anywhere, Disc(thing.at, thing.level))]
        if not near:
            return any(map(self._may_reach_area, patches))
        self._marks = self._marks.copy()
        for count, thing in enumerate(near, len(patches)):
            box, touching = self.room.overlap(_touching(thing.kind, thing.at, thing.heading, side))
            marks = self._marks[box]
            marks |= touching << count % _BITS
        return True

    def room_beside(self, cells: Array) -> Array:
        """The units between the side of the car and anything hard, with its middle line over each of these cells."""
        room: Array = self.room.read(cells) * np.float32(1 / DEPTHS)
        room -= self.half_width
        return room

    def litter(self, cells: Array, which: Array | None = None) -> Array:
        """By step and way, how many things have been touched so far.

        `cells` is by point of the car, step and way; or by point and hinge, if `which` names each step's hinge.
        """
        marks = np.bitwise_or.reduce(self._marks.take(cells, mode="clip"), axis=0)
        if which is not None:
            marks = marks.take(which)
            marks[0] = 0  # a car that stays where it is touches nothing
        return np.asarray(_COUNTS.take(running(np.bitwise_or, marks)))

    def in_pit(self, cells: Array) -> Array:
        return np.asarray(self._marks.take(cells, mode="clip") >= _PIT)


@lru_cache(maxsize=2)  # from the plot to the commit
def _surroundings(position: CacheKey, seat: int, distance: int, bold: bool) -> Surroundings:
    return Surroundings(position.race, seat, distance, bold)


def surroundings_of(race: Race, seat: int, distance: int, bold: bool = False) -> Surroundings:
    return _surroundings(CacheKey(race), seat, distance, bold)
