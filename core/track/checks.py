"""Whether a circuit is fit to race."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.files.errors import Problem
from core.plane import EPS, Vec
from core.track.circuit import Circuit
from core.track.grid import MAX_CARS, STANDARD_CAR, grid_boxes
from core.track.outline import polygons
from core.track.road import Road, road_of

_STRETCH = 12.0  # the lap is searched for a way through in stretches of about this length


class Gap(NamedTuple):
    width: float
    at: Vec


def where(point: Vec) -> str:
    return f"({point.x + 0:.0f}, {point.y + 0:.0f})".replace("-0,", "0,").replace("-0)", "0)")


@lru_cache(maxsize=32)
def narrowest(road: Road) -> Gap:
    """The tightest place of the lap: the road's least width, or the widest way past a solid object."""
    line = road.line
    gaps = [Gap(point.width, Vec(point.x, point.y)) for point in line.points]
    on_road = road.solids.intersection(road.asphalt)
    if not on_road.is_empty:
        centre = shapely.LinearRing([point[:2] for point in line.points])
        corners = shapely.points(shapely.get_coordinates(on_road.segmentize(1.0)))
        for along in np.unique(shapely.line_locate_point(centre, corners) + line.segment_start(0)).tolist():
            half = line.width(along) / 2
            across = shapely.LineString([line.beside(along, half), line.beside(along, -half)])
            ways = shapely.length(shapely.get_parts(across.difference(on_road)))
            gaps.append(Gap(float(ways.max(initial=0.0)), line.pose(along).at))
    return min(gaps)


@lru_cache(maxsize=64)
def bottleneck(road: Road, car_width: float) -> Vec | None:
    """A place that a car of this width cannot get through, or None if it can go all the way round."""
    gap = narrowest(road)
    if gap.width < car_width - EPS:
        return gap.at
    if not road.solids.intersects(road.asphalt):
        return None
    # A slanting gap between two objects shows in no cross-section, so follow the room that is left for a centre.
    room = road.asphalt.difference(road.solids).buffer(EPS - car_width / 2)
    stretches = _stretches(road)
    reached: list[shapely.Polygon] = []
    for index, (before, stretch) in enumerate(pairwise([*stretches, *stretches[:3]])):
        parts = polygons(room.intersection(before.union(stretch)))
        if index:
            parts = [part for part in parts if any(part.intersection(last).area > 0 for last in reached)]
        reached = [part for part in parts if part.intersection(stretch).area > 0]
        if not reached:
            near = road.solids.intersection(stretches[index % len(stretches) - 1].union(before).union(stretch))
            middle = (before if near.is_empty else near).centroid
            return Vec(middle.x, middle.y)
    return None


def _stretches(road: Road) -> list[BaseGeometry]:
    line = road.line
    groups: dict[int, list[BaseGeometry]] = {}
    for index, piece in enumerate(road.pieces):
        along = line.segment_start(index) - line.segment_start(0)
        groups.setdefault(int(along / min(_STRETCH, line.length / 4)), []).append(piece)
    return [shapely.union_all(pieces).buffer(EPS) for pieces in groups.values()]


def too_narrow(road: Road, car: str, car_width: float) -> str | None:
    """Why this car does not fit round the circuit, if it does not."""
    at = bottleneck(road, car_width)
    if at is None:
        return None
    gap = narrowest(road).width
    fault = f"only {gap:.3g} units wide" if EPS < gap < car_width else "blocked"
    return f"the way is {fault} near {where(at)}, and {car} is {car_width:g} wide"


def circuit_problems(circuit: Circuit) -> list[Problem]:
    road = road_of(circuit)
    problems = []
    if not any(part.interiors for part in polygons(road.asphalt)):
        problems.append(Problem("the road has no infield to race round; make the lap bigger or narrower", ("points",)))
    if fault := too_narrow(road, "a standard car", STANDARD_CAR[1]):
        key = "points" if min(point.width for point in circuit.points) < STANDARD_CAR[1] else "objects"
        problems.append(Problem(f"{fault}; widen the road there, or move what stands in it", (key,)))
    if (boxes := len(grid_boxes(road))) < MAX_CARS:
        message = f"the grid has room for {boxes} of {MAX_CARS} cars; move the start to a wider, clearer straight"
        problems.append(Problem(message, ("start",), warning=boxes > 0))
    if circuit.pit and road.pit.difference(road.solids).buffer(EPS - STANDARD_CAR[1] / 2).is_empty:
        problems.append(Problem("no car fits in the pit; widen it, or put it on the other side", ("pit",)))
    for index, item in enumerate(circuit.objects):
        # Buildings are meant to stand beside the road.
        if item.kind != "building" and not road.track.intersects(shapely.Polygon(item.corners)):
            message = f"the {item.kind} at {where(item.at)} is off the road, where no car can touch it"
            problems.append(Problem(message, ("objects", index), warning=True))
    return problems
