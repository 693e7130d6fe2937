"""The steps of a drag that reshapes roads.

Keeping the bridges exactly takes a whole new `Network`, which costs more than all the rest of a step. So while the
pointer moves, each bridge only slides along its two roads to where they now cross.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from core.plane import toward
from core.track.circuit import Circuit
from core.track.editing.branches import RoadPlace, drawn_lines
from core.track.editing.bridges import crossing_at, drawn_network, with_bridges_kept
from core.track.editing.limits import checked_point
from core.track.geometry.centre_line import CentreLine, CrossSection

_MET = 0.02  # units between two places that count as one
_JUNCTION = 0.25  # units from the end of a road
_TRIES = 6
_FLATTEST = 0.05  # the sine of the angle between two roads, below which they run together and do not cross


class Overpass(NamedTuple):
    """A bridge's two roads where they cross, on the lines as they were drawn."""

    over: RoadPlace
    under: RoadPlace


def overpasses(circuit: Circuit) -> dict[int, Overpass]:
    """By the index of each bridge that stands at a crossing."""
    found = {}
    lines = drawn_lines(circuit)
    for index, bridge in enumerate(circuit.bridges):
        if (network := drawn_network(circuit)) and (crossing := crossing_at(circuit, bridge.at)):
            over, under = (
                RoadPlace(branch, lines[branch].section_at(along - network.lines[branch].segment_start(0)))
                for branch, along in crossing.upper_and_lower(bridge)
            )
            found[index] = Overpass(over, under)
    return found


class RoadEdit(NamedTuple):
    """An edit of the roads that has yet to take the bridges along."""

    before: Circuit
    roads: Circuit  # after it, with no bridges

    def finished(self) -> Circuit:
        """The same as if the edit had been made with the bridges in place."""
        return with_bridges_kept(self.before, replace(self.roads, bridges=self.before.bridges))


def road_edit(before: Circuit, edit: Callable[[Circuit], Circuit]) -> RoadEdit:
    return RoadEdit(before, edit(replace(before, bridges=())))


class DragStep(NamedTuple):
    """What a drag shows for an edit."""

    edit: RoadEdit
    circuit: Circuit
    overpasses: dict[int, Overpass]
    last_exact: Circuit  # of this drag's circuits


def exact_step(edit: RoadEdit) -> DragStep:
    circuit = edit.finished()
    return DragStep(edit, circuit, overpasses(circuit), circuit)


def next_step(last: DragStep, edit: RoadEdit) -> DragStep:
    """Slides the bridges on from the last step. If one has lost its crossing, the step is an exact one."""
    old = drawn_lines(last.circuit)
    new = drawn_lines(edit.roads)
    if [len(line.handles) for line in old] != [len(line.handles) for line in new]:
        return exact_step(edit)
    bridges = list(last.circuit.bridges)
    found = {}
    for index, was in last.overpasses.items():
        if (now := _slid(was, old, new)) is None:
            return exact_step(edit)
        found[index] = now
        way = now.over.section.pose.at - was.over.section.pose.at
        bridges[index] = replace(bridges[index], at=checked_point(bridges[index].at + way))
    return DragStep(edit, replace(edit.roads, bridges=tuple(bridges)), found, last.last_exact)


def _slid(was: Overpass, old: list[CentreLine], new: list[CentreLine]) -> Overpass | None:
    """By Newton's method: on each road, it goes on to where the two would cross if they ran straight."""
    upper = new[was.over.branch]
    lower = new[was.under.branch]
    over, under = (new[branch].section_same_as(old[branch], section) for branch, section in was)
    for _ in range(_TRIES):
        ahead, aside = over.pose.local(under.pose.at)
        cos, sin = toward(under.pose.heading - over.pose.heading)
        if abs(sin) < _FLATTEST or _at_an_end(upper, over) or _at_an_end(lower, under):
            break
        if math.hypot(ahead, aside) <= _MET:
            return Overpass(was.over._replace(section=over), was.under._replace(section=under))
        over = upper.section_at(over.along + ahead - aside * cos / sin)
        under = lower.section_at(under.along - aside / sin)
    return None


def _at_an_end(line: CentreLine, section: CrossSection) -> bool:
    """There a road may join another, but does not cross it."""
    return not line.closed and not _JUNCTION < section.along < line.length - _JUNCTION
