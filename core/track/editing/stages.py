"""Turns a loop into a stage and back, and moves a stage's finish line."""

from dataclasses import replace

from core.track.circuit import Circuit
from core.track.editing import road
from core.track.editing.bridges import drawn_network
from core.track.editing.limits import Refused, checked_point, clamped, road_width, rounded
from core.track.file import MAX_LAP, STAGE_START
from core.track.geometry.centre_line import CrossSection, drawn_line
from core.track.geometry.grid import STANDARD_CAR, least_run_out
from core.track.geometry.handles import Handle

_VERGE = 2.0  # between the two ends of a loop that has been cut open
_ON_THE_LINE = 0.05


def handle_at(section: CrossSection, *, sharp: bool = False) -> Handle:
    return Handle(*checked_point(section.pose.at), road_width(round(section.width, 2)), sharp)


def as_stage(circuit: Circuit) -> Circuit:
    """A loop is cut open behind its grid, and loses its pit. A road that was still open is a stage as it stands."""
    if circuit.stage:
        return circuit
    line = drawn_line(circuit)
    stage = replace(circuit, stage=True, laps=1, pit=None, start=STAGE_START, finish=Circuit.finish)
    if not line.closed or not line.length:
        return road.rebuilt(stage, line.handles, True)
    begin = circuit.start - STAGE_START
    gap = line.section_at(begin).width + _VERGE
    placed = list(zip(line.handle_alongs, line.handles, strict=False))
    # A corner must not fall into the gap, or closing that again would cut it off.
    begin -= max(
        (behind for at, each in placed if (behind := (begin - at) % line.length) < gap and each.sharp), default=0
    )
    length = line.length - gap
    if length < circuit.start - begin + 2 * Circuit.finish:
        raise Refused("this loop is too short to cut open into a stage; make it longer first")
    onward = sorted(((at - begin) % line.length, handle) for at, handle in placed)
    kept = [handle for at, handle in onward if _ON_THE_LINE < at < length - _ON_THE_LINE]
    first, last = (handle_at(line.section_at(begin + at), sharp=not circuit.smooth) for at in (0, length))
    result = road.rebuilt(stage, [first, *kept, last], True)
    return _with_lines_kept(circuit, result)


def as_loop(circuit: Circuit) -> Circuit:
    """Joins a stage's ends. Its start line stays where it is, and is the finish too."""
    if not circuit.stage:
        return circuit
    handles = drawn_line(circuit).handles
    loop = replace(circuit, stage=False, finish=Circuit.finish, start=0.0)
    if drawn_network(circuit) is None:
        return road.rebuilt(loop, handles, False)
    if len(handles) < 3:
        raise Refused("a loop needs at least three points; bend the road first")
    # The points at which a loop was cut open are not needed to close it.
    tries = (road.rebuilt(loop, kept, True) for kept in (handles[1:-1], handles[:-1]) if len(kept) > 2)
    ends = (handles[0].at, handles[-1].at)
    fits = (each for each in tries if all(abs(drawn_line(each).section_near(at).offset) < _ON_THE_LINE for at in ends))
    return _with_lines_kept(circuit, next(fits, None) or road.rebuilt(loop, handles, True))


def _with_lines_kept(before: Circuit, after: Circuit) -> Circuit:
    start = drawn_line(before).section_at(before.start).pose.at
    after = road.with_start(after, drawn_line(after).section_near(start).along)
    return road.carried(before, after, same_handles=False)


def with_finish_at(circuit: Circuit, before_end: float) -> Circuit:
    """`with_finish` for a pointer, which always leaves a standard car the room to finish."""
    return with_finish(circuit, max(before_end, least_run_out(STANDARD_CAR)))


def with_finish(circuit: Circuit, before_end: float) -> Circuit:
    """Puts a stage's finish line this far before the end of its road, but never behind its start line."""
    if not circuit.stage:
        raise Refused("a loop finishes at its start line; make it a stage first")
    room = rounded(max(drawn_line(circuit).length - circuit.start, 0))
    return replace(circuit, finish=clamped(before_end, 0, min(room, MAX_LAP)))
