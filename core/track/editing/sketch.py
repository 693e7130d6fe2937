"""Turns a freehand stroke into a smooth road with few handles: a loop, or a line from end to end."""

import bisect
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.circuit import Circuit, RoadPoint
from core.track.editing.fitting import blurred, fitted, with_best_start
from core.track.geometry.curve import curve_through
from core.track.geometry.samples import Floats, distances_round, evenly, lengths

_SAMPLES = 400
_TREMOR = 0.007  # of the stroke's length: wobbles smaller than this are the hand's, not the road's
_MOST_HANDLES = 80
_ENDS = 0.2  # the share of the stroke, at either end, that may run on past the other end


def sketched(circuit: Circuit, stroke: Sequence[Vec], width: float) -> Circuit | None:
    """The circuit with the stroke as its road, raced the way it was drawn. None if the stroke goes round nothing."""
    drawn = np.array(stroke, dtype=float).reshape(-1, 2)
    if len(drawn) < 3 or not np.isfinite(drawn).all() or distances_round(drawn)[-1] < 2 * width:
        return None
    loop = evenly(_without_overshoot(drawn), _SAMPLES)
    once = blurred(loop, _TREMOR * _SAMPLES)
    loop = once + blurred(loop - once, _TREMOR * _SAMPLES)  # blurring shrinks bends; this gives that back
    length = float(distances_round(loop)[-1])
    rows = np.column_stack([evenly(loop, _SAMPLES), np.full(_SAMPLES, width)])
    points = tuple(RoadPoint(x, y, width) for x, y, _ in fitted(rows, max(length / 350, 0.05)))
    result = replace(circuit, points=points, smooth=True, closed=True, start=0.0, stage=False, finish=Circuit.finish)
    bare = replace(result, objects=())
    return None if is_draft(bare) else replace(result, start=with_best_start(bare, keep=True).start)


def stroke_length(stroke: Sequence[Vec]) -> float:
    return float(lengths(np.diff(np.array(stroke, dtype=float).reshape(-1, 2), axis=0)).sum())


def steadied(stroke: Sequence[Vec], width: float) -> list[Vec]:
    """A few points, from one end of the stroke to the other, whose curve follows it without the hand's wobbles."""
    drawn = np.array(stroke, dtype=float)
    marks = distances_round(drawn)[:-1]
    if marks[-1] < width:
        return [stroke[0], stroke[-1]]
    alongs = np.linspace(0, marks[-1], _SAMPLES)
    rows = np.column_stack([np.interp(alongs, marks, column) for column in drawn.T])
    # Its swerves from the straight line, and then their opposites, make a loop whose blur leaves both ends in place.
    straight = rows[0] + np.outer(alongs / marks[-1], rows[-1] - rows[0])
    swerves = rows - straight
    spread = _SAMPLES * max(_TREMOR, width / 5 / marks[-1])
    rows = straight + blurred(np.vstack([swerves, -swerves[-2:0:-1]]), spread)[:_SAMPLES]
    spots = np.asarray(shapely.points(rows))
    chosen = [0, _SAMPLES - 1]
    while len(chosen) < _MOST_HANDLES:
        curve = curve_through(np.column_stack([rows[chosen], np.zeros(len(chosen))]), closed=False).rows
        misses = np.asarray(shapely.distance(shapely.LineString(curve[:, :2]), spots))
        worst = int(misses.argmax())
        if misses[worst] <= max(marks[-1] / 350, width / 16):
            break
        # Handles that crowd each other make kinks, so keep clear of the span's ends.
        span = bisect.bisect(chosen, worst)
        first, last = chosen[span - 1 : span + 1]
        edge = (last - first) // 5
        chosen.insert(span, min(max(worst, first + edge), last - edge))
    return [Vec(round(x, 2), round(y, 2)) for x, y in rows[chosen].tolist()]


def _without_overshoot(drawn: Floats) -> Floats:
    """A hand seldom stops where it began: cut both ends at the place where they come closest."""
    marks = distances_round(drawn)[:-1]
    alongs = np.linspace(0, marks[-1], _SAMPLES)
    stroke = np.column_stack([np.interp(alongs, marks, column) for column in drawn.T])
    ends = int(_SAMPLES * _ENDS)
    apart = lengths(stroke[:ends, None] - stroke[: -ends - 1 : -1])
    # Cutting must pay for itself, or the ends of a figure of eight would be cut back to its crossing.
    cost = apart + np.add.outer(alongs[:ends], alongs[:ends]) / 6
    head, tail = np.unravel_index(cost.argmin(), cost.shape)
    stroke = stroke[head : _SAMPLES - tail]
    if head + tail > _SAMPLES // 100:  # the ends passed each other, so draw them together gently
        pull = np.outer(np.linspace(1, 0, ends) ** 2, stroke[-1] - stroke[0]) / 2
        stroke[:ends] += pull
        stroke[: -ends - 1 : -1] -= pull
    return stroke
