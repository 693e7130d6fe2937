"""The line down the middle of a circuit, or of an unfinished drawing.

Distances along it count from the start line, in racing order. Saved races replay on these numbers, so they must not
change even in the last bit: lengths come from `math.hypot`, since numpy's `hypot` rounds differently.
"""

import bisect
import math
import operator
from collections.abc import Iterable
from copy import copy
from functools import cached_property, lru_cache
from itertools import accumulate, chain, compress, takewhile
from typing import NamedTuple

import numpy as np

from core.plane import EPS, ZERO, Pose, Vec, turn_between
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.curve import Curve, Rows, curve_through, step_lengths, straights_through
from core.track.geometry.handles import Handle, handle_indexes, handles_at

_BEND_SPAN = 4  # a place is in a bend if, from this far before it to this far after,
_BEND_TURN = 10.0  # the line turns by this many degrees
_last_drawn: list["CentreLine | None"] = [None]  # in a drag, the next line differs from it in only a few spans


class Station(NamedTuple):
    """A point's place beside the line."""

    along: float
    offset: float  # to the left of the line
    distance: float
    width: float


class CrossSection(NamedTuple):
    """The road at one distance along the line."""

    along: float
    span: int  # it lies between this handle and the next
    pose: Pose
    width: float
    offset: float = 0.0  # of the point that `section_near` was given; positive is left

    @property
    def on_road(self) -> bool:
        return abs(self.offset) <= self.width / 2

    def beside(self, offset: float) -> Vec:
        return self.pose.place(Vec(0.0, offset))


class _RowLists(dict[int, list[float]]):
    """A table's rows as lists, each made when it is first wanted: a step of a drag reads only a few."""

    def __init__(self, table: Rows) -> None:
        self._table = table

    def __missing__(self, index: int) -> list[float]:
        row: list[float] = self._table[index].tolist()
        self[index] = row
        return row


