"""The outlines of the road and the pit.

Offsetting the centre line would cross itself in a tight hairpin, so each is a union of small convex pieces.
"""

import math
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from core.plane import Vec
from core.track.circuit import Pit
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.samples import Floats

_CORNER = 8.0  # degrees; a sharper joint gets a rounded outside, in steps this size
_SPECK = 0.01  # holes smaller than this are rounding errors


def polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def shapes_of(outlines: Sequence[Sequence[Vec]]) -> NDArray[np.object_]:
    """A polygon for each outline. Making them all at once is several times as fast."""
    if not outlines:
        return np.empty(0, object)
    corners = np.fromiter(chain.from_iterable(chain.from_iterable(outlines)), float).reshape(-1, 2)
    owners = np.arange(len(outlines)).repeat([len(outline) for outline in outlines])
    return np.asarray(shapely.polygons(shapely.linearrings(corners, indices=owners)))


def union(pieces: list[BaseGeometry]) -> BaseGeometry:
    whole = [
        shapely.Polygon(part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > _SPECK])
        for part in polygons(shapely.union_all(pieces))
    ]
    return shapely.union_all(whole).simplify(1e-9)


def road_pieces(line: CentreLine) -> list[BaseGeometry]:
    """One piece for each segment of the line, with the joint at its start."""
    points = line.rows[:, :2]
    halves = line.rows[:, 2] / 2
    headings = [Vec(dx, dy).heading for dx, dy in np.diff(points, axis=0).tolist()]
    # Round the ends too: a closed line turns there as anywhere, and an open one is cut square.
    before = np.array([headings[-1 if line.closed else 0], *headings])
    after = np.array([*headings, headings[0 if line.closed else -1]])
    turns = (after - before + 180.0) % 360.0 - 180.0
    steps = np.ceil(np.abs(turns) / _CORNER)
    rounded = steps > 1
    # A gentle joint is one cross-section. A rounded one is a fan of them, from the segment before to the one after.
    arriving = _sections(points, halves, np.where(rounded, before, before + turns / 2))
    leaving = arriving.copy()
    wedges = {}
    for index in np.flatnonzero(rounded).tolist():
        ways = before[index] + turns[index] * np.arange(steps[index] + 1) / steps[index]
        fan = _sections(points[[index]], halves[[index]], ways)
        leaving[index] = fan[-1]
        outside = int(turns[index] > 0)
        # The corner's wedge reaches a little past the middle, so that it overlaps both neighbours.
        heel = points[index] + (fan[len(fan) // 2, 1 - outside] - points[index]) * 0.01
        wedges[index] = shapely.MultiPoint([heel, *fan[:, outside]]).convex_hull
    hulls = shapely.convex_hull(shapely.linestrings(np.concatenate([leaving[:-1], arriving[1:]], axis=1)))
    return [hull.union(wedges[index]) if index in wedges else hull for index, hull in enumerate(np.asarray(hulls))]


def _sections(points: Floats, halves: Floats, headings: Floats) -> Floats:
    """The left and the right edge at each point. Saved races depend on the last bit of `math`'s sines."""
    radians = list(map(math.radians, headings.tolist()))
    aside = np.column_stack([np.negative(list(map(math.sin, radians))), list(map(math.cos, radians))]) * halves[:, None]
    return np.stack([points + aside, points - aside], axis=1)


def pit_outline(line: CentreLine, pit: Pit, road: BaseGeometry) -> BaseGeometry:
    """The pit, grown by a hair so that it joins the road without a seam."""
    side = 1 if pit.side == "left" else -1
    steps = math.ceil(pit.length)
    # The last section stops a hair short, or a line that lies on a sharp corner would bend it round the corner.
    stations = [-pit.length * step / steps - 1e-9 for step in range(steps + 1)]
    sections = [(line.beside(at, 0), line.beside(at, side * (line.width(at) / 2 + pit.width))) for at in stations]
    hulls = shapely.convex_hull(shapely.multipoints([[*a, *b] for a, b in pairwise(sections)]))
    return union(list(hulls)).difference(road).buffer(1e-7, join_style="mitre")
