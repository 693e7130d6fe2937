"""The line down the middle of a circuit. Distances along it count from the start line, in racing order."""

import bisect
import math
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from core.plane import EPS, Pose, Vec, turn_between
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.curve import between, tangents

_BEND_SPAN = 4  # a place is in a bend if, from this far before it to this far after,
_BEND_TURN = 10.0  # the line turns by this many degrees


class Station(NamedTuple):
    """A point's place beside the line."""

    along: float
    offset: float  # to the left of the line
    distance: float
    width: float


def _curve(points: Sequence[RoadPoint]) -> list[RoadPoint]:
    """Closed, and in steps of about a unit."""
    samples = []
    for index in range(len(points)):
        four = [np.array(points[(index + step) % len(points)], dtype=float) for step in (-1, 0, 1, 2)]
        roots = [math.sqrt(math.dist(a[:2], b[:2])) for a, b in pairwise(four)]
        t = np.linspace(0, 1, min(100, math.ceil(roots[1] * roots[1] * 1.2)), endpoint=False)[:, None]
        samples += [RoadPoint(*row) for row in between(four[1], four[2], *tangents(four, roots), t).tolist()]
    return [a for a, b in pairwise([*samples, samples[0]]) if math.dist(a[:2], b[:2]) > EPS / 10]


class CentreLine:
    def __init__(self, circuit: Circuit) -> None:
        self.points = _curve(circuit.points) if circuit.smooth else list(circuit.points)
        self._segments = []
        for a, b in pairwise([*self.points, self.points[0]]):
            length = math.dist(a[:2], b[:2])
            self._segments.append((a.x, a.y, (b.x - a.x) / length, (b.y - a.y) / length, length, a.width, b.width))
        *self._starts, self.length = accumulate((segment[4] for segment in self._segments), initial=0.0)
        self._line = circuit.start % self.length

    def __len__(self) -> int:
        return len(self._segments)

    def segment_at(self, along: float) -> int:
        """Indexes run on from lap to lap, as distances do."""
        lap, rest = divmod(along + self._line, self.length)
        return int(lap) * len(self) + bisect.bisect_right(self._starts, rest) - 1

    def segment_start(self, index: int) -> float:
        lap, index = divmod(index, len(self._segments))
        return lap * self.length + self._starts[index] - self._line

    def pose(self, along: float) -> Pose:
        index = self.segment_at(along)
        x, y, dx, dy, *_ = self._segments[index % len(self)]
        direction = Vec(dx, dy)
        return Pose(Vec(x, y) + direction * (along - self.segment_start(index)), direction.heading)

    def width(self, along: float) -> float:
        index = self.segment_at(along)
        *_, length, first, last = self._segments[index % len(self)]
        return first + (last - first) * (along - self.segment_start(index)) / length

    def beside(self, along: float, offset: float) -> Vec:
        return self.pose(along).place(Vec(0.0, offset))

    def station(self, point: Vec, index: int) -> Station:
        """The point's place beside one segment."""
        x, y, dx, dy, length, first, last = self._segments[index % len(self._segments)]
        x, y = point.x - x, point.y - y
        run = min(max(x * dx + y * dy, 0.0), length)
        distance = math.hypot(x - run * dx, y - run * dy)
        width = first + (last - first) * run / length
        return Station(self.segment_start(index) + run, math.copysign(distance, y * dx - x * dy), distance, width)

    def _distance(self, point: Vec, index: int) -> float:
        x, y, dx, dy, length, _, _ = self._segments[index % len(self._segments)]
        x, y = point.x - x, point.y - y
        run = x * dx + y * dy
        run = 0.0 if run < 0.0 else length if run > length else run
        return math.hypot(x - run * dx, y - run * dy)

    def nearest(self, point: Vec) -> Station:
        """The nearest place on the whole line, within the first lap."""
        station = self.station(point, min(range(len(self)), key=lambda index: self._distance(point, index)))
        return station._replace(along=(station.along + EPS) % self.length - EPS)

    def nearest_from(self, along: float, point: Vec) -> Station:
        """The place reached by walking the line from `along` for as long as that brings the point nearer."""
        index = self.segment_at(along)
        best = self._distance(point, index)
        for step in (1, -1):
            while (distance := self._distance(point, index + step)) < best:
                index = index + step
                best = distance
        return self.station(point, index)

    @cached_property
    def bends(self) -> list[int]:
        """For each whole unit of the lap: 1 in a left bend, -1 in a right bend, 0 on a straight."""
        count = math.ceil(self.length)
        headings = [self.pose(along).heading for along in range(-_BEND_SPAN, count + _BEND_SPAN)]
        turns = [turn_between(headings[unit], headings[unit + 2 * _BEND_SPAN]) for unit in range(count)]
        return [0 if abs(turn) < _BEND_TURN else 1 if turn > 0 else -1 for turn in turns]

    def bend_ahead(self, along: float, within: float) -> int:
        """The side of the bend that this place is in, or that begins within the distance; 0 if there is none."""
        units = (int((along + ahead) % self.length) % len(self.bends) for ahead in range(int(within) + 1))
        return next((self.bends[unit] for unit in units if self.bends[unit]), 0)
