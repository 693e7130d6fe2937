"""What a moving car could touch. These quick tests may keep too much, but never too little; `Body` then decides."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import shapely

from core.burning_rubber.state import Race, SmallObject
from core.plane import Pose, Vec
from core.track.circuit import reach_of, rectangle
from core.track.geometry.convex import Body, Convex
from core.track.geometry.road import Obstacle, Patch, Road

T = TypeVar("T")
_Side = tuple[float, float, float, float, T]  # from one x and y to another, and what it is a side of
_SQUARE = 4  # units; what lies round each square of the table is found once, and remembered
_SLACK = 1e-3


class Sweep(NamedTuple):
    """A box round all that a car covers in one leg of its move, or at one hinge."""

    at: Vec
    way: Vec
    behind: float
    ahead: float
    aside: float

    @staticmethod
    def sliding(body: Body, direction: Vec, distance: float) -> "Sweep":
        askew = abs(body.sin * direction.x - body.cos * direction.y)
        radius = body.radius + _SLACK
        aside = body.half_width + body.half_length * askew + _SLACK
        return Sweep(body.pose.at, direction, radius, distance + radius, aside)

    @staticmethod
    def turning(body: Body, degrees: float) -> "Sweep":
        radius = body.radius + _SLACK
        aside = body.half_width + body.half_length * math.radians(abs(degrees)) + _SLACK
        return Sweep(body.pose.at, Vec(body.cos, body.sin), radius, radius, min(aside, radius))

    def meets_disc(self, middle: Vec, radius: float) -> bool:
        (x, y), (cos, sin), behind, ahead, aside = self
        dx = middle[0] - x
        dy = middle[1] - y
        return abs(dy * cos - dx * sin) < aside + radius and -behind - radius < dx * cos + dy * sin < ahead + radius

    def select(self, sides: Iterable[_Side[T]]) -> Iterator[T]:
        """Leaves out each side that has both its ends beyond one edge of the box."""
        (x, y), (cos, sin), behind, ahead, aside = self
        left = y * cos - x * sin + aside
        right = left - 2 * aside
        front = x * cos + y * sin + ahead
        back = front - ahead - behind
        for ax, ay, bx, by, owner in sides:
            a = ay * cos - ax * sin
            b = by * cos - bx * sin
            if (a < left or b < left) and (a > right or b > right):
                a = ax * cos + ay * sin
                b = bx * cos + by * sin
                if (a < front or b < front) and (a > back or b > back):
                    yield owner


class Litter(NamedTuple):
    """A small object or a patch."""

    id: int
    kind: str
    level: int
    shapes: Sequence[Convex]
    under: bool = False  # the car starts inside it


class _Ground(NamedTuple):
    walls: list[_Side[Obstacle]]
    patches: list[tuple[Patch, list[_Side[Convex]]]]  # each with its shores


def _side(shape: Convex, owner: T) -> _Side[T]:
    start, end = shape.points
    return *start, *end, owner


@lru_cache(maxsize=2048)
def _ground_by_square(road: Road, column: int, row: int, squares: int) -> _Ground:
    square = shapely.box(column * _SQUARE, row * _SQUARE, (column + 1) * _SQUARE, (row + 1) * _SQUARE)
    walls = [_side(wall.shape, wall) for wall in road.walls_near(square, squares * _SQUARE)]
    patches = road.patches_near(square, squares * _SQUARE)
    return _Ground(walls, [(patch, [_side(shore, shore) for shore in patch.shores]) for patch in patches])


def _ground_round(road: Road, sweep: Sweep) -> _Ground:
    (x, y), (cos, sin), behind, ahead, aside = sweep
    to_middle = (ahead - behind) / 2
    reach = math.hypot(ahead - to_middle, aside)
    column = math.floor((x + cos * to_middle) / _SQUARE)
    row = math.floor((y + sin * to_middle) / _SQUARE)
    return _ground_by_square(road, column, row, math.ceil(reach / _SQUARE))


@lru_cache(maxsize=64)
def _shape_of_car(pose: Pose, size: tuple[float, float]) -> Convex:
    return Convex(rectangle(pose, *size))


@lru_cache(maxsize=1024)
def _litter_of(thing: SmallObject) -> Litter:
    return Litter(thing.id, thing.kind, thing.level, [Convex(thing.corners)])


def radius_of(race: Race, seat: int) -> float:
    """From a car's centre to its corners."""
    return math.hypot(*race.design(seat).size) / 2


def car_as_obstacle(race: Race, seat: int) -> Obstacle:
    car = race.cars[seat]
    shape = _shape_of_car(car.pose, race.design(seat).size)
    levels = race.road.levels
    level = levels.of_disc(race.disc(seat)) if levels.flyovers else car.level
    return Obstacle(shape, "car", seat, level) if car.running else Obstacle(shape, "wreck", None, level)


class Nearby:
    """What lies, on any level, round a car whose centre stays within a distance of where it starts."""

    def __init__(self, race: Race, seat: int, start: Vec, distance: float) -> None:
        self._race = race
        self._road = race.road
        self._start = start
        reach = distance + radius_of(race, seat) + _SLACK
        others = ((car, radius_of(race, car.seat)) for car in race.cars if car.seat != seat and car.on_track)
        self._cars = [(car, radius) for car, radius in others if math.dist(car.at, start) < reach + radius]
        reach += reach_of("blockade")  # the largest
        self._things = [(thing, reach_of(thing.kind)) for thing in race.things if math.dist(thing.at, start) < reach]

    def obstacles(self, sweep: Sweep) -> list[Obstacle]:
        """The other cars, then the walls."""
        cars = [car_as_obstacle(self._race, car.seat) for car, radius in self._cars if sweep.meets_disc(car.at, radius)]
        return [*cars, *sweep.select(_ground_round(self._road, sweep).walls)]

    def litter(self, sweep: Sweep) -> list[Litter]:
        found = [_litter_of(thing) for thing, radius in self._things if sweep.meets_disc(thing.at, radius)]
        for patch, shores in _ground_round(self._road, sweep).patches:
            left, bottom, right, top = patch.bounds
            x, y = self._start
            under = left < x < right and bottom < y < top and bool(shapely.contains_xy(patch.area, x, y))
            found.append(Litter(patch.id, patch.kind, patch.level, list(sweep.select(shores)), under))
        return found
