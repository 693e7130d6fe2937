"""What a recorded line needs: wild fixes dropped, one lap taken from many, and its gaps found."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.track.geometry.samples import Floats, distances_round, lengths
from core.track.importers.lines import gap_of, is_closed, run_of, size_of

_SAME_ROAD = 0.015  # a later lap keeps within this share of the circuit's size
_SAME_ROAD_ROUGHLY = 0.05
_PROBES = 300
_LONGEST_LAP = 4000  # rows, of which 200 span the circuit
_FEWEST = 12  # a line of fewer points was typed, and each is meant
_FAR = 10  # times the size of the rest
_LONGEST_SPIKE = 10  # points


def without_strays(points: Floats) -> Floats:
    """Drops fixes that are plainly not on the lap: those far from all the rest, and leaps off the line and back."""
    if len(points) < _FEWEST:
        return points
    for _ in range(4):
        if (near := _near_the_rest(points)).all():
            break
        points = points[near]
    return points[~_spikes(points)]


def _near_the_rest(points: Floats) -> NDArray[np.bool_]:
    steps = lengths(np.diff(points, axis=0))
    leaps = steps > size_of(points) / 4
    runs = np.concatenate([[0], np.cumsum(leaps)])
    walked = np.bincount(runs[1:], steps * ~leaps)
    main = points[runs == walked.argmax()]
    near = lengths(points - main[0]) <= _FAR * size_of(main)
    if (
        len(np.unique(main, axis=0)) < 3
        or near.sum() < _FEWEST - 2
        or steps[~near[1:] & ~leaps].sum() > walked.max() / 2
    ):
        near[:] = True
    return np.asarray(near)


def _spikes(points: Floats) -> NDArray[np.bool_]:
    """Which points lie between a leap away and a leap back. The line is taken as a loop."""
    steps = lengths(np.roll(points, -1, axis=0) - points)
    moves = np.flatnonzero(steps)
    wild = np.zeros(len(points), bool)
    if len(moves) >= 30:
        leap = max(4 * float(np.quantile(steps[moves], 0.9)), size_of(points) / 50)
        leaps = np.flatnonzero(steps > leap)
        for away, back in zip(leaps[:2000], np.roll(leaps, -1), strict=False):
            between = np.arange(away + 1, back + 1 + len(points) * (back < away)) % len(points)
            across = float(lengths(points[(back + 1) % len(points)] - points[away]))
            if np.count_nonzero(steps[between]) <= _LONGEST_SPIKE and across < 0.4 * min(steps[away], steps[back]):
                # A sparse line's hairpin turns by small steps, and a wild fix or a run of them does not.
                wild[between] |= len(between) < 3 or not _is_a_turn(points[between], across)
    return np.asarray(wild)


def _is_a_turn(points: Floats, across: float) -> bool:
    chord = lengths(points[-1] - points[0])
    return bool(across / 4 < chord < run_of(points) / 1.15)


def gaps_in(loop: Floats) -> list[float]:
    """The lengths of the steps that are far longer than the rest and cut a bend, as where a signal was lost."""
    steps = np.diff(loop[:, :2] @ (1, 1j))
    steps = steps[steps != 0]
    if len(steps) < 30:
        return []
    long = np.abs(steps) > max(6 * float(np.quantile(np.abs(steps), 0.95)), size_of(loop) / 25)
    kinks = np.abs(np.angle(steps / np.roll(steps, 1), deg=True))
    return list(np.abs(steps[long & (np.minimum(kinks, np.roll(kinks, -1)) > 25)]))


def thinned(points: Floats, detail: int = 600) -> Floats:
    """Drops repeated points, and the scribble of a receiver that stands still."""
    least = size_of(points) / detail
    kept = [0]
    rows = points[:, :2].tolist()
    for index, row in enumerate(rows):
        if math.dist(row, rows[kept[-1]]) > least:
            kept.append(index)
    return points[kept]


def one_lap(points: Floats) -> tuple[Floats, float] | None:
    """One lap of a line that runs on past its start, and how many times it goes round. None if it does not."""
    for part in (*_busiest_parts(points), points):
        part = thinned(part)
        if (lap := _repeated_lap(part)) is not None:
            return lap, run_of(part) / run_of(lap)
    return None


def _resampled(points: Floats, most: int) -> tuple[Floats, Floats]:
    """Even steps along the line, and how far along each is."""
    marks = distances_round(points)[:-1]
    alongs = np.linspace(0, marks[-1], int(min(marks[-1] / size_of(points) * 200, most)))
    return np.column_stack([np.interp(alongs, marks, column) for column in points[:, :2].T]), alongs


def _busiest_parts(points: Floats) -> Iterator[Floats]:
    """A logger may have run on the drive to the circuit too. The laps are then a long stay in a small part of it."""
    line, _ = _resampled(points, 40_000)
    for reach in (size_of(points) / 6, size_of(points) / 25):
        cells, counts = np.unique(np.round(line / reach * 2) @ (1, 1j), return_counts=True)
        middle = cells[counts.argmax()] * reach / 2
        near = np.abs(points[:, :2] @ (1, 1j) - middle) < reach
        breaks = np.flatnonzero(np.diff(near)) + 1
        stays = [stay for stay, inside in zip(np.split(points, breaks), near[[0, *breaks]], strict=True) if inside]
        stay = max(stays, key=len, default=points[:1])
        # The scribble of a receiver that stands still is long for its size too, but not for the whole line.
        if len(stay) > 50 and run_of(thinned(stay, 30)) > max(5 * size_of(stay), run_of(thinned(points)) / 8):
            yield stay


def _repeated_lap(points: Floats) -> Floats | None:
    line, alongs = _resampled(points, 40_000)
    returns = _returns(line, _SAME_ROAD)
    laps = _usual(returns)
    rough = _usual(_returns(line, _SAME_ROAD_ROUGHLY))
    if len(rough) > max(_PROBES / 3, len(laps)) and (not laps or rough[0][1] < 0.7 * laps[0][1]):
        returns = laps = rough  # a poor receiver's laps meet only now and then
    if len(returns) < (_PROBES // 4 if is_closed(points) else 3):
        return None
    laps = laps[min(1, len(laps) - 1) :]  # at the first, the way in may not quite have joined the road
    start, period = laps[0]
    if period < len(line) / 2 and len(returns) < _PROBES / 4:
        return None  # two stretches run side by side
    if len(line) > 2.9 * period:  # the most ordinary lap is not one through the pits
        start, period = min(laps[:: 1 + len(laps) // 24], key=lambda lap: _oddness(line, *lap))
    inside = alongs[start : start + period]
    marks = distances_round(points)[:-1]
    kept = np.union1d(inside[[0, -1]], marks[(marks > inside[0]) & (marks < inside[-1])])
    lap = np.column_stack([np.interp(kept, marks, column) for column in points.T])
    return np.roll(lap, -int(lengths(lap[:, :2] - line[laps[0][0]]).argmin()), axis=0)


def _returns(line: Floats, near: float) -> list[tuple[int, int]]:
    """For rows all along the line, after how many rows it comes by again in the same direction, if it does."""
    size = size_of(line)
    rows = np.arange(len(line))
    ahead = line[np.minimum(rows + 6, len(line) - 1)] - line[np.maximum(rows - 6, 0)]
    ahead /= np.maximum(lengths(ahead), 1e-300)[:, None]
    returns = []
    for probe in np.linspace(0, len(line) - 1, _PROBES).astype(int).tolist():
        onward = slice(probe, probe + _LONGEST_LAP)
        apart = lengths(line[onward] - line[probe])
        again = (apart < near * size) & (ahead[onward] @ ahead[probe] > 0.85)
        again &= np.maximum.accumulate(apart) > size / 4
        if again.any():
            first = int(again.argmax())
            returns.append((probe, first + int(apart[first : first + 20].argmin())))
    return returns


def _usual(returns: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Those whose length is that of most."""
    periods = sorted(period for _, period in returns)
    return [(probe, period) for probe, period in returns if abs(period / periods[len(periods) // 2] - 1) <= 0.05]


def _oddness(line: Floats, start: int, period: int) -> float:
    """How far this lap strays from where most laps go, and from its own start at the end."""
    spots = line[start : start + period : 1 + period // 100, None]
    others = [line[first : first + period] for first in range(0, len(line) - period, period)][:12]
    astray = np.median([lengths(spots - other).min(axis=1) for other in others], axis=0).max()
    return float(astray + gap_of(line[start : start + period]))
