"""What lies round one car: how much room there is at each place, whose car is there, and what would cost a pip."""

import math
from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import (
    DEPTHS,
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
from core.track.circuit import BLOCKADE, reach_of
from core.track.geometry.levels import Disc

_FAST = 7
_DEGREES = 3
_PIT = 1 << 15  # the other bits are one small object or patch each, round again if there are more
_COUNTS = np.unpackbits(np.arange(_PIT, dtype=np.uint16).view(np.uint8)).reshape(-1, 16).sum(axis=1, dtype=np.int8)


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
    return Raster(places.corner, (gaps < side).astype(np.uint16))


class Surroundings:
    def __init__(self, race: Race, seat: int, distance: int) -> None:
        car = race.cars[seat]
        rasters = rasters_of(race.road)
        self.half_length, self.half_width = (side / 2 for side in race.design(seat).size)
        self.nose = self.half_length - self.half_width / 2  # a disc this far ahead covers the front corners
        self.at = complex(*car.at)
        reach = distance + self.half_length + 1
        self._reach = reach
        # A fast car does not come back to what is behind it.
        self._onward = complex(*car.velocity.resized(1)) if car.speed >= _FAST else 0j
        self.way = chosen_way(race, seat)
        self.to_go = TurnsToGo(race, seat, self.way)
        levels = race.road.levels.seen_from(car.at, car.level)
        self.room = rasters.room(self.at - reach * (1 + 1j), self.at + reach * (1 + 1j), levels)
        self.owners = np.full(self.room.cells.shape, -1, np.int8)  # of the cells that are nearer a car than a wall
        others = (other for other in race.cars if other.on_track and other.seat != seat)
        self.rivals = [other for other in others if not race.apart(seat, other.seat)]
        self.crowded = False  # whether another running car is within reach
        for other in self.rivals:
            size = race.design(other.seat).size
            if self._may_reach(other.at, size[0]):
                box, room = self.room.overlap(_room_round_car(other.pose, size, self.half_width + 1))
                cells = self.room.cells[box]
                self.owners[box][room < cells] = other.seat if other.running else -1
                np.minimum(cells, room, out=cells)
                self.crowded |= other.running
        self._marks = np.zeros(self.room.cells.shape, np.uint16)
        self.littered = not race.off_road(seat) and self._mark_litter(race, car, levels)
        self.near_pit = False
        if rasters.pit and (found := rasters.pit.within(self.room, 0)):
            self._marks[found[0]] |= (found[1] > -0.05 * DEPTHS) * np.uint16(_PIT)
            self.near_pit = True

    def _may_reach(self, middle: Vec, radius: float) -> bool:
        offset = complex(*middle) - self.at
        ahead = (offset * self._onward.conjugate()).real
        return abs(offset) < self._reach + radius and ahead > -self.half_length - radius

    def _mark_litter(self, race: Race, car: Car, levels: tuple[int, ...]) -> bool:
        """Marks where the car's middle line would bring it into touch with each thing."""
        side = self.half_width + 0.04
        count = 0
        for patch in patches_of(race.road, levels):
            if found := patch.within(self.room, side):
                self._marks[found[0]] |= (found[1] > -side * DEPTHS) * np.uint16(1 << count % 15)
                count += 1
        can_touch = race.road.levels.can_touch
        anywhere = Disc(car.at, car.level, math.inf)  # at each bridge, it is on the road that it is nearer to
        within = self._reach + reach_of("blockade")  # the largest
        for thing in race.things:
            near = math.dist(thing.at, car.at) < within and self._may_reach(thing.at, reach_of(thing.kind))
            if near and (not thing.level or can_touch(anywhere, Disc(thing.at, thing.level))):
                box, touching = self.room.overlap(_touching(thing.kind, thing.at, thing.heading, side))
                marks = self._marks[box]
                marks |= touching << count % 15
                count += 1
        return count > 0

    def room_beside(self, cells: Array) -> Array:
        """The units between the side of the car and anything hard, with its middle line over each of these cells."""
        room: Array = self.room.read(cells) * np.float32(1 / DEPTHS)
        room -= self.half_width
        return room

    def litter(self, cells: Array, which: Array | None = None) -> Array:
        """By step and way, how many things have been touched so far.

        `cells` is by point of the car, step and way; or by point and hinge, if `which` names each step's hinge.
        """
        marks = np.bitwise_or.reduce(self._marks.take(cells, mode="clip"), axis=0) & (_PIT - 1)
        if which is not None:
            marks = marks.take(which)
            marks[0] = 0  # a car that stays where it is touches nothing
        return np.asarray(_COUNTS.take(running(np.bitwise_or, marks)))

    def in_pit(self, cells: Array) -> Array:
        return np.asarray(self._marks.take(cells, mode="clip") >= _PIT)


@lru_cache(maxsize=2)  # from the plot to the commit
def _surroundings(position: CacheKey, seat: int, distance: int) -> Surroundings:
    return Surroundings(position.race, seat, distance)


def surroundings_of(race: Race, seat: int, distance: int) -> Surroundings:
    return _surroundings(CacheKey(race), seat, distance)
