"""A car that has turned off the course at a crossing gains nothing until it is back on the stretch that it left."""

import math
from functools import lru_cache
from itertools import product

from core.burning_rubber.change import Change
from core.burning_rubber.events import Noticed
from core.burning_rubber.state import Car, Race
from core.plane import Vec
from core.track.geometry.road import Road
from core.track.geometry.route import Spot

_LEAD_IN = (2, 5, 8)  # units along the course, for which the way back runs on to show the direction of the race


def is_off_course(race: Race, car: Car) -> bool:
    """Whether the car is on a stretch of road that it has not come to in racing order."""
    return car.running and _strayed(race.road, car.true_spot, car.at)


@lru_cache(maxsize=16)  # it is asked after one move, and again before the next
def _strayed(road: Road, spot: Spot, at: Vec) -> bool:
    return road.find(spot, at) is None


def tell_if_course_changed(change: Change, before: Car) -> None:
    """Says so if the car, which has just moved, has left the course or is back on it."""
    off = is_off_course(change.race, change.car(before.seat))
    if off != is_off_course(change.race, before):
        change.emit(Noticed(before.seat, "left-course" if off else "back-on-course"))


def way_back(race: Race, car: Car) -> list[Vec]:
    """Points along the middle of the road, from the car to the course. Empty for a car that is on it."""
    if not is_off_course(race, car):
        return []
    road = race.road
    spot = car.true_spot
    own, along = road.on_line(spot)
    left_at = own.pose(along).at
    lines = [route.line for route in road.network.through.values()]
    for line in sorted(lines, key=lambda each: round(each.nearest(car.at).distance)):
        here = line.nearest(car.at).along
        # Walk the road both ways at once, a unit at a time, until one walk reaches the course.
        for units, direction in product(range(1, math.ceil(line.length)), (1, -1)):
            point = line.section_at(here + direction * units).pose.at
            if math.dist(point, left_at) <= 2 * own.width(along) and (found := road.find(spot, point)):
                walk = [line.pose(here + direction * step).at for step in range(min(3, units), units + 1)]
                return [car.at, *walk, *(road.pose_at(found, ahead).at for ahead in _LEAD_IN)]
    return [car.at, left_at]
