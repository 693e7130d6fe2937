"""How a circuit's roads hang together: where each branch forks and joins, the routes, and the crossings."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import starmap
from typing import Literal, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from core.plane import EPS, ZERO, Vec
from core.track.circuit import Branch, Bridge, Circuit, RoadPoint
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.route import MAIN, Leg, Roadway, Route, Scale, Spot
from core.track.geometry.samples import Floats, touching_segments

_SLACK = 0.25  # a branch may end this far outside a road's edge
_MOST_CROSSINGS = 1000  # only a scribble has more, and that must not take all day to refuse

BranchFault = Literal["no-fork", "no-join", "backwards"]


class Stretch(NamedTuple):
    """One of the two roads at a crossing."""

    branch: int
    along: float  # on that road's own line


class Crossing(NamedTuple):
    at: Vec
    first: Stretch  # to get there, counted from the circuit's first point
    second: Stretch

    def upper_and_lower(self, bridge: Bridge) -> tuple[Stretch, Stretch]:
        return (self.first, self.second) if bridge.over == "first" else (self.second, self.first)


@lru_cache(maxsize=32)
def branch_line(branch: Branch) -> CentreLine:
    """A branch's centre line, as it was drawn."""
    return CentreLine(Circuit("", branch.points, smooth=branch.smooth, closed=False))


