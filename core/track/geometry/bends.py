"""The bends of a circuit, and how many clicks each needs at its sharpest hinge."""

import math
from itertools import groupby, pairwise
from typing import NamedTuple

from core.plane import EPS, Vec, turn_between
from core.track.caching import track_cache
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.grid import STANDARD_CAR
from core.track.geometry.road import Road

_CLICK = 15.0
_STRAIGHT = 1.0  # degrees a unit
_LEAST_TURN = 10.0


class Bend(NamedTuple):
    start: float  # along the line
    end: float  # past the lap's length, if the start line is in the bend
    turn: float  # degrees; positive is left
    apex: Vec
    clicks: int  # on the widest line that the road allows; over 4, a car has to stop and be turned round
    middle_clicks: int  # for a car that keeps to the middle of the road


@track_cache(maxsize=16)
def bends_of(road: Road, car_width: float = STANDARD_CAR[1]) -> tuple[Bend, ...]:
    line = road.line
    count = math.ceil(line.length)
    headings = [line.pose(unit * line.length / count).heading for unit in range(-1, count)]
    turns = [turn_between(a, b) for a, b in pairwise(headings)]
    around = [sum(turns[(unit + shift) % count] for shift in range(-2, 3)) / 5 for unit in range(count)]
    sides = [0 if abs(turn) < _STRAIGHT else math.copysign(1, turn) for turn in around]
    first = next((unit for unit in range(count) if sides[unit] != sides[unit - 1]), 0)
    bends = []
    for side, run in groupby(range(first, first + count), lambda unit: sides[unit % count]):
        units = list(run)
        own = [turns[unit % count] for unit in units]
        if side * sum(own) >= _LEAST_TURN:
            bends.append(_bend(line, units[0], own, car_width))
    return tuple(sorted(bends))


def _bend(line: CentreLine, first: int, turns: list[float], car_width: float) -> Bend:
    step = line.length / math.ceil(line.length)
    turn = sum(turns)
    # The line is made of short straights, so single units turn unevenly: take them in pairs.
    sharpest, apex = max((abs(a + b) / 2 / step, index) for index, (a, b) in enumerate(pairwise([0.0, *turns])))
    along = (first + apex - 1) * step
    start = (first - 1) * step % line.length
    radius = 1 / math.radians(sharpest)
    spare = max(line.width(along) - car_width, 0.0)
    # From the outside edge, to the inside at the apex, and out again.
    widest = radius - spare / 2 + spare / (1 - math.cos(math.radians(min(abs(turn), 180.0) / 2)))
    return Bend(start, start + len(turns) * step, turn, line.pose(along).at, _clicks(widest), _clicks(radius))


def _clicks(radius: float) -> int:
    """A ruler with the same clicks at every hinge bends round a circle."""
    return math.ceil(math.degrees(1 / radius) / _CLICK - EPS)
