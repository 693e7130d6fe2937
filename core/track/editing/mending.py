"""Ease apart: the importer's easing, for a drawing whose stretches run together. The rest of it stays as it is."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from core.plane import Vec
from core.track.checks.fitness import findings
from core.track.circuit import Circuit
from core.track.editing import road
from core.track.editing.branches import drawn_lines
from core.track.editing.bridges import drawn_network
from core.track.editing.easing import ROUNDS, pushed_apart
from core.track.editing.limits import Refused, checked_point
from core.track.editing.stages import handle_at
from core.track.file import MAX_BRIDGES
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.handles import Handle
from core.track.geometry.route import MAIN
from core.track.geometry.samples import Floats, Samples, lengths, sampled

_VERGE = 1.6
_MOST_SAMPLES = 3000
_UNMOVED = 0.15
_SETTLED = 0.01
_MOUTH = 2.5  # a branch need be clear of the other roads only this many clearances from its ends
_GAP = 60  # rows between two lines, over which a push dies away
_FAR_OFF = 1e6


def eased_apart(circuit: Circuit) -> Circuit:
    """Pushes stretches that run together apart. Raises Refused if there are none, or if that mends none."""
    if (network := drawn_network(circuit)) and len(network.crossings) > MAX_BRIDGES:
        raise Refused(f"roads that cross more than {MAX_BRIDGES} times are too tangled to ease apart; redraw them")
    if not (faults := _run_together(circuit)):
        raise Refused("no stretches run together, so there is nothing to ease apart")
    result = circuit
    for branch in sorted(set(faults)):
        lines = drawn_lines(result)
        result = road.rerouted(result, _eased_handles(lines[branch], lines[:branch], branch == MAIN), branch)
    if len(_run_together(result)) >= len(faults):
        raise Refused("these stretches cannot be eased apart; drag one clear of the other, or make them cross squarely")
    return result


def _run_together(circuit: Circuit) -> list[int]:
    """The road of each such problem."""
    keys = [each.key for each in findings(replace(circuit, objects=())) if each.fault == "run-together"]
    return [int(key[1]) + 1 if key[0] == "branches" else MAIN for key in keys]


def _eased_handles(line: CentreLine, others: list[CentreLine], ends_move: bool) -> list[Handle]:
    """Each handle goes with its part of the road. A span that bends gets more, to hold its new shape."""
    # The step goes by the widest road, so that each sample has only a few others within reach.
    widest = max(float(each.rows[:, 2].max()) for each in (line, *others))
    samples = sampled(line, (widest + _VERGE) / 7, _MOST_SAMPLES)
    shifts = _shifts(line, samples, others)
    marks = np.arange(len(shifts)) * samples.step

    def shifted(handle: Handle, along: float) -> Handle:
        shift = Vec(*(float(np.interp(along, marks, column)) for column in shifts.T))
        at = handle.at + shift if shift.length > _UNMOVED else handle.at
        return Handle(*checked_point(at), handle.width, handle.sharp)

    handles = []
    for index, (first, last) in enumerate(pairwise(line.handle_alongs)):
        handle = line.handles[index]
        handles.append(shifted(handle, first))
        sharp = handle.sharp and line.handles[(index + 1) % len(line.handles)].sharp
        steps = np.linspace(
            first, last, max(1, round((last - first) / max(1.2 * handle.width, 4 * samples.step))) + 1
        ).tolist()
        for before, along, after in zip(steps, steps[1:], steps[2:], strict=False):
            if lengths(shifts[(before <= marks) & (marks <= after)]).max(initial=0) > _UNMOVED:
                handles.append(shifted(handle_at(line.section_at(along), sharp=sharp), along))
    return handles if ends_move else [line.handles[0], *handles[1:-1], line.handles[-1]]


def _shifts(line: CentreLine, samples: Samples, others: list[CentreLine]) -> Floats:
    """How far easing moves each sample. The other roads stand still."""
    count = len(samples.points)
    clearances = samples.widths + _VERGE
    if others:
        from_ends = np.minimum(np.arange(count), np.arange(count)[::-1]) * samples.step
        clearances = np.minimum(clearances, 2 * from_ends / _MOUTH - 2 * clearances)
    parts = [np.column_stack([samples.points, clearances])]
    for other in others:
        step = max(samples.step, float(other.rows[:, 2].max()) / 7)
        points, widths, _ = sampled(other, step, _MOST_SAMPLES)
        parts.append(np.column_stack([points, widths + _VERGE]))
    rows = parts[0] if line.closed else np.vstack([row for n, part in enumerate(parts) for row in (part, _gap(n))])
    points = rows[:, :2].copy()
    for done in range(ROUNDS):
        pushed = pushed_apart(points, rows[:, 2], samples.step, done)
        if pushed is None or lengths(pushed - points)[:count].max() < _SETTLED:
            break
        points[:count] = pushed[:count]
    return np.asarray(points[:count] - samples.points)


def _gap(number: int) -> Floats:
    """Easing takes one loop, so open lines are strung into one by rows that have no width and are far from all else."""
    return np.column_stack([(number + np.arange(_GAP) / _GAP) * _FAR_OFF, np.full(_GAP, _FAR_OFF), np.zeros(_GAP)])
