"""Whether a car that is narrow enough also has the room to turn.

For each of a fan of headings, work out where the car's middle can be, and look for a way on through those places.
The car is shaved by as much as the fan's steps can hide, so a car that can get through is never said to be stuck.
"""

import math
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, ZERO, Pose, Vec
from core.track.circuit import rectangle
from core.track.outline import polygons
from core.track.road import Road
from core.track.samples import Floats, lengths, sampled

_STEP = 0.5
_SHAVED = 0.12  # of the car's width, in units
_ROUGH = 0.01  # edges are simplified by this much


@lru_cache(maxsize=64)
def no_room_to_turn(road: Road, size: tuple[float, float]) -> Vec | None:
    """A place that a car of this length and width cannot get round, or None."""
    diagonal = math.hypot(*size)
    if min(point.width for point in road.circuit.points) > diagonal and not road.solids.intersects(road.asphalt):
        return None
    points, widths, step = sampled(road.line, _STEP, 40_000)
    ground = road.asphalt.difference(road.solids).simplify(_ROUGH)
    scrapes = _scrapes(ground, points, size)
    count = len(points)
    reach = min(math.ceil(max(6.0, 2 * size[0]) / step), count // 6)
    for middle in range(0, count, reach):
        trouble = [index % count for index in range(middle - reach // 2 - 1, middle + reach // 2 + 1)]
        if scrapes[trouble].any():
            stretch = np.arange(middle - 3 * reach // 2, middle + 3 * reach // 2 + 1) % count
            if not _passable(ground, points[stretch], widths[stretch], size):
                worst = [index for index in trouble if scrapes[index]]
                return Vec(*points[worst[len(worst) // 2]].tolist())
    return None


def _scrapes(ground: BaseGeometry, points: Floats, size: tuple[float, float]) -> Floats:
    """Where a car that simply follows the middle of the road would touch something."""
    ahead = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    ahead /= np.maximum(lengths(ahead), EPS)[:, None]
    left = ahead[:, ::-1] * (-1, 1)
    corners = [points + ahead * x + left * y for x, y in rectangle(Pose(ZERO, 0.0), size[0], size[1] - 4 * _ROUGH)]
    shapely.prepare(ground)
    return np.asarray(~shapely.covers(ground, shapely.polygons(np.stack(corners, axis=1))))


def _passable(ground: BaseGeometry, points: Floats, widths: Floats, size: tuple[float, float]) -> bool:
    diagonal = math.hypot(*size)
    stretch = shapely.LineString(points).buffer(widths.max() / 2 + _STEP, quad_segs=4)
    near = ground.intersection(stretch.buffer(diagonal, quad_segs=2))
    gates = [_gate(points[end], points[end] - points[inner], widths[end]) for end, inner in ((0, 1), (-1, -2))]
    spinning = polygons(near.buffer(-diagonal / 2, quad_segs=4).intersection(stretch))
    if any(part.intersects(gates[0]) and part.intersects(gates[1]) for part in spinning):
        return True
    count = math.ceil(math.pi / 2 / math.asin(min(_SHAVED, size[1] / 4) / size[0]))
    slip = math.sin(math.pi / 2 / count)
    length, width = size[0] - size[1] * slip - 4 * _ROUGH, size[1] - size[0] * slip - 4 * _ROUGH
    rings = [np.array(ring.coords) for part in polygons(near) for ring in (part.exterior, *part.interiors)]
    edges = np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])
    inside, layers = near.intersection(stretch), []
    for turn in range(count):
        body = np.array(rectangle(Pose(ZERO, 180 * turn / count), length, width))
        swept = shapely.convex_hull(shapely.linestrings((edges[:, :, None] + body).reshape(len(edges), 8, 2)))
        layers.append(polygons(inside.difference(shapely.union_all(swept))))
    return _way_through(layers, *gates)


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
