"""Edits of the road, its start line and its pit. Indexes are of handles. Reshaping keeps the start line in place."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.circuit import Circuit, Pit
from core.track.editing.branches import turned_round, with_bridges_kept
from core.track.editing.fitting import with_best_start
from core.track.editing.limits import Refused, check_count, checked_point, clamped, road_width, rounded
from core.track.editing.sketch import sketched
from core.track.file import MAX_LAP, MAX_POINTS
from core.track.file import PIT_LENGTHS as PIT_LENGTHS
from core.track.file import PIT_WIDTHS as PIT_WIDTHS
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.handles import Handle, with_handles

USUAL_WIDTH = 8.0


def usual_width(circuit: Circuit) -> float:
    widths = [point.width for point in circuit.points]
    return max(dict.fromkeys(widths), key=widths.count, default=USUAL_WIDTH)


def _rebuilt(circuit: Circuit, handles: Sequence[Handle], closed: bool) -> Circuit:
    result = replace(with_handles(circuit, handles), closed=closed and len(handles) >= 3 - circuit.stage)
    check_count(result.points, MAX_POINTS, "points, of which a sharp corner between curves takes two")
    if drawn_line(result).length > max(MAX_LAP, drawn_line(circuit).length):
        raise Refused(f"a lap can be {MAX_LAP} units long at most; make it smaller")
    return result


def with_start(circuit: Circuit, along: float) -> Circuit:
    length = drawn_line(circuit).length
    return replace(circuit, start=clamped(rounded(along) % length, 0, MAX_LAP) if length else 0.0)


def changed(circuit: Circuit, which: Collection[int], change: Callable[[Handle], Handle]) -> Circuit:
    """Applies `change` to these handles. The start line keeps its share of the way between its two handles."""
    old = drawn_line(circuit)
    handles = tuple(change(handle) if index in which else handle for index, handle in enumerate(old.handles))
    if handles == old.handles:
        return circuit
    result = _rebuilt(circuit, handles, circuit.closed)
    if circuit.stage:
        return result  # its lines keep their distances from its ends, so that the grid still fits
    start = old.section_at(circuit.start)
    (first, last) = old.handle_alongs[start.span : start.span + 2]
    alongs = drawn_line(result).handle_alongs
    share = (start.along - first) / (last - first) if last > first else 0.0
    return with_start(result, alongs[start.span] + share * (alongs[start.span + 1] - alongs[start.span]))


def with_width(circuit: Circuit, which: Collection[int], width: float) -> Circuit:
    return changed(circuit, which, lambda handle: handle._replace(width=road_width(width)))


def with_usual_width(circuit: Circuit, width: float) -> Circuit:
    """Sets the road's usual width, and scales every other width in proportion."""
    factor = road_width(width) / usual_width(circuit)
    every = range(len(circuit.points))
    return changed(circuit, every, lambda handle: handle._replace(width=road_width(handle.width * factor)))


def with_corners(circuit: Circuit, which: Collection[int], sharp: bool) -> Circuit:
    return changed(circuit, which, lambda handle: handle._replace(sharp=sharp))


def _rerouted(circuit: Circuit, handles: Sequence[Handle]) -> Circuit:
    result = _rebuilt(circuit, handles, circuit.closed)
    start = drawn_line(circuit).section_at(circuit.start)
    result = with_start(result, drawn_line(result).section_near(start.pose.at, start.along).along)
    return with_bridges_kept(circuit, result)


def appended(circuit: Circuit, at: Vec, width: float, *, sharp: bool = False) -> Circuit:
    """One more point at the end of a stage, or of a road that is still open."""
    handles = [*drawn_line(circuit).handles, Handle(*checked_point(at), road_width(width), sharp)]
    return _rebuilt(circuit, handles, circuit.stage)


def inserted(circuit: Circuit, along: float, at: Vec | None = None) -> tuple[Circuit, int]:
    """A new point in the span that lies this far from the first point, and its number."""
    centre_line = drawn_line(circuit)
    if not centre_line.handles:
        raise Refused("there is no road yet; sketch a loop first")
    handles = list(centre_line.handles)
    section = centre_line.section_at(along)
    sharp = handles[section.span].sharp and handles[(section.span + 1) % len(handles)].sharp
    handles.insert(
        section.span + 1, Handle(*checked_point(at or section.pose.at), road_width(round(section.width, 2)), sharp)
    )
    return _rerouted(circuit, handles), section.span + 1


def without_points(circuit: Circuit, which: Collection[int]) -> Circuit:
    handles = [handle for index, handle in enumerate(drawn_line(circuit).handles) if index not in which]
    return _rerouted(circuit, handles) if which else circuit


def joined(circuit: Circuit) -> Circuit:
    """Closes the road, even a stage's, and puts the start line where the grid has room."""
    handles = drawn_line(circuit).handles
    if len(handles) < 3:
        raise Refused("a circuit needs at least three points; add more")
    result = _rebuilt(replace(circuit, start=0.0, stage=False, finish=Circuit.finish), handles, True)
    bare = replace(result, objects=())
    return result if is_draft(bare) else with_start(result, with_best_start(bare).start)


def with_sketch(circuit: Circuit, stroke: Sequence[Vec], width: float) -> Circuit:
    result = sketched(circuit, [checked_point(point) for point in stroke], road_width(width))
    if result is None:
        raise Refused("that stroke goes round nothing; hold the button down and draw a whole loop")
    for point in result.points:
        checked_point(Vec(point.x, point.y))
    return with_start(result, result.start)


def reversed_road(circuit: Circuit) -> Circuit:
    """Reverses the direction of the race. The pit stays on the same side of the map, behind the line."""
    centre_line = drawn_line(circuit)
    handles = (
        [*centre_line.handles[:1], *centre_line.handles[:0:-1]] if centre_line.closed else centre_line.handles[::-1]
    )
    result = turned_round(_rebuilt(circuit, handles, circuit.closed))
    if not circuit.stage:  # a stage's grid and run-out change ends, and keep their lengths
        result = pit_swapped(with_start(result, centre_line.length - circuit.start))
    return with_bridges_kept(circuit, result)


def with_pit(circuit: Circuit, pit: Pit | None) -> Circuit:
    if pit and circuit.stage:
        raise Refused("a stage has no pit, since no car comes back to its start")
    return replace(
        circuit, pit=pit and Pit(pit.side, clamped(pit.length, *PIT_LENGTHS), clamped(pit.width, *PIT_WIDTHS))
    )


def pit_swapped(circuit: Circuit) -> Circuit:
    pit = circuit.pit
    return replace(circuit, pit=pit and replace(pit, side="left" if pit.side == "right" else "right"))
