"""How far along a straight leg a car arrives in the pit, or at the finish."""

import math

import shapely

from core.burning_rubber.state import Setup
from core.plane import EPS, Vec
from core.track.geometry.road import Road
from core.track.geometry.route import Spot


def into_the_pit(road: Road, start: Vec, end: Vec, *, inside: bool) -> float | None:
    """None if it does not. A car that starts `inside` must leave the pit before it can enter."""
    if start == end or not road.near_pit(start, end):
        return None
    way = shapely.linestrings([start, end])
    if not road.inside_pit.intersects(way):
        return None
    parts = [shapely.get_coordinates(part).tolist() for part in shapely.get_parts(road.inside_pit.intersection(way))]
    entries = sorted(min(math.dist(start, point) for point in part) for part in parts if part)
    return next((entry for entry in entries if entry > EPS or not inside), None)


def to_the_line(setup: Setup, spot: Spot, start: Vec, direction: Vec, distance: float) -> float:
    """For a leg from this spot that ends beyond the finish."""
    short = 0.0
    while distance - short > EPS:
        middle = (short + distance) / 2
        if setup.road.follow(spot, start, start + direction * middle).progress >= setup.goal - EPS:
            distance = middle
        else:
            short = middle
    return distance