class Network:
    """Any circuit that is not a draft has one. A branch with a fault has a line, but is part of no route."""

    def __init__(self, circuit: Circuit, drawn: CentreLine | None = None) -> None:
        """`drawn` is the main road's line, if that is already to hand."""
        main = drawn.counted_from_start(circuit) if drawn else CentreLine(circuit)
        self.lap = max(1.0, main.length - circuit.start - circuit.finish) if circuit.stage else main.length
        begins = main.segment_start(0) if circuit.stage else 0.0
        self.roadways = {MAIN: Roadway(main, Scale(), Spot(begins), Spot(begins + main.length))}
        self.faults: dict[int, BranchFault] = {}
        branches = dict(enumerate(circuit.branches, 1))
        # A branch may end on another that comes later in the file.
        while any(self._attach(number, branches[number]) for number in sorted(branches.keys() - self.roadways.keys())):
            pass
        loose = {number: branch_line(branches[number]) for number in self.faults}
        self.lines = {number: roadway.line for number, roadway in self.roadways.items()} | loose
        self._routes: dict[tuple[Leg, ...], Route] = {}
        self._crossings_among: dict[bytes, list[Crossing]] = {}  # by the indexes of the segments
        # For each road, the plainest route that runs along the whole of it.
        self.through = {number: self._route(self._legs_through(number)) for number in self.roadways}

    def _attach(self, number: int, branch: Branch) -> bool:
        """Joins a branch to the roads that are known so far, or notes its fault."""
        first, *middle, last = branch.points
        fork = self.spot_on_road(Vec(first.x, first.y))
        join = self.spot_on_road(Vec(last.x, last.y))
        if fork is None or join is None:
            self.faults[number] = "no-fork" if fork is None else "no-join"
            return False
        points = (RoadPoint(*self.point_of(fork), first.width), *middle, RoadPoint(*self.point_of(join), last.width))
        line = branch_line(Branch(points, branch.smooth))
        if not 0 < fork.progress < join.progress - EPS < self.lap or not line.length:
            self.faults[number] = "backwards"
            return False
        self.roadways[number] = Roadway(line, self._scale_of(line, fork, join), fork, join)
        self.faults.pop(number, None)
        return True

    def spot_on_road(self, point: Vec) -> Spot | None:
        """Where a point is, within the first lap, on the first road that it lies on; None if it lies on none."""
        for number, roadway in self.roadways.items():
            station = roadway.line.nearest(point)
            if station.distance <= station.width / 2 + _SLACK:
                return Spot(roadway.scale.progress(station.along), number)
        return None

    def point_of(self, spot: Spot) -> Vec:
        """The middle of the road at a spot of the first lap."""
        line, scale, *_ = self.roadways[spot.branch]
        return line.pose(scale.along(spot.progress)).at

    def _scale_of(self, line: CentreLine, fork: Spot, join: Spot) -> Scale:
        """Unit for unit until the roads part, and again on the way to the join; between, it makes up the rest."""
        shorter = min(line.length, join.progress - fork.progress)
        parent, parent_scale, *_ = self.roadways[fork.branch]
        beside = parent_scale.along(fork.progress)
        mouth = shorter / 4
        for along in range(1, math.ceil(mouth)):
            station = parent.nearest_from(beside, line.pose(along).at)
            beside = station.along
            if station.distance > (station.width + line.width(along)) / 2:
                mouth = along
                break
        run_in = shorter / 2
        return Scale(
            (0.0, mouth, line.length - run_in, line.length),
            (fork.progress, fork.progress + mouth, join.progress - run_in, join.progress),
        )

    def _route(self, legs: tuple[Leg, ...]) -> Route:
        if legs not in self._routes:
            self._routes[legs] = Route(self.roadways, legs, self.lap)
        return self._routes[legs]

    def _legs_through(self, number: int) -> tuple[Leg, ...]:
        _, _, fork, join = self.roadways[number]
        legs = [Leg(number, fork.progress, join.progress)]
        while legs[0].branch != MAIN:
            legs.insert(0, Leg(fork.branch, self.roadways[fork.branch].fork.progress, fork.progress))
            fork = self.roadways[fork.branch].fork
        while legs[-1].branch != MAIN:
            legs.append(Leg(join.branch, join.progress, self.roadways[join.branch].join.progress))
            join = self.roadways[join.branch].join
        return tuple(legs)

    @cached_property
    def routes(self) -> list[Route]:
        """Every way round: the main road, and then the others by how few branches they take."""
        found = map(self._route, self._ways_on(self.roadways[MAIN].fork))
        return sorted(found, key=lambda route: (len(route.branches), sorted(route.branches)))

    def _ways_on(self, spot: Spot) -> Iterator[tuple[Leg, ...]]:
        end = self.roadways[spot.branch].join
        own = Leg(spot.branch, spot.progress, end.progress)
        for rest in [()] if spot.branch == MAIN else self._ways_on(end):
            yield own, *rest
        for number, (_, _, fork, _) in self.roadways.items():
            if number != MAIN and fork.branch == spot.branch and fork.progress >= spot.progress:
                for rest in self._ways_on(Spot(fork.progress, number)):
                    yield own._replace(last=fork.progress), *rest

    @cached_property
    def crossings(self) -> list[Crossing]:
        """Each place where the middle of one road crosses the middle of another, or its own."""
        return self.crossings_within(ZERO, math.inf)

    @cached_property
    def _segments(self) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
        """For each segment of every road: the road's number, its index there, and its two ends."""
        lines = {number: roadway.line for number, roadway in self.roadways.items()}
        owners = np.repeat(list(lines), [len(line) for line in lines.values()])
        indexes = np.concatenate([np.arange(len(line)) for line in lines.values()])
        ends = np.concatenate([np.stack([line.rows[:-1, :2], line.rows[1:, :2]], axis=1) for line in lines.values()])
        return owners, indexes, ends

    def crossings_within(self, point: Vec, reach: float) -> list[Crossing]:
        """Those of the segments that come this near to a point, across and up the map."""
        ends = self._segments[2]
        near = np.arange(len(ends))
        for axis, place in enumerate(point):
            first, last = ends[near, :, axis].T - place
            near = near[np.maximum(np.minimum(first, last), -np.maximum(first, last)) <= reach]
        if (key := near.tobytes()) not in self._crossings_among:
            self._crossings_among[key] = self._find_crossings(near)
        return self._crossings_among[key]

    def _find_crossings(self, near: NDArray[np.intp]) -> list[Crossing]:
        lines = self.lines
        owners, indexes, ends = self._segments
        found: list[Crossing] = []
        if not (pairs := touching_segments(ends, near)[:_MOST_CROSSINGS]):
            return found
        segments = np.asarray(shapely.linestrings(ends[np.array(pairs).T]))
        middles = shapely.get_coordinates(shapely.centroid(shapely.intersection(segments[0], segments[1])))
        for pair, at in zip(pairs, starmap(Vec, middles.tolist()), strict=True):
            places = ((int(owners[each]), int(indexes[each])) for each in pair)
            both = [Stretch(n, lines[n].station(at, index).along) for n, index in places]
            if self._cross(*both) and all(math.dist(at, known.at) > _SLACK for known in found):
                found.append(Crossing(at, *sorted(both, key=self._distance_to)))
        return found

    def _cross(self, one: Stretch, other: Stretch) -> bool:
        """Whether two stretches that touch are neither one and the same, nor a junction."""
        if one.branch == other.branch and self.separation(one, other) <= self.lines[one.branch].width(one.along):
            return False
        return all(n == MAIN or _SLACK < along < self.lines[n].length - _SLACK for n, along in (one, other))

    def separation(self, one: Stretch, other: Stretch) -> float:
        """How far apart two places lie along the same road; without end, if they are on different roads."""
        line = self.lines[one.branch]
        apart = abs(one.along - other.along) if one.branch == other.branch else math.inf
        return min(apart, line.length - apart) if line.closed and apart < math.inf else apart

    def _distance_to(self, stretch: Stretch) -> float:
        """From the circuit's first point."""
        if stretch.branch == MAIN:
            return stretch.along - self.lines[MAIN].segment_start(0)
        fork = self.roadways[stretch.branch].fork
        along = self.roadways[fork.branch].scale.along(fork.progress)
        if fork.branch == MAIN:
            main = self.lines[MAIN]
            return (along - main.segment_start(0)) % main.length + stretch.along
        return self._distance_to(Stretch(fork.branch, along)) + stretch.along

    def crossing_near(self, point: Vec, *, only_here: bool = False) -> Crossing | None:
        """The nearest crossing, unless that is more than a road's width away.

        `only_here` gives the same answer without finding all the others, for a network that lasts one step of a drag.
        """
        widest = max(float(roadway.line.rows[:, 2].max()) for roadway in self.roadways.values())
        known = self.crossings_within(point, widest) if only_here and "crossings" not in vars(self) else self.crossings
        crossing = min(known, key=lambda each: math.dist(each.at, point), default=None)
        if crossing is None:
            return None
        width = max(self.lines[branch].width(along) for branch, along in (crossing.first, crossing.second))
        return crossing if math.dist(crossing.at, point) <= width else None
