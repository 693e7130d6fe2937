"""Searches a graph of stretches for its longest routes, within a budget of steps."""

import cmath
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.track.importers.laps.labels import one_way
from core.track.importers.laps.network import Stretch, heading_from

GAP_COST = 1.5  # of each unit that has to be made up
OPEN = 0.6  # what a route keeps of its worth if its ends do not meet
_BRIDGED = 0.75  # likewise, if it bridges gaps
_TURN_OFF = 0.98  # at each fork where it does not carry straight on
_SHARP = 0.6  # at each fork where it turns back by over 120 degrees
_REVERSAL = 0.3  # wherever it turns right round

# An arc is a stretch in one direction: twice the stretch's index, plus 1 if it is driven against its points.
Arc = int


class Found(NamedTuple):
    score: float
    arcs: tuple[Arc, ...]
    closed: bool


class _Step(NamedTuple):
    arc: Arc
    worth: float
    style: float  # the product of the factors for its turns
    bridged: bool
    onward: Iterator[tuple[Arc, float]]


class RouteSearch:
    """Depth first and straight on first, so that the first route found is a natural one."""

    def __init__(self, stretches: Sequence[Stretch], *, mind_one_way: bool = True) -> None:
        self.stretches = stretches
        self.exhausted = False  # whether the budget ran out
        self._reach = sum(stretch.length for stretch in stretches) / 200
        self._ends = [node for stretch in stretches for node in (stretch.end, stretch.start)]  # where each arc leads
        self._arms = Counter(self._ends)
        self._headings = [heading_from(s.points[::way], self._reach) for s in stretches for way in (1, -1)]
        self._turns: dict[Arc, list[tuple[Arc, float]]] = {}
        self._best: dict[int, Found] = {}  # of each length, so that they are not all variants of one
        self._leaving: dict[int, list[Arc]] = defaultdict(list)
        for index, stretch in enumerate(stretches):
            way = one_way(stretch.piece.line) if stretch.piece and mind_one_way else 0
            for arc in ([2 * index] if way >= 0 else []) + ([2 * index + 1] if way <= 0 else []):
                self._leaving[self._ends[arc ^ 1]].append(arc)

    def routes(self, budget: int, *, open_ones: bool = False) -> list[Found]:
        """The best loops, or the best routes from one dead end to another."""
        arcs = [arc for leaving in self._leaving.values() for arc in leaving]
        starts = [arc for arc in arcs if not open_ones or self._arms[self._ends[arc ^ 1]] == 1]
        starts.sort(key=lambda arc: (-self._worth(arc), arc))
        done: set[Arc] = set()
        self._best = {}
        for start in starts:
            if budget <= 0:
                break
            budget -= self._walk(start, done, max(budget // 3, 2 * len(arcs)), open_ones)
            if not open_ones:
                done.add(start)  # every loop through it has been seen
        return sorted(self._best.values(), reverse=True)

    def _walk(self, start: Arc, done: set[Arc], budget: int, open_ones: bool) -> int:
        """Returns how many steps it took."""
        path = [_Step(start, self._worth(start), 1.0, not self.stretches[start // 2].piece, self._onward(start))]
        used = {start // 2}
        visits = Counter([self._ends[start ^ 1], self._ends[start]])
        for steps in range(budget):
            last = path[-1]
            arc, factor = next(last.onward, (-1, 0.0))
            if arc < 0:
                if open_ones and self._arms[self._ends[last.arc]] == 1:
                    self._record(path, 1.0, closed=False)
                used.remove(path.pop().arc // 2)
                visits[self._ends[last.arc]] -= 1
                if not path:
                    return steps + 1
            elif arc == start:
                self._record(path, factor, closed=True)
            elif arc // 2 not in used and arc not in done and self._may_leave(last.arc, visits, factor):
                bridged = last.bridged or not self.stretches[arc // 2].piece
                path.append(_Step(arc, last.worth + self._worth(arc), last.style * factor, bridged, self._onward(arc)))
                used.add(arc // 2)
                visits[self._ends[arc]] += 1
        self.exhausted = True
        return budget

    def _may_leave(self, arrival: Arc, visits: Counter[int], factor: float) -> bool:
        """A route comes to a node twice only to go straight over a crossing, or after a loop of one stretch."""
        node = self._ends[arrival]
        return visits[node] == 1 or (visits[node] == 2 and (factor == 1 or node == self._ends[arrival ^ 1]))

    def _record(self, path: list[_Step], factor: float, *, closed: bool) -> None:
        last = path[-1]
        worth = last.worth
        if not closed:
            first = self.stretches[path[0].arc // 2].points[-(path[0].arc % 2), :2]
            final = self.stretches[last.arc // 2].points[last.arc % 2 - 1, :2]
            worth = (worth - GAP_COST * math.dist(first, final)) * OPEN
        score = worth * last.style * factor * (_BRIDGED if last.bridged and closed else 1)
        if score > 0:
            band = round(math.log(worth) * 100)
            if band not in self._best or score > self._best[band].score * (1 + 1e-9):
                self._best[band] = Found(score, tuple(step.arc for step in path), closed)

    def _worth(self, arc: Arc) -> float:
        stretch = self.stretches[arc // 2]
        return stretch.length * (stretch.piece.likelihood if stretch.piece else -GAP_COST)

    def _onward(self, arrival: Arc) -> Iterator[tuple[Arc, float]]:
        """The ways on, the most natural first, each with what a route keeps of its worth for taking it."""
        if arrival not in self._turns:
            node = self._ends[arrival]
            arcs = [arc for arc in self._leaving[node][:12] if arc != arrival ^ 1]
            turns = {a: abs(math.degrees(cmath.phase(-self._headings[a] / self._headings[arrival ^ 1]))) for a in arcs}
            arcs.sort(key=lambda arc: (turns[arc] > 120, not self._continues(arrival, arc), turns[arc]))
            factors = []
            for arc in arcs:
                factor = 1.0 if arc == arcs[0] else _TURN_OFF
                drawn = self.stretches[arc // 2].piece and self.stretches[arrival // 2].piece
                if drawn and turns[arc] > 165:
                    factor = _REVERSAL
                elif drawn and turns[arc] > 120 and self._arms[node] > 2 and not self._continues(arrival, arc):
                    factor = _SHARP
                factors.append((arc, factor))
            self._turns[arrival] = factors
        return iter(self._turns[arrival])

    def _continues(self, arrival: Arc, arc: Arc) -> bool:
        """Whether both are parts of one line, or have one name."""
        before = self.stretches[arrival // 2].piece
        after = self.stretches[arc // 2].piece
        return bool(
            before and after and (before is after or (before.line.name and before.line.name == after.line.name))
        )
