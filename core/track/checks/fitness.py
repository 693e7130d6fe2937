"""Whether a circuit is fit to race. `findings` takes any drawing, a draft too."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.files.errors import Problem
from core.plane import EPS, Vec
from core.track.checks.drafts import unfinished
from core.track.checks.finding import Fault, Finding
from core.track.checks.overlaps import overlaps
from core.track.checks.turning import no_room_to_turn
from core.track.circuit import Circuit
from core.track.geometry.grid import MAX_CARS, STANDARD_CAR, grid_boxes
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road, road_of
from core.track.geometry.samples import cross_sections, sampled

_STRETCH = 12.0  # the lap is searched for a way through in stretches of about this length
_BATCH = 16  # stretches
_LONG_FOLD = 12  # road widths; a hairpin that can be cut by more than this is two stretches run together
_MOST_MARKS = 12  # of one kind of fault in the road

Size = tuple[float, float]


class Gap(NamedTuple):
    width: float
    at: Vec


def where(point: Vec) -> str:
    return f"({point.x + 0:.0f}, {point.y + 0:.0f})".replace("-0,", "0,").replace("-0)", "0)")


def narrowest(road: Road) -> Gap:
    """The tightest place of the lap: the road's least width, or the widest way past a solid object."""
    return _gaps(road)[0]


@lru_cache(maxsize=32)
def _gaps(road: Road) -> list[Gap]:
    """Tightest first."""
    line = road.line
    gaps = [Gap(point.width, Vec(point.x, point.y)) for point in line.points]
    parts = np.array(polygons(road.solids.intersection(road.asphalt)))
    if len(parts):
        places, ends = cross_sections(line, shapely.get_coordinates(shapely.segmentize(parts, 1.0)))
        sections = np.asarray(shapely.linestrings(ends))
        met, part = shapely.STRtree(parts).query(sections, "intersects")
        cuts, pair = shapely.get_parts(shapely.intersection(sections[met], parts[part]), return_index=True)
        solid = shapely.length(cuts) > 0
        cuts = cuts[solid]
        met = met[pair[solid]]
        near = shapely.distance(shapely.points(ends[met, 0]), cuts)
        barred = defaultdict[int, list[float]](list)
        for section, first, last in zip(met.tolist(), near.tolist(), (near + shapely.length(cuts)), strict=True):
            barred[section] += [first, float(last)]
        for section, marks in barred.items():
            x, y, width = places[section].tolist()
            marks = [0.0, *sorted(marks), width]
            gaps.append(Gap(max(0.0, *(b - a for a, b in zip(marks[::2], marks[1::2], strict=True))), Vec(x, y)))
    return sorted(gaps)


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
    lap = [*stretches, *stretches[:3]]
    for index, (before, stretch) in enumerate(pairwise(lap)):
        if index % _BATCH == 0:  # cutting each stretch out of a whole long lap would be slow
            nearby = room.intersection(shapely.box(*shapely.total_bounds(lap[index : index + _BATCH + 1])).buffer(1))
        parts = polygons(nearby.intersection(before.union(stretch)))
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


def too_narrow(road: Road, car: str, size: Size) -> str | None:
    """Why this car does not fit round the circuit, if it does not."""
    return next((words for _, words, _ in _tight_places(road, car, size)), None)


def _tight_places(road: Road, car: str, size: Size) -> Iterator[tuple[Fault, str, Vec]]:
    length, width = size
    places: list[Gap] = []
    for gap in _gaps(road):
        if gap.width >= width - EPS or len(places) == _MOST_MARKS:
            break
        if all(math.dist(gap.at, place.at) > _STRETCH for place in places):
            places.append(gap)
    if not places and (at := bottleneck(road, width)) is not None:
        places.append(Gap(0.0, at))
    for gap in places:
        fault = f"only {gap.width:.3g} units wide" if gap.width > EPS else "blocked"
        words = f"the way is {fault} near {where(gap.at)}, and {car} is {width:g} wide"
        yield "too-narrow" if gap.width > EPS else "blocked", words, gap.at
    if not places and (at := no_room_to_turn(road, size)) is not None:
        yield "no-room-to-turn", f"{car} is {length:g} long and has no room to turn near {where(at)}", at


def circuit_problems(circuit: Circuit) -> list[Problem]:
    return [finding.problem for finding in findings(circuit)]


def findings(circuit: Circuit, car: str = "a standard car", size: Size = STANDARD_CAR) -> list[Finding]:
    """All that is wrong for this car, of this length and width; what stops a race comes first."""
    if faults := unfinished(circuit):
        return faults
    road = road_of(circuit)
    found = [*_shape(road), *_passage(road, car, size), *_grid(road, size), *_pit(road, size), *_strays(road)]
    return sorted(found, key=lambda finding: not finding.stops_race)


