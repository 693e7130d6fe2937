"""The geometry that a circuit stands for. It is derived from the design, cached, and never saved."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Vec
from core.track.circuit import Circuit
from core.track.geometry.centre_line import CentreLine, Station
from core.track.geometry.convex import Convex
from core.track.geometry.finish_line import finish_line
from core.track.geometry.outline import pit_outline, polygons, road_pieces, union

_STRIDE = 3.0  # progress is followed in steps no longer than this
_SHORT_STRIDE = 0.2
_SLACK = 0.25  # how far outside its half width a stretch still counts a point as its own


class Obstacle(NamedTuple):
    shape: Convex
    name: str  # edge, tire-stack, blockade, building, wreck or car
    car: int | None = None  # whose, if it is a running car


class Patch(NamedTuple):
    id: int  # its index among the circuit's objects
    kind: str
    area: BaseGeometry
    shores: list[Convex]


def sides(area: BaseGeometry) -> list[Convex]:
    rings = [ring for part in polygons(area) for ring in (part.exterior, *part.interiors)]
    ends = [pair for ring in rings for pair in pairwise(Vec(x, y) for x, y in ring.coords)]
    return [Convex(pair) for pair in ends if math.dist(*pair) > 1e-9]


class Road:
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.line = CentreLine(circuit)
        self.pieces = road_pieces(self.line)
        self.asphalt = union(self.pieces)
        self.finish = finish_line(self.line, self.asphalt)
        self.pit = pit_outline(self.line, circuit.pit, self.asphalt) if circuit.pit else shapely.Polygon()
        self.track = union([self.asphalt, self.pit])  # all that lies inside the edges
        self.solids = shapely.union_all([shapely.Polygon(item.corners) for item in circuit.objects if item.solid])
        self.open = self.track.difference(self.solids)  # everywhere that a car can be
        self.inside_pit = self.pit.buffer(-EPS, join_style="mitre")
        self.pit_bounds = self.pit.bounds
        shapely.prepare([self.track, self.open, self.inside_pit, self.solids])

    def __reduce__(self) -> tuple[Callable[[Circuit], "Road"], tuple[Circuit]]:
        """Sent to another process, it becomes that process's own road, with all that was learned about it there."""
        return road_of, (self.circuit,)

    @cached_property
    def _walls(self) -> tuple[list[Obstacle], shapely.STRtree]:
        walls = [Obstacle(side, "edge") for side in sides(self.track)]
        for item in self.circuit.objects:
            if item.solid and self.track.intersects(shape := shapely.Polygon(item.corners)):
                walls += [Obstacle(side, item.kind) for side in sides(shape)]
        return walls, shapely.STRtree([wall.shape.geometry for wall in walls])

    @cached_property
    def _patches(self) -> tuple[list[Patch], shapely.STRtree]:
        areas = {i: shapely.Polygon(item.outline) for i, item in enumerate(self.circuit.objects) if item.patch}
        patches = [Patch(i, self.circuit.objects[i].kind, area, sides(area)) for i, area in areas.items()]
        return patches, shapely.STRtree(list(areas.values()))

    def walls_near(self, place: BaseGeometry, distance: float) -> list[Obstacle]:
        walls, tree = self._walls
        return [walls[i] for i in sorted(tree.query(place, "dwithin", distance).tolist())]

    def patches_near(self, place: BaseGeometry, distance: float) -> list[Patch]:
        patches, tree = self._patches
        return [patches[i] for i in sorted(tree.query(place, "dwithin", distance).tolist())] if patches else []

    def in_pit(self, point: Vec) -> bool:
        return self.near_pit([point]) and bool(shapely.intersects_xy(self.inside_pit, *point))

    def near_pit(self, points: Sequence[Vec]) -> bool:
        """A quick test that is never wrongly false: could a line through these points touch the pit?"""
        if self.circuit.pit is None:
            return False
        (left, bottom, right, top) = self.pit_bounds
        (xs, ys) = zip(*points, strict=True)
        return bool(min(xs) <= right and max(xs) >= left and min(ys) <= top and max(ys) >= bottom)

    def follow(self, progress: float, start: Vec, end: Vec) -> float:
        """Progress after a straight move. It stands still while a car is on a stretch that it has not come to."""
        found, arrived = self._walk(progress, start, end, _STRIDE)
        if arrived or not self.station(progress, start):
            return found
        # Round the tip of a tight hairpin, one long stride can take a car out of sight of where it was, as if astray.
        closely, arrived = self._walk(progress, start, end, _SHORT_STRIDE)
        return closely if arrived else found

    def _walk(self, progress: float, start: Vec, end: Vec, stride: float) -> tuple[float, bool]:
        """The progress at `end`, and whether that point was found on the course."""
        steps = max(1, math.ceil(math.dist(start, end) / stride))
        station = None
        for step in range(1, steps + 1):
            share = step / steps
            point = Vec(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
            if station := self.station(progress, point):
                progress = station.along
        return (self._by_the_line(progress, end), True) if station else (progress, False)

    def _by_the_line(self, progress: float, point: Vec) -> float:
        """Near the finish line it is the line, not the middle of the road, that says which lap a point is in."""
        lap_end = round(progress / self.line.length) * self.line.length
        if abs(progress - lap_end) > min(self.finish.width, self.line.length / 4):
            return progress
        beyond = self.finish.beyond(point)
        return progress if beyond is None or (beyond >= -EPS) == (progress >= lap_end - EPS) else lap_end + beyond

    def progress_at(self, point: Vec) -> float:
        """The progress, within the first lap, of a car that is put down here."""
        return (self._by_the_line(self.line.nearest(point).along, point) + EPS) % self.line.length - EPS

    def station(self, progress: float, point: Vec) -> Station | None:
        """A point's place on the stretch round `progress`; None if it is on another one."""
        station = self.line.nearest_from(progress, point)
        if not self._holds(station, point):
            station = min(self._stations_in_sight(progress, point), key=lambda s: s.distance, default=station)
            if not self._holds(station, point):
                return None
        # A car that has strayed must come back to where it left, not just to some part of the line.
        far = abs(station.along - progress) > _STRIDE + station.width
        return None if far and not self._is_fair_cut(progress, station.along, point) else station

    def _is_fair_cut(self, progress: float, along: float, point: Vec) -> bool:
        """Whether the car is in sight of its old place, with no infield between it and the line that it skipped."""
        line = self.line
        old = self.line.pose(progress).at
        if not self._sees(point, old):
            return False
        first, last = sorted((progress, along))
        corners = [line.points[i % len(line)][:2] for i in range(line.segment_at(first) + 1, line.segment_at(last) + 1)]
        skipped = shapely.make_valid(shapely.Polygon([point, line.pose(first).at, *corners, line.pose(last).at, point]))
        return not skipped.intersects(self._infields)

    @cached_property
    def _infields(self) -> BaseGeometry:
        """A point in each infield."""
        holes = [shapely.Polygon(ring) for part in polygons(self.track) for ring in part.interiors]
        return shapely.MultiPoint([hole.representative_point() for hole in holes])

    def _holds(self, station: Station, point: Vec) -> bool:
        beyond = station.distance - station.width / 2 - _SLACK
        pit = self.circuit.pit
        return beyond <= 0 or (pit is not None and beyond <= pit.width and self.in_pit(point))

    def _sees(self, point: Vec, other: Vec) -> bool:
        return bool(self.track.covers(shapely.LineString([point, other])))

    def _stations_in_sight(self, progress: float, point: Vec) -> list[Station]:
        """Cutting a hairpin skips part of the line; that is fair as long as no infield lies between."""
        stations = []
        first = self.line.segment_at(progress)
        for step in (1, -1):
            for index in range(first, first + step * (len(self.line) // 2 + 1), step):
                station = self.line.station(point, index)
                if not self._sees(point, self.line.pose(station.along).at):
                    break
                stations.append(station)
        return stations


@lru_cache(maxsize=32)
def road_of(circuit: Circuit) -> Road:
    return Road(circuit)
