"""What a moving car could touch. These quick tests may keep too much, but never too little; `Body` then decides."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

import shapely

from core.burning_rubber.state import Race, SmallObject
from core.plane import Pose, Vec
from core.track.circuit import LONGEST_REACH, reach_of, rectangle
from core.track.geometry.convex import Body, Convex
from core.track.geometry.road import Obstacle, Patch, Road

T = TypeVar("T")
# Something that lies within a radius of a line from one x and y to another: those five numbers, and what it is.
_Outline = tuple[float, float, float, float, float, T]
_SQUARE = 4  # units; what lies round each square of the table is found once, and remembered
_SLACK = 1e-3
_EAST = Vec(1.0, 0.0)


class Sweep(NamedTuple):
    """A box round all that a car covers in some part of its move."""

    x: float
    y: float
    cos: float
    sin: float
    behind: float
    ahead: float
    aside: float

    @staticmethod
    def sliding(body: Body, direction: Vec, distance: float) -> "Sweep":
        askew = abs(body.sin * direction.x - body.cos * direction.y)
        radius = body.radius + _SLACK
        aside = body.half_width + body.half_length * askew + _SLACK
        return Sweep(*body.pose.at, *direction, radius, distance + radius, aside)

    @staticmethod
    def turning(body: Body, degrees: float) -> "Sweep":
        radius = body.radius + _SLACK
        aside = body.half_width + body.half_length * math.radians(abs(degrees)) + _SLACK
        return Sweep(*body.pose.at, body.cos, body.sin, radius, radius, min(aside, radius))

    def select(self, outlines: Iterable[_Outline[T]]) -> list[_Outline[T]]:
        """Leaves out each that lies wholly beyond one edge of the box."""
        x, y, cos, sin, behind, ahead, aside = self
        left = y * cos - x * sin + aside
        right = left - 2 * aside
        front = x * cos + y * sin + ahead
        back = front - ahead - behind
        found = []
        for outline in outlines:
            ax, ay, bx, by, radius, _ = outline
            a = ay * cos - ax * sin
            b = by * cos - bx * sin
            if (a - radius < left or b - radius < left) and (a + radius > right or b + radius > right):
                a = ax * cos + ay * sin
                b = bx * cos + by * sin
                if (a - radius < front or b - radius < front) and (a + radius > back or b + radius > back):
                    found.append(outline)
        return found


class Litter(NamedTuple):
    """A small object or a patch."""

    id: int
    kind: str
    level: int
    under: bool = False  # the car starts inside it


class _Ground(NamedTuple):
    walls: list[_Outline[Obstacle]]
    patches: list[tuple[Patch, list[_Outline[Convex]]]]  # each with its shores


def _side(shape: Convex, owner: T) -> _Outline[T]:
    start, end = shape.points
    return *start, *end, 0.0, owner


@lru_cache(maxsize=2048)
def _ground_by_square(road: Road, column: int, row: int, reach: int) -> _Ground:
    square = shapely.box(column * _SQUARE, row * _SQUARE, (column + 1) * _SQUARE, (row + 1) * _SQUARE)
    walls = [_side(wall.shape, wall) for wall in road.walls_near(square, reach)]
    patches = road.patches_near(square, reach)
    return _Ground(walls, [(patch, [_side(shore, shore) for shore in patch.shores]) for patch in patches])


@lru_cache(maxsize=64)
def _shape_of_car(pose: Pose, size: tuple[float, float]) -> Convex:
    return Convex(rectangle(pose, *size))


@lru_cache(maxsize=1024)
def _litter_of(thing: SmallObject) -> tuple[Litter, list[_Outline[Convex]]]:
    outline = (*thing.at, *thing.at, reach_of(thing.kind), Convex(thing.corners))
    return Litter(thing.id, thing.kind, thing.level), [outline]


def radius_of(race: Race, seat: int) -> float:
    """From a car's centre to its corners."""
    return race.setup.radii[seat]


def car_as_obstacle(race: Race, seat: int) -> Obstacle:
    car = race.cars[seat]
    shape = _shape_of_car(car.pose, race.design(seat).size)
    levels = race.road.levels
    level = levels.of_disc(race.disc(seat)) if levels.flyovers else car.level
    return Obstacle(shape, "car", seat, level) if car.running else Obstacle(shape, "wreck", None, level)


class Leg:
    """What lies, on any level, by one straight leg of a move, however the car is turned on it or at its end."""

    def __init__(
        self, obstacles: list[_Outline[Obstacle]], litter: list[tuple[Litter, list[_Outline[Convex]]]]
    ) -> None:
        self._obstacles = obstacles
        self._litter = litter
        self.obstructed = bool(obstacles)
        self.littered = bool(litter)

    def obstacles(self, sweep: Sweep) -> list[Obstacle]:
        """The other cars, then the walls."""
        return [outline[-1] for outline in sweep.select(self._obstacles)]

    def litter(self, sweep: Sweep) -> list[tuple[Litter, list[Convex]]]:
        """What the sweep may touch, each with those of its shapes that matter."""
        found = []
        for each, shapes in self._litter:
            if (near := sweep.select(shapes)) or each.under:
                found.append((each, [outline[-1] for outline in near]))
        return found


class Nearby:
    """What lies round a car whose centre stays within a distance of where it starts."""

    def __init__(self, race: Race, seat: int, start: Vec, distance: float) -> None:
        self._race = race
        self._start = start
        self._radius = radius_of(race, seat) + _SLACK
        reach = distance + self._radius
        self._cars = []
        for car in race.cars:
            radius = race.setup.radii[car.seat]
            if car.seat != seat and math.dist(car.at, start) < reach + radius and car.on_track:
                self._cars.append((*car.at, *car.at, radius, car.seat))
        reach += LONGEST_REACH
        near = [thing for thing in race.things if math.dist(thing.at, start) < reach]
        self._things = [(*thing.at, *thing.at, reach_of(thing.kind), thing) for thing in near]

    def leg(self, at: Vec, direction: Vec = _EAST, distance: float = 0.0) -> Leg:
        radius = self._radius
        x, y = at
        cos, sin = direction
        sweep = Sweep(x, y, cos, sin, radius, distance + radius, radius)
        column = math.floor((x + cos * distance / 2) / _SQUARE)
        row = math.floor((y + sin * distance / 2) / _SQUARE)
        ground = _ground_by_square(self._race.road, column, row, 2 * math.ceil((distance / 2 + radius) / 2))
        obstacles = sweep.select(ground.walls)
        if self._cars:
            obstacles[:0] = [(*each[:5], car_as_obstacle(self._race, each[5])) for each in sweep.select(self._cars)]
        litter = [_litter_of(each[5]) for each in sweep.select(self._things)] if self._things else []
        for patch, shores in ground.patches:
            left, bottom, right, top = patch.bounds
            x, y = self._start
            under = left < x < right and bottom < y < top and bool(shapely.contains_xy(patch.area, x, y))
            if (near := sweep.select(shores)) or under:
                litter.append((Litter(patch.id, patch.kind, patch.level, under), near))
        return Leg(obstacles, litter)
