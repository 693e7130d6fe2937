"""A quick proof that most of a road is easy to pass, which leaves the exact searches only a few places to look at.

A disc is moved along narrow lanes, and from one lane to the next. Where it gets through, so does anything inside it.
"""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from core.plane import EPS
from core.track.caching import track_cache
from core.track.circuit import RADII
from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import Floats, lengths, sampled

_STEP = 0.8
_LANE = 0.6
_MOST_LANES = 12  # on each side of the middle one
_LONGEST_HOP = 1.0  # the outside lanes of a sharp bend are broken, since their places lie further apart than this
_SHARPEST = 0.1  # radians in one hop, so that the discs at the ends of a row go all but straight
_SPARE = 0.03  # the exact searches round their outlines by less than this
_OVERLAP = 60  # units of a second lap, since the way into a lane may lie before the start line


def doubtful_for_car(road: Road, route: Route, size: tuple[float, float]) -> Floats:
    """`doubtful_places` for a car that always faces along the road, covered by a row of discs."""
    length, width = size
    count = max(1, round(length / width))
    middles = tuple((index + 0.5) * length / count - length / 2 for index in range(count))
    return doubtful_places(road, route, math.hypot(length / count, width), middles)


@track_cache(maxsize=16)
def doubtful_places(road: Road, route: Route, diameter: float, row: tuple[float, ...] = (0.0,)) -> Floats:
    """Rows of x and y on the centre line. From each to the next, a disc of this diameter surely has a way.

    So has a whole `row` of discs, whose middles lie these distances ahead of a place in a lane.
    """
    line = route.line
    points, widths, step = sampled(line, _STEP, 40_000)
    # With this much room at both ends of a hop, the disc has room all the way.
    room = math.hypot(diameter, _LONGEST_HOP) / 2 + _SPARE
    lanes = min(_MOST_LANES, max(0, int((widths.max() / 2 - room) / _LANE)))
    offsets = np.arange(-lanes, lanes + 1) * _LANE
    ahead = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0) if line.closed else np.gradient(points, axis=0)
    ahead /= np.maximum(lengths(ahead), 1e-9)[:, None]
    facing = ahead[:, 0] + 1j * ahead[:, 1]
    middles = points[:, 0] + 1j * points[:, 1]
    places = middles[:, None] + facing[:, None] * np.add.outer(row, 1j * offsets)[:, None]  # by disc, step and lane

    free = np.abs(offsets) + room <= widths[:, None] / 2
    free &= _clear_of_solids(road, places, room)
    inside = np.zeros_like(free)
    tried = places[:, free]
    inside[free] = shapely.contains_xy(route.asphalt.buffer(-room), tried.real, tried.imag).all(axis=0)
    if not line.closed:  # nothing has to get past the ends of a stage
        ends = math.ceil(room / step)
        inside[:ends] = inside[-ends:] = True
    free &= inside
    joined = (np.abs(places - np.roll(places, 1, axis=1)) <= _LONGEST_HOP).all(axis=0)
    if len(row) > 1:
        joined &= (np.abs(facing - np.roll(facing, 1)) <= _SHARPEST)[:, None]
    steps = np.arange(len(points) + line.closed * math.ceil(_OVERLAP / step)) % len(points)
    return np.asarray(points[steps[_dead_ends(free[steps], joined[steps])]])


def _clear_of_solids(road: Road, places: NDArray[np.complex128], room: float) -> NDArray[np.bool_]:
    """By step and lane, whether every disc has this much room from the solid objects."""
    corners = np.concatenate([places[0, :, [0, -1]], places[-1, :, [0, -1]]])
    low = corners.real.min(axis=0) - room, corners.imag.min(axis=0) - room
    high = corners.real.max(axis=0) + room, corners.imag.max(axis=0) + room
    step, solid = road.solid_tree.query(shapely.box(*low, *high))
    centres, radii = road.solid_circles
    clear = np.ones(places.shape[1:], bool)
    for disc in places:
        pair, lane = np.nonzero(np.abs(disc[step] - (centres @ (1, 1j))[solid, None]) <= radii[solid, None] + room)
        # A tire stack is as good as its circle. Anything larger is measured.
        touching = radii[solid[pair]] <= RADII["tire-stack"] + EPS
        larger = pair[~touching]
        at = disc[step[larger], lane[~touching]]
        touching[~touching] = shapely.dwithin(
            road.solid_tree.geometries[solid[larger]], shapely.points(at.real, at.imag), room
        )
        clear[step[pair[touching]], lane[touching]] = False
    return clear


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
