"""What lies round one car: how much room there is at each place, whose car is there, and what would cost a pip."""

import math
from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import facing_of, patches_of, rasters_of, running, to_box
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.state import Car, Race
from core.track.circuit import BLOCKADE, reach_of
from core.track.geometry.levels import Disc

_PIT = 1 << 15  # the other bits are one small object or patch each, round again if there are more
_COUNTS = np.unpackbits(np.arange(_PIT, dtype=np.uint16).view(np.uint8)).reshape(-1, 16).sum(axis=1, dtype=np.int16)


class Surroundings:
    def __init__(self, race: Race, seat: int, distance: int) -> None:
        car = race.cars[seat]
        rasters = rasters_of(race.road)
        self.half_length, self.half_width = (side / 2 for side in race.design(seat).size)
        self.at = complex(*car.at)
        self.distance = distance
        reach = distance + self.half_length + 1
        self.way = chosen_way(race, seat)
        self.to_go = TurnsToGo(race, seat, distance, self.way)
        levels = race.road.levels.seen_from(car.at, car.level)
        self.room = rasters.room(self.at - reach * (1 + 1j), self.at + reach * (1 + 1j), levels)
        self.owners = np.full(self.room.cells.shape, -1, np.int8)  # of the cells that are nearer a car than a wall
        others = (other for other in race.cars if other.on_track and other.seat != seat)
        self.rivals = [other for other in others if not race.apart(seat, other.seat)]
        for other in self.rivals:
            length, width = race.design(other.seat).size
            if math.dist(other.at, car.at) < reach + length:
                at = complex(*other.at)
                box, places = self.room.around(at, at, length / 2 + self.half_width + 1)
                room = to_box(places, at, facing_of(other.heading), length / 2, width / 2)
                self.owners[box][room < self.room.cells[box]] = other.seat if other.running else -1
                np.minimum(self.room.cells[box], room, out=self.room.cells[box])
        self._marks = np.zeros(self.room.cells.shape, np.uint16)
        self.littered = not race.off_road(seat) and self._mark_litter(race, car, reach, levels)
        self.near_pit = False
        if rasters.pit and (found := rasters.pit.within(self.room, 0)):
            self._marks[found[0]] |= (found[1] > -0.05) * np.uint16(_PIT)
            self.near_pit = True

    def _mark_litter(self, race: Race, car: Car, reach: float, levels: tuple[int, ...]) -> bool:
        """Marks where the car's middle line would bring it into touch with each thing."""
        side = self.half_width + 0.04
        count = 0
        for patch in patches_of(race.road, levels):
            if found := patch.within(self.room, side):
                self._marks[found[0]] |= (found[1] > -side) * np.uint16(1 << count % 15)
                count += 1
        can_touch = race.road.levels.can_touch
        anywhere = Disc(car.at, car.level, math.inf)  # at each bridge, it is on the road that it is nearer to
        for thing in race.things:
            at = complex(*thing.at)
            radius = reach_of(thing.kind)
            near = abs(at - self.at) < reach + radius
            if near and (not thing.level or can_touch(anywhere, Disc(thing.at, thing.level))):
                box, places = self.room.around(at, at, radius + side)
                if thing.kind == "blockade":
                    gaps = to_box(places, at, facing_of(thing.heading), BLOCKADE[0] / 2, BLOCKADE[1] / 2)
                else:
                    gaps = np.abs(places - at) - radius
                self._marks[box] |= (gaps < side) * np.uint16(1 << count % 15)
                count += 1
        return count > 0

    def litter(self, cells: Array, which: Array | None = None) -> Array:
        """By step and way, how many things have been touched so far.

        `cells` is by point of the car, step and way; or by point and hinge, if `which` names each step's hinge.
        """
        marks = np.bitwise_or.reduce(self._marks.take(cells, mode="clip"), axis=0) & (_PIT - 1)
        return np.asarray(_COUNTS.take(running(np.bitwise_or, marks if which is None else marks.take(which))))

    def in_pit(self, cells: Array) -> Array:
        return np.asarray(self._marks.take(cells, mode="clip") >= _PIT)


@lru_cache(maxsize=2)  # from the plot to the commit
def _surroundings(position: CacheKey, seat: int, distance: int) -> Surroundings:
    return Surroundings(position.race, seat, distance)


def surroundings_of(race: Race, seat: int, distance: int) -> Surroundings:
    return _surroundings(CacheKey(race), seat, distance)
