"""A track in outline, which takes little ink. The plan shows it small, and the tiles at full size."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from app.art.shapes import path_of, pen, polygon, qpoint
from app.floor_kit.sheet import FAINT, INK, MIDDLE, MUTED, Sheet, letters
from core.drag_race.constants import COLORS
from core.drag_race.state import Entrant, Setup
from core.plane import Pose, Vec
from core.track.circuit import Circuit, rectangle
from core.track.geometry.finish_line import FinishLine
from core.track.geometry.grid import STANDARD_CAR, grid_boxes
from core.track.geometry.levels import OVER
from core.track.geometry.road import Road, road_of
from core.track.real_size import MM_PER_UNIT
from core.track.strip import Strip
from core.track.taping import crossing_sides, pit_mouth

BRIDGE = "#b23c26"
OBJECT_INKS = {"water": "#1f6fc4", "sand": "#a9780a", "cone": "#e0640c"}
_ARROW = (Vec(-0.5, 0.8), Vec(0.4, 0), Vec(-0.5, -0.8))
_ARROW_GAP = 12  # units
_MOST_ARROWS = 400
_CHEQUER = 0.5
_SMALLEST_WORD = 1.8  # millimetres


class _Layer(NamedTuple):
    shape: BaseGeometry  # lines are stroked, and areas filled
    color: str
    width: float = 1.0  # in millimetres at full size
    dashed: bool = False


class _Word(NamedTuple):
    at: Vec
    text: str
    size: float  # in units
    color: str = MUTED


def placing(box: QRectF, world: QRectF) -> QTransform:
    """Fits a part of the floor, y up, into the middle of a box on the page."""
    scale = min(box.width() / world.width(), box.height() / world.height())
    place = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(scale, -scale)
    return place.translate(-world.center().x(), -world.center().y())


class LineArt:
    def __init__(self, track: Circuit | Strip, *, name_objects: bool = True) -> None:
        self._layers: list[_Layer] = []
        self._words: list[_Word] = []
        self.ground: BaseGeometry  # all that has something on it
        if isinstance(track, Strip):
            self._add_strip(track)
        else:
            self._add_circuit(road_of(track), name_objects)
        left, bottom, right, top = self.ground.bounds
        self.bounds = QRectF(left, bottom, right - left, top - bottom)

    def paint(self, sheet: Sheet, place: QTransform, shown: QRectF) -> None:
        """Paints what lies in `shown`, a part of the floor."""
        scale = place.m11()
        for layer in self._layers:
            shape = layer.shape.intersection(shapely.box(shown.left(), shown.top(), shown.right(), shown.bottom()))
            if shapely.get_dimensions(layer.shape) == 2:
                sheet.painter.fillPath(place.map(path_of(shape)), QColor(layer.color))
            else:
                width = max(0.18, layer.width * (scale / MM_PER_UNIT) ** 0.75)
                sheet.painter.strokePath(place.map(_lines(shape)), pen(layer.color, width, *(4, 4) * layer.dashed))
        for word in self._words:
            reach = word.size * len(word.text)
            if word.size * scale >= _SMALLEST_WORD and shown.adjusted(-reach, -reach, reach, reach).contains(*word.at):
                at = place.map(qpoint(word.at))
                sheet.text(at.x(), at.y(), word.text, word.size * scale, MIDDLE, word.color, bold=True)

    def _add_circuit(self, road: Road, name_objects: bool) -> None:
        circuit = road.circuit
        shapes = [shapely.Polygon(item.corners) for item in circuit.obstacles]
        self.ground = shapely.union_all([road.track, *shapes])
        boxes = [box.pose for box in grid_boxes(road)]
        self._layers += [
            _Layer(shapely.MultiLineString(list(_arrows(road))), FAINT, 1.6),
            _Layer(shapely.MultiLineString([_box_round(pose) for pose in boxes]), FAINT, 0.6),
            _Layer(pit_mouth(road), INK, dashed=True),
            _Layer(road.track.boundary, INK, 1.6),
            _Layer(_chequers(road.finish), MUTED),
            _Layer(shapely.MultiLineString([road.start.ends, road.finish.ends]), INK),
        ]
        self._words += [_Word(pose.at, str(place), 0.6, FAINT) for place, pose in enumerate(boxes, 1)]
        if circuit.stage:
            self._words.append(_Word(road.start.pose.place(Vec(2.5, 0)), "START", 1))
            self._words.append(_Word(road.finish.pose.place(Vec(3.5, 0)), "FINISH", 1))
        if not road.pit.is_empty:
            self._words.append(_Word(Vec(*road.pit.representative_point().coords[0]), "PIT", 1.2))
        for number, flyover in enumerate(road.levels.flyovers.values(), 1):
            parapets = flyover.decks[OVER].strip.boundary.intersection(flyover.around)
            self._layers += [_Layer(crossing_sides(flyover)[1], INK, dashed=True), _Layer(parapets, BRIDGE, 5)]
            self._words.append(_Word(flyover.at, f"BRIDGE {number}", 0.9, BRIDGE))
        for item, shape in zip(circuit.obstacles, shapes, strict=True):
            ink = OBJECT_INKS.get(item.kind, INK)
            self._layers.append(_Layer(shape.boundary, ink, 1.2 if item.solid else 0.7, dashed=item.patch))
            if name_objects:
                middle = Vec(*shape.representative_point().coords[0])
                self._words.append(_Word(middle, item.kind.replace("-", " "), 0.6 if item.outline else 0.16, ink))

    def _add_strip(self, strip: Strip) -> None:
        length = strip.length
        lanes = strip.lanes
        squares = list(product(range(length), range(lanes)))
        ends = [FinishLine(Pose(Vec(x, 0), 0), lanes, 0) for x in (-0.25, length)]
        self.ground = shapely.box(-0.25, 0, length + 0.25, lanes)
        lines = [[(x, 0), (x, lanes)] for x in range(length + 1)] + [[(0, y), (length, y)] for y in range(lanes + 1)]
        self._layers += [
            _Layer(shapely.MultiLineString(lines), INK, 0.3),
            *(_Layer(_chequers(end, 0.125), MUTED) for end in ends),
            _Layer(self.ground.boundary, INK),
        ]
        self._words += [_Word(Vec(x + 0.2, y + 0.13), f"{letters(x)}{y + 1}", 0.12, FAINT) for x, y in squares]
        drivers = Setup(strip, (Entrant(""), Entrant(""))).grid
        for driver, color, text in zip(drivers, COLORS, ("1 ▶", "◀ 2"), strict=True):
            self._words.append(_Word(Vec(driver.file - 0.5, driver.rank - 0.45), text, 0.36, color))


def _lines(shape: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for part in shapely.get_parts(shape):
        path.addPolygon(polygon(shapely.get_coordinates(part).tolist()))
    return path


def _box_round(pose: Pose) -> list[Vec]:
    corners = rectangle(pose, *STANDARD_CAR)
    return [*corners, corners[0]]


def _arrows(road: Road) -> Iterator[list[Vec]]:
    """The way round, on every road, clear of the grid and the bridges."""
    busy = [box.pose.at for box in grid_boxes(road)] + [road.start.pose.at, road.finish.pose.at]
    busy += [flyover.at for flyover in road.levels.flyovers.values()]
    for line in road.network.lines.values():
        count = max(1, min(_MOST_ARROWS, round(line.length / _ARROW_GAP)))
        for step in range(count):
            pose = line.pose(line.segment_start(0) + line.length * (step + 0.5) / count)
            if all((pose.at - at).length > 5 for at in busy):
                yield [pose.place(corner) for corner in _ARROW]


def _chequers(line: FinishLine, side: float = _CHEQUER) -> BaseGeometry:
    """Two rows of squares, just beyond a line."""
    count = max(2, round(line.width / side))
    side = line.width / count
    middles = [Vec((step % 2 + 0.5) * side, (step + 0.5) * side - line.right) for step in range(count)]
    poses = [Pose(line.pose.place(middle), line.pose.heading) for middle in middles]
    return shapely.union_all([shapely.Polygon(rectangle(pose, side, side)) for pose in poses])
