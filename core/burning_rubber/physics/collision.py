"""What is in a car's way: the walls and cars near it, and whether it fits among them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from core.burning_rubber.constants import CLICK
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.nearby import Nearby, Sweep, car_as_obstacle, radius_of
from core.burning_rubber.state import Race
from core.plane import EPS, Pose, Vec, toward
from core.track.circuit import rectangle
from core.track.geometry.convex import Body
from core.track.geometry.levels import Disc
from core.track.geometry.road import Obstacle


@dataclass(frozen=True)
class Contact:
    name: str
    at: Vec
    normal: Vec  # out of what was hit, toward the mover
    car: int | None = None


def contact_with(obstacle: Obstacle, body: Body, normal: Vec | None = None) -> Contact:
    """For a body that is touching the obstacle."""
    length, width = body.size
    grown = shapely.Polygon(rectangle(body.pose, length + 1e-3, width + 1e-3))
    touching = grown.intersection(obstacle.shape.geometry).centroid
    at = body.pose.at if touching.is_empty else Vec(touching.x, touching.y)
    return Contact(obstacle.name, at, normal or body.way_out(obstacle.shape)[1], obstacle.car)


def obstacles_near(race: Race, seat: int, way: Sequence[Vec], distance: float, place: BaseGeometry) -> list[Obstacle]:
    """The other cars, then the walls, of any level, that may lie within a distance of a way. `place` is its shape."""
    xs, ys = zip(*way, strict=True)
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
    found = []
    for car in race.cars:
        if car.seat != seat and car.on_track:
            (x, y) = car.at
            reach = distance + radius_of(race, car.seat)
            if left - reach < x < right + reach and bottom - reach < y < top + reach:
                found.append(car_as_obstacle(race, car.seat))
    return found + race.road.walls_near(place, distance)


def in_the_way(race: Race, car: Disc, obstacle: Obstacle) -> bool:
    """Whether a car can touch an obstacle that has a level, and does not pass over it or under it."""
    middle = Vec(*obstacle.shape.geometry.centroid.coords[0])
    return race.road.levels.can_touch(car, Disc(middle, obstacle.level, math.dist(middle, obstacle.shape.points[0])))


def level_at(race: Race, seat: int, at: Vec) -> int:
    """The level that a car would be on if it were shifted straight to this point."""
    car = race.cars[seat]
    return race.road.levels.after(car.level, car.at, at)


def obstacles_round(race: Race, seat: int, at: Vec, margin: float = 0.0, level: int | None = None) -> list[Obstacle]:
    """What the car could touch, at any heading, with its centre within a margin of this point. Only read it."""
    return _obstacles_round(CacheKey(race), seat, at, margin, level_at(race, seat, at) if level is None else level)


@lru_cache(maxsize=8)  # one place is often tried at many headings
def _obstacles_round(position: CacheKey, seat: int, at: Vec, margin: float, level: int) -> list[Obstacle]:
    race = position.race
    reach = radius_of(race, seat) + margin
    near = obstacles_near(race, seat, [at], reach, shapely.Point(at))
    return [obstacle for obstacle in near if not obstacle.level or in_the_way(race, Disc(at, level, reach), obstacle)]


def fits(race: Race, seat: int, pose: Pose, level: int | None = None) -> bool:
    """Whether the car could stand like this: on the track, and inside nothing."""
    body = Body(pose, race.design(seat).size)
    clear = not any(body.overlaps(obstacle.shape) for obstacle in obstacles_round(race, seat, pose.at, level=level))
    return clear and bool(shapely.intersects_xy(race.road.open, *pose.at))


def room_ahead(race: Race, seat: int, pose: Pose, limit: float = 10.0, way: Vec | None = None) -> float:
    """How far the car could go straight on from a pose before it met a wall. Other cars will have moved by then."""
    body = Body(pose, race.design(seat).size)
    way = way or toward(pose.heading)
    level = level_at(race, seat, pose.at)
    radius = radius_of(race, seat)
    for wall in race.road.walls_near(shapely.linestrings([pose.at, pose.at + way * limit]), radius):
        if found := body.slide_into(wall.shape, way, limit):
            there = pose.at + way * found[0]
            car = Disc(there, race.road.levels.after(level, pose.at, there), radius)
            if not wall.level or in_the_way(race, car, wall):
                limit = found[0]
    return limit


def clicks_that_fit(race: Race, seat: int, clicks: int) -> int:
    """How many of these clicks the car can turn where it stands, with their sign."""
    car = race.cars[seat]
    body = Body(car.pose, race.design(seat).size)
    near = Nearby(race, seat, car.at, 0).leg(car.at).obstacles(Sweep.turning(body, clicks * CLICK))
    solid = (each for each in near if not each.level or in_the_way(race, race.disc(seat), each))
    angles = (body.turn_into(each.shape, clicks * CLICK) for each in solid)
    angle = min((angle for angle in angles if angle is not None), default=abs(clicks) * CLICK)
    return int(math.copysign(math.floor(angle / CLICK + EPS), clicks))
