"""What a stroke of the Sketch tool does: it redraws the stretch that it begins and ends on, or draws a whole road."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import road
from core.track.editing.branches import NEAR_ROAD, drawn_lines
from core.track.editing.limits import Refused, checked_point, road_width
from core.track.editing.sketch import sketched, steadied, stroke_length
from core.track.editing.stages import handle_at
from core.track.file import STAGE_START
from core.track.geometry.centre_line import CentreLine, CrossSection
from core.track.geometry.handles import Handle
from core.track.geometry.route import MAIN
from core.track.geometry.samples import rows_at

_LOOP_GAP = 0.2  # the share of a stroke's length that may be left between its ends, if it is to replace a loop
_LEAST_ROAD = 14  # road widths that a stroke needs to replace a whole road, unless that is itself short


def with_stroke(circuit: Circuit, stroke: Sequence[Vec], width: float) -> tuple[Circuit, bool]:
    """The circuit after a stroke, and whether its whole road is new."""
    stroke = [checked_point(point) for point in stroke]
    width = road_width(width)
    lines = drawn_lines(circuit)
    if not (stroke and circuit.closed and lines[MAIN].length):
        return _with_new_road(circuit, stroke, width), True
    length = stroke_length(stroke)
    gap = math.dist(stroke[0], stroke[-1])
    if length < width:
        raise Refused("that stroke is too short; draw from one place on the road to another")
    is_long = length > min(_LEAST_ROAD * width, 0.6 * lines[MAIN].length)
    comes_round = is_long and gap < 1.5 * width and not circuit.stage
    for branch, line in enumerate(lines):
        first, last = (_section_under(line, end) for end in (stroke[0], stroke[-1]))
        if first and last and not comes_round:
            return road.rerouted(circuit, _redrawn(line, stroke, first, last), branch), False
    first, last = (_section_under(lines[MAIN], end) for end in (stroke[0], stroke[-1]))
    if circuit.stage and (first or last):
        return _with_new_end(circuit, lines[MAIN], stroke, first, last), False
    if is_long and (circuit.stage or comes_round or gap < _LOOP_GAP * length):
        return _with_new_road(circuit, stroke, width), True
    raise Refused("to redraw a stretch, begin and end on the road; to replace the road, draw a whole new one")


def _section_under(line: CentreLine, at: Vec) -> CrossSection | None:
    section = line.section_near(at)
    return section if line.length and abs(section.offset) <= section.width / 2 + NEAR_ROAD else None


def _with_new_road(circuit: Circuit, stroke: list[Vec], width: float) -> Circuit:
    bare = replace(circuit, branches=(), bridges=())
    if circuit.stage:
        if stroke_length(stroke) < 2 * width:
            raise Refused("that stroke is too short; hold the button down and draw the road from start to finish")
        handles = [Handle(*at, width) for at in steadied(stroke, width)]
        return road.rebuilt(replace(bare, start=STAGE_START, finish=Circuit.finish), handles, True)
    if (result := sketched(bare, stroke, width)) is None:
        raise Refused("that stroke goes round nothing; hold the button down and draw a whole loop")
    for point in result.points:
        checked_point(Vec(point.x, point.y))
    return road.with_start(result, result.start)


def _redrawn(line: CentreLine, stroke: list[Vec], first: CrossSection, last: CrossSection) -> list[Handle]:
    """The line's handles with the stroke in place of a stretch, whichever way the stroke was drawn."""
    if not _runs_forward(line, stroke, first.along, last.along):
        return _spliced(line, stroke[::-1], last, first)
    return _spliced(line, stroke, first, last)


def _runs_forward(line: CentreLine, stroke: list[Vec], first: float, last: float) -> bool:
    """Two stretches of a loop lie between any two places. The stroke is meant for the one that it keeps nearer to."""
    if not line.closed:
        return first <= last

    def distance_from(begin: float, end: float) -> float:
        rows = rows_at(line, begin + np.linspace(0, (end - begin) % line.length, 40))
        return float(shapely.distance(shapely.LineString(stroke), shapely.points(rows[:, :2])).mean())

    return distance_from(first, last) <= distance_from(last, first)


def _spliced(line: CentreLine, stroke: list[Vec], first: CrossSection, last: CrossSection) -> list[Handle]:
    drawn = _drawn_handles(stroke, first, last)
    if line.closed:
        return [*drawn, *_kept(line, last.along, last.along + (first.along - last.along) % line.length)]
    before = _kept(line, -math.inf, first.along) or [line.handles[0]]
    after = _kept(line, last.along, math.inf) or [line.handles[-1]]
    return _without_twins([*before, *drawn, *after])


def _with_new_end(
    stage: Circuit, line: CentreLine, stroke: list[Vec], first: CrossSection | None, last: CrossSection | None
) -> Circuit:
    """A stroke that leaves a stage is its new end, and one that arrives on it is its new beginning."""
    drawn = _drawn_handles(stroke, first, last)
    before = _kept(line, -math.inf, first.along) if first else []
    after = _kept(line, last.along, math.inf) if last else []
    result = road.rerouted(stage, [*before, *drawn, *after])
    return result if first else road.with_start(result, stage.start)


def _drawn_handles(stroke: list[Vec], first: CrossSection | None, last: CrossSection | None) -> list[Handle]:
    """An end that is on the road goes to its middle, and the width goes evenly from that of one end to the other's."""
    ends = [section for section in (first, last) if section]
    begin = first.pose.at if first else stroke[0]
    end = last.pose.at if last else stroke[-1]
    width = ends[0].width
    inner = [at for at in steadied(stroke, width)[1:-1] if min(math.dist(at, begin), math.dist(at, end)) > width / 2]
    widths = np.linspace(width, ends[-1].width, len(inner) + 2).round(1).tolist()
    return [Handle(*checked_point(at), road_width(each)) for at, each in zip([begin, *inner, end], widths, strict=True)]


def _kept(line: CentreLine, begin: float, end: float) -> list[Handle]:
    """The handles between two cuts. A long span beside a cut gets one more, which holds it where it was."""
    placed = [
        (begin + (along - begin) % line.length if line.closed else along, handle)
        for along, handle in zip(line.handle_alongs, line.handles, strict=False)
    ]
    kept = sorted((at, handle) for at, handle in placed if begin + handle.width / 4 < at < end - handle.width / 4)
    for cut, way in ((begin, 1), (end, -1)):
        if math.isfinite(cut):
            width = line.section_at(cut).width
            room = min((abs(at - cut) for at, _ in kept), default=end - begin if line.closed else 0)
            if room > 2 * width:
                kept = sorted([*kept, (cut + way * width, handle_at(line.section_at(cut + way * width)))])
    return [handle for _, handle in kept]


def _without_twins(handles: list[Handle]) -> list[Handle]:
    """An open line keeps its own ends, and loses any new handle that crowds them."""
    first, *inner, last = handles
    clear = (each for each in inner if min(math.dist(each.at, end.at) for end in (first, last)) > each.width / 4)
    return [first, *clear, last]
