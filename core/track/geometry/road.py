"""The geometry that a circuit stands for. It is derived from the design, cached, and never saved."""

import math
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Pose, Vec
from core.track.caching import track_cache
from core.track.circuit import Circuit
from core.track.geometry.centre_line import CentreLine, Station
from core.track.geometry.convex import Convex
from core.track.geometry.finish_line import finish_line
from core.track.geometry.levels import GROUND, Levels
from core.track.geometry.network import Network
from core.track.geometry.outline import pit_outline, polygons, road_pieces, shapes_of, union
from core.track.geometry.route import MAIN, Route, Spot
from core.track.geometry.samples import Floats, lengths

_STRIDE = 3.0  # progress is followed in steps no longer than this
_SHORT_STRIDE = 0.2
_GLANCE = 12  # segments
_SLACK = 0.25  # how far outside its half width a stretch still counts a point as its own


class Obstacle(NamedTuple):
    shape: Convex
    name: str  # edge, tire-stack, blockade, building, wreck or car
    car: int | None = None  # whose, if it is a running car
    level: int = GROUND


class Patch(NamedTuple):
    id: int  # its index among the circuit's objects
    kind: str
    area: BaseGeometry
    shores: list[Convex]
    level: int
    bounds: tuple[float, float, float, float]


def sides(area: BaseGeometry) -> list[Convex]:
    rings = [ring for part in polygons(area) for ring in (part.exterior, *part.interiors)]
    ends = [pair for ring in rings for pair in pairwise(Vec(x, y) for x, y in ring.coords)]
    return [Convex(pair) for pair in ends if math.dist(*pair) > 1e-9]


