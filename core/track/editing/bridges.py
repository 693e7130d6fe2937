"""Edits of a circuit's bridges, which keep to their crossings as the roads are edited."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache

from core.plane import Vec, toward
from core.track.checks.drafts import is_draft
from core.track.circuit import Bridge, Circuit
from core.track.editing.limits import Refused, check_count, checked_point
from core.track.file import MAX_BRIDGES
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.network import Crossing, Network

_REACHES = (25, math.inf)  # units; to look over the whole map at every step would slow a drag


def drawn_network(circuit: Circuit) -> Network | None:
    """How the roads hang together, cached; None while they are unfinished."""
    roads = Circuit("", circuit.points, smooth=circuit.smooth, closed=circuit.closed, branches=circuit.branches)
    return _network(replace(roads, stage=circuit.stage, start=circuit.start, finish=circuit.finish))


@lru_cache(maxsize=8)
def _network(roads: Circuit) -> Network | None:
    return None if is_draft(roads) else Network(roads, drawn_line(roads))


@lru_cache(maxsize=4 * MAX_BRIDGES)
def _crossing_near(network: Network, at: Vec) -> Crossing | None:
    return network.crossing_near(at, only_here=True)


def crossing_at(circuit: Circuit, at: Vec) -> Crossing | None:
    network = drawn_network(circuit)
    return _crossing_near(network, at) if network else None


def bridge_at(circuit: Circuit, crossing: Crossing) -> int | None:
    """The index of the bridge at this crossing, if it has one."""
    return next((n for n, bridge in enumerate(circuit.bridges) if crossing_at(circuit, bridge.at) == crossing), None)


def built(circuit: Circuit, near: Vec) -> Circuit:
    """A new bridge at the crossing near this place."""
    if (crossing := crossing_at(circuit, near)) is None:
        raise Refused("nothing crosses there; draw one road across another, and click where they cross")
    if bridge_at(circuit, crossing) is not None:
        raise Refused("that crossing has a bridge already")
    check_count(bridges := (*circuit.bridges, Bridge(checked_point(crossing.at))), MAX_BRIDGES, "bridges")
    return replace(circuit, bridges=bridges)


def _changed(circuit: Circuit, which: Collection[int], change: Callable[[Bridge], Bridge]) -> Circuit:
    return replace(circuit, bridges=tuple(change(old) if n in which else old for n, old in enumerate(circuit.bridges)))


def swapped(circuit: Circuit, which: Collection[int]) -> Circuit:
    """Puts the other road on top."""
    return _changed(circuit, which, lambda old: replace(old, over="first" if old.over == "second" else "second"))


def without(circuit: Circuit, which: Collection[int]) -> Circuit:
    return replace(circuit, bridges=tuple(bridge for n, bridge in enumerate(circuit.bridges) if n not in which))


def mapped(circuit: Circuit, place: Callable[[Vec], Vec]) -> Circuit:
    """Puts every bridge where `place` says."""
    return _changed(circuit, range(len(circuit.bridges)), lambda old: replace(old, at=checked_point(place(old.at))))


def moved(circuit: Circuit, which: Collection[int], place: Callable[[Vec], Vec]) -> Circuit:
    """Puts these bridges where `place` says or, if that is near a crossing, right on it."""

    def move(old: Bridge) -> Bridge:
        at = checked_point(place(old.at))
        crossing = crossing_at(circuit, at)
        return replace(old, at=checked_point(crossing.at) if crossing else at)

    return _changed(circuit, which, move)


def bridges_off(circuit: Circuit, branch: int) -> tuple[Bridge, ...]:
    """The bridges that this road passes neither over nor under."""
    places = ((bridge, crossing_at(circuit, bridge.at)) for bridge in circuit.bridges)
    return tuple(bridge for bridge, crossing in places if crossing is None or branch not in _roads(crossing))


def _roads(crossing: Crossing) -> set[int]:
    return {crossing.first.branch, crossing.second.branch}


def with_bridges_kept(before: Circuit, after: Circuit) -> Circuit:
    """After an edit that may have shifted the crossings or changed their order: the same road stays on top at each."""
    old = drawn_network(before) if before.bridges else None
    new = drawn_network(after) if old else None
    if old is None or new is None or old is new:
        return after
    return replace(after, bridges=tuple(_kept(bridge, old, new) for bridge in before.bridges))


def _kept(bridge: Bridge, old: Network, new: Network) -> Bridge:
    was = _crossing_near(old, bridge.at)
    now = was and _successor(was, old, new)
    if was is None or now is None:
        return bridge
    upper = was.upper_and_lower(bridge)[0]
    if len(_roads(was)) == 2 and _roads(was) == _roads(now) and len(old.lines) == len(new.lines):
        first_is_upper = now.first.branch == upper.branch
    else:
        way = toward(old.lines[upper.branch].pose(upper.along).heading)
        first, second = (abs(way.dot(toward(new.lines[n].pose(at).heading))) for n, at in (now.first, now.second))
        first_is_upper = first > second
    return Bridge(checked_point(bridge.at + now.at - was.at), "first" if first_is_upper else "second")


def _successor(was: Crossing, old: Network, new: Network) -> Crossing | None:
    """What has become of a crossing. Unless its roads have gained or lost one, it may have gone any distance."""
    near = _crossing_near(new, was.at)
    if near and _roads(near) == _roads(was):
        return near
    for reach in _REACHES if len(old.lines) == len(new.lines) else ():
        found = (network.crossings_within(was.at, reach) for network in (old, new))
        before, after = ([each for each in crossings if _roads(each) == _roads(was)] for crossings in found)
        if len(before) == len(after):
            return min(after, key=lambda each: math.dist(each.at, was.at))
    return near
