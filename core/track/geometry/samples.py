"""The centre line at even steps, as arrays, for the checks that look at a whole lap at once."""

from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from core.track.geometry.centre_line import CentreLine

Floats: TypeAlias = NDArray[np.float64]


class Samples(NamedTuple):
    points: Floats  # rows of x, y
    widths: Floats
    step: float


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def distances_round(loop: Floats) -> Floats:
    """How far along a closed line each of its points lies, and last its whole length."""
    return np.concatenate([[0.0], np.cumsum(lengths(np.roll(loop, -1, axis=0) - loop))])


def places_on(loop: Floats, alongs: Floats) -> Floats:
    """The rows of a closed line, widths and all, at these distances from its first point."""
    marks = distances_round(loop)
    closed = np.vstack([loop, loop[:1]])
    return np.column_stack([np.interp(alongs % marks[-1], marks, column) for column in closed.T])


def evenly(loop: Floats, count: int) -> Floats:
    return places_on(loop, np.arange(count) * (distances_round(loop)[-1] / count))


def sampled(line: CentreLine, step: float, most: int) -> Samples:
    """The line at about this step, in at most `most` samples. The first is on the start line."""
    count = int(min(max(line.length / step, 16), most))
    step = line.length / count
    rows = places_on(np.array(line.points)[:, :3], np.arange(count) * step - line.segment_start(0))
    return Samples(rows[:, :2], rows[:, 2], step)


def cross_sections(line: CentreLine, spots: Floats) -> tuple[Floats, Floats]:
    """Where the line is nearest to these spots: rows of x, y and width, and the road's left and right edge there."""
    loop = np.array(line.points)[:, :3]
    marks = distances_round(loop)
    onward = np.roll(loop, -1, axis=0)
    segments = np.asarray(shapely.linestrings(np.stack([loop, onward], axis=1)[..., :2]))
    points = np.asarray(shapely.points(spots))
    spot, nearest = shapely.STRtree(segments).query_nearest(points)
    alongs = np.unique((marks[nearest] + shapely.line_locate_point(segments[nearest], points[spot])) % marks[-1])
    steps = (onward - loop)[marks.searchsorted(alongs, "right") - 1]
    rows = places_on(loop, alongs)
    left = steps[:, 1::-1] * (-1, 1) * (rows[:, 2] / 2 / lengths(steps))[:, None]
    return rows, np.stack([rows[:, :2] + left, rows[:, :2] - left], axis=1)
