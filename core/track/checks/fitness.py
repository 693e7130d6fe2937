"""Whether a circuit is fit to race. `findings` takes any drawing, a draft too."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from core.files.errors import Problem
from core.plane import EPS, Vec
from core.track.caching import track_cache
from core.track.checks.drafts import unfinished
from core.track.checks.finding import Finding, where
from core.track.checks.layout import layout_faults
from core.track.checks.overlaps import overlaps_of
from core.track.checks.passage import MOST_MARKS, Size, open_routes, tight_places
from core.track.circuit import Circuit
from core.track.geometry.grid import MAX_CARS, STANDARD_CAR, grid_boxes
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road, road_of
from core.track.geometry.route import MAIN
from core.track.geometry.samples import sampled

_ROW_GAP = 4.0  # units between neighbours in a row of objects, at most

_LONG_FOLD = 12  # road widths; a hairpin that can be cut by more than this is two stretches run together


def circuit_problems(circuit: Circuit) -> list[Problem]:
    return [finding.problem for finding in findings(circuit)]


def findings(circuit: Circuit, car: str = "a standard car", size: Size = STANDARD_CAR) -> list[Finding]:
    """All that is wrong for this car, of this length and width; what stops a race comes first."""
    return list(_findings(circuit, car, size))


@track_cache(maxsize=32)  # a form asks again at every change
def _findings(circuit: Circuit, car: str, size: Size) -> list[Finding]:
    if faults := unfinished(circuit):
        return faults
    road = road_of(circuit)
    found = [*_shape(road), *layout_faults(road, size), *_passage(road, car, size)]
    if all(finding.fault != "short-stage" for finding in found):
        found += _grid(road, size)
    found += [*_pit(road, size), *_strays(road)]
    return sorted(found, key=lambda finding: not finding.stops_race)


def _shape(road: Road) -> Iterator[Finding]:
    if road.line.closed and not any(part.interiors for part in polygons(road.main.asphalt)):
        left, bottom, right, top = road.asphalt.bounds
        message = "the road has no infield to race round; make the lap bigger or narrower"
        middle = Vec((left + right) / 2, (bottom + top) / 2)
        yield Finding("no-infield", message, ("points",), middle, max(right - left, top - bottom) / 2)
        return
    found = [(branch, each) for branch, line in road.network.lines.items() for each in overlaps_of(line)]
    for branch, overlap in [(branch, each) for branch, each in found if each.kind != "crossing"][:MOST_MARKS]:
        stops = overlap.kind == "merge" or overlap.saves > _LONG_FOLD
        what = "two stretches run into each other" if stops else "the two sides of a hairpin run together"
        message = f"{what} near {where(overlap.at)}, so cars could cut across; move them apart, or narrow them"
        yield Finding(
            "run-together", message, _nearest_point(road, branch, overlap.at), overlap.at, overlap.radius, stops
        )


def _nearest_point(road: Road, branch: int, at: Vec) -> tuple[str, int]:
    if branch != MAIN:
        return "branches", branch - 1
    points = road.circuit.points
    return "points", min(range(len(points)), key=lambda index: math.dist(points[index][:2], at))


def _passage(road: Road, car: str, size: Size) -> Iterator[Finding]:
    stops = not open_routes(road, size)
    for place in tight_places(road, size):
        at = place.gap.at
        branch = place.spot.branch
        width = road.network.lines[branch].nearest(at).width
        distances = shapely.distance(road.solid_tree.geometries, shapely.Point(at)).tolist()
        distance, index = min(zip(distances, road.solid_indexes, strict=True), default=(math.inf, 0))
        key = ("objects", index) if size[1] <= width and distance < width else _nearest_point(road, branch, at)
        cure = "; widen the road there, or move what stands in it" if stops else ", so it must go another way"
        yield Finding(place.fault, place.words(car, size) + cure, key, at, max(width / 2, size[0]), stops)


def _grid(road: Road, size: Size) -> Iterator[Finding]:
    if (boxes := len(grid_boxes(road, size))) < MAX_CARS:
        cure = (
            "to a wider, clearer straight" if road.line.closed else "further on, or widen and clear the road behind it"
        )
        message = f"the grid has room for {boxes} of {MAX_CARS} cars; move the start {cure}"
        yield Finding("no-grid", message, ("start",), road.line.pose(-2 * size[0]).at, 3 * size[0], boxes == 0)


def _pit(road: Road, size: Size) -> Iterator[Finding]:
    if (pit := road.circuit.pit) is None:
        return
    line = road.line
    side = 1 if pit.side == "left" else -1
    margin = EPS - size[1] / 2
    at = line.beside(-pit.length / 2, side * (line.width(-pit.length / 2) + pit.width) / 2)
    radius = math.hypot(pit.length, pit.width) / 2
    around = road.pit.buffer(line.width(0) + pit.length)
    solids = shapely.union_all(road.solids_near(around, 0))
    bay = road.pit.difference(solids).buffer(margin)
    if bay.is_empty:
        yield Finding("pit", "no car fits in the pit; widen it, or put it on the other side", ("pit",), at, radius)
        return
    if not solids.is_empty:
        # The pit is in reach if a car can get between it and the road some way off.
        room = polygons(road.track.intersection(around).difference(solids).buffer(margin))
        beyond = road.asphalt.difference(road.pit.buffer(line.width(0) / 2 + pit.length / 2))
        if not beyond.is_empty and not any(part.intersects(bay) and part.intersects(beyond) for part in room):
            yield Finding("pit", "the pit is out of reach; move what stands in its way", ("pit",), at, radius)
    points, widths, step = sampled(line, 1.0, 3000)
    alongs = np.arange(len(points)) * step
    own = 2 * (widths + pit.width)
    others = (alongs > own) & (alongs < line.length - pit.length - own)
    on_branch = any(road.pit.intersects(surface) for branch, surface in road.surfaces.items() if branch != MAIN)
    if on_branch or (shapely.distance(road.pit, shapely.points(points[others])) < widths[others] / 2).any():
        message = "the pit runs into another stretch, so cars could cut across; narrow it, or put it on the other side"
        yield Finding("pit", message, ("pit",), at, radius, stops_race=False)


def _strays(road: Road) -> Iterator[Finding]:
    on_track = shapely.intersects(road.track, road.shapes)
    objects = road.circuit.objects
    rows: list[list[int]] = []
    for index, item in enumerate(objects):
        if item.scenery:
            if shapely.contains_xy(road.track, *item.at):
                message = f"the {item.kind} at {where(item.at)} is scenery, and the road hides it; move it to one side"
                yield Finding("on-road", message, ("objects", index), item.at, item.reach, stops_race=False)
        # Buildings are meant to stand beside the road.
        elif item.kind != "building" and not on_track[index]:
            last = objects[rows[-1][-1]] if rows else None
            if last and last.kind == item.kind and not item.outline and math.dist(last.at, item.at) <= _ROW_GAP:
                rows[-1].append(index)
            else:
                rows.append([index])
    for indexes in rows:
        yield _off_road(road.circuit, indexes)


def _off_road(circuit: Circuit, indexes: list[int]) -> Finding:
    """One warning for an object, or for a row of them."""
    items = [circuit.objects[index] for index in indexes]
    at = items[len(items) // 2].at
    noun = items[0].kind.replace("-", " ")
    if len(items) == 1:
        message = f"the {noun} at {where(at)} is off the road, where no car can touch it"
    else:
        message = f"the {len(items)} {noun}s round {where(at)} are off the road, where no car can touch them"
    radius = max(1.0, *(math.dist(at, corner) for item in items for corner in item.corners))
    return Finding("off-road", message, ("objects", indexes[0]), at, radius, stops_race=False)
