"""From a dense closed line to a circuit with few handles, and a start line where the grid has room."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from core.track.checks.overlaps import overlaps
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.curve import between, tangents
from core.track.geometry.grid import MAX_CARS, STANDARD_CAR, grid_boxes
from core.track.geometry.road import road_of
from core.track.geometry.samples import Floats, lengths, sampled

_RUN_UP = 10  # units ahead of the line that should be straight
_TRIES = 12


def blurred(loop: Floats, spread: float) -> Floats:
    """Each row becomes a mean of its neighbours, weighted by a bell that is `spread` rows wide."""
    bell = np.exp(-2 * (np.pi * spread * np.fft.rfftfreq(len(loop))) ** 2)
    return np.fft.irfft((np.fft.rfft(loop, axis=0).T * bell).T, len(loop), axis=0)


def fitted(loop: Floats, tolerance: float) -> tuple[RoadPoint, ...]:
    """A few of these evenly spaced rows of x, y and width, whose curve keeps within the tolerance of them all."""
    count = len(loop)
    corners = shapely.get_coordinates(shapely.simplify(shapely.LinearRing(loop[:, :2]), 8 * tolerance))
    chosen = sorted({int(np.argmin(lengths(loop[:, :2] - corner))) for corner in corners})
    if len(chosen) < 3:
        chosen = [0, count // 3, 2 * count // 3]
    while True:
        misses = [_miss(loop, chosen, span) for span in range(len(chosen))]
        # A new handle changes the neighbouring spans too, so each round mends only the worst of them.
        extra = {
            row
            for span, (miss, row) in enumerate(misses)
            if miss > tolerance and miss >= max(misses[span - 1][0], misses[(span + 1) % len(misses)][0])
        }
        if not extra:
            break
        chosen = sorted({*chosen, *extra})
    for row in list(chosen):
        span = chosen.index(row)
        fewer = [other for other in chosen if other != row]
        if len(fewer) >= 4 and all(_miss(loop, fewer, span + step)[0] <= tolerance for step in (-1, -2, 0)):
            chosen = fewer
    rows = [RoadPoint(round(x, 2) + 0.0, round(y, 2) + 0.0, round(width, 1)) for x, y, width in loop[chosen].tolist()]
    return tuple(point for index, point in enumerate(rows) if point[:2] != rows[index - 1][:2])


def _miss(loop: Floats, chosen: list[int], span: int) -> tuple[float, int]:
    """How far the curve between two handles strays from the rows between them, and where to add one."""
    picks = [chosen[(span + step) % len(chosen)] for step in (-1, 0, 1, 2)]
    rows = np.arange(picks[1] + 1, picks[2] + len(loop) * (picks[2] < picks[1])) % len(loop)
    if not len(rows):
        return 0.0, picks[1]
    curve = _span(loop[picks])
    starts = curve[:-1]
    steps = np.diff(curve, axis=0)
    offsets = loop[rows][:, None] - starts
    shares = (offsets[..., :2] * steps[:, :2]).sum(axis=2) / np.maximum(lengths(steps) ** 2, 1e-12)
    apart = offsets - steps * shares.clip(0, 1)[..., None]
    misses = (lengths(apart) + np.abs(apart[..., 2]) / 2).min(axis=1)
    # Handles that crowd each other make kinks, so keep clear of the ends.
    edge = len(rows) // 5
    return float(misses.max()), int(rows[min(max(int(misses.argmax()), edge), len(rows) - 1 - edge)])


def _span(four: Floats) -> Floats:
    """The middle span of the curve that `CentreLine` draws through four handles."""
    roots = np.sqrt(np.maximum(lengths(np.diff(four, axis=0)), 1e-9))
    return between(four[1], four[2], *tangents(list(four), list(roots)), np.linspace(0, 1, 17)[:, None])


def with_best_start(circuit: Circuit, size: tuple[float, float] = STANDARD_CAR, *, keep: bool = False) -> Circuit:
    """Puts the line on a straight with a full grid. With `keep`, a good straight near the present line wins."""
    best = circuit
    most = -1
    for start, _ in zip(_starts(circuit, keep), range(_TRIES), strict=False):
        tried = replace(circuit, start=start)
        if (boxes := len(grid_boxes(road_of(tried), size))) > most:
            best = tried
            most = boxes
        if most == MAX_CARS:
            break
    return best


def _starts(circuit: Circuit, keep: bool) -> Iterator[float]:
    """Best first."""
    line = CentreLine(circuit)
    points, widths, step = sampled(line, 1.0, 20_000)
    ahead = np.roll(points, -1, axis=0) - points
    turns = np.abs(np.angle((ahead @ (1, 1j)) / (np.roll(ahead, 1, axis=0) @ (1, 1j) + 1e-12), deg=True))
    trouble = turns + 2 * (np.median(widths) - widths).clip(0)
    for crossing in overlaps(road_of(circuit)):
        trouble[lengths(points - crossing.at) < crossing.radius] += 2
    grid = 16 if np.median(widths) >= 5 else 20 if np.median(widths) >= 3.5 else 32  # three abreast, two, or one
    near = sum(np.roll(trouble, shift) * (0.25 if shift < -_RUN_UP / 2 else 1) for shift in range(-_RUN_UP, grid))
    alongs = np.arange(len(points)) * step
    # Among straight places, prefer the middle of a long straight, or else the place where the line was.
    cost = near + 10 * blurred(trouble, 20)
    if keep:
        cost = np.maximum(near, 10) + (np.minimum(alongs, line.length - alongs) / 2).clip(0, 25) + cost / 100
    given: list[float] = []
    for along in alongs[np.argsort(cost, kind="stable")].tolist():
        if all(abs(along - other) > _RUN_UP for other in given):
            given.append(along)
            yield float(round((along + circuit.start) % line.length))
