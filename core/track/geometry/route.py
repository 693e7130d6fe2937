"""Where a car is in the race, and one whole way round.

Progress is measured on the main road, from the start line. A branch has a scale that turns its own distances into
progress, so one number compares any two cars, whichever way each has gone.
"""

import bisect
from functools import cached_property
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from core.plane import EPS
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.outline import road_pieces, union

MAIN = 0  # the main road's number; the branches count on from 1, in the order of the file
_TWIN = 1e-3  # a point this near a junction is left out, as it would make a segment with no true direction


class Spot(NamedTuple):
    """How far a car has come, on which road, and on which level of a bridge."""

    progress: float
    branch: int = MAIN
    level: int = 0


class Scale(NamedTuple):
    """Marks at which distance along a line and progress agree. Beyond the outermost, they run unit for unit."""

    alongs: tuple[float, ...] = (0.0,)
    progresses: tuple[float, ...] = (0.0,)

    def progress(self, along: float) -> float:
        return _read(along, self.alongs, self.progresses)

    def along(self, progress: float) -> float:
        return _read(progress, self.progresses, self.alongs)


def _read(value: float, marks: tuple[float, ...], readings: tuple[float, ...]) -> float:
    after = bisect.bisect_right(marks, value)
    before = max(after - 1, 0)
    rate = (readings[after] - readings[before]) / (marks[after] - marks[before]) if 0 < after < len(marks) else 1.0
    return readings[before] + (value - marks[before]) * rate


class Roadway(NamedTuple):
    """The main road, or a branch that is joined to other roads at both ends."""

    line: CentreLine
    scale: Scale
    fork: Spot  # where it leaves another road; for the main road, where it begins
    join: Spot


class Leg(NamedTuple):
    """The part of a route that lies on one road, between two values of progress."""

    branch: int
    first: float
    last: float


class Route:
    """One way from the start to the finish, as a line of its own, whose distances run on from lap to lap."""

    def __init__(self, roadways: dict[int, Roadway], legs: tuple[Leg, ...], lap: float) -> None:
        self.legs = legs
        self.branches = frozenset(leg.branch for leg in legs) - {MAIN}
        self._roadways = roadways
        self._lap = lap
        self._loops = roadways[MAIN].line.closed

    @cached_property
    def line(self) -> CentreLine:
        main = self._roadways[MAIN].line
        if not self.branches:
            return main
        points = [point for leg in self.legs for point in self._points_of(leg)]
        if self._loops:
            return CentreLine(Circuit("", tuple(points), smooth=False))
        points.append(RoadPoint(*main.rows[-1].tolist()))
        return CentreLine(Circuit("", tuple(points), smooth=False, start=-self.legs[0].first, stage=True))

    def _points_of(self, leg: Leg) -> list[RoadPoint]:
        """From where the leg begins, up to but without its end."""
        line, scale, *_ = self._roadways[leg.branch]
        first = scale.along(leg.first)
        last = scale.along(leg.last)
        indexes = range(line.segment_at(first), line.segment_at(last) + 1)
        inner = [line.points[i % len(line)] for i in indexes if first + _TWIN < line.segment_start(i) < last - _TWIN]
        points = [RoadPoint(*line.pose(first).at, line.width(first)), *inner]
        if last - first > 1:  # so that the width changes at the junction, and not all along the last straight
            short = last - _TWIN
            points.append(RoadPoint(*line.pose(short).at, line.width(short)))
        return points

    @cached_property
    def _scale(self) -> Scale:
        alongs = [self.legs[0].first]
        progresses = [self.legs[0].first]
        for branch, first, last in self.legs:
            scale = self._roadways[branch].scale
            for progress in (*(mark for mark in scale.progresses if first + EPS < mark < last - EPS), last):
                alongs.append(alongs[-1] + scale.along(progress) - scale.along(progresses[-1]))
                progresses.append(progress)
        return Scale(tuple(alongs), tuple(progresses))

    @cached_property
    def length(self) -> float:
        """From the start line to the finish line."""
        return self.line.length if self._loops else self.along(self._lap)

    def along(self, progress: float) -> float:
        """The distance along this route's line that has this progress."""
        if not self.branches:
            return progress
        if not self._loops:
            return self._scale.along(progress)
        laps, rest = divmod(progress, self._lap)
        return laps * self.length + self._scale.along(rest)

    def progress(self, along: float) -> float:
        """The progress at this distance along the route's line."""
        if not self.branches:
            return along
        if not self._loops:
            return self._scale.progress(along)
        laps, rest = divmod(along, self.length)
        return laps * self._lap + self._scale.progress(rest)

    def branch_at(self, progress: float) -> int:
        """The road that the route is on at this progress."""
        rest = progress % self._lap if self._loops else progress
        return next((leg.branch for leg in self.legs if leg.first <= rest < leg.last), MAIN)

    def spot(self, along: float) -> Spot:
        """The spot at this distance along the route's line, but for its level."""
        progress = self.progress(along)
        return Spot(progress, self.branch_at(progress) if self.branches else MAIN)

    @cached_property
    def pieces(self) -> list[BaseGeometry]:
        """The road, as a piece for each segment of the line."""
        return road_pieces(self.line)

    @cached_property
    def asphalt(self) -> BaseGeometry:
        return union(self.pieces)
