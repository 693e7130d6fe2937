"""A quick proof that most of a road is easy to pass, which leaves the exact searches only a few places to look at.

A disc is moved along narrow lanes, and from one lane to the next. Where it gets through, so does anything inside it.
"""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import Floats, lengths, sampled

_STEP = 0.8
_LANE = 0.6
_MOST_LANES = 12  # on each side of the middle one
_LONGEST_HOP = 1.0  # the outside lanes of a sharp bend are broken, since their places lie further apart than this
_SPARE = 0.03  # the exact searches round their outlines by less than this
_OVERLAP = 60  # units of a second lap, since the way into a lane may lie before the start line


@lru_cache(maxsize=16)
def doubtful_places(road: Road, route: Route, diameter: float) -> Floats:
    """Rows of x and y on the centre line. From each to the next, a disc of this diameter surely has a way."""
    line = route.line
    points, widths, step = sampled(line, _STEP, 40_000)
    # With this much room at both ends of a hop, the disc has room all the way.
    room = math.hypot(diameter, _LONGEST_HOP) / 2 + _SPARE
    lanes = min(_MOST_LANES, max(0, int((widths.max() / 2 - room) / _LANE)))
    offsets = np.arange(-lanes, lanes + 1) * _LANE
    ahead = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0) if line.closed else np.gradient(points, axis=0)
    left = ahead[:, ::-1] * (-1, 1) / np.maximum(lengths(ahead), 1e-9)[:, None]
    places = points[:, None] + left[:, None] * offsets[:, None]  # by step and lane

    free = shapely.contains_xy(route.asphalt.buffer(-room), places[..., 0], places[..., 1])
    if not line.closed:  # nothing has to get past the ends of a stage
        ends = math.ceil(room / step)
        free[:ends] = free[-ends:] = True
    free &= np.abs(offsets) + room <= widths[:, None] / 2
    blocked = np.zeros(free.sum(), bool)
    blocked[road.solid_tree.query(shapely.points(places[free]), "dwithin", room)[0]] = True
    free[free] = ~blocked
    joined = lengths(places - np.roll(places, 1, axis=0)) <= _LONGEST_HOP
    steps = np.arange(len(points) + line.closed * math.ceil(_OVERLAP / step)) % len(points)
    return np.asarray(points[steps[_dead_ends(free[steps], joined[steps])]])


def _dead_ends(free: NDArray[np.bool_], joined: NDArray[np.bool_]) -> list[int]:
    """The steps that no lane leads to. The way begins afresh at each."""
    bits = 1 << np.arange(free.shape[1])  # a set of lanes is a number, with a bit for each
    found = []
    reached = 0
    for step, (lanes, onward) in enumerate(zip((free @ bits).tolist(), (joined @ bits).tolist(), strict=True)):
        reached = reached & onward & lanes if step else lanes
        if not reached:
            found.append(step)
            reached = lanes
        while (wider := (reached | reached << 1 | reached >> 1) & lanes) != reached:
            reached = wider
    return found
