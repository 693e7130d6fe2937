"""The closed routes through pieces that meet: the longest first, with no pit lane and no dead end."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import networkx as nx
import numpy as np

from core.track.geometry.samples import lengths
from core.track.importers.laps.labels import one_way
from core.track.importers.laps.lap import Lap
from core.track.importers.laps.network import Piece, Stretch, heading_from, loose_ends, stretches_of
from core.track.importers.laps.search import Found, RouteSearch
from core.track.importers.lines import size_of

_BUDGET = 150_000  # steps of search, shared among the parts of a graph
_MOST_ROUTES = 6  # from one part
_WIDEST_GAP = 0.25  # of the size of the whole
_SMALL_GAP = 0.04
_MOST_LOOSE_ENDS = 1000
_WRONG_WAY = 0.5


def routes_through(pieces: Sequence[Piece]) -> tuple[list[Lap], bool]:
    """The laps, and whether every route among the likeliest pieces was tried.

    Those pieces are tried by themselves. The rest fill in for them, or make lesser laps of their own.
    """
    stretches = stretches_of(pieces)
    top = max(piece.likelihood for piece in pieces)
    roads = [stretch for stretch in stretches if stretch.piece and stretch.piece.likelihood == top]
    others = [stretch for stretch in stretches if stretch.piece and stretch.piece.likelihood < top]
    enough = top * sum(stretch.length for stretch in roads) / 2
    bridged = [*roads, *_bridges(roads, facing=True)]
    laps, complete = _routes(bridged)
    if all(lap.score < enough or lap.gaps for lap in laps):
        mended = [*roads, *_detours(roads, others)]
        laps += _routes([*mended, *_bridges(mended, facing=False)])[0]
    if all(lap.score < enough for lap in laps):
        laps += _routes(roads, open_ones=True)[0]
        laps += _routes(bridged, open_ones=True)[0]
        if any(one_way(piece.line) for piece in pieces):
            for lap in _routes(roads, mind_one_way=False)[0]:
                remark = "no loop obeys all its one-way tags, so check the direction"
                laps.append(lap._replace(score=lap.score * _WRONG_WAY, remarks=(remark,)))
    if not any(stretch.piece and stretch.piece.line.tags.get("highway") == "raceway" for stretch in roads):
        laps += _routes(others)[0]
    return laps, complete


def _graph(stretches: Sequence[Stretch]) -> "nx.MultiGraph[int]":
    graph: nx.MultiGraph[int] = nx.MultiGraph()
    for index, stretch in enumerate(stretches):
        graph.add_edge(stretch.start, stretch.end, key=index, weight=stretch.length)
    return graph


def _routes(
    stretches: Sequence[Stretch], *, open_ones: bool = False, mind_one_way: bool = True
) -> tuple[list[Lap], bool]:
    laps = []
    complete = True
    graph = _graph(stretches)
    if not open_ones:
        _drop_dead_ends(graph)
    for nodes in nx.connected_components(graph):
        part = [stretches[index] for index in sorted(key for _, _, key in graph.edges(nodes, keys=True))]
        search = RouteSearch(part, mind_one_way=mind_one_way)
        found = search.routes(_BUDGET * len(part) // len(stretches) + 1, open_ones=open_ones)
        laps += [_lap(part, route) for route in found[:_MOST_ROUTES]]
        complete &= not search.exhausted
    return laps, complete


def _drop_dead_ends(graph: "nx.MultiGraph[int]") -> None:
    waiting = list(graph)
    while waiting:
        node = waiting.pop()
        if node in graph and graph.degree(node) < 2:
            waiting += graph[node]
            graph.remove_node(node)


def _bridges(stretches: Sequence[Stretch], *, facing: bool) -> Iterator[Stretch]:
    """Straight lines from each loose end to the nearest that it points at. Without `facing`, to the nearest too."""
    ends = list(loose_ends(stretches).items())[:_MOST_LOOSE_ENDS]
    if len(ends) < 2:
        return
    size = size_of(np.concatenate([stretch.points[:, :2] for stretch in stretches]))
    places = np.array([complex(*points[0, :2]) for _, points in ends])
    outward = np.array([-heading_from(points, size / 100) for _, points in ends])
    across = places - places[:, None]
    apart = np.where(np.eye(len(ends)), np.inf, np.abs(across))
    aims = (across / outward[:, None]).real > 0.6 * apart
    pairs = set()
    for allowed in (aims & aims.T, apart < (_SMALL_GAP * size if facing else np.inf)):
        gaps = np.where(allowed, apart, np.inf)
        for one, other in enumerate(gaps.argmin(axis=1).tolist()):
            if gaps[one, other] < _WIDEST_GAP * size:
                pairs.add((min(one, other), max(one, other)))
    for one, other in sorted(pairs):
        points = np.array([ends[one][1][0, :2], ends[other][1][0, :2]])
        yield Stretch(points, ends[one][0], ends[other][0], float(apart[one, other]))


def _detours(roads: Sequence[Stretch], others: Sequence[Stretch]) -> list[Stretch]:
    """The shortest ways along other lines from one loose end to another, as where a street circuit uses streets."""
    graph = _graph(others)
    ends = [node for node in loose_ends(roads) if node in graph][:40]
    taken: set[int] = set()
    for node in ends:
        distances = nx.single_source_dijkstra_path_length(graph, node)
        for goal in sorted((end for end in ends if end != node and end in distances), key=distances.__getitem__)[:2]:
            for one, other in pairwise(nx.dijkstra_path(graph, node, goal)):
                taken.add(min(map(int, graph[one][other]), key=lambda index: others[index].length))
    return [others[index] for index in sorted(taken)]


def _lap(stretches: Sequence[Stretch], found: Found) -> Lap:
    """It runs the way that most of it is tagged or drawn, from the first of its stretches in the file."""
    arcs = list(found.arcs)
    drawn = 0.0
    tagged = 0.0
    for arc in arcs:
        if piece := stretches[arc // 2].piece:
            along = stretches[arc // 2].length * (-1 if arc % 2 else 1)
            drawn += along
            tagged += along * one_way(piece.line)
    if (tagged or drawn) < 0:
        arcs = [arc ^ 1 for arc in reversed(arcs)]
    if found.closed:
        first = arcs.index(min(arcs))
        arcs = arcs[first:] + arcs[:first]
    route = [stretches[arc // 2] for arc in arcs]
    runs = [stretch.points[:: -1 if arc % 2 else 1] for arc, stretch in zip(arcs, route, strict=True) if stretch.piece]
    columns = min(run.shape[1] for run in runs)
    points = np.concatenate([run[:, :columns] for run in (*runs, runs[0][: int(found.closed)])])
    points = points[np.concatenate([[True], lengths(np.diff(points, axis=0)) > 0])]
    parts = tuple((stretch.piece.line, stretch.length) for stretch in route if stretch.piece)
    return Lap(points, found.score, parts, tuple(stretch.length for stretch in route if not stretch.piece))
