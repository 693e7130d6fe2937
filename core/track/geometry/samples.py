"""The centre line at even steps, as arrays, for the checks that look at a whole lap at once."""

from typing import NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from core.plane import EPS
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


def touching_segments(ends: Floats, among: NDArray[np.intp]) -> list[tuple[int, int]]:
    """The pairs, among the segments with these indexes, that touch and are not neighbours. The lower comes first."""
    segments = np.asarray(shapely.linestrings(ends[among]))
    near = shapely.STRtree(segments).query(segments)
    near = near[:, among[near[0]] < among[near[1]] - 1]
    return sorted((one, other) for one, other in among[near.T[shapely.intersects(*segments[near])]].tolist())


def crossings(loop: Floats) -> list[tuple[int, int]]:
    """The pairs of rows after which the two branches cross, the lower first."""
    points = loop[:, :2]
    pairs = touching_segments(np.stack([points, np.roll(points, -1, axis=0)], axis=1), np.arange(len(loop)))
    found: list[tuple[int, int]] = []
    for i, j in (pair for pair in pairs if pair != (0, len(loop) - 1)):
        # A crossing right on a row is met by the steps on both sides of it.
        if all(max(abs(i - a), abs(j - b)) > 1 for a, b in found[-3:]):
            found.append((i, j))
    return found


def rows_at(line: CentreLine, alongs: Floats) -> Floats:
    """Rows of x, y and width at these distances along a line. Beyond an open line's end, they stay at that end."""
    if line.closed:
        return places_on(np.array(line.points), alongs - line.segment_start(0))
    marks = distances_round(line.rows)[:-1] + line.segment_start(0)
    return np.column_stack([np.interp(alongs, marks, column) for column in line.rows.T])


def sampled(line: CentreLine, step: float, most: int) -> Samples:
    """The line at about this step, in about `most` samples at most: a loop from its start line, or from end to end."""
    count = int(min(max(line.length / step, 16), most))
    step = line.length / count
    alongs = np.arange(count + (not line.closed), dtype=np.float64) * step
    rows = rows_at(line, alongs if line.closed else alongs + line.segment_start(0))
    return Samples(rows[:, :2], rows[:, 2], step)


def cross_sections(line: CentreLine, spots: Floats) -> tuple[Floats, Floats]:
    """Where the line is nearest to these spots: rows of x, y and width, and the road's left and right edge there."""
    loop = line.rows[:-1] if line.closed else line.rows
    marks = distances_round(loop)
    onward = np.roll(loop, -1, axis=0)
    segments = np.asarray(shapely.linestrings(np.stack([loop, onward], axis=1)[: len(line), :, :2]))
    points = np.asarray(shapely.points(spots))
    spot, nearest = shapely.STRtree(segments).query_nearest(points)
    alongs = marks[nearest] + shapely.line_locate_point(segments[nearest], points[spot])
    alongs = np.unique(alongs % marks[-1] if line.closed else alongs.clip(max=marks[-2] - EPS))
    steps = (onward - loop)[marks.searchsorted(alongs, "right") - 1]
    rows = places_on(loop, alongs)
    left = steps[:, 1::-1] * (-1, 1) * (rows[:, 2] / 2 / lengths(steps))[:, None]
    return rows, np.stack([rows[:, :2] + left, rows[:, :2] - left], axis=1)
