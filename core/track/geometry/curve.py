"""The centripetal Catmull-Rom curve of a smooth road."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]  # x, y and width


def step_lengths(rows: Rows) -> Rows:
    """The distance from each row to the next."""
    across, up = np.diff(rows[:, :2], axis=0).T.tolist()
    return np.array(list(map(math.hypot, across, up)), dtype=float)


def curve_through(points: Rows, closed: bool) -> tuple[Rows, list[int]]:
    """The curve from end to end, in steps of about a unit; and the index of each point's row in it."""
    if closed:
        padded = np.vstack([points[-1:], points, points[:2]])
    else:
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    four = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]  # each span's ends, and the points before and after
    root = np.sqrt(np.maximum(step_lengths(padded), 1e-12))[:, None]
    roots = root[:-2], root[1:-1], root[2:]
    leaving, arriving = tangents(four, roots)
    counts = np.ceil(roots[1] * roots[1] * 1.2).ravel().clip(1, 100).astype(int)  # of rows in each span
    firsts = np.concatenate([[0], np.cumsum(counts)])
    span = np.repeat(np.arange(len(counts)), counts)  # of each row
    t = ((np.arange(len(span)) - firsts[span]) * (1 / counts[span]))[:, None]
    rows = between(four[1][span], four[2][span], leaving[span], arriving[span], t)
    return np.vstack([rows, padded[-2]]), firsts.tolist()


def tangents(four: Sequence[Rows], roots: Sequence[Rows | float]) -> tuple[Rows, Rows]:
    """The tangents at the ends of the middle span. `roots` are the square roots of the three spans' lengths.

    They hold no width, so that a road never swells beyond the widths that it was given.
    """
    (p0, p1, p2, p3) = (point * (1, 1, 0) for point in four)
    (d0, d1, d2) = roots
    leaving = ((p1 - p0) / d0 - (p2 - p0) / (d0 + d1) + (p2 - p1) / d1) * d1
    arriving = ((p2 - p1) / d1 - (p3 - p1) / (d1 + d2) + (p3 - p2) / d2) * d1
    return leaving, arriving


def between(start: Rows, end: Rows, leaving: Rows, arriving: Rows, t: Rows) -> Rows:
    """Rows of the curve from `start` to `end`. `t` is a column of shares of the way."""
    return start + (end - start) * (t * t * (3 - 2 * t)) + leaving * t * (1 - t) ** 2 + arriving * t * t * (t - 1)
