"""What can be wrong with a stage's two lines, with a branch, or with a bridge."""

import math
from collections.abc import Iterator
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import Vec
from core.track.checks.finding import Finding, where
from core.track.checks.passage import MOST_MARKS, Size
from core.track.geometry.grid import CLEARANCE, least_run_out
from core.track.geometry.levels import OVER, RAMP, UNDER, Flyover
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import MAIN

SHORTEST_STAGE = 10  # units from line to line
_LONGEST_CROSSING = 8  # road widths
_SPECK = 0.05  # square units
_MARK = 4.0


def layout_faults(road: Road, size: Size) -> list[Finding]:
    return [*_stage(road, size), *_loose_branches(road), *_lines_passed(road), *_merges(road), *_bridges(road)]


def _stage(road: Road, size: Size) -> Iterator[Finding]:
    circuit = road.circuit
    if not circuit.stage:
        return
    first, last = (Vec(point.x, point.y) for point in (circuit.points[0], circuit.points[-1]))
    grid = math.ceil(size[0] + CLEARANCE)
    run_out = least_run_out(size)
    needed = max(circuit.start, grid) + SHORTEST_STAGE + max(circuit.finish, run_out)
    if road.line.length < needed:
        message = (
            f"the stage is too short: it is {road.line.length:.0f} units long, and its grid, {SHORTEST_STAGE} units of "
            f"race and the run-out need {needed:.0f}; lengthen the road, or lower 'start' or 'finish'"
        )
        yield Finding("short-stage", message, ("points",), (first + last) * 0.5, max(_MARK, math.dist(first, last) / 2))
    elif circuit.start < grid:
        message = f"the stage is too short behind its start line for a grid; set 'start' to {grid} or more"
        yield Finding("short-stage", message, ("start",), first, _MARK)
    elif circuit.finish < run_out:
        message = f"the run-out is too short for a car to get over the line; set 'finish' to {run_out} or more"
        yield Finding("short-stage", message, ("finish",), last, _MARK)


def _loose_branches(road: Road) -> Iterator[Finding]:
    for branch, fault in road.network.faults.items():
        points = road.circuit.branches[branch - 1].points
        end = points[0 if fault == "no-fork" else -1]
        at = Vec(end.x, end.y)
        skips = "passes the start or the finish line" if road.circuit.stage else "skips the start line"
        message = {
            "no-fork": f"this branch begins at {where(at)}, on no road; move its first point onto one",
            "no-join": f"this branch ends at {where(at)}, on no road; move its last point onto one",
            "backwards": f"this branch runs backwards, or {skips}: it must join further on than it forks; "
            "reverse its points, or move its ends or the line",
        }[fault]
        yield Finding("branch", message, ("branches", branch - 1), at, max(_MARK, end.width))


def _lines_passed(road: Road) -> Iterator[Finding]:
    """A branch whose mouth takes in the end of a line would let cars by."""
    for branch, (_, _, fork, join) in road.network.roadways.items():
        for line, name, apart in (
            (road.start, "start", fork.progress),
            (road.finish, "finish", road.lap - join.progress),
        ):
            near = branch != MAIN and apart < _LONGEST_CROSSING * line.width
            if near and shapely.LineString(line.ends).intersects(road.surfaces[branch]):
                message = f"this branch opens onto the {name} line, so cars could go round it; move one of them"
                yield Finding("branch", message, ("branches", branch - 1), line.pose.at, line.width)
                break


def _merges(road: Road) -> Iterator[Finding]:
    """Two roads may lie on each other only at a junction or a crossing."""
    network = road.network
    roadways = network.roadways
    for one, other in combinations(sorted(roadways), 2):
        ends = {
            branch: [shapely.Point(network.point_of(end)) for end in (roadways[branch].fork, roadways[branch].join)]
            for branch in (one, other)
            if branch != MAIN
        }
        crossings = [each.at for each in network.crossings if {each.first.branch, each.second.branch} == {one, other}]
        width = max(float(network.lines[branch].rows[:, 2].max()) for branch in (one, other))
        parts = [part for part in polygons(road.surfaces[one] & road.surfaces[other]) if part.area > _SPECK]
        for part in parts[:MOST_MARKS]:
            at, radius = _circle_round(part)
            mouths = [sum(part.distance(end) < width / 2 for end in pair) for pair in ends.values()]
            crosses = any(shapely.intersects_xy(part, *each) for each in crossings)
            if one == MAIN and mouths == [2]:
                message = "this branch never leaves the road; move its middle further out, or delete it"
            elif not any(mouths) and not (crosses and 2 * radius <= _LONGEST_CROSSING * width):
                message = (
                    f"this branch runs into another road near {where(at)}, so cars could cut across; "
                    "move them apart, or make them cross squarely"
                )
            else:
                continue
            yield Finding("run-together", message, ("branches", other - 1), at, max(radius, _MARK))


def _circle_round(area: BaseGeometry) -> tuple[Vec, float]:
    left, bottom, right, top = area.bounds
    return Vec(left + right, bottom + top) * 0.5, math.hypot(right - left, top - bottom) / 2


def _bridges(road: Road) -> Iterator[Finding]:
    flyovers = road.levels.flyovers
    for index, bridge in enumerate(road.circuit.bridges):
        place = where(bridge.at)
        if index in flyovers:
            earlier = (flyover for number, flyover in flyovers.items() if number < index)
            if _crowded(road, flyovers[index]):
                cure = f"keep other roads, junctions and the pit {RAMP:g} units from its crossing"
                message = f"the bridge at {place} has no room for its ramps; {cure}"
            elif any(_too_steep(road, flyovers[index], other) for other in earlier):
                cure = "move the crossings apart, or put the same road on top at both"
                message = f"a road has no room to climb between the bridge at {place} and the next; {cure}"
            else:
                continue
        elif road.network.crossing_near(bridge.at):
            message = f"the crossing at {place} has a bridge already; delete one of them"
        else:
            nearest = min(
                (each.at for each in road.network.crossings), key=lambda at: (at - bridge.at).length, default=None
            )
            cure = f"move it to the crossing at {where(nearest)}" if nearest else "make two stretches cross there"
            message = f"nothing crosses at {place}, where this bridge is; {cure}, or delete it"
        yield Finding("bridge", message, ("bridges", index), bridge.at, 2 * _MARK)


def _crowded(road: Road, flyover: Flyover) -> bool:
    """Whether a car could get to the bridge other than along one of its two roads, or from one to the other."""
    network = road.network
    ends = [
        end for branch, roadway in network.roadways.items() if branch != MAIN for end in (roadway.fork, roadway.join)
    ]
    if any(shapely.intersects_xy(deck.area, *network.point_of(end)) for end in ends for deck in flyover.decks.values()):
        return True
    if sum(shapely.intersects_xy(flyover.crossing, *each.at) for each in network.crossings) > 1:
        return True
    over, under = (flyover.decks[level].area for level in (OVER, UNDER))
    other_ways = flyover.part_of(road.track & flyover.around).difference(over | under)
    return bool(other_ways.area > _SPECK or (over & under).area - flyover.crossing.area > _SPECK)


def _too_steep(road: Road, one: Flyover, other: Flyover) -> bool:
    """Whether two cars on one road could touch while one is over a bridge and the other under the next."""
    for level in (OVER, UNDER):
        own = one.decks[level]
        next_ = other.decks[-level]
        along_the_road = road.network.separation(own.stretch, next_.stretch)
        if along_the_road < 2 * math.dist(one.at, other.at) and own.area.distance(next_.area) < 2 * RAMP:
            return True
    return False
