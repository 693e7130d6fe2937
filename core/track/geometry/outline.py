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

from core.plane import Vec, toward, turn_between
from core.track.circuit import Pit
from core.track.geometry.centre_line import CentreLine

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
    rows = line.rows.tolist()
    points = [Vec(x, y) for x, y, _ in rows]
    headings = [(b - a).heading for a, b in pairwise(points)]
    # Round the ends too: a closed line turns there as anywhere, and an open one is cut square.
    headings += [headings[0], headings[-1]] if line.closed else [headings[-1], headings[0]]
    joints = []  # for each point, the cross-sections from the segment before to the segment after
    for index, at in enumerate(points):
        before = headings[index - 1]
        half = rows[index][2] / 2
        turn = turn_between(before, headings[index])
        steps = math.ceil(abs(turn) / _CORNER)
        fan = [before + turn * step / steps for step in range(steps + 1)] if steps > 1 else [before + turn / 2]
        joints.append([(at + aside, at - aside) for aside in (toward(way).left * half for way in fan)])
    hulls = shapely.convex_hull(shapely.linestrings([[*a[-1], *b[0]] for a, b in pairwise(joints)]))
    pieces: list[BaseGeometry] = list(hulls)
    for index, joint in enumerate(joints[:-1]):
        if len(joint) > 1:
            outside = turn_between(headings[index - 1], headings[index]) > 0
            # The corner's wedge reaches a little past the middle, so that it overlaps both neighbours.
            heel = points[index] + (joint[len(joint) // 2][not outside] - points[index]) * 0.01
            wedge = shapely.MultiPoint([heel, *(section[outside] for section in joint)]).convex_hull
            pieces[index] = pieces[index].union(wedge)
    return pieces


def pit_outline(line: CentreLine, pit: Pit, road: BaseGeometry) -> BaseGeometry:
    """The pit, grown by a hair so that it joins the road without a seam."""
    side = 1 if pit.side == "left" else -1
    steps = math.ceil(pit.length)
    # The last section stops a hair short, or a line that lies on a sharp corner would bend it round the corner.
    stations = [-pit.length * step / steps - 1e-9 for step in range(steps + 1)]
    sections = [(line.beside(at, 0), line.beside(at, side * (line.width(at) / 2 + pit.width))) for at in stations]
    hulls = shapely.convex_hull(shapely.multipoints([[*a, *b] for a, b in pairwise(sections)]))
    return union(list(hulls)).difference(road).buffer(1e-7, join_style="mitre")
