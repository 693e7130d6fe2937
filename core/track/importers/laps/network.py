"""Makes a graph of a file's pieces: drops copies of a stroke, and cuts each line where another meets it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from core.track.geometry.samples import Floats, distances_round, lengths
from core.track.importers.lines import Line, is_closed, size_of

_EXACT = 1e-5  # of the network's size: ends that are meant to be one point
_REACH = 0.01  # of the network's size: a loose end meets what lies within this
_COPY = 0.003  # of a line's size: another that stays this near is drawn over it
_MOST_PIECES = 3000
_MOST_OVERLAPS = 60_000  # pairs of pieces whose boxes overlap
_MOST_COPIES = 64  # that are tried against one line


class Piece(NamedTuple):
    line: Line
    likelihood: float


class Stretch(NamedTuple):
    """A part of a piece from one node to another. A stretch with no piece bridges a gap."""

    points: Floats
    start: int
    end: int
    length: float
    piece: Piece | None = None


def road_width(line: Line) -> float:
    """How wide it is drawn, or 0."""
    return float(np.median(line.points[:, 2])) if line.points.shape[1] > 2 else line.pen


def likeliest(pieces: Sequence[Piece]) -> list[Piece]:
    """As many as can be compared in good time, in their own order."""
    order = sorted(range(len(pieces)), key=lambda i: (-pieces[i].likelihood, -size_of(pieces[i].line.points)))
    order = order[:_MOST_PIECES]
    points = [pieces[index].line.points[:, :2] for index in order]
    lows = np.array([each.min(axis=0) for each in points])
    highs = np.array([each.max(axis=0) for each in points])
    overlaps = [((lows[:i] <= highs[i]) & (highs[:i] >= lows[i])).all(axis=1).sum() for i in range(len(order))]
    return [pieces[index] for index in sorted(order[: np.searchsorted(np.cumsum(overlaps), _MOST_OVERLAPS)])]


def without_copies(pieces: Sequence[Piece]) -> list[Piece]:
    """Drops each piece that lies wholly on a longer or likelier one, such as a road's casing or a sector's colour."""
    paths = _paths(pieces)
    runs = shapely.length(paths)
    spots = shapely.line_interpolate_point(paths[:, None], np.linspace(0, 1, 41), normalized=True)
    middles = shapely.STRtree(spots[:, 20])
    order = sorted(range(len(pieces)), key=lambda i: (-pieces[i].likelihood, -float(f"{runs[i]:.4g}")))
    ranks = np.argsort(order, kind="stable")
    kept = np.ones(len(pieces), bool)
    for host in order:
        if kept[host]:
            size = size_of(pieces[host].line.points)
            near = max(_COPY * size, min(pieces[host].line.pen / 2, _REACH * size))
            guests = middles.query(paths[host], "dwithin", near)
            guests = guests[kept[guests] & (ranks[guests] > ranks[host])][:_MOST_COPIES]
            guests = guests[shapely.dwithin(paths[host], spots[guests, ::40], near).all(axis=1)]
            within = shapely.dwithin(paths[host], spots[guests], np.minimum(near, runs[guests] / 10)[:, None])
            kept[guests[within.all(axis=1)]] = False
    return [piece for piece, keep in zip(pieces, kept, strict=True) if keep]


def cut_at_own_end(piece: Piece) -> list[Piece]:
    """A line that ends on an earlier point of its own, like a 6 or a 9, is a loop and a tail."""
    points = piece.line.points
    for end in () if is_closed(points) else (0, -1):
        rows = np.flatnonzero((points[1:-1, :2] == points[end, :2]).all(axis=1)) + 1
        if len(rows) == 1 and 1 < rows[0] < len(points) - 2:
            parts = points[: rows[0] + 1], points[rows[0] :]
            return [piece._replace(line=piece.line._replace(points=part)) for part in parts if size_of(part)]
    return [piece]


def cut_at_shared_corners(pieces: Sequence[Piece]) -> list[Piece]:
    """Two loops that touch corner to corner, as a figure of eight is often drawn, are opened there."""
    loops = [index for index, piece in enumerate(pieces) if is_closed(piece.line.points)]
    loops = sorted(loops, key=lambda index: -size_of(pieces[index].line.points))[:4]
    corners = {index: _corners(pieces[index].line.points) for index in loops}
    result = list(pieces)
    for pair in combinations(loops, 2):
        one, other = (pieces[index].line.points[corners[index]] for index in pair)
        apart = lengths(one[:, None, :2] - other[:, :2])
        near = _REACH * size_of(pieces[pair[1]].line.points)
        if len(touches := np.argwhere(apart < near)) == 1:
            place = one[touches[0, 0], :2]
            for index, corner in zip(pair, touches[0], strict=True):
                line = pieces[index].line
                points = np.roll(line.points, -corners[index][corner], axis=0)
                points = np.vstack([points, points[:1]])
                points[[0, -1], :2] = place
                halves = points[: len(points) // 2 + 1], points[len(points) // 2 :]
                result[index], rest = (pieces[index]._replace(line=line._replace(points=half)) for half in halves)
                result.append(rest)
            break
    return result


def _corners(loop: Floats) -> NDArray[np.intp]:
    """The rows at which it turns by over 40 degrees at once."""
    steps = (np.roll(loop, -1, axis=0) - loop)[:, :2] @ (1, 1j)
    moves = np.flatnonzero(steps)
    turns = np.abs(np.angle(steps[moves] / np.roll(steps[moves], 1), deg=True))
    return np.asarray(moves[turns > 40][:200])


def stretches_of(pieces: Sequence[Piece]) -> list[Stretch]:
    """A node is where an end meets something. Lines that only cross pass over each other."""
    paths = _paths(pieces)
    tree = shapely.STRtree(paths)
    runs = shapely.length(paths)
    size = min(size_of(np.concatenate([piece.line.points[:, :2] for piece in pieces])), runs.sum() / 2)
    ends = np.array([piece.line.points[[0, 0 if is_closed(piece.line.points) else -1], :2] for piece in pieces])
    places, nodes = np.unique(ends.reshape(-1, 2), axis=0, return_inverse=True)
    nodes = nodes.reshape(-1, 2)
    spots = np.asarray(shapely.points(places))
    owners: dict[int, list[int]] = defaultdict(list)
    for index, pair in enumerate(nodes.tolist()):
        for node in pair:
            owners[node].append(index)
    hosts = {
        node: [host for host in tree.query(spots[node], "dwithin", _EXACT * size)[:50] if host not in own][:4]
        for node, own in owners.items()
    }
    loose = [node for node, own in owners.items() if len(own) == 1 and not hosts[node]]
    reach = {node: max(_REACH * size, min(2 * road_width(pieces[owners[node][0]].line), size / 15)) for node in loose}
    same = _paired(loose, places, reach, {node: owners[node][0] for node in loose}, runs)
    for node in loose:
        if node not in same and node not in same.values():
            within = min(reach[node], runs[owners[node][0]] / 2)  # or a short piece meets what its other end does
            near = [host for host in tree.query(spots[node], "dwithin", within)[:50] if host not in owners[node]]
            hosts[node] = sorted(near, key=lambda host: float(shapely.distance(paths[host], spots[node])))[:1]
    cuts: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for node, found in hosts.items():
        for host in found:
            cuts[host].append((float(paths[host].project(spots[node])), node))
    parts = []
    for index, piece in enumerate(pieces):
        marks = [(0.0, int(nodes[index, 0])), *sorted(cuts[index]), (float(runs[index]), int(nodes[index, 1]))]
        alongs = distances_round(piece.line.points)[:-1]
        for (begin, start), (finish, end) in pairwise(marks):
            if finish - begin > max(_EXACT * size, min(reach.get(start, 0) + reach.get(end, 0), runs[index] / 20)):
                parts.append(Stretch(_cut(piece.line.points, alongs, begin, finish), start, end, finish - begin, piece))
            elif _root(same, start) != _root(same, end):
                same[_root(same, start)] = _root(same, end)
    return [part._replace(start=_root(same, part.start), end=_root(same, part.end)) for part in parts]


def heading_from(points: Floats, reach: float) -> complex:
    """The direction in which a line leaves its first point, as a unit number."""
    far = lengths(points - points[0]) >= reach
    step = complex(*(points[far.argmax() if far.any() else -1, :2] - points[0, :2]))
    return step / abs(step) if step else 1


def loose_ends(stretches: Sequence[Stretch]) -> dict[int, Floats]:
    """The nodes from which no road goes on, each with the points of a stretch that starts there."""
    arms: dict[int, list[Floats]] = defaultdict(list)
    for stretch in stretches:
        arms[stretch.start].append(stretch.points)
        arms[stretch.end].append(stretch.points[::-1])

    def is_tip(one: Floats, other: Floats) -> bool:
        reach = min(size_of(one), size_of(other)) / 2
        return (heading_from(one, reach) / heading_from(other, reach)).real > 0.9

    return {node: found[0] for node, found in arms.items() if len(found) == 1 or (len(found) == 2 and is_tip(*found))}


def _nearest_pairs(places: Floats) -> list[tuple[int, int]]:
    """The pairs of places of which each is the other's nearest."""
    if len(places) < 2:
        return []
    spots = np.asarray(shapely.points(places))
    nearest = dict(shapely.STRtree(spots).query_nearest(spots, exclusive=True, all_matches=False).T.tolist())
    return [(one, other) for one, other in nearest.items() if one < other and nearest.get(other) == one]


def _paired(
    loose: list[int], places: Floats, reach: dict[int, float], owners: dict[int, int], runs: Floats
) -> dict[int, int]:
    pairs = ((loose[one], loose[other]) for one, other in _nearest_pairs(places[loose]))
    return {
        one: other
        for one, other in pairs
        if (apart := lengths(places[one] - places[other])) <= min(reach[one], reach[other])
        and (owners[one] != owners[other] or apart < runs[owners[one]] / 10)
    }


def _paths(pieces: Sequence[Piece]) -> NDArray[np.object_]:
    paths = np.array([shapely.LineString(piece.line.points[:, :2]) for piece in pieces])
    shapely.prepare(paths)
    return paths


def _root(same: dict[int, int], node: int) -> int:
    while node in same:
        node = same[node]
    return node


def _cut(points: Floats, alongs: Floats, begin: float, finish: float) -> Floats:
    ends = np.column_stack([np.interp([begin, finish], alongs, column) for column in points.T])
    inside = points[alongs.searchsorted(begin + 1e-9, "right") : alongs.searchsorted(finish - 1e-9)]
    return np.vstack([ends[:1], inside, ends[1:]])
