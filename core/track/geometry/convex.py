"""Exact first contact between a moving rectangle and a convex shape. Touching is not contact.

Shapely says what is near; it has no notion of motion, so the moment of contact is worked out here.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Pose, Vec, toward

Axis = tuple[float, float, float, float]  # a unit normal, and the shape's least and greatest extent along it


class Convex:
    """A convex polygon, or a wall between two points."""

    __slots__ = ("axes", "points")

    def __init__(self, points: Sequence[Vec]) -> None:
        self.points = points
        self.axes: list[Axis] = []
        # Every polygon here has its sides in parallel pairs, so half of them give all the normals.
        for (ax, ay), (bx, by) in pairwise(points[: len(points) // 2 + 1]):
            length = math.hypot(bx - ax, by - ay)
            self.axes.append(self.extent((ay - by) / length, (bx - ax) / length))

    def extent(self, nx: float, ny: float) -> Axis:
        shadow = [x * nx + y * ny for x, y in self.points]
        return nx, ny, min(shadow), max(shadow)

    @property
    def geometry(self) -> BaseGeometry:
        return shapely.LineString(self.points) if len(self.points) == 2 else shapely.Polygon(self.points)


class Body:
    """A rectangle at a pose."""

    __slots__ = ("cos", "half_length", "half_width", "pose", "radius", "sin", "size")

    def __init__(self, pose: Pose, size: tuple[float, float]) -> None:
        self.pose = pose
        self.size = size
        self.cos, self.sin = toward(pose.heading)
        self.half_length = size[0] / 2
        self.half_width = size[1] / 2
        self.radius = math.hypot(self.half_length, self.half_width)

    def turned(self, degrees: float) -> "Body":
        return Body(Pose(self.pose.at, self.pose.heading + degrees), self.size)

    def _gaps(self, shape: Convex) -> Iterator[Axis]:
        """For each separating axis, the shifts along it between which the two overlap."""
        (x, y) = self.pose.at
        cos = self.cos
        sin = self.sin
        for nx, ny, low, high in shape.axes:
            radius = self.half_length * abs(nx * cos + ny * sin) + self.half_width * abs(ny * cos - nx * sin)
            middle = x * nx + y * ny
            yield nx, ny, low - radius - middle, high + radius - middle
        for nx, ny, radius in ((-sin, cos, self.half_width), (cos, sin, self.half_length)):
            _, _, low, high = shape.extent(nx, ny)
            middle = x * nx + y * ny
            yield nx, ny, low - radius - middle, high + radius - middle

    def overlaps(self, shape: Convex) -> bool:
        return all(low < -EPS and high > EPS for _, _, low, high in self._gaps(shape))

    def way_out(self, shape: Convex) -> tuple[float, Vec]:
        """How deep the two overlap (below 0 if they do not), and the shortest way out for the rectangle."""
        depth = math.inf
        normal = (0.0, 0.0)
        for nx, ny, low, high in self._gaps(shape):
            if min(-low, high) < depth - 1e-9:
                depth, normal = (high, (nx, ny)) if high < -low else (-low, (-nx, -ny))
        return depth, Vec(*normal)

    def slide_into(self, shape: Convex, direction: Vec, distance: float) -> tuple[float, Vec] | None:
        """How far it slides before it meets the shape, and the normal that faces it there."""
        enters = 0.0
        leaves = distance
        touches = -math.inf
        normal = (-direction.x, -direction.y)
        for nx, ny, low, high in self._gaps(shape):
            rate = direction.x * nx + direction.y * ny
            if abs(rate) < 1e-12:
                if low >= -EPS or high <= EPS:
                    return None
                continue
            if rate < 0:
                nx, ny, low, high, rate = -nx, -ny, -high, -low, -rate
            enters = max(enters, (low + EPS) / rate)
            leaves = min(leaves, (high - EPS) / rate)
            if enters >= leaves:
                return None
            if low / rate > touches + 1e-9:
                touches = low / rate
                normal = (-nx, -ny)
        return max(touches, 0.0), Vec(*normal)

    def turn_into(self, shape: Convex, degrees: float) -> float | None:
        """How many of these degrees it turns about its centre before it meets the shape, as a positive number."""
        (x, y) = self.pose.at
        radius = self.radius
        if any(not low - radius < x * nx + y * ny < high + radius for nx, ny, low, high in shape.axes):
            return None
        sign = math.copysign(1.0, degrees)
        span = abs(degrees)
        moments = {(sign * (heading - self.pose.heading)) % 180.0 for heading in self._grazing_headings(shape)}
        start = 0.0
        # Between two such moments the two either overlap throughout or not at all. Half a turn repeats.
        for end in [*sorted(moment for moment in moments if moment < span), min(span, 180.0)]:
            if self.turned(sign * (start + end) / 2).overlaps(shape):
                return start
            start = end
        return start if self.turned(degrees).overlaps(shape) else None

    def _grazing_headings(self, shape: Convex) -> Iterator[float]:
        """Every heading, give or take half a turn, at which a corner of one lies in line with a side of the other."""
        (x, y) = self.pose.at
        radius = self.radius
        corner = math.atan2(self.half_width, self.half_length)
        for nx, ny, low, high in shape.axes:
            for side in {low, high}:
                if abs(gap := side - x * nx - y * ny) < radius:
                    bearing = math.atan2(ny, nx)
                    spread = math.acos(gap / radius)
                    for turn in (spread + corner, spread - corner):
                        yield from (math.degrees(bearing + turn), math.degrees(bearing - turn))
        for px, py in shape.points:
            if (distance := math.hypot(px - x, py - y)) < radius:
                bearing = math.atan2(py - y, px - x)
                for half, facing in ((self.half_length, 0.0), (self.half_width, math.pi / 2)):
                    if half < distance:
                        spread = math.acos(half / distance)
                        yield from (math.degrees(bearing + facing + spread), math.degrees(bearing + facing - spread))


def centres_touching(shape: Sequence[Vec], outline: Sequence[Vec]) -> BaseGeometry:
    """Everywhere that the middle of `outline` (symmetrical, and given about the origin) makes it meet the shape."""
    # A line through the points has the same hull as they, and is one object to build, not dozens.
    sums = np.array([complex(*corner) for corner in shape])[:, None] + [complex(*corner) for corner in outline]
    line: BaseGeometry = shapely.linestrings(sums.view(float).reshape(-1, 2))
    return line.convex_hull
