"""Circuits: asphalt, kerbs, lines, the grid and the pit, with all that never moves."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import chain

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform
from shapely.geometry.base import BaseGeometry

from app.art.box_index import BoxIndex
from app.art.bridges import BridgeArt
from app.art.objects import paint_placed
from app.art.scenery.painting import ScenerySprite, scenery_bounds
from app.art.shapes import around, faded, lettering, path_of, polygon
from app.art.themes.looks import LAWN, LOOKS, WALL_WIDTH
from app.art.themes.scattering import scatter
from app.art.themes.surfaces import RoadSurface, paint_ground
from core.plane import Pose, Vec, turn_between
from core.track.caching import track_cache
from core.track.circuit import STANDING, Circuit, TrackObject
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.finish_line import FinishLine
from core.track.geometry.grid import STANDARD_CAR, GridBox, grid_boxes
from core.track.geometry.levels import OVER
from core.track.geometry.outline import polygons
from core.track.geometry.road import road_of
from core.track.geometry.route import MAIN

WALL = LAWN.bands[-1].color
LINE = "#f2f2ee"
_PIT_PAINT = "#f7c71f"
_CHEVRON = ((0.7, 0), (-0.2, 0.9), (-0.7, 0.9), (0.2, 0), (-0.7, -0.9), (-0.2, -0.9))
_DASH = ((-0.7, -0.06), (0.7, -0.06), (0.7, 0.06), (-0.7, 0.06))
_CELL = 10.0
_KERB = 1.0  # the length of one block
_KERB_TURN = 7.0  # an edge that turns this many degrees over four blocks gets kerbs
_KEPT = 32  # circuits, whose shapes every table and picture of them shares


class TrackArt:
    """A circuit's shapes, worked out once. Small objects are left to the caller where they can move."""

    def __init__(self, circuit: Circuit, grid: Sequence[GridBox] | None = None, car: Vec | None = None) -> None:
        self.circuit = circuit
        self._look = LOOKS[circuit.theme]
        self._road = road_of(circuit)
        self._grid = grid_boxes(self._road) if grid is None else grid
        self._car = car or Vec(*STANDARD_CAR)
        self._walled, self._asphalt = _surfaces(circuit)
        self.bridges = [BridgeArt(flyover, self._look) for flyover in self._road.levels.flyovers.values()]
        self._objects, objects_bounds = _objects(circuit)
        left, bottom, right, top = self._walled.bounds
        self.bounds = QRectF(left, bottom, right - left, top - bottom) | objects_bounds

    def preparing(self) -> Iterator[object]:
        """Works out, a part at a time, what the first painting would have to."""
        yield self.wild
        yield self._scenery
        yield self._markings
        yield self._paintwork, self._deck_markings

    def paint(self, painter: QPainter, area: QRectF, *, small_objects: bool = True, scenery: bool = True) -> None:
        """Draws what lies in `area`. Without `scenery` there is no ground, and nothing that stands on it for looks."""
        if scenery:
            paint_ground(painter, area, self._look)
            for piece in self._scenery.within(area):
                piece.paint(painter)
        self._asphalt.paint(painter, area)
        for path, paint in self._paintwork.within(area):
            painter.fillPath(path, paint)
        objects = [(item, under) for item, under in self._objects.within(area) if small_objects or not item.small]
        beneath = [item for item, under in objects if under]
        paint_placed(painter, beneath)
        for bridge, markings in zip(self.bridges, self._deck_markings, strict=True):
            if bridge.bounds.intersects(area):
                bridge.paint(painter)
                for path, paint in markings:
                    painter.fillPath(path, paint)
        opacity = painter.opacity()
        painter.setOpacity(opacity / 2)
        paint_placed(painter, [item for item in beneath if item.small])
        painter.setOpacity(opacity)
        paint_placed(painter, [item for item, under in objects if not under])

    @cached_property
    def surfaces(self) -> tuple[QPainterPath, QPainterPath]:
        """The road and the pit, inside their walls: most of it, and apart from that the ways in under the bridges."""
        lower = shapely.union_all([flyover.shut[OVER] for flyover in self._road.levels.flyovers.values()])
        return path_of(self._road.track - lower), path_of(lower)

    def paint_landmarks(self, painter: QPainter) -> None:
        """Paints the lines, the parapets and the standing objects again, over a heat map."""
        for path, paint in (*self._finish, *self._start):
            painter.fillPath(path, paint)
        for bridge in self.bridges:
            bridge.paint_parapets(painter)
        paint_placed(painter, [item for item in self.circuit.obstacles if item.kind in STANDING])

    @cached_property
    def _scenery(self) -> BoxIndex[ScenerySprite]:
        return _scenery(self.circuit)

    @cached_property
    def _deck_markings(self) -> list[list[tuple[QPainterPath, QColor]]]:
        """What is painted on each bridge: its own road's dashes, and the start or the finish if that is up there."""
        road = self._road
        found = []
        for flyover, bridge in zip(road.levels.flyovers.values(), self.bridges, strict=True):
            stretch, line, _, _ = flyover.decks[OVER]
            reach = math.hypot(bridge.bounds.width(), bridge.bounds.height()) / 2
            own = [
                step
                for step in self._steps(stretch.branch)
                if road.network.separation(stretch, stretch._replace(along=step[1])) < reach
            ]
            marks = _lane_marks(line, own)
            for line_along, paths in ((0.0, self._start), (road.lap, self._finish)):
                if flyover.level_for(road.line.pose(line_along).at, road.levels.along(road.line, line_along)) == OVER:
                    marks += paths
            found.append([(path.intersected(bridge.outline), paint) for path, paint in marks])
        return found

    @cached_property
    def wild(self) -> list[tuple[TrackObject, QRectF]]:
        """The theme's own scenery, each piece with its bounds."""
        return _wild(self.circuit)

    def _steps(self, branch: int) -> list[tuple[int, float]]:
        """Each mark down the middle of a road: its number, and how far along it is."""
        road = self._road
        line = road.network.lines[branch]
        length = road.lap if branch == MAIN else line.length
        count = max(1, min(2000, round(length / 4)))
        steps = [(step, step * length / count) for step in range(1, count)]
        if branch == MAIN:
            grid = min((box.along for box in self._grid), default=0) - 4 if line.closed else 0
            return [(step, along) for step, along in steps if along <= length + grid]
        # A branch's marks begin where it has left the other road, with an arrow.
        others = shapely.union_all([surface for number, surface in road.surfaces.items() if number < branch]).buffer(
            0.7
        )
        alongs = [along for _, along in steps if not shapely.intersects_xy(others, *line.pose(along).at)]
        return list(enumerate(alongs, 1))

    @cached_property
    def _markings(self) -> list[tuple[QPainterPath, QColor]]:
        lanes = [_lane_marks(line, self._steps(branch)) for branch, line in self._road.network.lines.items()]
        kerbs = _kerbs(self.circuit)
        return [*chain.from_iterable(lanes), *zip(kerbs, map(QColor, self._look.kerbs), strict=True)]

    @cached_property
    def _paintwork(self) -> BoxIndex[tuple[QPainterPath, QColor]]:
        """All that is painted on the road, in pieces, so that a tile of it costs little."""
        pieces = [(piece, paint) for path, paint in self._markings for piece in _by_cell(path)]
        return BoxIndex(((path, paint), path.boundingRect()) for path, paint in (*pieces, *self._finish, *self._start))

    @cached_property
    def _finish(self) -> list[tuple[QPainterPath, QColor]]:
        return chequered_line(self._road.finish)

    @cached_property
    def _start(self) -> list[tuple[QPainterPath, QColor]]:
        """A stage's start line, the grid's boxes and the pit's markings."""
        line = self._road.line
        boxes, numbers, sign, dashes = (QPainterPath() for _ in range(4))
        front, half = self._car.x / 2 + 0.15, self._car.y / 2 + 0.25
        for place, box in enumerate(self._grid, 1):
            corners = [(front - 1, half), (front, half), (front, -half), (front - 1, -half)]
            boxes.addPath(path_of(shapely.LineString([box.pose.place(Vec(*each)) for each in corners]).buffer(0.04, 1)))
            numbers.addPath(_placed(box.pose).rotate(-90).map(lettering(str(place), 0.6)))
        if pit := self.circuit.pit:
            along = -pit.length / 2
            way = 1 if pit.side == "left" else -1
            heading = line.pose(along).heading
            upright = heading + 180 * (abs(turn_between(0, heading)) > 90)
            middle = Pose(line.beside(along, way * (line.width(along) + pit.width) / 2), upright)
            sign = _placed(middle).map(lettering("PIT", min(pit.width * 0.4, pit.length * 0.2)))
            for along in (-step - 0.5 for step in range(min(200, math.floor(pit.length)))):
                edge = Pose(line.beside(along, way * line.width(along) / 2), line.pose(along).heading)
                dashes.addPolygon(_placed(edge).map(QPolygonF(QRectF(-0.3, -0.07, 0.6, 0.14))))
        paints = (
            faded(LINE, 0.75),
            faded(LINE, 0.45),
            faded(_PIT_PAINT, 0.8),
            QColor(_PIT_PAINT),
        )
        lines = start_line(self._road.start) if self.circuit.stage else []
        return [*lines, *zip((boxes, numbers, sign, dashes), paints, strict=True)]


