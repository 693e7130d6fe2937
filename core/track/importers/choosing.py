"""Finds the circuit among a file's lines: joins pieces that meet, picks the likeliest, and takes one lap of it."""

import math

import numpy as np

from core.track.geometry.samples import Floats, distances_round, lengths
from core.track.importers.lines import Line

_MOST_PIECES = 1000
_MEET = 0.01  # ends meet within this share of the size of what they belong to
_SAME_ROAD = 0.015  # a later lap keeps within this share of the circuit's size


def size_of(points: Floats) -> float:
    return float(lengths(np.ptp(points[:, :2], axis=0)))


def run_of(points: Floats) -> float:
    """The length from the first point to the last."""
    return float(distances_round(points)[-2])


def gap_of(points: Floats) -> float:
    return float(lengths(points[0] - points[-1]))


def likeliest(lines: list[Line]) -> tuple[Line, int]:
    """The line that is most like a circuit, and how many others there were."""
    lines = _joined([line for line in lines if len(line.points)])
    best = max(lines, key=lambda line: (run_of(line.points) - 1.5 * gap_of(line.points)) * line.likelihood)
    return best, len(lines) - 1


def _is_closed(points: Floats) -> bool:
    return gap_of(points) <= _MEET * size_of(points)


def _whole(pieces: list[Line]) -> Line:
    return max(pieces, key=lambda line: line.likelihood)._replace(points=np.concatenate([p.points for p in pieces]))


def _joined(lines: list[Line]) -> list[Line]:
    closed = []
    runs = list[list[Line]]()
    for line in lines:
        if _is_closed(line.points):
            closed.append(line)
        elif (
            runs
            and (runs[-1][-1].points[-1] == line.points[0]).all()
            and (runs[-1][0].points[0] != line.points[0]).any()
        ):
            runs[-1].append(line)
        else:
            runs.append([line])
    pieces = sorted(map(_whole, runs), key=lambda line: -run_of(line.points))[:_MOST_PIECES]
    ends = np.array([[piece.points[0, :2], piece.points[-1, :2]] for piece in pieces])
    free = np.ones(len(pieces), bool)
    for first in range(len(pieces)):
        if free[first]:
            free[first] = False
            closed.append(_chain(pieces[first], pieces, ends, free))
    return closed


def _chain(first: Line, pieces: list[Line], ends: Floats, free: Floats) -> Line:
    """Grows a line at its end, then at its start, until it closes. Takes what it uses from `free`."""
    line = first
    for _ in ("end", "start"):
        while not _is_closed(line.points):
            apart = np.where(free[:, None], lengths(ends - line.points[-1, :2]), np.inf)
            reach = min(_MEET * size_of(line.points), 2 * apart.min() + 1e-12)
            near = np.argwhere(apart <= reach).tolist()
            if not near:
                break
            # At a fork, such as the way into the pit lane, the road is the branch that goes straight on.
            ways = [(index, pieces[index].points[:: -1 if end else 1]) for index, end in near]
            onward = -_leaving(line.points[::-1])
            index, points = max(ways, key=lambda way: float(_leaving(way[1]) @ onward))
            free[index] = False
            line = _whole([line, pieces[index]._replace(points=points)])
        line = line._replace(points=line.points[::-1])
    return line


def _leaving(points: Floats) -> Floats:
    steps = points[:, :2] - points[0, :2]
    step = steps[np.argmax(lengths(steps) > size_of(points) / 20)]
    return np.asarray(step / max(float(lengths(step)), 1e-300))


def thinned(points: Floats) -> Floats:
    """Drops repeated points, and the scribble of a receiver that stands still."""
    least = size_of(points) / 600
    kept = [0]
    rows = points[:, :2].tolist()
    for index, row in enumerate(rows):
        if math.dist(row, rows[kept[-1]]) > least:
            kept.append(index)
    return points[kept]


def one_lap(points: Floats) -> Floats | None:
    """A recording often runs on past its start, or round several times. None if this line does neither."""
    size = size_of(points)
    marks = distances_round(points)[:-1]
    alongs = np.linspace(0, marks[-1], int(min(marks[-1] / size * 200, 40_000)))
    line = np.column_stack([np.interp(alongs, marks, column) for column in points[:, :2].T])
    ahead = line[np.minimum(np.arange(len(line)) + 6, len(line) - 1)] - line[np.maximum(np.arange(len(line)) - 6, 0)]
    ahead /= np.maximum(lengths(ahead), 1e-300)[:, None]
    probes = np.linspace(0, len(line) - 1, 300).astype(int).tolist()
    returns = []
    for probe in probes:
        apart = lengths(line[probe:] - line[probe])
        again = (apart < _SAME_ROAD * size) & (ahead[probe:] @ ahead[probe] > 0.85)
        again &= np.maximum.accumulate(apart) > size / 4
        if again.any():
            first = int(again.argmax())
            returns.append((probe, first + int(apart[first : first + 10].argmin())))
    if len(returns) < (len(probes) // 4 if _is_closed(points) else 3):
        return None
    usual = sorted(period for _, period in returns)[len(returns) // 2]
    alike = [(probe, period) for probe, period in returns if abs(period - usual) <= usual / 20]
    start, period = alike[min(1, len(alike) - 1)]  # at the first, the way in may not quite have joined the road
    if period < len(line) / 2 and len(returns) < len(probes) / 4:
        return None  # two stretches run side by side
    inside = alongs[start : start + period]
    kept = np.union1d(inside[[0, -1]], marks[(marks > inside[0]) & (marks < inside[-1])])
    return np.column_stack([np.interp(kept, marks, column) for column in points.T])
