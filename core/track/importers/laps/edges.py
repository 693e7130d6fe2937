"""The line between a road's two edges, such as two rows of cones, and the road's width."""

from collections.abc import Iterator

import numpy as np
import shapely

from core.track.geometry.samples import Floats, distances_round, evenly, lengths
from core.track.importers.lines import Line, gap_of, run_of, size_of

_SAMPLES = 400
_WIDTHS = (1 / 2500, 1 / 10)  # of a road, as a share of its lap
_MOST_CONES = 600
_LEFT = ("blue", "left", "l")  # blue cones stand on the left


def between(one: Floats, other: Floats) -> Floats | None:
    """Rows of x, y and width along the first loop. None unless the two keep a road's width apart all the way round."""
    laps = [float(distances_round(edge)[-1]) for edge in (one, other)]
    if min(len(one), len(other)) < 3 or min(laps) <= 0.55 * max(laps):
        return None
    if max(gap_of(one) / laps[0], gap_of(other) / laps[1]) > 0.25:
        return None
    edges = [evenly(edge[:, :2], 4 * _SAMPLES) for edge in (one, other)]
    rings = [shapely.LinearRing(edge).simplify(laps[0] / 20_000) for edge in edges]
    for edge, ring in zip(edges, rings[::-1], strict=True):
        least, width, most = np.quantile(shapely.distance(shapely.points(edge[::16]), ring), [0.08, 0.5, 0.92])
        if not (_WIDTHS[0] < width / laps[0] < _WIDTHS[1] and least > 0.45 * width and most < 2 * width):
            return None
    near = edges[0][::4]
    far = _nearest(rings[1], near)
    # Where the road crosses itself, the nearest of the other edge belongs to the other branch.
    along = (np.roll(near, -1, axis=0) - np.roll(near, 1, axis=0)) @ (1, 1j)
    aside = np.sin(np.angle(((far - near) @ (1, 1j)) * along.conj()))
    if abs(np.sign(aside).mean()) < 0.8:
        return None  # two laps of one car, which change sides
    middle = ((near + far) / 2)[aside * np.sign(np.median(aside)) > 0.7]
    if len(middle) < _SAMPLES / 2:
        return None
    near, far = (_nearest(ring, middle) for ring in rings)
    square = lengths(near - far) > 0.7 * (lengths(near - middle) + lengths(far - middle))
    rows = np.column_stack([(near + far) / 2, lengths(near - far)])[square]
    return np.vstack([rows, rows[:1]])


def _nearest(ring: shapely.Geometry, points: Floats) -> Floats:
    return shapely.get_coordinates(shapely.shortest_line(shapely.points(points), ring))[1::2]


def halves(points: Floats) -> Iterator[tuple[Floats, Floats]]:
    """The ways in which one unlabelled list may hold two edges: by turns, or one after the other."""
    if len(points) < 24:
        return
    yield points[::2], points[1::2]
    marks = distances_round(points)[:-1]
    middle = np.flatnonzero((marks > 0.35 * marks[-1]) & (marks < 0.65 * marks[-1]) & (marks < marks[-2]))
    if len(middle):
        # The first edge ends near its own start, and the second starts near its own end.
        misses = lengths(points[middle] - points[0]) + lengths(points[middle + 1] - points[-1])
        last = middle[misses.argmin()]
        yield points[: last + 1], points[last + 1 :]


def between_rows(one: Line, other: Line) -> Floats | None:
    """As `between`, for rows of cones that may be listed in any order."""
    rows = [_in_order(line.points[:, :2]) for line in (one, other)]
    middle = between(*rows)
    if middle is None or np.array_equal(rows[0], one.points[:, :2]):
        return middle
    # The list gave no direction, so the labels have to.
    left = rows[any(word in other.tags.get("side", "").lower().replace("_", " ").split() for word in _LEFT)]
    aside = (_nearest(shapely.LinearRing(left), middle[:-1, :2]) - middle[:-1, :2]) @ (1, 1j)
    return middle if np.median(np.angle(aside / (np.diff(middle[:, :2] @ (1, 1j)) + 1e-12))) > 0 else middle[::-1]


def _in_order(points: Floats) -> Floats:
    """The shortest tour of the points, if that is clearly shorter than the order that they came in."""
    if not 8 <= len(points) <= _MOST_CONES or not size_of(points):
        return points
    apart = lengths(points[:, None] - points)
    tour = [0]
    for _ in points[1:]:
        choices = apart[tour[-1]].copy()
        choices[tour] = np.inf
        tour.append(int(choices.argmin()))
    order = np.array(tour)
    for _ in range(60):  # each round undoes the worst crossing
        after = np.roll(order, -1)
        steps = apart[order, after]
        gains = np.triu(steps[:, None] + steps - apart[np.ix_(order, order)] - apart[np.ix_(after, after)], 2)
        first, last = np.unravel_index(gains.argmax(), gains.shape)
        if gains[first, last] < 1e-9:
            break
        order[first + 1 : last + 1] = order[last:first:-1].copy()
    shorter = run_of(points[order]) + gap_of(points[order]) < 0.9 * (run_of(points) + gap_of(points))
    return points[order] if shorter else points
