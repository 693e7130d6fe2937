"""Unfinished circuits. A draft can be saved and reopened, but `road_of` must never be given one."""

import math
from collections.abc import Iterator
from itertools import pairwise

from core.plane import EPS, ZERO, Vec
from core.track.checks.finding import Finding
from core.track.circuit import OUTLINED, Circuit, encloses
from core.track.file import MAX_LAP, road_length, spans_a_road, too_few_points

_MARK = 4.0


def is_draft(circuit: Circuit) -> bool:
    return bool(unfinished(circuit))


def unfinished(circuit: Circuit) -> list[Finding]:
    """Why no road can be built from this drawing yet."""
    found = [*_unfinished_road(circuit), *_unfinished_branches(circuit)]
    for index, item in enumerate(circuit.objects):
        if item.kind in OUTLINED and not encloses(item.outline):
            message = f"the outline of this {item.kind} crosses itself or holds nothing; redraw it, or delete it"
            reach = max((math.dist(item.at, corner) for corner in item.outline), default=0.0)
            found.append(Finding("bad-outline", message, ("objects", index), item.at, max(reach, 1.0)))
    return found


def _unfinished_road(circuit: Circuit) -> list[Finding]:
    points = [point[:2] for point in circuit.points]
    last = Vec(*points[-1]) if points else ZERO
    if not spans_a_road(circuit.points, loops=not circuit.stage):
        return [Finding("too-few-points", too_few_points(circuit.stage), ("points",), last, _MARK)]
    if not circuit.closed:
        middle = (last + Vec(*points[0])) * 0.5
        reach = math.dist(last, points[0]) / 2
        return [Finding("not-closed", "the road is not closed; join its ends", ("closed",), middle, max(reach, _MARK))]
    steps = list(map(math.dist, [last, *points], points))
    if (lap := road_length(circuit.points, loops=not circuit.stage)) > MAX_LAP:
        message = f"the lap is {lap:.0f} units long and the limit is {MAX_LAP}; scale it down"
        return [Finding("too-long", message, ("points",), Vec(*points[0]), _MARK)]
    message = "two points in a row lie on the same spot; move one, or delete it"
    doubled = [index for index, step in enumerate(steps) if step <= EPS and (index or not circuit.stage)]
    return [Finding("doubled-point", message, ("points", index), Vec(*points[index]), _MARK) for index in doubled]


def _unfinished_branches(circuit: Circuit) -> Iterator[Finding]:
    length = 0.0
    for index, branch in enumerate(circuit.branches):
        points = [Vec(point.x, point.y) for point in branch.points]
        at = points[0] if points else ZERO
        length += road_length(branch.points)
        if len(points) < 2 or any(math.dist(a, b) <= EPS for a, b in pairwise(points)):
            message = "a branch needs two or more points, each apart from the last; redraw it, or delete it"
            yield Finding("branch", message, ("branches", index), at, _MARK)
        elif length > MAX_LAP:
            message = f"the branches are over the limit of {MAX_LAP} units in all; shorten them"
            yield Finding("too-long", message, ("branches", index), at, _MARK)
