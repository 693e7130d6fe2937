"""The centripetal Catmull-Rom curve of a smooth road. Each function takes one span's rows, or many spans' at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]  # x, y and width


def tangents(four: Sequence[Rows], roots: Sequence[Rows | float]) -> tuple[Rows, Rows]:
    """At the two ends of the middle span. `roots` are the square roots of the three spans' lengths.

    They hold no width, so that a road never swells beyond the widths that it was given.
    """
    (p0, p1, p2, p3) = (point * (1, 1, 0) for point in four)
    (d0, d1, d2) = roots
    leaving = ((p1 - p0) / d0 - (p2 - p0) / (d0 + d1) + (p2 - p1) / d1) * d1
    arriving = ((p2 - p1) / d1 - (p3 - p1) / (d1 + d2) + (p3 - p2) / d2) * d1
    return leaving, arriving


def between(start: Rows, end: Rows, leaving: Rows, arriving: Rows, t: Rows) -> Rows:
    """`t` is a column of shares of the way."""
    return start + (end - start) * (t * t * (3 - 2 * t)) + leaving * t * (1 - t) ** 2 + arriving * t * t * (t - 1)
