"""A circuit as straight runs of tape on a floor. Lengths are in units."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import Vec, turn_between
from core.track.circuit import Circuit
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.levels import OVER, Flyover
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road, road_of
from core.track.geometry.route import MAIN
from core.track.real_size import MM_PER_UNIT

STRAY = 10 / MM_PER_UNIT  # the tape keeps within a centimetre of the true edge
_TOUCH = 0.05
_CLEAR = 6.0  # between a measured width and a line or a bridge, which have words of their own on the map
_WIDTH_PLACES = 160  # along each road, from which a few are chosen
_WIDTHS_SHOWN = 5


class Run(NamedTuple):
    """Tape from mark to mark."""

    name: str
    marks: tuple[Vec, ...]
    closed: bool = False  # the tape goes on from the last mark to the first

    @property
    def legs(self) -> list[Vec]:
        """From each mark to the next."""
        return [end - start for start, end in pairwise(self.marks + self.marks[: self.closed])]

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    @property
    def turns(self) -> list[float]:
        """The degrees by which the tape turns left at each mark; 0 at an end."""
        legs = self.legs
        inner = [turn_between(before.heading, after.heading) for before, after in pairwise(legs)]
        return [turn_between(legs[-1].heading, legs[0].heading), *inner] if self.closed else [0, *inner, 0]


class Width(NamedTuple):
    """A measure across the road, from edge to edge."""

    left: Vec
    right: Vec

    @property
    def length(self) -> float:
        return math.dist(self.left, self.right)


def tape_runs(circuit: Circuit) -> list[Run]:
    """Every edge, the start and the finish, the pit's mouth, and the sides of each bridge's crossing."""
    road = road_of(circuit)
    start = road.start.pose.at
    runs = []
    for part in polygons(road.track):
        runs.append(_round("Edge" if circuit.stage else "Outer edge", part.exterior, start))
        for number, ring in enumerate(part.interiors, 1):
            runs.append(_round("Inner edge" + f" {number}" * (len(part.interiors) > 1), ring, start))
    if circuit.stage:
        runs += [Run("Start line", tuple(road.start.ends)), Run("Finish line", tuple(road.finish.ends))]
    else:
        runs.append(Run("Start and finish line", tuple(road.start.ends)))
    runs += _along("Pit mouth, in dashes", pit_mouth(road))
    for number, flyover in enumerate(road.levels.flyovers.values(), 1):
        over, under = crossing_sides(flyover)
        runs += _along(f"Bridge {number}, a side of the road over", over)
        runs += _along(f"Bridge {number}, a side of the road under, in dashes", under)
    return runs


def pit_mouth(road: Road) -> BaseGeometry:
    """The line along which the pit opens onto the road."""
    if road.pit.is_empty:
        return shapely.LineString()
    return road.pit.boundary.difference(road.track.boundary.buffer(_TOUCH))


def crossing_sides(flyover: Flyover) -> tuple[BaseGeometry, BaseGeometry]:
    """The edges that go on through a bridge's crossing: the upper road's, and the lower road's."""
    upper = flyover.decks[OVER].strip.boundary.buffer(_TOUCH)
    return flyover.crossing.boundary.intersection(upper), flyover.crossing.boundary.difference(upper)


@lru_cache(maxsize=4)  # a plan asks each time that it is painted
def road_widths(circuit: Circuit) -> list[Width]:
    """Each road's least and greatest width, and a few more round the main road. None is at a junction or a line."""
    road = road_of(circuit)
    edges = road.track.boundary
    shapely.prepare(edges)
    crossings = [flyover.crossing for flyover in road.levels.flyovers.values()]
    lines = shapely.union_all([shapely.MultiLineString([road.start.ends, road.finish.ends]), *crossings])
    chosen: list[Width] = []
    for number, line in road.network.lines.items():
        found = [width for width in _cross_sections(line) if edges.dwithin(shapely.points(width), STRAY).all()]
        found = [width for width in found if not lines.dwithin(shapely.LineString(width), _CLEAR)]
        if not found:
            continue
        shown = _WIDTHS_SHOWN if number == MAIN else 1
        spread = [found[(2 * step + 1) * len(found) // (2 * shown)] for step in range(shown)]
        extremes = [min(found, key=lambda width: width.length), max(found, key=lambda width: width.length)]
        for width in (*(extremes if extremes[1].length - extremes[0].length > _TOUCH else ()), *spread):
            if all(math.dist(width.left, other.left) > other.length for other in chosen):
                chosen.append(width)
    return chosen


def _cross_sections(line: CentreLine) -> Iterator[Width]:
    for step in range(_WIDTH_PLACES):
        along = line.segment_start(0) + line.length * (step + 0.5) / _WIDTH_PLACES
        half = line.width(along) / 2
        yield Width(line.beside(along, half), line.beside(along, -half))


def _round(name: str, ring: shapely.LinearRing, start: Vec) -> Run:
    """Anticlockwise, from the mark that is nearest the start."""
    simple = shapely.orient_polygons(shapely.Polygon(ring).simplify(STRAY))
    marks = [Vec(x, y) for x, y in shapely.get_coordinates(simple).tolist()[:-1]]
    first = marks.index(min(marks, key=lambda mark: math.dist(mark, start)))
    return Run(name, (*marks[first:], *marks[:first]), closed=True)


def _along(name: str, lines: BaseGeometry) -> list[Run]:
    parts = [part for part in shapely.get_parts(shapely.line_merge(lines)) if part.length > STRAY]
    return [Run(name, tuple(Vec(x, y) for x, y in part.simplify(STRAY).coords)) for part in parts]
