"""A circuit or a stage with branches and bridges, made from a seed. It is always fit to race."""

import math
import random
from dataclasses import replace

import numpy as np
import shapely

from core.plane import Vec, toward, turn_between
from core.track.checks.fitness import findings
from core.track.circuit import Branch, Bridge, Circuit, RoadPoint, outlined, rectangle
from core.track.file import STAGE_START
from core.track.generators.random_circuit import bare_loop, random_name
from core.track.generators.scenery import with_scenery
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.network import Network
from core.track.geometry.road import road_of
from core.track.geometry.samples import rows_at

_TRIES = 60  # for each branch
_CLEAR_OF_LINES = (12, 26)  # units after the start line, and before the finish line
_CHORDS = (20, 60)  # from fork to join, as the crow flies
_BULGES = (0, 0, 0, 14, -14)  # of a branch's middle; one that bulges is a split, and no shortcut
_SHARPEST = 95  # degrees between the road and the way to the branch's other end
_STAGE_GAP = 16  # this much of the loop is left out, to part a stage's ends


def random_routes(seed: int, *, stage: bool = False) -> Circuit:
    """It has one or two branches, and a bridge at every crossing, of which there is at least one."""
    chance = random.Random(f"routes {seed}")
    name = random_name(chance)
    while True:
        circuit = bare_loop(name, chance, crosses=1.0)
        circuit = _bridged(_opened(circuit) if stage else circuit, chance)
        if not circuit.bridges or findings(circuit):
            continue
        for _ in range(chance.randint(1, 2)):
            circuit = _branched(circuit, chance)
        if circuit.branches and not findings(circuit := with_scenery(_sanded(circuit, chance), chance)):
            return circuit


def _opened(circuit: Circuit) -> Circuit:
    """The loop as a stage, which ends a little way before its own grid."""
    line = CentreLine(circuit)
    rows = rows_at(line, np.arange(-STAGE_START, line.length - STAGE_START - _STAGE_GAP, 5.0))
    points = tuple(RoadPoint(*row) for row in rows.round(1).tolist())
    return replace(circuit, points=points, stage=True, start=STAGE_START)


def _bridged(circuit: Circuit, chance: random.Random) -> Circuit:
    places = (Vec(round(each.at.x, 1), round(each.at.y, 1)) for each in Network(circuit).crossings)
    return replace(circuit, bridges=tuple(Bridge(at, chance.choice(("first", "second"))) for at in places))


def _branched(circuit: Circuit, chance: random.Random) -> Circuit:
    """With one more branch, if one is found that fits."""
    for branch in filter(None, (_any_branch(circuit, chance) for _ in range(_TRIES))):
        tried = _bridged(replace(circuit, branches=(*circuit.branches, branch)), chance)
        if not findings(tried):
            return tried
    return circuit


def _any_branch(circuit: Circuit, chance: random.Random) -> Branch | None:
    """None if a quick look shows that it would not do."""
    road = road_of(circuit)
    alongs = sorted(chance.uniform(_CLEAR_OF_LINES[0], road.lap - _CLEAR_OF_LINES[1]) for _ in "ab")
    fork, join = map(road.line.pose, alongs)
    chord = join.at - fork.at
    turns = [turn_between(end.heading, chord.heading) for end in (fork, join)]
    if not _CHORDS[0] < chord.length < _CHORDS[1] or max(map(abs, turns)) > _SHARPEST:
        return None
    # It leaves and arrives at half the angle between the road and the chord.
    leaving = toward(fork.heading + turns[0] / 2)
    arriving = toward(join.heading + turns[1] / 2)
    middle = fork.at + chord * 0.5 + (leaving - arriving) * (chord.length / 6)
    middle += chord.left.resized(1) * chance.choice(_BULGES)
    width = chance.choice((4.0, 5.0, 6.0))
    if road.asphalt.distance(shapely.Point(middle)) < width / 2 + 1:
        return None
    places = (fork.at, fork.at + leaving * (chord.length / 5), middle, join.at - arriving * (chord.length / 5), join.at)
    return Branch(tuple(RoadPoint(round(x, 1), round(y, 1), width) for x, y in places))


def _sanded(circuit: Circuit, chance: random.Random) -> Circuit:
    """Half the time, sand lies across the first branch."""
    if chance.random() < 0.5:
        return circuit
    line = road_of(circuit).network.lines[1]
    corners = rectangle(line.pose(line.length / 2), 4, math.ceil(line.width(0)))
    sand = outlined("sand", tuple(Vec(round(x, 1), round(y, 1)) for x, y in corners))
    return replace(circuit, objects=(*circuit.objects, sand))