class Road:
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.network = Network(circuit)
        self.lap = self.network.lap  # the progress from the start line to the finish line
        self.main = self.network.through[MAIN]
        self.line = self.main.line
        pieces = {n: self.main.pieces if n == MAIN else road_pieces(line) for n, line in self.network.lines.items()}
        self.surfaces = {n: self.main.asphalt if n == MAIN else union(each) for n, each in pieces.items()}  # by road
        self.asphalt = union(list(self.surfaces.values())) if circuit.branches else self.main.asphalt
        self.levels = Levels(self.network, pieces, circuit.bridges)
        self.start = finish_line(self.line, self.main.asphalt)
        self.finish = finish_line(self.line, self.main.asphalt, self.lap) if circuit.stage else self.start
        self.pit = pit_outline(self.line, circuit.pit, self.asphalt) if circuit.pit else shapely.Polygon()
        self.track = union([self.asphalt, self.pit])  # all that lies inside the edges
        self.shapes = shapes_of([item.corners for item in circuit.objects])  # of the objects
        self.solid_indexes = [index for index, item in enumerate(circuit.objects) if item.solid]
        self.solid_tree = shapely.STRtree(self.shapes[self.solid_indexes])
        self.inside_pit = self.pit.buffer(-EPS, join_style="mitre")
        self.pit_bounds = self.pit.bounds
        self._open_by_levels = dict[tuple[int, ...], BaseGeometry]()
        shapely.prepare([self.track, self.inside_pit])

    def __reduce__(self) -> tuple[Callable[[Circuit], "Road"], tuple[Circuit]]:
        """Sent to another process, it becomes that process's own road, with all that was learned about it there."""
        return road_of, (self.circuit,)

    def prepare_for_moves(self) -> None:
        """Works out now what the first move on it would have to."""
        _ = self.solids, self._walls, self._patches

    @cached_property
    def solids(self) -> BaseGeometry:
        """All the solid objects as one shape. That is slow to make from thousands: see `solids_near`."""
        solids = shapely.union_all(self.solid_tree.geometries)
        shapely.prepare(solids)
        return solids

    @cached_property
    def solid_circles(self) -> tuple[Floats, Floats]:
        """The middle and the radius of a circle round each solid object."""
        solids = self.solid_tree.geometries
        centres = shapely.get_coordinates(shapely.centroid(solids))
        corners, owner = shapely.get_coordinates(solids, return_index=True)
        radii = np.zeros(len(solids))
        np.maximum.at(radii, owner, lengths(corners - centres[owner]))
        return centres, radii

    @cached_property
    def open(self) -> BaseGeometry:
        """Everywhere that a car can be."""
        ground = self.track.difference(self.solids)
        shapely.prepare(ground)
        return ground

    def solids_near(self, places: BaseGeometry | NDArray[np.object_], distance: float) -> NDArray[np.object_]:
        """The shapes of the solid objects within a distance of a place, or of any of several."""
        _, near = self.solid_tree.query(np.atleast_1d(np.asarray(places)), "dwithin", distance)
        return np.asarray(self.solid_tree.geometries[np.unique(near)])

    def hides(self, start: Vec, end: Vec) -> bool:
        """Whether the line between two points passes through a solid object. To graze one is not enough."""
        if not self.solid_indexes:
            return False
        line = shapely.linestrings([start, end])
        if not self.solids.intersects(line):
            return False
        return bool(shapely.union_all(self.solids_near(line, 2 * EPS)).buffer(-EPS).intersects(line))

    def has_solids_on(self, area: BaseGeometry) -> bool:
        return len(self.solid_tree.query(area, "intersects")) > 0

    @cached_property
    def _walls(self) -> tuple[list[Obstacle], shapely.STRtree]:
        walls = [Obstacle(side, "edge") for side in sides(self.track)]
        for item, shape in zip(self.circuit.objects, self.shapes, strict=True):
            if item.solid and self.track.intersects(shape):
                walls += [Obstacle(side, item.kind) for side in sides(shape)]
        for flyover in self.levels.flyovers.values():
            edges = {level: deck.strip.boundary for level, deck in flyover.decks.items()}
            for side in sides(flyover.crossing):
                distances = {level: edge.distance(side.geometry.centroid) for level, edge in edges.items()}
                walls.append(Obstacle(side, "edge", level=min(distances, key=distances.__getitem__)))
        return walls, shapely.STRtree([wall.shape.geometry for wall in walls])

    @cached_property
    def _patches(self) -> tuple[list[Patch], shapely.STRtree]:
        areas = {i: self.shapes[i] for i, item in enumerate(self.circuit.objects) if item.patch}
        patches = []
        for index, area in areas.items():
            item = self.circuit.objects[index]
            patches.append(Patch(index, item.kind, area, sides(area), self.levels.of_object(item.outline), area.bounds))
        return patches, shapely.STRtree(list(areas.values()))

    def open_from(self, at: Vec, level: int) -> BaseGeometry:
        """`open`, as a car at this place has it: at each bridge, the other road is walled off."""
        levels = self.levels.seen_from(at, level)
        if not levels:
            return self.open
        if levels not in self._open_by_levels:
            shut = [flyover.shut[own] for flyover, own in zip(self.levels.flyovers.values(), levels, strict=True)]
            self._open_by_levels[levels] = self.open.difference(shapely.union_all(shut))
        return self._open_by_levels[levels]

    def walls_near(self, place: BaseGeometry, distance: float) -> list[Obstacle]:
        """Those of every level."""
        walls, tree = self._walls
        return [walls[i] for i in sorted(tree.query(place, "dwithin", distance).tolist())]

    def patches_near(self, place: BaseGeometry, distance: float) -> list[Patch]:
        patches, tree = self._patches
        return [patches[i] for i in sorted(tree.query(place, "dwithin", distance).tolist())] if patches else []

    def in_pit(self, point: Vec) -> bool:
        return self.near_pit(point, point) and bool(shapely.intersects_xy(self.inside_pit, *point))

    def near_pit(self, start: Vec, end: Vec) -> bool:
        """A quick test that is never wrongly false: could a line between these points touch the pit?"""
        if self.circuit.pit is None:
            return False
        (left, bottom, right, top) = self.pit_bounds
        return (
            (start.x <= right or end.x <= right)
            and (start.x >= left or end.x >= left)
            and (start.y <= top or end.y <= top)
            and (start.y >= bottom or end.y >= bottom)
        )

    def route_of(self, spot: Spot) -> Route:
        """The plainest route that passes through a spot."""
        return self.network.through.get(spot.branch, self.main)

    def on_line(self, spot: Spot) -> tuple[CentreLine, float]:
        """The middle of the road before and after a spot, and how far along that line the spot is."""
        route = self.route_of(spot)
        return route.line, route.along(spot.progress)

    def pose_at(self, spot: Spot, ahead: float = 0.0) -> Pose:
        """In the middle of the road and facing along it, at a spot or this many units further on."""
        line, along = self.on_line(spot)
        return line.pose(along + ahead)

    def spot_at(self, pose: Pose) -> Spot:
        """The spot, within the first lap, of a car that is put down like this."""
        level = self.levels.facing(pose)
        if flyover := self.levels.flyover_at(pose.at):
            branch, along = flyover.decks[level].stretch
            station = self.network.lines[branch].nearest_from(along, pose.at)
        else:
            branch = (self.network.spot_on_road(pose.at) or Spot(0)).branch
            station = self.network.lines[branch].nearest(pose.at)
        progress = self._by_the_line(self.network.roadways[branch].scale.progress(station.along), pose.at)
        return Spot(progress if self.circuit.stage else (progress + EPS) % self.lap - EPS, branch, level)

    def follow(self, spot: Spot, start: Vec, end: Vec) -> Spot:
        """The spot after a straight move. Progress stands still while a car is on a stretch that it has not come to."""
        found, arrived = self._walk(spot, start, end, _STRIDE)
        if not arrived and self.find(spot, start):
            # Round the tip of a tight hairpin, one long stride can take a car out of sight of where it was.
            closely, arrived = self._walk(spot, start, end, _SHORT_STRIDE)
            found = closely if arrived else found
        progress = self._by_the_line(found.progress, end) if arrived else found.progress
        return Spot(progress, found.branch, self.levels.after(spot.level, start, end))

    def _walk(self, spot: Spot, start: Vec, end: Vec, stride: float) -> tuple[Spot, bool]:
        """The last spot that was found on the way to `end`, and whether that is the spot of `end` itself."""
        steps = max(1, math.ceil(math.dist(start, end) / stride))
        found = None
        for step in range(1, steps + 1):
            share = step / steps
            found = self.find(spot, Vec(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share))
            spot = found or spot
        return spot, found is not None

    def _by_the_line(self, progress: float, point: Vec) -> float:
        """Near the finish line it is the line, not the middle of the road, that says which lap a point is in."""
        lap_end = self.lap if self.circuit.stage else round(progress / self.lap) * self.lap
        if abs(progress - lap_end) > min(self.finish.width, self.lap / 4):
            return progress
        beyond = self.finish.beyond(point)
        return progress if beyond is None or (beyond >= -EPS) == (progress >= lap_end - EPS) else lap_end + beyond

    def find(self, spot: Spot, point: Vec) -> Spot | None:
        """A point's spot, but for its level, on the stretch round `spot`; None if it is on another one.

        A car keeps to its road for as long as it is on it, and only then takes one that forks or joins there.
        """
        own = self.route_of(spot)
        if station := self._station(own.line, own.along(spot.progress), point):
            return own.spot(station.along)
        for route in self.network.through.values():
            beside = route is not own and self.runs_by(route, spot)
            if beside and (station := self._station(route.line, route.along(spot.progress), point)):
                return route.spot(station.along)
        return None

    def runs_by(self, route: Route, spot: Spot) -> bool:
        """Whether a route, when it has the progress of a spot, is there too or has only just parted from it."""
        line, along = self.on_line(spot)
        other = route.along(spot.progress)
        return math.dist(line.pose(along).at, route.line.pose(other).at) <= line.width(along) + route.line.width(other)

    def _station(self, line: CentreLine, along: float, point: Vec) -> Station | None:
        station = line.nearest_from(along, point)
        if not self.holds(station, point):
            in_sight = self._stations_in_sight(line, along, point)
            if self.circuit.branches:  # at a junction the nearest road may be a narrow one, and the point on a wide one
                in_sight = [each for each in in_sight if self.holds(each, point)]
            station = min(in_sight, key=lambda each: each.distance, default=station)
            if not self.holds(station, point):
                return None
        # A car that has strayed must come back to where it left, not just to some part of the line.
        far = abs(station.along - along) > _STRIDE + station.width
        return None if far and not self._is_fair_cut(line, along, station.along, point) else station

    def _is_fair_cut(self, line: CentreLine, before: float, after: float, point: Vec) -> bool:
        """Whether the car is in sight of its old place, with no infield between it and the line that it skipped."""
        if not self._sees(point, line.pose(before).at):
            return False
        first, last = sorted((before, after))
        corners = [line.points[i % len(line)][:2] for i in range(line.segment_at(first) + 1, line.segment_at(last) + 1)]
        skipped = shapely.make_valid(shapely.Polygon([point, line.pose(first).at, *corners, line.pose(last).at, point]))
        return not skipped.intersects(self._infields)

    @cached_property
    def _infields(self) -> BaseGeometry:
        """A point in each infield."""
        holes = [shapely.Polygon(ring) for part in polygons(self.track) for ring in part.interiors]
        return shapely.MultiPoint([hole.representative_point() for hole in holes])

    def holds(self, station: Station, point: Vec) -> bool:
        """Whether a point is on the road at its station, or in the pit beside it."""
        beyond = station.distance - station.width / 2 - _SLACK
        pit = self.circuit.pit
        return beyond <= 0 or (pit is not None and beyond <= pit.width and self.in_pit(point))

    def _sees(self, point: Vec, other: Vec) -> bool:
        return bool(self.track.covers(shapely.LineString([point, other])))

    def _stations_in_sight(self, line: CentreLine, along: float, point: Vec) -> list[Station]:
        """Those that may hold the point. To cut a hairpin is fair, as long as no infield lies between."""
        if not shapely.intersects_xy(self.track, *point):
            return []
        pit = self.circuit.pit
        near = line.segments_near(point, _SLACK + (pit.width if pit and self.in_pit(point) else 0.0))
        first = line.segment_at(along)
        stations = []
        for way in (1, -1):
            counts = ((index - first) * way % len(line) if line.closed else (index - first) * way for index in near)
            wanted = sorted(count for count in counts if 0 <= count <= (len(line) // 2 if line.closed else len(line)))
            # One look half way, or a glance at every few segments, mostly ends the view and spares looking at the rest.
            for stride in (max(_GLANCE, max(wanted, default=0) // 2), _GLANCE, 1):
                looks = range(stride - 1, wanted[-1] + 1 if wanted else 0, stride)
                hidden = next((n for n in looks if not self._sees_segment(line, first + way * n, point)), math.inf)
                wanted = [count for count in wanted if count < hidden]
            stations += [line.station(point, first + way * count) for count in wanted]
        return stations

    def _sees_segment(self, line: CentreLine, index: int, point: Vec) -> bool:
        return self._sees(point, line.pose(line.station(point, index).along).at)


@track_cache(maxsize=32)
def road_of(circuit: Circuit) -> Road:
    return Road(circuit)