def _by_cell(path: QPainterPath) -> list[QPainterPath]:
    """A path of many small shapes with no holes, as one path for each cell of a grid."""
    cells = defaultdict[tuple[float, float], QPainterPath](QPainterPath)
    for shape in path.toSubpathPolygons():
        corner = shape.first()
        cells[corner.x() // _CELL, corner.y() // _CELL].addPolygon(shape)
    return list(cells.values())


def _lane_marks(line: CentreLine, steps: list[tuple[int, float]]) -> list[tuple[QPainterPath, QColor]]:
    """A dash at each of these steps along a line, and an arrow at every fourth."""
    dashes = QPainterPath()
    arrows = QPainterPath()
    for step, along in steps:
        path, corners = (arrows, _CHEVRON) if step % 4 == 1 else (dashes, _DASH)
        pose = line.pose(along)
        path.addPolygon(polygon(pose.place(Vec(*corner)) for corner in corners))
    return [(dashes, faded(LINE, 0.3)), (arrows, faded(LINE, 0.2))]


def start_line(start: FinishLine) -> list[tuple[QPainterPath, QColor]]:
    """A stage's start: a plain line, with the word beyond it."""
    bar = QPainterPath()
    bar.addPolygon(_placed(start.pose).map(QPolygonF(QRectF(0, -start.right, 0.45, start.width))))
    beyond = Pose(start.pose.place(Vec(1.7, (start.left - start.right) / 2)), start.pose.heading - 90)
    word = _placed(beyond).map(lettering("START", min(1.4, start.width / 6)))
    return [(bar, QColor(LINE)), (word, faded(LINE, 0.6))]


def chequered_line(finish: FinishLine) -> list[tuple[QPainterPath, QColor]]:
    """The paths to fill for the start and finish line, each with its colour."""
    white, black = QPainterPath(), QPainterPath()
    width = finish.width
    across = max(4, min(80, round(width / 0.5)))
    side = width / across
    on_line = Pose(finish.pose.place(Vec(0, (finish.left - finish.right) / 2)), finish.pose.heading)
    white.addPolygon(_placed(on_line).map(QPolygonF(QRectF(0, -width / 2, 3 * side, width))))
    for row, column in ((r, c) for r in range(3) for c in range(across) if (r + c) % 2):
        black.addPolygon(_placed(on_line).map(QPolygonF(QRectF(row * side, column * side - width / 2, side, side))))
    return [(white, QColor(LINE)), (black, QColor("#17181c"))]


def _placed(pose: Pose) -> QTransform:
    return QTransform.fromTranslate(*pose.at).rotate(pose.heading)


@track_cache(maxsize=_KEPT)
def _surfaces(circuit: Circuit) -> tuple[BaseGeometry, RoadSurface]:
    """All that lies within the walls, and what paints it."""
    road = road_of(circuit)
    track = road.track.simplify(0.004)
    return track.buffer(WALL_WIDTH, quad_segs=4), RoadSurface(track, road.pit, LOOKS[circuit.theme])


@track_cache(maxsize=_KEPT)
def _objects(circuit: Circuit) -> tuple[BoxIndex[tuple[TrackObject, bool]], QRectF]:
    """Each obstacle, and whether it lies beneath a bridge; and the bounds of those and the placed scenery."""
    level_of = road_of(circuit).levels.of_object
    obstacles = sorted(circuit.obstacles, key=lambda item: not item.patch)
    boxes = [around(item.corners, 1) for item in obstacles]
    beneath = [(item, not item.solid and bool(level_of(item.corners))) for item in obstacles]
    scenery = (scenery_bounds(item) for item in circuit.objects if item.scenery)
    return BoxIndex(zip(beneath, boxes, strict=True)), reduce(QRectF.united, chain(boxes, scenery), QRectF())


@track_cache(maxsize=_KEPT)
def _scenery(circuit: Circuit) -> BoxIndex[ScenerySprite]:
    placed = ((item, scenery_bounds(item)) for item in circuit.objects if item.scenery)
    return BoxIndex((ScenerySprite(item), box) for item, box in chain(_wild(circuit), placed))


@track_cache(maxsize=_KEPT)
def _hulls(circuit: Circuit) -> list[BaseGeometry]:
    """One round each object."""
    corners = [item.corners for item in circuit.objects]
    owners = np.repeat(np.arange(len(corners)), [len(each) for each in corners])
    points = np.fromiter(chain.from_iterable(chain.from_iterable(corners)), float).reshape(-1, 2)
    return list(shapely.convex_hull(np.asarray(shapely.linestrings(points, indices=owners)))) if corners else []


@track_cache(maxsize=_KEPT)
def _wild(circuit: Circuit) -> list[tuple[TrackObject, QRectF]]:
    verge = _surfaces(circuit)[0].buffer(LOOKS[circuit.theme].bands[0].reach - WALL_WIDTH, quad_segs=2)
    taken = shapely.GeometryCollection([verge, *_hulls(circuit)])
    return [(item, scenery_bounds(item)) for item in scatter(circuit.theme, taken)]


@track_cache(maxsize=_KEPT)
def _kerbs(circuit: Circuit) -> tuple[QPainterPath, QPainterPath]:
    """Blocks of two colours on the low wall, wherever the edge bends."""
    track = road_of(circuit).track
    width = LOOKS[circuit.theme].bands[-1].reach
    paths = QPainterPath(), QPainterPath()
    for ring in (ring for part in polygons(shapely.orient_polygons(track)) for ring in shapely.get_rings(part)):
        count = 4 * max(2, min(2000, round(ring.length / _KERB / 2)))  # two steps to a block
        spots = shapely.line_interpolate_point(ring, [step / count for step in range(count)], normalized=True)
        edge = [Vec(x, y) for x, y in shapely.get_coordinates(spots).tolist()]
        ways = [(edge[(step + 1) % count] - edge[step - 1]).resized(1) for step in range(count)]
        for step in range(0, count, 2):
            if abs(turn_between(ways[step - 3].heading, ways[(step + 5) % count].heading)) >= _KERB_TURN:
                steps = [(step + ahead) % count for ahead in range(3)]
                outer = [edge[n] - ways[n].left * width for n in reversed(steps)]
                paths[step // 2 % 2].addPolygon(polygon([*(edge[n] for n in steps), *outer]))
    return paths


@track_cache(maxsize=_KEPT)
def track_art(circuit: Circuit) -> TrackArt:
    return TrackArt(circuit)


def track_art_steps(circuit: Circuit) -> Iterator[object]:
    """Makes `track_art` ready to paint, a part at a time."""
    yield road_of(circuit)
    yield _surfaces(circuit)
    yield _objects(circuit)
    yield _hulls(circuit)
    yield from track_art(circuit).preparing()
