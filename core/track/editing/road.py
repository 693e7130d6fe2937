"""Edits of the roads, the start line and the pit. Indexes are of handles, on the main road unless a `branch` is given.

Reshaping a road keeps the start line in place, and takes the ends of branches, and the bridges, along.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.circuit import Circuit, Pit
from core.track.editing import branches
from core.track.editing.bridges import bridges_off, with_bridges_kept
from core.track.editing.fitting import with_best_start
from core.track.editing.limits import Refused, check_count, checked_point, clamped, road_width, rounded
from core.track.file import MAX_LAP, MAX_POINTS
from core.track.file import PIT_LENGTHS as PIT_LENGTHS
from core.track.file import PIT_WIDTHS as PIT_WIDTHS
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.handles import Handle, with_handles
from core.track.geometry.route import MAIN

USUAL_WIDTH = 8.0


def usual_width(circuit: Circuit) -> float:
    widths = [point.width for point in circuit.points]
    return max(dict.fromkeys(widths), key=widths.count, default=USUAL_WIDTH)


def rebuilt(circuit: Circuit, handles: Sequence[Handle], closed: bool) -> Circuit:
    result = replace(with_handles(circuit, handles), closed=closed and len(handles) >= 3 - circuit.stage)
    check_count(result.points, MAX_POINTS, "points, of which a sharp corner between curves takes two")
    if drawn_line(result).length > max(MAX_LAP, drawn_line(circuit).length):
        raise Refused(f"a lap can be {MAX_LAP} units long at most; make it smaller")
    return result


def with_start(circuit: Circuit, along: float) -> Circuit:
    """Puts the start line this far from the first point: round and round a loop, or at most to a stage's end."""
    length = drawn_line(circuit).length
    if circuit.stage:
        return replace(circuit, start=clamped(along, 0, min(rounded(length), MAX_LAP)))
    return replace(circuit, start=clamped(rounded(along) % length, 0, MAX_LAP) if length else 0.0)


def carried(before: Circuit, after: Circuit, *, same_handles: bool) -> Circuit:
    """`after`, with the ends of branches and the bridges taken along with the roads that they were on."""
    return with_bridges_kept(before, branches.with_ends_kept(before, after, same_handles=same_handles))


def changed(
    circuit: Circuit, which: Collection[int], change: Callable[[Handle], Handle], branch: int = MAIN
) -> Circuit:
    """Applies `change` to these handles."""
    result = reshaped(circuit, which, change) if branch == MAIN else branches.changed(circuit, branch, which, change)
    return carried(circuit, result, same_handles=True)


def reshaped(circuit: Circuit, which: Collection[int], change: Callable[[Handle], Handle]) -> Circuit:
    """Changes only the main road. The start line keeps its share of the way between its two handles."""
    old = drawn_line(circuit)
    handles = tuple(change(handle) if index in which else handle for index, handle in enumerate(old.handles))
    if handles == old.handles:
        return circuit
    result = rebuilt(circuit, handles, circuit.closed)
    if circuit.stage:
        return result  # its lines keep their distances from its ends, so that the grid still fits
    return with_start(result, drawn_line(result).section_same_as(old, old.section_at(circuit.start)).along)


def with_width(circuit: Circuit, which: Collection[int], width: float, branch: int = MAIN) -> Circuit:
    return changed(circuit, which, lambda handle: handle._replace(width=road_width(width)), branch)


def with_usual_width(circuit: Circuit, width: float) -> Circuit:
    """Sets the road's usual width, and scales every other width in proportion."""
    factor = road_width(width) / usual_width(circuit)
    for branch, line in enumerate(branches.drawn_lines(circuit)):
        every = range(len(line.handles))
        circuit = changed(circuit, every, lambda old: old._replace(width=road_width(old.width * factor)), branch)
    return circuit


def with_corners(circuit: Circuit, which: Collection[int], sharp: bool, branch: int = MAIN) -> Circuit:
    return changed(circuit, which, lambda handle: handle._replace(sharp=sharp), branch)


def rerouted(circuit: Circuit, handles: Sequence[Handle], branch: int = MAIN) -> Circuit:
    """Gives a road other handles. What was on it goes to the nearest place on its new line."""
    if branch == MAIN:
        result = rebuilt(circuit, handles, circuit.closed)
        start = drawn_line(circuit).section_at(circuit.start)
        result = with_start(result, drawn_line(result).section_near(start.pose.at, start.along).along)
    else:
        result = branches.rerouted(circuit, branch, handles)
    return carried(circuit, result, same_handles=False)


def appended(circuit: Circuit, at: Vec, width: float, *, sharp: bool = False) -> Circuit:
    """One more point at the end of a stage, or of a road that is still open."""
    handles = [*drawn_line(circuit).handles, Handle(*checked_point(at), road_width(width), sharp)]
    return rebuilt(circuit, handles, circuit.stage)


def inserted(circuit: Circuit, along: float, at: Vec | None = None, branch: int = MAIN) -> tuple[Circuit, int]:
    """A new point in the span that lies this far from the first point, and its number."""
    centre_line = branches.drawn_lines(circuit)[branch]
    if not centre_line.handles:
        raise Refused("there is no road yet; sketch a loop first")
    handles = list(centre_line.handles)
    section = centre_line.section_at(along)
    span = section.span if branch == MAIN else min(section.span, len(handles) - 2)  # a branch keeps its ends
    sharp = handles[span].sharp and handles[(span + 1) % len(handles)].sharp
    handles.insert(span + 1, Handle(*checked_point(at or section.pose.at), road_width(round(section.width, 2)), sharp))
    return rerouted(circuit, handles, branch), span + 1


def without_points(circuit: Circuit, which: Collection[int], branch: int = MAIN) -> Circuit:
    """A branch that loses either of its ends is deleted, and so is every branch once the main road is gone."""
    old = branches.drawn_lines(circuit)[branch].handles
    handles = [handle for index, handle in enumerate(old) if index not in which]
    if not which:
        return circuit
    if branch != MAIN and (0 in which or len(old) - 1 in which):
        return without_branch(circuit, branch)
    result = rerouted(circuit, handles, branch)
    return result if result.points else replace(result, branches=(), bridges=())


def without_branch(circuit: Circuit, branch: int) -> Circuit:
    """The bridges over it and under it go too."""
    rest = replace(circuit, bridges=bridges_off(circuit, branch))
    return with_bridges_kept(rest, replace(rest, branches=rest.branches[: branch - 1] + rest.branches[branch:]))


def joined(circuit: Circuit) -> Circuit:
    """Closes a road that was being clicked out, and puts the start line where the grid has room."""
    handles = drawn_line(circuit).handles
    if len(handles) < 3:
        raise Refused("a circuit needs at least three points; add more")
    result = rebuilt(replace(circuit, start=0.0, stage=False, finish=Circuit.finish), handles, True)
    bare = replace(result, objects=())
    return result if is_draft(bare) else with_start(result, with_best_start(bare).start)


def reversed_road(circuit: Circuit) -> Circuit:
    """Reverses the direction of the race. The pit stays on the same side of the map, behind the line."""
    centre_line = drawn_line(circuit)
    handles = (
        [*centre_line.handles[:1], *centre_line.handles[:0:-1]] if centre_line.closed else centre_line.handles[::-1]
    )
    result = branches.turned_round(rebuilt(circuit, handles, circuit.closed))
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
