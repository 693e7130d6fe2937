"""Undoes those of a line's crossings that are only slips of the pen."""

from itertools import pairwise

import numpy as np
import shapely

from core.track.geometry.samples import Floats, crossings
from core.track.importers.lines import size_of

_CURL = 0.015  # a loop that is a smaller share of the lap than this is a slip
_SLIVER = 0.012  # so is a stretch that crosses another and back, straying less than this share of the circuit's size


def keeping_right(loop: Floats) -> Floats:
    """Moved a hair to its right, so that a line that comes back along the very same road does not lie on itself."""
    moved = loop.copy()
    moved[:, :2] += (np.roll(loop, -1, axis=0) - np.roll(loop, 1, axis=0))[:, 1::-1] * (0.01, -0.01)
    return moved


def untangled(loop: Floats) -> Floats:
    for _ in range(60):
        found = crossings(loop)
        mended = _without_curl(loop, found)
        if mended is None:
            mended = _without_sliver(loop, found)
        if mended is None:
            break
        loop = mended
    return loop


def _without_curl(loop: Floats, found: list[tuple[int, int]]) -> Floats | None:
    keep = np.ones(len(loop), bool)
    for i, j in found:
        if j - i < _CURL * len(loop):
            keep[i + 1 : j + 1] = False
        elif j - i > (1 - _CURL) * len(loop):
            keep[: i + 1] = keep[j + 1 :] = False
    return None if keep.all() or keep.sum() < len(loop) / 2 else loop[keep]


def _without_sliver(loop: Floats, found: list[tuple[int, int]]) -> Floats | None:
    """Between two crossings the stretches trade places, so that each keeps to its own side."""
    size = size_of(loop)
    for (i, j), (k, m) in pairwise(found):
        low, high = sorted((j, m))
        if k > low:
            continue
        one = loop[i + 1 : k + 1]
        other = loop[low + 1 : high + 1]
        ends = [shapely.LineString(part[:, :2]) for part in (loop[i : k + 2], loop[low : high + 2])]
        if shapely.hausdorff_distance(ends[0], ends[1]) < _SLIVER * size and len(one) + len(other):
            way = 1 if j < m else -1
            return np.concatenate([loop[: i + 1], other[::way], loop[k + 1 : low + 1], one[::way], loop[high + 1 :]])
    return None
