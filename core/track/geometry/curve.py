"""The centripetal Catmull-Rom curve of a smooth road."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]  # x, y and width


def step_lengths(rows: Rows) -> Rows:
    """The distance from each row to the next."""
    across, up = np.diff(rows[:, :2], axis=0).T.tolist()
    return np.array(list(map(math.hypot, across, up)), dtype=float)


class Curve(NamedTuple):
    """A line through some points, from end to end."""

    rows: Rows
    point_rows: list[int]  # the index of each point's row
    lengths: Rows  # from each row to the next
    padded: Rows = np.empty((0, 3))  # if it is smooth: its points, with one more before them and one or two after


_NO_CURVE = Curve(np.zeros((1, 3)), [0], np.empty(0))


def straights_through(points: Rows, closed: bool) -> Curve:
    rows = np.vstack([points, points[:1]]) if closed else points
    return Curve(rows, list(range(len(points))), step_lengths(rows))


def curve_through(points: Rows, closed: bool, like: Curve | None = None) -> Curve:
    """In steps of about a unit. The spans at either end that it shares with `like` are copied, to save time."""
    if closed:
        padded = np.concatenate([points[-1:], points, points[:2]])
    else:
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    if like is None or not len(like.padded):
        like = _NO_CURVE
    head = _shared_spans(padded, like.padded)
    tail = _shared_spans(padded[head:][::-1], like.padded[head:][::-1])
    first = like.point_rows[head]
    last = like.point_rows[-1 - tail]
    fresh, firsts = _spans_along(padded[head : len(padded) - tail])
    rows = np.concatenate([like.rows[:first], fresh, like.rows[last:-1], padded[-2:-1]])
    lengths = step_lengths(rows[first : first + len(fresh) + 1])
    gained = first + len(fresh) - last
    point_rows = [*like.point_rows[:head], *(firsts[:-1] + first).tolist()]
    point_rows += [row + gained for row in like.point_rows[-1 - tail :]]
    return Curve(rows, point_rows, np.concatenate([like.lengths[:first], lengths, like.lengths[last:]]), padded)


def _shared_spans(padded: Rows, other: Rows) -> int:
    """How many two curves begin with alike. Each hangs on four points."""
    count = min(len(padded), len(other))
    unlike = np.flatnonzero(padded[:count] != other[:count])
    return max(0, (int(unlike[0]) // 3 if len(unlike) else count) - 3)


def _spans_along(padded: Rows) -> tuple[Rows, NDArray[np.int_]]:
    """The rows from the second point up to the last but one, and the index among them of each of those points."""
    four = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]  # each span's ends, and the points before and after
    root = np.sqrt(np.maximum(step_lengths(padded), 1e-12))[:, None]
    roots = root[:-2], root[1:-1], root[2:]
    leaving, arriving = tangents(four, roots)
    counts = np.ceil(roots[1] * roots[1] * 1.2).ravel().clip(1, 100).astype(int)  # of rows in each span
    firsts = np.concatenate([[0], np.cumsum(counts)])
    span = np.repeat(np.arange(len(counts)), counts)  # of each row
    t = ((np.arange(len(span)) - firsts[span]) * (1 / counts[span]))[:, None]
    return between(four[1][span], four[2][span], leaving[span], arriving[span], t), firsts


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
