"""The centre line of any drawing, open or unfinished too, fast enough to redo at each step of a drag.

On a finished circuit it is the line of `CentreLine`, worked out for all spans at once.
"""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.plane import ZERO, Pose, Vec
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.curve import between, tangents
from core.track.geometry.handles import handles_of
from core.track.geometry.samples import Floats, lengths


class Spot(NamedTuple):
    along: float  # from the first point, not from the start line
    span: int  # it lies between this handle and the next
    pose: Pose
    width: float
    offset: float = 0.0  # of the point that was asked about; positive is left

    @property
    def on_road(self) -> bool:
        return abs(self.offset) <= self.width / 2

    def beside(self, offset: float) -> Vec:
        return self.pose.place(Vec(0.0, offset))


class Course:
    def __init__(self, points: tuple[RoadPoint, ...], smooth: bool, closed: bool) -> None:
        self.handles = handles_of(Circuit("", points, smooth=smooth))
        self.closed = closed and len(self.handles) >= 3
        self.rows, firsts = _rows(np.array(points, dtype=float).reshape(-1, 3), smooth, self.closed)
        self.alongs = np.concatenate([[0.0], np.cumsum(lengths(np.diff(self.rows, axis=0)))])
        self.length = float(self.alongs[-1])
        marks = []
        point = 0
        for handle in self.handles:
            marks.append(float(self.alongs[firsts[point]]))
            point += 1 + (point + 1 < len(points) and handle.sharp and _is_twin(points, point))
        self.marks = [*marks, self.length]  # how far along each handle lies, and last the end

    def at(self, along: float) -> Spot:
        if not self.length:
            first = self.handles[0] if self.handles else None
            return Spot(0.0, 0, Pose(first.at if first else ZERO, 0.0), first.width if first else 0.0)
        along = along % self.length if self.closed else min(max(along, 0.0), self.length)
        index = min(int(self.alongs.searchsorted(along, "right")), len(self.rows) - 1)
        (x0, y0, first_width), (x1, y1, last_width) = self.rows[index - 1 : index + 1].tolist()
        step = Vec(x1 - x0, y1 - y0)
        share = (along - float(self.alongs[index - 1])) / (step.length or 1.0)
        span = min(bisect_right(self.marks, along), len(self.handles)) - 1
        width = first_width + (last_width - first_width) * share
        return Spot(along, span, Pose(Vec(x0, y0) + step * share, step.heading), width)

    def nearest(self, point: Vec, near: float | None = None) -> Spot:
        """With `near`, a crossing does not tempt it off the stretch that lies that far along."""
        if not self.length:
            spot = self.at(0)
            return spot._replace(offset=(point - spot.pose.at).length)
        steps = np.diff(self.rows[:, :2], axis=0)
        offsets = np.array(point) - self.rows[:-1, :2]
        runs = np.diff(self.alongs)
        shares = ((offsets * steps).sum(axis=1) / np.maximum(runs**2, 1e-18)).clip(0, 1)
        apart = lengths(offsets - steps * shares[:, None])
        cost = apart
        if near is not None:
            gone = np.abs(self.alongs[:-1] - near % self.length)
            cost = apart + self.rows[:-1, 2] / 2 * (np.minimum(gone, self.length - gone) > 2 * self.rows[:-1, 2])
        index = int(cost.argmin())
        spot = self.at(float(self.alongs[index] + runs[index] * shares[index]))
        return spot._replace(offset=float(np.copysign(apart[index], spot.pose.local(point).y)))

    def across(self, handle: int) -> Pose:
        """At a handle, facing the way that the road goes; at a sharp corner, half way round it."""
        before, after = (self.at(self.marks[handle] + step).pose.at for step in (-0.3, 0.3))
        return Pose(self.handles[handle].at, (after - before).heading)


def course_of(circuit: Circuit) -> Course:
    return _course(circuit.points, circuit.smooth, circuit.closed)


_course = lru_cache(maxsize=16)(Course)


def _is_twin(points: tuple[RoadPoint, ...], index: int) -> bool:
    return len(handles_of(Circuit("", points[index : index + 2]))) == 1


def _rows(points: Floats, smooth: bool, closed: bool) -> tuple[Floats, list[int]]:
    """Rows of x, y and width from end to end, and the row of each point."""
    if len(points) < 2 or not smooth:
        return np.vstack([points, points[:1]]) if closed else points, list(range(len(points)))
    if closed:
        ring = np.vstack([points[-1:], points, points[:2]])
    else:
        ring = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    four = ring[:-3], ring[1:-2], ring[2:-1], ring[3:]
    roots = [np.sqrt(np.maximum(lengths(b - a), 1e-12))[:, None] for a, b in pairwise(four)]
    leaving, arriving = tangents(four, roots)
    counts = np.ceil(roots[1] * roots[1] * 1.2).ravel().clip(1, 100).astype(int)
    firsts = np.concatenate([[0], np.cumsum(counts)])
    span = np.repeat(np.arange(len(counts)), counts)
    t = ((np.arange(len(span)) - firsts[span]) / counts[span])[:, None]
    rows = between(four[1][span], four[2][span], leaving[span], arriving[span], t)
    return np.vstack([rows, ring[-2]]), firsts.tolist()
