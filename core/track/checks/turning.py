"""Whether a car that is narrow enough also has the room to turn.

For each of a fan of headings, work out where the car's middle can be, and look for a way on through those places.
The car is shaved by as much as the fan's steps can hide, so a car that can get through is never said to be stuck.
"""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, ZERO, Pose, Vec
from core.track.checks.lanes import doubtful_for_car, doubtful_places
from core.track.circuit import rectangle
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import Floats, lengths, sampled

_STEP = 0.5
_PAST = 2.0  # a way through a stretch begins and ends this far outside it
_SHAVED = 0.12  # of the car's width, in units
_ROUGH = 0.01  # edges are simplified by this much


def tight_turns(road: Road, route: Route, size: tuple[float, float]) -> Iterator[Vec]:
    """The places on a route that a car of this length and width cannot get round."""
    line = route.line
    diagonal = math.hypot(*size)
    if line.rows[:, 2].min() > diagonal and not road.has_solids_on(route.asphalt):
        return
    points, widths, step = sampled(line, _STEP, 40_000)
    ahead = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    if not line.closed:  # only what lies between the two lines has to be driven
        alongs = np.arange(len(points)) * step + line.segment_start(0)
        raced = (alongs > 0) & (alongs < route.length)
        points, widths, ahead = (each[raced] for each in (points, widths, ahead))
    count = len(points)
    reach = min(math.ceil(max(6.0, 2 * size[0]) / step), count // 6)

    def between(first: int, last: int) -> list[int]:
        return [index % count for index in range(first, last + 1) if line.closed or 0 <= index < count]

    half_stretch = (1.5 * reach + 1) * step
    middles = np.arange(0, count, reach) if reach else np.arange(0)
    for places in _doubts(road, route, size):
        doubts = shapely.STRtree(np.asarray(shapely.points(places)))
        middles = middles[np.unique(doubts.query(shapely.points(points[middles]), "dwithin", half_stretch + _PAST)[0])]
        if not len(middles):
            return
    solids = road.solids_near(np.asarray(shapely.points(points[middles])), half_stretch + widths.max() + diagonal)
    asphalt = route.asphalt.simplify(_ROUGH)
    shapely.prepare(asphalt)
    convex = shapely.area(shapely.convex_hull(solids)) - shapely.area(solids) < EPS
    walls = shapely.STRtree([*solids[convex], *(edge for area in (asphalt, *solids[~convex]) for edge in _edges(area))])
    ground = asphalt.difference(shapely.union_all(solids[~convex]))
    for middle in middles.tolist():
        own = between(middle - reach // 2 - 1, middle + reach // 2)
        worst = points[own][_scrapes(asphalt, road.solid_tree, points[own], ahead[own], size)]
        stretch = between(middle - 3 * reach // 2, middle + 3 * reach // 2)
        if len(worst) and not _passable(ground, walls, points[stretch], widths[stretch], size):
            yield Vec(*worst[len(worst) // 2].tolist())


def _doubts(road: Road, route: Route, size: tuple[float, float]) -> Iterator[Floats]:
    """The places that each of two quick proofs leaves open. Either proof is enough for a stretch."""
    yield doubtful_places(road, route, math.hypot(*size))  # it can turn as it likes in a disc as wide as its diagonal
    yield doubtful_for_car(road, route, size)


def _scrapes(
    asphalt: BaseGeometry, solids: shapely.STRtree, points: Floats, ahead: Floats, size: tuple[float, float]
) -> NDArray[np.bool_]:
    """Where a car that simply follows the middle of the road would touch something."""
    ahead = ahead / np.maximum(lengths(ahead), EPS)[:, None]
    left = ahead[:, ::-1] * (-1, 1)
    corners = [points + ahead * x + left * y for x, y in rectangle(Pose(ZERO, 0.0), size[0], size[1] - 4 * _ROUGH)]
    cars = np.asarray(shapely.polygons(np.stack(corners, axis=1)))
    scrapes = np.asarray(~shapely.covers(asphalt, cars))
    car, solid = solids.query(cars, "intersects")
    scrapes[car[~shapely.touches(cars[car], solids.geometries[solid])]] = True
    return scrapes


def _edges(area: BaseGeometry) -> list[BaseGeometry]:
    rings = [np.array(ring.coords) for part in polygons(area) for ring in (part.exterior, *part.interiors)]
    return list(np.asarray(shapely.linestrings(np.concatenate([np.stack([r[:-1], r[1:]], axis=1) for r in rings]))))


def _passable(
    ground: BaseGeometry, walls: shapely.STRtree, points: Floats, widths: Floats, size: tuple[float, float]
) -> bool:
    stretch = shapely.LineString(points).simplify(_STEP / 4).buffer(widths.max() / 2 + _STEP, quad_segs=2)
    inside = ground.intersection(stretch)
    near = walls.geometries[walls.query(stretch, "dwithin", math.hypot(*size) / 2)]
    corners, owners = shapely.get_coordinates(near, return_index=True)
    gates = [_gate(points[end], points[end] - points[inner], widths[end]) for end, inner in ((0, 1), (-1, -2))]
    count = math.ceil(math.pi / 2 / math.asin(min(_SHAVED, size[1] / 4, size[0] / 4) / size[0]))
    slip = math.sin(math.pi / 2 / count)
    length, width = size[0] - size[1] * slip - 4 * _ROUGH, size[1] - size[0] * slip - 4 * _ROUGH
    onward = Vec(*(points[-1] - points[0]).tolist()).heading
    layers = [list[shapely.Polygon]() for _ in range(count)]
    # Most ways through need only the headings near the road's own, so those are tried first.
    for tried, turn in enumerate(sorted(range(count), key=lambda turn: min(turn, count - turn)), 1):
        body = np.array(rectangle(Pose(ZERO, onward + 180 * turn / count), length, width))
        outlines = shapely.linestrings((corners[:, None] + body).reshape(-1, 2), indices=owners.repeat(4))
        layers[turn] = polygons(inside.difference(shapely.union_all(shapely.convex_hull(outlines))))
        if (tried % 2 or tried == count) and _way_through(layers, *gates):
            return True
    return False


def _gate(at: Floats, direction: Floats, width: float) -> BaseGeometry:
    across = Vec(*direction.tolist()).left.resized(width)
    return shapely.LineString([at + across, at - across]).buffer(_STEP, quad_segs=1)


def _way_through(layers: list[list[shapely.Polygon]], entry: BaseGeometry, goal: BaseGeometry) -> bool:
    waiting = [(turn, part) for turn, layer in enumerate(layers) for part in layer if part.intersects(entry)]
    seen = {id(part) for _, part in waiting}
    while waiting:
        turn, part = waiting.pop()
        if part.intersects(goal):
            return True
        for beside in ((turn - 1) % len(layers), (turn + 1) % len(layers)):
            for other in layers[beside]:
                if id(other) not in seen and other.intersects(part):
                    seen.add(id(other))
                    waiting.append((beside, other))
    return False
