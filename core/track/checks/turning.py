"""Whether a car that is narrow enough also has the room to turn.

For each of a fan of headings, work out where the car's middle can be, and look for a way on through those places.
The car is shaved by as much as the fan's steps can hide, so a car that can get through is never said to be stuck.
"""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, ZERO, Pose, Vec
from core.track.circuit import rectangle
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import Floats, lengths, sampled

_STEP = 0.5
_SHAVED = 0.12  # of the car's width, in units
_ROUGH = 0.01  # edges are simplified by this much


def tight_turns(road: Road, route: Route, size: tuple[float, float]) -> Iterator[Vec]:
    """The places on a route that a car of this length and width cannot get round."""
    line = route.line
    if line.rows[:, 2].min() > math.hypot(*size) and not road.solids.intersects(route.asphalt):
        return
    points, widths, step = sampled(line, _STEP, 40_000)
    asphalt = route.asphalt.simplify(_ROUGH)
    scrapes = _scrapes(asphalt.difference(road.solids), points, size)
    if not line.closed:  # only what lies between the two lines has to be driven
        alongs = np.arange(len(points)) * step + line.segment_start(0)
        raced = (alongs > 0) & (alongs < route.length)
        points, widths, scrapes = (each[raced] for each in (points, widths, scrapes))
    solids = [shapely.Polygon(item.corners) for item in road.circuit.objects if item.solid]
    walls = shapely.STRtree([*_edges(asphalt), *(part for solid in solids for part in _convex_parts(solid))])
    ground = asphalt.difference(shapely.union_all([solid for solid in solids if not _is_convex(solid)]))
    count = len(points)
    reach = min(math.ceil(max(6.0, 2 * size[0]) / step), count // 6)

    def between(first: int, last: int) -> list[int]:
        return [index % count for index in range(first, last + 1) if line.closed or 0 <= index < count]

    for middle in range(0, count, reach) if reach else ():
        worst = [index for index in between(middle - reach // 2 - 1, middle + reach // 2) if scrapes[index]]
        stretch = between(middle - 3 * reach // 2, middle + 3 * reach // 2)
        if worst and not _passable(ground, walls, points[stretch], widths[stretch], size):
            yield Vec(*points[worst[len(worst) // 2]].tolist())


def _scrapes(ground: BaseGeometry, points: Floats, size: tuple[float, float]) -> Floats:
    """Where a car that simply follows the middle of the road would touch something."""
    ahead = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    ahead /= np.maximum(lengths(ahead), EPS)[:, None]
    left = ahead[:, ::-1] * (-1, 1)
    corners = [points + ahead * x + left * y for x, y in rectangle(Pose(ZERO, 0.0), size[0], size[1] - 4 * _ROUGH)]
    shapely.prepare(ground)
    return np.asarray(~shapely.covers(ground, shapely.polygons(np.stack(corners, axis=1))))


def _edges(area: BaseGeometry) -> list[BaseGeometry]:
    rings = [np.array(ring.coords) for part in polygons(area) for ring in (part.exterior, *part.interiors)]
    return list(np.asarray(shapely.linestrings(np.concatenate([np.stack([r[:-1], r[1:]], axis=1) for r in rings]))))


def _is_convex(solid: BaseGeometry) -> bool:
    return solid.convex_hull.area - solid.area < EPS


def _convex_parts(solid: BaseGeometry) -> list[BaseGeometry]:
    return [solid] if _is_convex(solid) else _edges(solid)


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
