"""A car that has turned off the course at a crossing gains nothing until it is back on the stretch that it left."""

import math

from core.burning_rubber.change import Change
from core.burning_rubber.events import Noticed
from core.burning_rubber.state import Car, Race
from core.plane import Vec

_LEAD_IN = (2, 5, 8)  # units along the course, for which the way back runs on to show the direction of the race


def is_off_course(race: Race, car: Car) -> bool:
    """Whether the car is on a stretch of road that it has not come to in racing order."""
    return car.running and race.road.station(car.progress + car.carried, car.at) is None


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
    line = race.road.line
    progress = car.progress + car.carried
    left_at = line.pose(progress).at
    here = line.nearest(car.at).along
    # Walk the road both ways at once, a unit at a time. It is a loop, so one walk reaches the course within half a lap.
    for units in range(1, math.ceil(line.length)):
        for direction in (1, -1):
            point = line.pose(here + direction * units).at
            if math.dist(point, left_at) <= 2 * line.width(progress) and (station := road.station(progress, point)):
                walk = [line.pose(here + direction * step).at for step in range(min(3, units), units + 1)]
                return [car.at, *walk, *(line.pose(station.along + ahead).at for ahead in _LEAD_IN)]
    return [car.at, left_at]
