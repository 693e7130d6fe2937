"""Unfinished circuits. A draft can be saved and reopened, but `road_of` must never be given one."""

import math
from itertools import pairwise

import shapely

from core.plane import EPS, ZERO, Vec
from core.track.checks.finding import Finding
from core.track.circuit import OUTLINED, Circuit, encloses
from core.track.file import MAX_LAP

_MARK = 4.0


def is_draft(circuit: Circuit) -> bool:
    return bool(unfinished(circuit))


def unfinished(circuit: Circuit) -> list[Finding]:
    """Why no road can be built from this drawing yet."""
    found = _unfinished_road(circuit)
    for index, item in enumerate(circuit.objects):
        if item.kind in OUTLINED and not encloses(item.outline):
            message = f"the outline of this {item.kind} crosses itself or holds nothing; redraw it, or delete it"
            reach = max((math.dist(item.at, corner) for corner in item.outline), default=0.0)
            found.append(Finding("bad-outline", message, ("objects", index), item.at, max(reach, 1.0)))
    return found


def _unfinished_road(circuit: Circuit) -> list[Finding]:
    points = [Vec(point.x, point.y) for point in circuit.points]
    last = points[-1] if points else ZERO
    if len(points) < 3 or shapely.multipoints(points).convex_hull.area < EPS:
        message = "a circuit needs at least three different points, not all in one line; add more"
        return [Finding("too-few-points", message, ("points",), last, _MARK)]
    if not circuit.closed:
        middle = (last + points[0]) * 0.5
        reach = math.dist(last, points[0]) / 2
        return [Finding("not-closed", "the road is not closed; join its ends", ("closed",), middle, max(reach, _MARK))]
    steps = [math.dist(a, b) for a, b in pairwise([last, *points])]
    if sum(steps) > MAX_LAP:
        message = f"the lap is {sum(steps):.0f} units long and the limit is {MAX_LAP}; scale it down"
        return [Finding("too-long", message, ("points",), points[0], _MARK)]
    message = "two points in a row lie on the same spot; move one, or delete it"
    doubled = [index for index, step in enumerate(steps) if step <= EPS]
    return [Finding("doubled-point", message, ("points", index), points[index], _MARK) for index in doubled]