def _shape(road: Road) -> Iterator[Finding]:
    if not any(part.interiors for part in polygons(road.asphalt)):
        left, bottom, right, top = road.asphalt.bounds
        message = "the road has no infield to race round; make the lap bigger or narrower"
        middle = Vec((left + right) / 2, (bottom + top) / 2)
        yield Finding("no-infield", message, ("points",), middle, max(right - left, top - bottom) / 2)
        return
    for overlap in [overlap for overlap in overlaps(road) if overlap.kind != "crossing"][:_MOST_MARKS]:
        stops = overlap.kind == "merge" or overlap.saves > _LONG_FOLD
        what = "two stretches run into each other" if stops else "the two sides of a hairpin run together"
        message = f"{what} near {where(overlap.at)}, so cars could cut across; move them apart, or narrow them"
        yield Finding("run-together", message, _nearest_point(road, overlap.at), overlap.at, overlap.radius, stops)


def _nearest_point(road: Road, at: Vec) -> tuple[str, int]:
    points = road.circuit.points
    return "points", min(range(len(points)), key=lambda index: math.dist(points[index][:2], at))


def _passage(road: Road, car: str, size: Size) -> Iterator[Finding]:
    solids = {index: shapely.Polygon(item.corners) for index, item in enumerate(road.circuit.objects) if item.solid}
    for fault, words, at in _tight_places(road, car, size):
        width = road.line.nearest(at).width
        spot = shapely.Point(at)
        distance, index = min(((shape.distance(spot), i) for i, shape in solids.items()), default=(math.inf, 0))
        key = ("objects", index) if size[1] <= width and distance < width else _nearest_point(road, at)
        message = f"{words}; widen the road there, or move what stands in it"
        yield Finding(fault, message, key, at, max(width / 2, size[0]))


def _grid(road: Road, size: Size) -> Iterator[Finding]:
    if (boxes := len(grid_boxes(road, size))) < MAX_CARS:
        message = f"the grid has room for {boxes} of {MAX_CARS} cars; move the start to a wider, clearer straight"
        yield Finding("no-grid", message, ("start",), road.line.pose(-2 * size[0]).at, 3 * size[0], boxes == 0)


def _pit(road: Road, size: Size) -> Iterator[Finding]:
    if (pit := road.circuit.pit) is None:
        return
    line = road.line
    side = 1 if pit.side == "left" else -1
    margin = EPS - size[1] / 2
    at = line.beside(-pit.length / 2, side * (line.width(-pit.length / 2) + pit.width) / 2)
    radius = math.hypot(pit.length, pit.width) / 2
    bay = road.pit.difference(road.solids).buffer(margin)
    if bay.is_empty:
        yield Finding("pit", "no car fits in the pit; widen it, or put it on the other side", ("pit",), at, radius)
        return
    if road.solids.intersects(around := road.pit.buffer(line.width(0) + pit.length)):
        # The pit is in reach if a car can get between it and the road some way off.
        room = polygons(road.open.intersection(around).buffer(margin))
        beyond = road.asphalt.difference(road.pit.buffer(line.width(0) / 2 + pit.length / 2))
        if not beyond.is_empty and not any(part.intersects(bay) and part.intersects(beyond) for part in room):
            yield Finding("pit", "the pit is out of reach; move what stands in its way", ("pit",), at, radius)
    points, widths, step = sampled(line, 1.0, 3000)
    alongs = np.arange(len(points)) * step
    own = 2 * (widths + pit.width)
    others = (alongs > own) & (alongs < line.length - pit.length - own)
    if (shapely.distance(road.pit, shapely.points(points[others])) < widths[others] / 2).any():
        message = "the pit runs into another stretch, so cars could cut across; narrow it, or put it on the other side"
        yield Finding("pit", message, ("pit",), at, radius, stops_race=False)


def _strays(road: Road) -> Iterator[Finding]:
    for index, item in enumerate(road.circuit.objects):
        # Buildings are meant to stand beside the road.
        if item.kind != "building" and not road.track.intersects(shapely.Polygon(item.corners)):
            message = (
                f"the {item.kind.replace('-', ' ')} at {where(item.at)} is off the road, where no car can touch it"
            )
            radius = max(1.0, *(math.dist(item.at, corner) for corner in item.corners))
            yield Finding("off-road", message, ("objects", index), item.at, radius, stops_race=False)
