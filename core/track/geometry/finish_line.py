"""The start and finish line, which reaches from one edge of the road to the other."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Pose, Vec, toward, turn_between
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.outline import polygons

_SLACK = 0.25  # an edge may lie this far beyond half the road's width, and still be the one beside the line
_REACH = 2.0  # road widths; an edge further off than this belongs to some other part of the circuit


class FinishLine(NamedTuple):
    pose: Pose  # where it meets the middle of the road, facing the way that it is crossed
    left: float  # how far it reaches to each side
    right: float

    @property
    def width(self) -> float:
        return self.left + self.right

    @property
    def ends(self) -> list[Vec]:
        return [self.pose.place(Vec(0.0, self.left)), self.pose.place(Vec(0.0, -self.right))]

    def beyond(self, point: Vec) -> float | None:
        """How far past the line a point is, which is less than 0 before it; None if it is off either end."""
        ahead, aside = self.pose.local(point)
        return ahead if -self.right - _SLACK <= aside <= self.left + _SLACK else None


def square_finish_line(line: CentreLine, along: float = 0) -> FinishLine:
    """A line straight across the road at this distance. It needs no outline, so a draft can have one."""
    before = line.pose(along - EPS).heading
    after = line.pose(along + EPS).heading
    half = line.width(along) / 2
    return FinishLine(Pose(line.pose(along).at, before + turn_between(before, after) / 2), half, half)


def finish_line(line: CentreLine, asphalt: BaseGeometry, along: float = 0) -> FinishLine:
    """Square to the road or, in a sharp corner, slanted to reach the inside edge."""
    square = square_finish_line(line, along)
    half = square.left
    middle = shapely.Point(square.pose.at)
    edges = [ring for part in polygons(asphalt) for ring in (part.exterior, *part.interiors)]

    def way(pose: Pose, side: int, reach: float) -> shapely.LineString:
        return shapely.LineString([pose.at, pose.at + toward(pose.heading).left * (side * reach)])

    met = {side: [e for e in edges if e.intersects(way(square.pose, side, half + _SLACK))] for side in (1, -1)}
    if bool(met[1]) == bool(met[-1]):
        return square
    inside = -1 if met[1] else 1
    across = min((edge for edge in edges if edge not in met[-inside]), key=middle.distance, default=None)
    if across is None or across.distance(middle) > _REACH * square.width:
        return square
    tip = Vec(*shapely.shortest_line(across, middle).coords[0]) - square.pose.at
    slanted = Pose(square.pose.at, tip.heading - 90 * inside)
    outside = way(slanted, -inside, _REACH * square.width).intersection(met[-inside][0])
    if outside.is_empty or abs(turn_between(square.pose.heading, slanted.heading)) >= 90:
        return square
    reaches = {inside: tip.length, -inside: outside.distance(middle)}
    return FinishLine(slanted, reaches[1], reaches[-1])