class CentreLine:
    """A chain of straight segments, quick enough to build at each step of a drag.

    An open line counts from its first point unless it is a stage's, and runs straight on beyond its ends. One with no
    length has no segments, and answers only `section_at` and `section_near`.
    """

    def __init__(self, circuit: Circuit, like: "CentreLine | None" = None) -> None:
        """`like` is a line with mostly the same points. It saves time, and makes no difference to the result."""
        self._circuit = circuit
        self.closed = circuit.closed and not circuit.stage and len(circuit.points) >= 3
        points = np.fromiter(chain.from_iterable(circuit.points), float).reshape(-1, 3)
        if circuit.smooth and len(points) >= 2:
            self._curve: Curve = curve_through(points, self.closed, None if like is None else like._curve)
        else:
            self._curve = straights_through(points, self.closed)
        rows, point_rows, lengths, _ = self._curve
        kept = np.flatnonzero(lengths > EPS / 10)  # a segment with no length has no direction
        last = rows[kept[:1]] if self.closed and len(kept) else rows[-1:]
        self.rows = np.vstack([rows[kept], last])  # x, y and width from end to end; a closed line ends where it began
        self._point_rows: list[int] = kept.searchsorted(point_rows).tolist()
        if len(kept) < len(lengths):
            lengths = step_lengths(self.rows)

        directions = np.diff(self.rows[:, :2], axis=0) / lengths[:, None]
        # For each segment: x, y, dx, dy, length, and the width at each end. Lists are quicker for one at a time.
        self._table = np.column_stack([self.rows[:-1, :2], directions, lengths, self.rows[:-1, 2], self.rows[1:, 2]])
        self._segments = _RowLists(self._table)
        self.length: float
        *self._starts, self.length = accumulate(lengths.tolist(), initial=0.0)
        self._line = self._start_line(circuit)

    def _start_line(self, circuit: Circuit) -> float:
        return circuit.start % self.length if self.closed and self.length else circuit.start * circuit.stage

    def counted_from_start(self, circuit: Circuit) -> "CentreLine":
        """The same as `CentreLine(circuit)` for a circuit with this line's points, and far quicker."""
        line = copy(self)
        line._line = self._start_line(circuit)
        for counted in ("handle_alongs", "bends"):
            vars(line).pop(counted, None)
        return line

    def __len__(self) -> int:
        return len(self._starts)

    @cached_property
    def points(self) -> list[RoadPoint]:
        """Where each segment begins."""
        return [RoadPoint(*row) for row in self.rows[:-1].tolist()]

    @cached_property
    def handles(self) -> tuple[Handle, ...]:
        return handles_at(self._circuit, self._handle_indexes)

    @cached_property
    def _handle_indexes(self) -> list[int]:
        return handle_indexes(self._circuit)

    @cached_property
    def handle_alongs(self) -> list[float]:
        """How far along each handle lies, and last the end of the line."""
        alongs = [*self._starts, self.length]
        rows = [*(self._point_rows[index] for index in self._handle_indexes), len(self)]
        return [alongs[row] - self._line for row in rows]

    def rows_unlike(self, other: "CentreLine | None") -> Rows:
        """The rows of every span that the other line may lack, in no order. It goes by the points, which is quick."""
        points = self._circuit.points
        smooth = self._circuit.smooth
        if other is None or not points or (other.closed, other._circuit.smooth) != (self.closed, smooth):
            return self.rows
        others = other._circuit.points
        changed: Iterable[int]
        if len(points) == len(others):
            changed = compress(range(len(points)), map(operator.ne, points, others))
        else:
            head = sum(takewhile(bool, map(operator.eq, points, others)))
            tail = sum(takewhile(bool, map(operator.eq, points[head:][::-1], others[head:][::-1])))
            changed = range(head - 1, len(points) - tail + 1)  # with the neighbours of those that came or went
        # A curve from one point to the next hangs on the points before and after those too.
        spans = {span for index in changed for span in range(index - 1 - smooth, index + 1 + smooth)}
        spans = {span % len(points) for span in spans if self.closed or 0 <= span < len(points)}
        marks = [*self._point_rows, len(self)]
        return np.concatenate([self.rows[:0], *(self.rows[marks[span] : marks[span + 1] + 1] for span in spans)])

    def segment_at(self, along: float) -> int:
        """The index of the segment at this distance. Indexes run on from lap to lap, as distances do."""
        if not self.closed:
            return max(bisect.bisect_right(self._starts, along + self._line) - 1, 0)
        lap, rest = divmod(along + self._line, self.length)
        return int(lap) * len(self._starts) + bisect.bisect_right(self._starts, rest) - 1

    def segment_start(self, index: int) -> float:
        lap, index = divmod(index, len(self._starts))
        return lap * self.length + self._starts[index] - self._line

    def pose(self, along: float) -> Pose:
        index = self.segment_at(along)
        x, y, dx, dy, *_ = self._segments[index % len(self)]
        direction = Vec(dx, dy)
        return Pose(Vec(x, y) + direction * (along - self.segment_start(index)), direction.heading)

    def width(self, along: float) -> float:
        index = self.segment_at(along)
        *_, length, first, last = self._segments[index % len(self)]
        run = along - self.segment_start(index)
        return first + (last - first) * (run if self.closed else min(max(run, 0.0), length)) / length

    def has_segment(self, index: int) -> bool:
        """Whether the line goes on as far as this index, as a closed one always does."""
        return self.closed or 0 <= index < len(self._starts)

    def beside(self, along: float, offset: float) -> Vec:
        return self.pose(along).place(Vec(0.0, offset))

    def station(self, point: Vec, index: int) -> Station:
        """The point's place beside one segment."""
        x, y, dx, dy, length, first, last = self._segments[index % len(self._starts)]
        x, y = point.x - x, point.y - y
        run = x * dx + y * dy
        run = 0.0 if run < 0.0 else length if run > length else run
        distance = math.hypot(x - run * dx, y - run * dy)
        width = first + (last - first) * run / length
        return Station(self.segment_start(index) + run, math.copysign(distance, y * dx - x * dy), distance, width)

    def _distance(self, point: Vec, index: int) -> float:
        x, y, dx, dy, length, _, _ = self._segments[index % len(self._starts)]
        x, y = point.x - x, point.y - y
        run = x * dx + y * dy
        run = 0.0 if run < 0.0 else length if run > length else run
        return math.hypot(x - run * dx, y - run * dy)

    def _distances(self, point: Vec) -> Rows:
        """To each segment."""
        x, y, dx, dy, length, _, _ = self._table.T
        x, y = point.x - x, point.y - y
        run = (x * dx + y * dy).clip(0, length)
        return np.asarray(np.hypot(x - run * dx, y - run * dy))

    def segments_near(self, point: Vec, beyond: float) -> list[int]:
        """The indexes of all that a point may be on or this far beyond the edge of, and of any that are nearer."""
        reach = self._table[:, -2:].max() / 2 + beyond + EPS
        indexes: list[int] = np.flatnonzero(self._distances(point) <= reach).tolist()
        return indexes

    def _nearest_segment(self, point: Vec, near: float | None = None) -> int:
        distances = self._distances(point)
        if near is not None:
            width = self._table[:, -2]
            away = np.abs(np.array(self._starts) - (near + self._line) % self.length)
            elsewhere = np.minimum(away, self.length - away) > 2 * width
            return int((distances + elsewhere * width / 2).argmin())
        ties = np.flatnonzero(distances <= distances.min() + EPS).tolist()
        return int(min(ties, key=lambda index: self._distance(point, index)))

    def nearest(self, point: Vec) -> Station:
        """The nearest place on the whole line, within the first lap."""
        station = self.station(point, self._nearest_segment(point))
        return station._replace(along=(station.along + EPS) % self.length - EPS) if self.closed else station

    def nearest_from(self, along: float, point: Vec) -> Station:
        """The place reached by walking the line from `along` for as long as that brings the point nearer."""
        segments = self._segments
        count = len(self._starts)
        px, py = point
        index = first = self.segment_at(along)
        nearest = first
        best = math.inf
        step = 1
        while True:  # `_distance` is written out, since every move comes through here a dozen times
            distance = math.inf
            if self.closed or 0 <= index < count:
                x, y, dx, dy, length, _, _ = segments[index % count]
                x = px - x
                y = py - y
                run = x * dx + y * dy
                run = 0.0 if run < 0.0 else length if run > length else run
                distance = math.hypot(x - run * dx, y - run * dy)
            if distance < best:
                best = distance
                nearest = index
            elif nearest == first and step == 1:
                step = -1
            else:
                return self.station(point, nearest)
            index = nearest + step

    def section_at(self, along: float) -> CrossSection:
        """The road at this distance, which wraps round a closed line and stops at the ends of an open one."""
        if not self.length:
            first = self.handles[0] if self.handles else Handle(*ZERO, 0.0)
            return CrossSection(0.0, 0, Pose(first.at, 0.0), first.width)
        along += self._line
        along = (along % self.length if self.closed else min(max(along, 0.0), self.length)) - self._line
        span = min(bisect.bisect_right(self.handle_alongs, along), len(self.handles)) - 1
        return CrossSection(along, span, self.pose(along), self.width(along))

    def section_near(self, point: Vec, near: float | None = None) -> CrossSection:
        """The road nearest to a point. At a crossing, it prefers the stretch that lies `near` along the line."""
        if not self.length:
            section = self.section_at(0)
            return section._replace(offset=math.dist(point, section.pose.at))
        station = self.station(point, self._nearest_segment(point, near))
        section = self.section_at(station.along)
        return section._replace(offset=math.copysign(station.distance, section.pose.local(point).y))

    def section_same_as(self, old: "CentreLine", section: CrossSection) -> CrossSection:
        """Where a section of `old`, a line with as many handles, lies on this one: at its share of the same span."""
        first, last = old.handle_alongs[section.span : section.span + 2]
        share = (section.along - first) / (last - first) if last > first else 0.0
        first, last = self.handle_alongs[section.span : section.span + 2]
        return self.section_at(first + share * (last - first))

    def handle_pose(self, index: int) -> Pose:
        """At a handle, facing the way that the road goes; at a sharp corner, half way round it."""
        before, after = (self.section_at(self.handle_alongs[index] + step).pose.at for step in (-0.3, 0.3))
        return Pose(self.handles[index].at, (after - before).heading)

    @cached_property
    def bends(self) -> list[int]:
        """For each whole unit of the lap: 1 in a left bend, -1 in a right bend, 0 on a straight."""
        alongs = np.arange(-_BEND_SPAN, math.ceil(self.length) + _BEND_SPAN) + self._line
        segments = np.searchsorted(self._starts, alongs % self.length if self.closed else alongs, "right") - 1
        headings = [Vec(dx, dy).heading for dx, dy in self._table[segments.clip(min=0), 2:4].tolist()]
        turns = map(turn_between, headings, headings[2 * _BEND_SPAN :])
        return [0 if abs(turn) < _BEND_TURN else 1 if turn > 0 else -1 for turn in turns]

    def bend_ahead(self, along: float, within: float) -> int:
        """The side of the bend that this place is in, or that begins within the distance; 0 if there is none."""
        units = (int((along + ahead) % self.length) % len(self.bends) for ahead in range(int(within) + 1))
        return next((self.bends[unit] for unit in units if self.bends[unit]), 0)


def drawn_line(circuit: Circuit) -> CentreLine:
    """The centre line for editing, cached. It counts from the first point, so the start line is at `circuit.start`."""
    return _drawn_line(_Drawing(circuit.points, circuit.smooth, circuit.closed and not circuit.stage))


class _Drawing(NamedTuple):
    points: tuple[RoadPoint, ...]
    smooth: bool
    closed: bool

    def __hash__(self) -> int:
        return id(self.points)  # a frame asks dozens of times, and hundreds of points are slow to hash


@lru_cache(maxsize=16)
def _drawn_line(drawing: _Drawing) -> CentreLine:
    return _line_through(*drawing)


@lru_cache(maxsize=16)
def _line_through(points: tuple[RoadPoint, ...], smooth: bool, closed: bool) -> CentreLine:
    line = CentreLine(Circuit("", points, smooth=smooth, closed=closed), like=_last_drawn[0])
    _last_drawn[0] = line
    return line
