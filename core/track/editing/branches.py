"""Keeps a circuit's branches and bridges with its main road, as that is edited."""

from collections.abc import Callable
from dataclasses import replace

from core.plane import Vec, toward
from core.track.checks.drafts import is_draft
from core.track.circuit import Branch, Bridge, Circuit, RoadPoint
from core.track.editing.limits import Refused, checked_point
from core.track.file import MAX_LAP, road_length
from core.track.geometry.network import Network
from core.track.geometry.route import MAIN


def mapped(circuit: Circuit, place: Callable[[Vec], Vec]) -> Circuit:
    """Puts every branch and bridge where `place` says."""

    def branch(old: Branch) -> Branch:
        points = (RoadPoint(*checked_point(place(Vec(x, y))), width) for x, y, width in old.points)
        return replace(old, points=tuple(points))

    branches = tuple(map(branch, circuit.branches))
    if sum(road_length(each.points) for each in branches) > MAX_LAP:
        raise Refused(f"the branches can be {MAX_LAP} units long in all; make them smaller")
    bridges = tuple(replace(bridge, at=checked_point(place(bridge.at))) for bridge in circuit.bridges)
    return replace(circuit, branches=branches, bridges=bridges)


def centred(circuit: Circuit) -> Circuit:
    """Puts the ends of branches, and bridges, on the very middle of the road, which they then keep to at any scale."""
    if not (circuit.branches or circuit.bridges) or not _has_roads(circuit):
        return circuit
    network = Network(circuit)
    branches = list(circuit.branches)
    for number, (_, _, fork, join) in network.roadways.items():
        if number != MAIN:
            first, *middle, last = branches[number - 1].points
            first = RoadPoint(*checked_point(network.point_of(fork)), first.width)
            last = RoadPoint(*checked_point(network.point_of(join)), last.width)
            branches[number - 1] = replace(branches[number - 1], points=(first, *middle, last))
    places = ((network.crossing_near(bridge.at) or bridge).at for bridge in circuit.bridges)
    bridges = (replace(bridge, at=checked_point(at)) for bridge, at in zip(circuit.bridges, places, strict=True))
    return replace(circuit, branches=tuple(branches), bridges=tuple(bridges))


def _has_roads(circuit: Circuit) -> bool:
    return not is_draft(replace(circuit, objects=()))


def turned_round(circuit: Circuit) -> Circuit:
    """Each branch, run the other way."""
    return replace(circuit, branches=tuple(replace(each, points=each.points[::-1]) for each in circuit.branches))


def with_bridges_kept(before: Circuit, after: Circuit) -> Circuit:
    """After an edit that may have shifted the crossings or changed their order: the same road stays on top at each."""
    if not before.bridges or not _has_roads(before) or not _has_roads(after):
        return after
    old = Network(before)
    new = Network(after)
    return replace(after, bridges=tuple(_kept(bridge, old, new) for bridge in before.bridges))


def _kept(bridge: Bridge, old: Network, new: Network) -> Bridge:
    was = old.crossing_near(bridge.at)
    now = was and new.crossing_near(was.at)
    if was is None or now is None:
        return bridge
    upper = was.upper_and_lower(bridge)[0]
    way = toward(old.lines[upper.branch].pose(upper.along).heading)
    first, second = (abs(way.dot(toward(new.lines[n].pose(along).heading))) for n, along in (now.first, now.second))
    return Bridge(checked_point(bridge.at + now.at - was.at), "first" if first > second else "second")
