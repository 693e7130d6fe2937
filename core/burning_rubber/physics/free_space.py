"""The nearest place with room for a car: to ease it free, to set it down, or to park it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from core.burning_rubber.constants import CLICK
from core.burning_rubber.physics.collision import fits, obstacles_near, obstacles_round
from core.burning_rubber.state import Race
from core.plane import EPS, ZERO, Pose, Vec, toward
from core.track.circuit import rectangle
from core.track.geometry.convex import Body, Convex, centres_touching
from core.track.geometry.road import sides
from core.track.geometry.route import Spot

PUSH = 1.0  # a car is pushed clear by this much at most
NEARBY = 2.0  # and bystanders carry it this far at most
_FAR_OFF = 1000.0


def nearest_point(area: BaseGeometry, point: Vec) -> Vec:
    return Vec(*shapely.get_coordinates(shapely.shortest_line(area, shapely.Point(point)))[0].tolist())


def _free_centres(race: Race, seat: int, heading: float, area: BaseGeometry, shapes: list[Convex]) -> BaseGeometry:
    outline = rectangle(Pose(ZERO, heading), *race.design(seat).size)
    return area.difference(shapely.union_all([centres_touching(shape.points, outline) for shape in shapes]))


def _within_a_shift(race: Race, seat: int, start: Vec, spot: Spot, reach: float, walls: list[Convex]) -> BaseGeometry:
    """Where a car's centre can be shifted to in a straight line, gaining no ground and passing through nothing."""
    backward = Pose(start, race.road.pose_at(spot).heading + 180)
    return _shift_area(backward, reach, min(race.design(seat).size), tuple(tuple(wall.points) for wall in walls))


@lru_cache(maxsize=8)  # it is the same for every heading, and a stuck driver tries them all
def _shift_area(backward: Pose, reach: float, width: float, walls: tuple[tuple[Vec, ...], ...]) -> BaseGeometry:
    start = backward.at
    area: BaseGeometry = shapely.Point(start).buffer(reach + 0.01, quad_segs=16)
    area = area.intersection(
        shapely.Polygon(rectangle(Pose(backward.place(Vec(reach, 0)), backward.heading), 2 * reach, 4 * reach))
    )
    side = 0.7 * width  # this square fits in the car at any heading, so it starts clear
    core = rectangle(Pose(ZERO, 0), side, side)
    for wall in walls:
        near = shapely.get_coordinates(centres_touching(wall, core)).tolist()
        shadow = shapely.linestrings([*near, *(start + (Vec(*point) - start) * _FAR_OFF for point in near)])
        area = area.difference(shadow.convex_hull)
    return area


def nearest_fit(race: Race, seat: int, pose: Pose, within: float, spot: Spot | None = None) -> Pose | None:
    """The car at this heading, shifted by the shortest way that frees it, gains no ground and passes through nothing.

    `spot` is that of the pose, if it is not where the car stands.
    """
    size = race.design(seat).size
    spot = spot or race.cars[seat].spot
    shapes = [obstacle.shape for obstacle in obstacles_round(race, seat, pose.at, within, spot.level)]
    body = Body(pose, size)
    depth, way_out = max((body.way_out(shape) for shape in shapes), default=(0.0, ZERO))
    if depth <= EPS:
        return pose
    if depth > within + EPS:
        return None

    def fits_after_shift(shifted: Pose) -> bool:
        return fits(race, seat, shifted, race.road.levels.after(spot.level, pose.at, shifted.at))

    # If leaving the deepest overlap clears all the others too, nothing can be shorter.
    shifted = Pose(pose.at + way_out * depth, pose.heading)
    gain = way_out.dot(toward(race.road.pose_at(spot).heading))
    if gain <= EPS and depth <= min(size) / 2 and fits_after_shift(shifted):
        return shifted
    free = _free_centres(race, seat, pose.heading, _within_a_shift(race, seat, pose.at, spot, within, shapes), shapes)
    if free.is_empty or free.distance(shapely.Point(pose.at)) > within + EPS:
        return None
    shifted = Pose(nearest_point(free, pose.at), pose.heading)
    return shifted if fits_after_shift(shifted) else None


def nearest_place(race: Race, seat: int, heading: float) -> Pose | None:
    """Where bystanders would put the car, to face this way; None if there is no room nearby."""
    return nearest_fit(race, seat, Pose(race.cars[seat].at, heading), NEARBY)


def place_in_pit(race: Race, seat: int, wish: Pose) -> Pose | None:
    """The place nearest to the wish where the whole car is inside the pit, and no further on than it stands."""
    pit = race.road.pit
    car = race.cars[seat]
    corners = [Vec(x, y) for x, y in shapely.get_coordinates(pit.envelope).tolist()]
    shapes = [obstacle.shape for obstacle in obstacles_near(race, seat, corners, 0.1, pit)]
    reach = max(math.dist(car.at, corner) for corner in corners)
    area = pit.intersection(_within_a_shift(race, seat, car.at, car.spot, reach, shapes))
    free = _free_centres(race, seat, wish.heading, area, shapes + sides(pit))
    if free.is_empty:
        return None
    pose = Pose(nearest_point(free, wish.at), wish.heading)
    return pose if fits(race, seat, pose) else None


def roadside_places(race: Race, seat: int) -> Iterator[tuple[Pose, Spot]]:
    """Free places at the side of the road, facing along it, from the car's own spot backward; each with its own."""
    road = race.road
    car = race.cars[seat]
    route = road.route_of(car.spot)
    line = route.line
    half_width = race.design(seat).size[1] / 2
    for back in range(math.ceil(line.length)):
        along = route.along(car.progress) - back
        middle = line.pose(along)
        nearer = 1 if middle.local(car.at).y > 0 else -1
        for margin, side in product((0.5, 1.0, math.inf), (nearer, -nearer)):
            offset = side * max(0.0, line.width(along) / 2 - half_width - margin)
            pose = Pose(middle.place(Vec(0, offset)), middle.heading)
            level = road.levels.along(line, along, pose.at)
            if fits(race, seat, pose, level) and not road.in_pit(pose.at):
                found = road.follow(route.spot(along), middle.at, pose.at)
                yield pose, Spot(min(car.progress, found.progress), found.branch, level)


def turned_in_full(race: Race, seat: int, degrees: float) -> Pose:
    """Turning that follows from a crash: pushed clear by the shortest way or, with no room, as far as it fits."""
    car = race.cars[seat]
    if pushed := nearest_fit(race, seat, Pose(car.at, car.heading + degrees), PUSH):
        return pushed
    pose = car.pose
    for clicks in range(1, math.ceil(abs(degrees) / CLICK)):
        pushed = nearest_fit(race, seat, Pose(car.at, car.heading + math.copysign(clicks * CLICK, degrees)), PUSH)
        if pushed is None:
            break
        pose = pushed
    return pose
