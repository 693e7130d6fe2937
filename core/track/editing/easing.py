"""Makes room for a road that is far wider than the real one, as a map maker would: close stretches are narrowed a
little and pushed apart, and the push is spread along the road so that every bend keeps its character."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from core.track.editing.fitting import blurred
from core.track.geometry.samples import Floats, crossings, distances_round, lengths

_NEIGHBOURS = 1.7  # rows that are fewer clearances apart than this, along the road, may be as close as they like
_JUNCTION = 1.5  # the branches of a crossing are clear of each other this many clearances from it
ROUNDS = 40
_PUSHES = 4  # in a round, between searches for close rows
_SLACK = 0.15


class Eased(NamedTuple):
    rows: Floats  # x, y, width
    origins: Floats  # where each row would lie if it had not been pushed, at the same scale
    scale: float  # by which all was shrunk, to keep the lap's length


class _Pairs(NamedTuple):
    first: NDArray[np.intp]
    second: NDArray[np.intp]
    need: Floats


def eased(rows: Floats, verge: float, narrowest: Floats, furthest: float) -> Eased | None:
    """Rows are evenly spaced. None if a verge between all stretches would take moving some row too far."""
    origins = rows[:, :2]
    length = distances_round(rows)[-1]
    step = length / len(rows)
    widths = _narrowed(origins, rows[:, 2], narrowest, verge, step)
    points = origins
    scale = 1.0
    for done in range(ROUNDS):
        if (pushed := pushed_apart(points, widths + verge, step, done)) is None:
            return Eased(np.column_stack([points, widths]), origins * scale, scale)
        points = pushed
        shrink = length / distances_round(points)[-1]
        points, scale = points * shrink, scale * shrink
        if lengths(points - origins * scale).max() > furthest * scale:
            break
    return None


def pushed_apart(points: Floats, clearances: Floats, step: float, done: int) -> Floats | None:
    """The points after one more round of easing, or None if none is too close. Later rounds spread the push less."""
    pairs = _close_pairs(points, clearances, step)
    if (pairs.need - lengths(points[pairs.first] - points[pairs.second])).max(initial=0.0) < _SLACK:
        return None
    spread = float(clearances[clearances > 0].mean()) / step
    for _ in range(_PUSHES):
        push = _push(points, pairs)
        points = points + 0.5 * blurred(push, spread * max(1.5 - done / 8, 0.5)) + 0.25 * blurred(push, spread * 0.4)
    return points


def _narrowed(points: Floats, widths: Floats, narrowest: Floats, verge: float, step: float) -> Floats:
    pairs = _close_pairs(points, widths + verge, step)
    short = np.zeros(len(points))
    np.maximum.at(short, pairs.first, pairs.need - lengths(points[pairs.first] - points[pairs.second]))
    # Pushing alone takes care of a little, and a road whose width keeps changing looks restless.
    spare = widths - narrowest
    reach = round(float(widths.mean()) / step)
    tight = short > np.maximum(spare, 0.4 * widths)
    tight = np.any([np.roll(tight, shift) for shift in range(-2 * reach, 2 * reach + 1)], axis=0)
    return np.asarray(widths - spare * blurred(tight.astype(float), reach).clip(0, 1))


def _close_pairs(points: Floats, clearances: Floats, step: float) -> _Pairs:
    """Every pair both ways round, with how far apart it should be."""
    count = len(points)
    spots = np.asarray(shapely.points(points))
    reach = 1.3 * clearances.max()
    boxes = np.asarray(shapely.box(*(points - reach).T, *(points + reach).T))
    first, second = shapely.STRtree(spots).query(boxes)

    def between(rows: NDArray[np.intp], others: NDArray[np.intp] | float) -> Floats:
        return np.asarray(np.abs((rows - others + count / 2) % count - count / 2) * step)

    need = (clearances[first] + clearances[second]) / 2
    far = between(first, second) > _NEIGHBOURS * need
    first = first[far]
    second = second[far]
    need = need[far]
    is_road = (clearances != 0) & (np.roll(clearances, -1) != 0)  # rows with no width only string lines together
    for i, j in (pair for pair in crossings(points) if is_road[list(pair)].all()):
        for a, b in ((i + 0.5, j + 0.5), (j + 0.5, i + 0.5)):
            out = np.maximum(between(first, a), between(second, b))
            need = np.minimum(need, (out - 2 * step) / _JUNCTION)
    return _Pairs(first, second, need)


def _push(points: Floats, pairs: _Pairs) -> Floats:
    apart = points[pairs.first] - points[pairs.second]
    distance = lengths(apart)
    short = (pairs.need + _SLACK - distance).clip(0)
    forces = apart * (short**2 / np.maximum(distance, 1e-9))[:, None]
    weights = np.bincount(pairs.first, short, len(points)) + 1e-9
    return np.column_stack([np.bincount(pairs.first, force, len(points)) / weights for force in forces.T])
