"""Where a road lies on itself: level crossings, folded hairpins, and stretches that run into each other."""

from collections import defaultdict
from typing import Literal, NamedTuple

import numpy as np
import shapely

from core.plane import Vec
from core.track.caching import track_cache
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.road import Road
from core.track.geometry.samples import Samples, lengths, sampled

_MOST_SAMPLES = 3000
_BATCH = 64  # samples
_GRAZE = 0.02
_FAR_OFF = 1e6
_LONGEST_CROSSING = 8  # road widths; a straight crossing of about 15 degrees
_FOLD = 6  # road widths of lap that cutting a hairpin may save, and still be only a tight hairpin

Run = tuple[int, int, int]  # a sample, and the first and last of a run of samples that it overlaps, counted on from it


class Overlap(NamedTuple):
    kind: Literal["crossing", "fold", "merge"]
    at: Vec
    radius: float
    saves: float  # by cutting across here, in road widths


def overlaps(road: Road) -> tuple[Overlap, ...]:
    """Those of the main road."""
    return overlaps_of(road.line)


@track_cache(maxsize=64)
def overlaps_of(line: CentreLine) -> tuple[Overlap, ...]:
    samples = sampled(line, float(line.rows[:, 2].min()) / 4, _MOST_SAMPLES)
    if not line.closed:
        samples = _with_way_back(samples)
    count = len(samples.points)
    found = []
    for runs in _clusters(_runs(samples), count):
        if any(first == 0 for _, first, _ in runs):
            found += _folds(samples, runs)
        elif all(last < count - 1 for *_, last in runs):
            found.append(_meeting(samples, runs))
    # Each meeting shows up once from either stretch.
    kept: list[Overlap] = []
    for overlap in sorted(found, key=lambda overlap: (overlap.kind == "crossing", -overlap.saves)):
        if all((overlap.at - other.at).length > max(overlap.radius, other.radius) / 2 for other in kept):
            kept.append(overlap)
    return tuple(kept)


def _with_way_back(samples: Samples) -> Samples:
    """An open line made into a loop, by as many samples again that have no width and lie far from everything."""
    count = len(samples.points)
    far_off = np.column_stack([np.arange(count) * _FAR_OFF / count, np.full(count, _FAR_OFF)])
    return Samples(np.vstack([samples.points, far_off]), np.append(samples.widths, np.zeros(count)), samples.step)


def _runs(samples: Samples) -> list[list[Run]]:
    """For each sample. A batch of them is compared with only those samples that lie in the box round it."""
    count = len(samples.points)
    x, y, half = (column.astype(np.float32) for column in (*samples.points.T, samples.widths / 2))
    reach = 2 * half.max() + 1
    runs: list[list[Run]] = [[] for _ in range(count)]
    for start in range(0, count, _BATCH):
        own = np.arange(start, min(start + _BATCH, count))[:, None]
        within = [(axis > axis[own].min() - reach) & (axis < axis[own].max() + reach) for axis in (x, y)]
        others = np.flatnonzero(within[0] & within[1])
        near = (x[others] - x[own]) ** 2 + (y[others] - y[own]) ** 2 < (half[others] + (half[own] - _GRAZE)) ** 2
        rows, columns = np.nonzero(near)
        rows += start
        # One number for each pair, so that those of a run are consecutive, and no run goes on into the next sample's.
        pairs = np.sort(rows * (count + 1) + (others[columns] - rows) % count)
        firsts = pairs[np.diff(pairs, prepend=-2) > 1]
        lasts = pairs[np.diff(pairs, append=pairs[-1:] + 2) > 1]
        for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
            row, on = divmod(first, count + 1)
            runs[row].append((row, on, on + last - first))
    return runs


def _clusters(rows: list[list[Run]], count: int) -> list[list[Run]]:
    """Runs that touch from one sample to the next belong to the same overlap."""
    leader = {run: run for row in rows for run in row}

    def find(run: Run) -> Run:
        while leader[run] != run:
            leader[run] = leader[leader[run]]
            run = leader[run]
        return run

    for row in range(count):
        for before in rows[row - 1]:
            for run in rows[row]:
                if run[1] <= before[2] and run[2] >= before[1] - 2:
                    leader[find(run)] = find(before)
    clusters = defaultdict(list)
    for run in leader:
        clusters[find(run)].append(run)
    return list(clusters.values())


def _folds(samples: Samples, runs: list[Run]) -> list[Overlap]:
    """The road always overlaps itself a little way on. In a hairpin with no infield, it does so much further on."""
    count = len(samples.points)
    folds = list[Overlap]()
    for row, _, last in sorted((run for run in runs if samples.widths[run[0]]), key=lambda run: -run[2]):
        width = max(samples.widths[row], samples.widths[(row + last) % count])
        saves = float(min(last, count // 2) * samples.step / width)
        at = Vec(*samples.points[row].tolist())
        if saves > _FOLD and all((at - fold.at).length > fold.radius for fold in folds):
            middle = Vec(*samples.points[(row + min(last, count // 2) // 4) % count].tolist())
            folds.append(Overlap("fold", middle, float(saves / 4 + 1) * float(width), saves))
    return folds


def _meeting(samples: Samples, runs: list[Run]) -> Overlap:
    count = len(samples.points)
    own = _span({row for row, _, _ in runs}, count)
    other = _span({(row + on) % count for row, first, last in runs for on in range(first, last + 1)}, count)
    own, other = ([index for index in span if samples.widths[index]] for span in (own, other))
    points = samples.points[own + other]
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    width = float(samples.widths[own + other].max())
    sides = [_side(samples, other, end) for end in (own[0], own[-1])]
    crossing = sides[0] != sides[1] and len(own) * samples.step <= _LONGEST_CROSSING * width + 2 * samples.step
    saves = min(runs[0][1], count - runs[0][1]) * samples.step / width
    radius = max(float(lengths(points - middle).max()), width)
    return Overlap("crossing" if crossing else "merge", Vec(*middle.tolist()), radius, saves)


def _span(indexes: set[int], count: int) -> list[int]:
    """These neighbours in racing order, with one more at each end."""
    first = next((index for index in indexes if (index - 1) % count not in indexes), 0)
    return [(first + step) % count for step in range(-1, len(indexes) + 1)]


def _side(samples: Samples, stretch: list[int], index: int) -> bool:
    line = shapely.linestrings(samples.points[stretch])
    point = samples.points[index]
    along = shapely.line_locate_point(line, shapely.points(point))
    near = np.array([max(along - samples.step / 4, 0), along, along + samples.step / 4])
    before, foot, after = shapely.get_coordinates(shapely.line_interpolate_point(line, near))
    (dx, dy) = after - before
    (x, y) = point - foot
    return bool(dx * y - dy * x > 0)
