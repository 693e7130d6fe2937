"""Edits of a circuit's branches, whose ends keep to the roads that they are on. Branches count from 1."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from core.plane import Pose, Vec
from core.track.circuit import Branch, Circuit
from core.track.editing.bridges import drawn_network
from core.track.editing.limits import Refused, check_count, checked_point, road_width
from core.track.editing.sketch import steadied
from core.track.file import MAX_BRANCH_POINTS, MAX_BRANCHES, MAX_LAP, road_length
from core.track.geometry.centre_line import CentreLine, CrossSection, drawn_line
from core.track.geometry.handles import Handle, with_handles
from core.track.geometry.network import branch_line

NEAR_ROAD = 1.5  # units outside a road's edge from which a stroke or a branch's end is taken to its middle
_ON_ROAD = 0.25
_UNMOVED = 0.002
_CHECKS = 40  # places along a new branch, of which one must be off the other roads


class RoadPlace(NamedTuple):
    branch: int
    section: CrossSection


def drawn_lines(circuit: Circuit) -> list[CentreLine]:
    """The line of each road as it was drawn, by its number."""
    return [drawn_line(circuit), *map(branch_line, circuit.branches)]


def road_at(circuit: Circuit, at: Vec, slack: float = 0.0, but: int | None = None) -> RoadPlace | None:
    """The first road that a point is on, or else the first that it is within `slack` of."""
    return _place_on(drawn_lines(circuit), at, slack, but)


def _place_on(lines: Sequence[CentreLine], at: Vec, slack: float, but: int | None) -> RoadPlace | None:
    places = [RoadPlace(n, line.section_near(at)) for n, line in enumerate(lines) if n != but and line.length]
    near = (
        each for reach in (0, slack) for each in places if abs(each.section.offset) <= each.section.width / 2 + reach
    )
    return next(near, None)


def pose_on_road(circuit: Circuit, at: Vec, size: tuple[float, float]) -> Pose | None:
    """Where a car of this size stands if it is put down here: facing along the road, and clear of its edge."""
    if (place := road_at(circuit, at, NEAR_ROAD)) is None:
        return None
    section = place.section
    room = max(0.0, (section.width - size[1]) / 2 - _ON_ROAD)
    return Pose(section.beside(max(-room, min(room, section.offset))), section.pose.heading)


def _branch_of(handles: Sequence[Handle], smooth: bool) -> Branch:
    """Its ends are no corners: they are sharp only if all between them is."""
    sharp = all(handle.sharp for handle in handles[1:-1]) if len(handles) > 2 else not smooth
    ends = (0, len(handles) - 1)
    handles = [handle._replace(sharp=sharp) if n in ends else handle for n, handle in enumerate(handles)]
    made = with_handles(Circuit("", (), smooth=smooth), handles)
    check_count(made.points, MAX_BRANCH_POINTS, "points to a branch")
    return Branch(made.points, made.smooth)


def _with_branches(circuit: Circuit, branches: Sequence[Branch]) -> Circuit:
    check_count(branches, MAX_BRANCHES, "branches")
    if sum(road_length(each.points) for each in branches) > MAX_LAP:
        raise Refused(f"the branches can be {MAX_LAP} units long in all; make them smaller")
    return replace(circuit, branches=tuple(branches))


def rerouted(circuit: Circuit, branch: int, handles: Sequence[Handle]) -> Circuit:
    """Gives a branch these handles, and changes nothing else."""
    branches = list(circuit.branches)
    branches[branch - 1] = _branch_of(handles, branches[branch - 1].smooth)
    return _with_branches(circuit, branches)


def _at(handle: Handle, at: Vec) -> Handle:
    return Handle(*checked_point(at), handle.width, handle.sharp)


def _ends(handles: Sequence[Handle]) -> set[int]:
    return {0, len(handles) - 1} if handles else set()


def changed(circuit: Circuit, branch: int, which: Collection[int], change: Callable[[Handle], Handle]) -> Circuit:
    """Applies `change` to these handles. An end that is moved onto a road goes to its middle."""
    old = drawn_lines(circuit)[branch].handles
    handles = [change(handle) if index in which else handle for index, handle in enumerate(old)]
    for end in _ends(old):
        if handles[end].at != old[end].at and (place := road_at(circuit, handles[end].at, _ON_ROAD, but=branch)):
            handles[end] = _at(handles[end], place.section.pose.at)
    return circuit if tuple(handles) == old else rerouted(circuit, branch, handles)


def mapped(circuit: Circuit, change: Callable[[Handle], Handle]) -> Circuit:
    """Applies `change` to every handle of every branch."""
    made = [_branch_of(list(map(change, branch_line(old).handles)), old.smooth) for old in circuit.branches]
    return _with_branches(circuit, made)


def turned_round(circuit: Circuit, which: Collection[int] | None = None) -> Circuit:
    """Runs these branches, or else all, the other way."""
    for branch, line in enumerate(drawn_lines(circuit)[1:], 1):
        if which is None or branch in which:
            circuit = rerouted(circuit, branch, line.handles[::-1])
    return circuit


def _hosts(circuit: Circuit) -> dict[tuple[int, int], RoadPlace]:
    """For each end of a branch, as the branch and the number of its handle: where it lies on another road."""
    return _hosts_among(tuple(drawn_lines(circuit)))


@lru_cache(maxsize=2)  # each step of a drag asks about the roads as they were before it
def _hosts_among(lines: tuple[CentreLine, ...]) -> dict[tuple[int, int], RoadPlace]:
    return {
        (branch, end): place
        for branch, line in enumerate(lines[1:], 1)
        for end in _ends(line.handles)
        if (place := _place_on(lines, line.handles[end].at, _ON_ROAD, but=branch))
    }


def _with_end(circuit: Circuit, branch: int, end: int, at: Vec) -> Circuit:
    handles = list(drawn_lines(circuit)[branch].handles)
    end = -1 if end else 0
    if math.dist(handles[end].at, at) < _UNMOVED:
        return circuit
    handles[end] = _at(handles[end], at)
    return rerouted(circuit, branch, handles)


def centred(circuit: Circuit) -> Circuit:
    """Puts the ends of branches on the very middle of their roads."""
    for (branch, end), place in _hosts(circuit).items():
        circuit = _with_end(circuit, branch, end, place.section.pose.at)
    return circuit


def with_ends_kept(before: Circuit, after: Circuit, *, same_handles: bool) -> Circuit:
    """After an edit of the roads: each end of a branch that the edit left alone is still on its road.

    With `same_handles` it keeps its share of the way between two of them. Otherwise it goes to the nearest place.
    """
    old = drawn_lines(before)
    edited = drawn_lines(after)
    hosts = {
        (branch, end): place
        for (branch, end), place in _hosts(before).items()
        if old[branch].handles[end].at == edited[branch].handles[-1 if end else 0].at
    }
    for _ in before.branches:  # an end that moves may bend a branch on which another ends
        last = after
        for (branch, end), (host, section) in hosts.items():
            line = drawn_lines(after)[host]
            if line is old[host] or not line.length:
                continue
            now = line.section_same_as(old[host], section) if same_handles else line.section_near(section.pose.at)
            if math.dist(now.pose.at, section.pose.at) > _UNMOVED or now.width < section.width:
                after = _with_end(after, branch, end, now.pose.at)
        if after is last:
            break
    return after


def added(circuit: Circuit, spots: Sequence[Vec], width: float, sharp: Collection[Vec] = ()) -> Circuit:
    """A new branch through these places, from a road to a road. It runs with the race, whichever way it was drawn."""
    if drawn_network(circuit) is None:
        raise Refused("a branch needs a finished road; sketch a loop first")
    spots = [checked_point(spot) for spot in spots]
    fork, join = (road_at(circuit, end, NEAR_ROAD) for end in (spots[0], spots[-1])) if spots else (None, None)
    if fork is None or join is None:
        raise Refused("a branch must begin and end on a road; draw it from one stretch to another")
    ends = [place.section for place in (fork, join)]
    inner = [at for at in dict.fromkeys(spots[1:-1]) if all(math.dist(at, end.pose.at) > end.width / 2 for end in ends)]
    places = [ends[0].pose.at, *inner, ends[1].pose.at]
    handles = [Handle(*checked_point(at), road_width(width), at in sharp) for at in places]
    line = branch_line(_branch_of(handles, smooth=True))
    if all(road_at(circuit, line.section_at(line.length * step / _CHECKS).pose.at) for step in range(_CHECKS)):
        raise Refused("that branch never leaves the road; draw it further out")
    for way in (handles, handles[::-1]):
        result = _with_branches(circuit, [*circuit.branches, _branch_of(way, smooth=True)])
        if (network := drawn_network(result)) and len(result.branches) not in network.faults:
            return result
    raise Refused("a branch must join the road further on than it forks, between the start and the finish; move an end")


def sketched(circuit: Circuit, stroke: Sequence[Vec], width: float) -> Circuit:
    """A new branch along a freehand stroke, without whatever overshoots the roads at its ends."""
    stroke = [checked_point(point) for point in stroke]
    on_road = [index for index, point in enumerate(stroke) if road_at(circuit, point, NEAR_ROAD)]
    kept = stroke[on_road[0] : on_road[-1] + 1] if on_road else []
    leaves = len(kept) > len(on_road)
    return added(circuit, steadied(kept, road_width(width)) if leaves else stroke[:1] + stroke[-1:], width)
