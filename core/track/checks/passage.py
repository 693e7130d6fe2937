"""Whether a car can get round: the places that stop it, and the routes that are clear of them."""

import math
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Vec
from core.track.caching import track_cache
from core.track.checks.finding import Fault, where
from core.track.checks.gaps import Gap, gaps_under, narrowest_on
from core.track.checks.lanes import doubtful_places
from core.track.checks.turning import tight_turns
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import Route, Spot

MOST_MARKS = 12  # of one kind of fault in a road
_STRETCH = 12.0  # the lap is searched for a way through in stretches of about this length
_BATCH = 16  # stretches
_NO_GAP = 0.01  # units

Size = tuple[float, float]


class TightPlace(NamedTuple):
    """A place that a car of some size cannot pass."""

    fault: Fault
    gap: Gap
    spot: Spot

    def words(self, car: str, size: Size) -> str:
        if self.fault == "no-room-to-turn":
            return f"{car} is {size[0]:g} long and has no room to turn near {where(self.gap.at)}"
        way = "blocked" if self.fault == "blocked" else f"only {self.gap.width:.3g} units wide"
        return f"the way is {way} near {where(self.gap.at)}, and {car} is {size[1]:g} wide"

    def lies_on(self, route: Route) -> bool:
        return route.branch_at(self.spot.progress) == self.spot.branch


@track_cache(maxsize=8)
def narrowest(road: Road) -> Gap:
    """The tightest place on any route: the road's least width, or the widest way past a solid object."""
    return min(narrowest_on(road, route) for route in road.network.through.values())


def open_routes(road: Road, size: Size) -> list[Route]:
    """The routes that a car of this size can drive from end to end."""
    places = tight_places(road, size)
    return [route for route in road.network.routes if not any(place.lies_on(route) for place in places)]


def too_narrow(road: Road, car: str, size: Size) -> str | None:
    """Why this car does not fit round the circuit by any route, if it does not."""
    return None if open_routes(road, size) else tight_places(road, size)[0].words(car, size)


@track_cache(maxsize=64)
def tight_places(road: Road, size: Size) -> list[TightPlace]:
    """Road by road, and the tightest first."""
    found: list[TightPlace] = []
    for branch, route in road.network.through.items():
        places = (place for place in _tight_places(road, route, size) if place.spot.branch == branch)
        found += islice(places, MOST_MARKS)
    return found


def _tight_places(road: Road, route: Route, size: Size) -> Iterator[TightPlace]:
    """The quick search comes first. The slower two would find its places again, so they keep well away from those."""
    narrow = gaps_under(road, route, size[1])
    blocked = (Gap(0.0, at) for at in _bottlenecks(road, route, size))
    turns = (Gap(size[1], at) for at in tight_turns(road, route, size))
    known: list[TightPlace] = []
    for gaps in (narrow, blocked, turns):
        for gap in gaps:
            if gaps is not narrow and any(math.dist(gap.at, old.gap.at) <= 2 * _STRETCH for old in known):
                continue
            spot = route.spot(route.line.nearest(gap.at).along)
            raced = route.line.closed or -size[0] < spot.progress < road.lap  # a stage may be barred beyond its lines
            if raced and all(
                math.dist(gap.at, old.gap.at) > _STRETCH or old.spot.branch != spot.branch for old in known
            ):
                tight: Fault = "too-narrow" if gap.width > _NO_GAP else "blocked"
                fault: Fault = "no-room-to-turn" if gaps is turns else tight
                known.append(TightPlace(fault, gap, spot))
                yield known[-1]
        if all(any(place.lies_on(each) for place in known) for each in road.network.routes):
            return  # with no way left open, these are reason enough


def _bottlenecks(road: Road, route: Route, size: Size) -> Iterator[Vec]:
    """A slanting gap between two objects shows in no cross-section, so this follows the room left for a centre."""
    if not road.has_solids_on(route.asphalt):
        return
    car_width = size[1]
    # The wider disc is tried first, since the search for tight turns needs it anyway.
    if any(len(doubtful_places(road, route, diameter)) == 0 for diameter in (math.hypot(*size), car_width)):
        return
    stretches = _stretches(route)
    reached: list[shapely.Polygon] = []
    lap = [*stretches, *stretches[:3]] if route.line.closed else stretches
    for index, (before, stretch) in enumerate(pairwise(lap)):
        if index % _BATCH == 0:  # cutting each stretch out of a whole long lap would be slow
            box = shapely.box(*shapely.total_bounds(lap[index : index + _BATCH + 1])).buffer(1 + car_width)
            ground = route.asphalt.intersection(box).difference(shapely.union_all(road.solids_near(box, 0)))
            nearby = ground.buffer(EPS - car_width / 2)
        parts = polygons(nearby.intersection(before.union(stretch)))
        if reached:
            parts = [part for part in parts if any(part.intersection(last).area > 0 for last in reached)]
        reached = [part for part in parts if part.intersection(stretch).area > 0]
        if not reached:
            near = road.solids.intersection(stretches[index % len(stretches) - 1].union(before).union(stretch))
            middle = (before if near.is_empty else near).centroid
            yield Vec(middle.x, middle.y)


def _stretches(route: Route) -> list[BaseGeometry]:
    line = route.line
    length = min(_STRETCH, line.length / 4)
    groups: dict[int, list[BaseGeometry]] = {}
    for index, piece in enumerate(route.pieces):
        along = line.segment_start(index) - line.segment_start(0)
        # An open line's last stretch takes in the odd end, which may be too short to hold a car.
        groups.setdefault(int((along if line.closed else min(along, line.length - length)) / length), []).append(piece)
    return [shapely.union_all(pieces).buffer(EPS) for pieces in groups.values()]
