"""Every lap that a file's lines could mean, the likeliest first, each with remarks on what was done to get it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import shapely

from core.track.geometry.samples import Floats, evenly, lengths
from core.track.importers.laps import edges, labels
from core.track.importers.laps.lap import Lap, lap_along
from core.track.importers.laps.network import (
    Piece,
    cut_at_own_end,
    cut_at_shared_corners,
    likeliest,
    road_width,
    without_copies,
)
from core.track.importers.laps.recordings import gaps_in, one_lap, thinned, without_strays
from core.track.importers.laps.ribbons import middle_of
from core.track.importers.laps.search import OPEN
from core.track.importers.lines import Contents, Line, gap_of, is_closed, run_of, size_of

MOST_LAPS = 50
_MOST_RIBBONS = 8
_SHORTEST = 0.1  # of the best lap's length; what is shorter is lettering or litter
_SAME = 0.008  # laps that keep within this share of their size are one
_TOO_MANY_FORKS = "it has too many forks to try every route, so there may be a longer one"
_FILLED = "the road is a filled shape; took its middle, and guessed its direction"
_BETWEEN_EDGES = "the road is given by its two edges; took the line between them"


def laps_in(contents: Contents) -> list[Lap]:
    """Empty if no line goes round anything."""
    lines, remarks = _cleaned(contents)
    pieces = likeliest([Piece(*pair) for pair in zip(lines, labels.likelihoods(lines), strict=True)])
    if len(pieces) < len(lines):
        remarks.append(f"of its {len(lines):,} lines, looked only at the {len(pieces):,} likeliest")
    laps = _in_a_table(contents, lines)
    if not laps:
        laps = [*_routes([piece for piece in pieces if not piece.line.is_outline]), *_round_shapes(pieces)]
    laps = _ranked(laps)
    laps = _distinct(sorted([*_between_edges(laps[:6]), *laps], key=_merit))
    return [_described(lap, contents, lines, remarks) for lap in laps]


def _cleaned(contents: Contents) -> tuple[list[Line], list[str]]:
    """The lines that have a length, without wild fixes. A line that only carries on from the last is joined to it."""
    runs: list[list[Line]] = []
    for line in contents.lines:
        if len(line.points) > 1:
            if runs and _carries_on(runs[-1], line):
                runs[-1].append(line)
            else:
                runs.append([line])
    lines = []
    dropped = 0
    for run in runs:
        points = np.concatenate([line.points for line in run])
        kept = points if run[0].pen or run[0].shape else without_strays(points)
        dropped += len(points) - len(kept)
        if len(kept) > 1 and size_of(kept):
            lines.append(run[0]._replace(points=kept))
    remark = f"left out {dropped} point{' that is' if dropped == 1 else 's that are'} far off the line"
    return lines, [remark] * bool(dropped)


def _carries_on(run: list[Line], line: Line) -> bool:
    """Only bare steps are joined, of which a file may hold many thousands."""
    last = run[-1]
    if len(line.points) > 2 or len(last.points) > 2 or line[1:] != last[1:]:
        return False
    return bool(last.points[-1].tolist() == line.points[0].tolist() != run[0].points[0].tolist())


def _in_a_table(contents: Contents, lines: list[Line]) -> list[Lap]:
    """A table's rows may be two edges, or several labelled laps, and not one line."""
    if not contents.columns or not lines:
        return []
    groups = sorted(contents.groups, key=lambda group: -len(group.points))
    rows = sum(len(group.points) for group in groups)
    middle = None
    if len(groups) > 1 and len(groups[0].points) + len(groups[1].points) > 0.6 * rows:
        middle = edges.between_rows(*(group for group in contents.groups if any(group is g for g in groups[:2])))
    for pair in edges.halves(lines[0].points) if middle is None else ():
        middle = edges.between(*pair) if middle is None else middle
    if middle is not None:
        return [_remarked(lap_along(Piece(Line(middle), labels.ROAD)), _BETWEEN_EDGES)]
    loops = [group._replace(points=without_strays(group.points)) for group in groups if len(group.points) >= 12]
    loops = [group for group in loops if gap_of(group.points) < run_of(group.points) / 10]
    if len(loops) > 1 and sum(len(group.points) for group in loops) > 0.9 * rows:
        return [lap_along(Piece(group._replace(name=group.name.lstrip("0123456789.")), labels.ROAD)) for group in loops]
    return []


def _routes(pieces: list[Piece]) -> list[Lap]:
    if len(pieces) > 1:
        pieces = without_copies([_lightened(piece) for piece in pieces])
    laps = list(map(lap_along, pieces))
    pieces = cut_at_shared_corners([part for piece in pieces for part in cut_at_own_end(piece)])
    if len(pieces) < 2 or all(is_closed(piece.line.points) for piece in pieces):
        return laps
    from core.track.importers.laps.routes import routes_through  # networkx is slow to load, and most files need none

    alone = [
        lap if gap_of(lap.points) < run_of(lap.points) / 20 else lap._replace(score=lap.score * OPEN) for lap in laps
    ]
    routes, complete = routes_through(pieces)
    return [lap if complete else _remarked(lap, _TOO_MANY_FORKS) for lap in (*routes, *alone)]


def _lightened(piece: Piece) -> Piece:
    points = piece.line.points
    if len(points) < 2000:
        return piece
    return piece._replace(line=piece.line._replace(points=np.vstack([thinned(points, 3000), points[-1:]])))


def _round_shapes(pieces: list[Piece]) -> list[Lap]:
    """A filled shape is a road if it is long and thin. Otherwise its outline may be one."""
    shapes: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        # An open stroke that was left with the default fill is meant as a line.
        if piece.line.shape and (piece.line.is_outline or is_closed(piece.line.points)):
            shapes[piece.line.shape].append(piece)
    largest = sorted(shapes.values(), key=lambda shape: -sum(lap_along(piece).score for piece in shape))
    middles = []
    outlines = []
    for rank, shape in enumerate(largest):
        middle = middle_of([piece.line for piece in shape]) if rank < _MOST_RIBBONS else []
        likelihood = shape[0].likelihood
        middles += [Piece(line, labels.ROAD if likelihood >= labels.AREA else likelihood) for line in middle]
        outlines += [Piece(line, likelihood / 2 if middle else likelihood) for line, _ in shape if line.is_outline]
    return [
        *(_remarked(lap, _FILLED) for lap in _routes(middles)),
        *(lap_along(piece) for piece in outlines if is_closed(piece.line.points)),
        *_routes([piece for piece in outlines if not is_closed(piece.line.points)]),
    ]


def _ranked(laps: list[Lap]) -> list[Lap]:
    """Best first, without those that go round nothing. A plain box is a page, a frame or a fence."""
    scored = []
    for lap in sorted(laps, key=lambda lap: -lap.score)[: 4 * MOST_LAPS]:
        points = (lap.points[:, :2] - lap.points[0, :2]) / size_of(lap.points)
        hull = shapely.LineString(points).convex_hull
        if hull.area >= 1e-4:
            convex = run_of(points) + gap_of(points) < 1.005 * hull.length
            boxy = convex and hull.area > 0.95 * hull.minimum_rotated_rectangle.area
            plainness = 1.0 if labels.is_raceway(lap.parts[0][0]) else 0.25 if boxy else 0.6 if convex else 1.0
            scored.append(lap._replace(score=lap.score * plainness))
    return sorted(scored, key=_merit)


def _merit(lap: Lap) -> float:
    """A key that sorts the best first, and leaves equals in the file's order."""
    return -float(f"{lap.score:.6g}")


def _between_edges(laps: Sequence[Lap]) -> Iterator[Lap]:
    """Two laps that are drawn alike, a road's width apart."""
    for one, other in combinations(laps, 2):
        first = one.parts[0][0]
        second = other.parts[0][0]
        alike = abs(first.pen - second.pen) <= first.pen / 4 and other.score > one.score / 2
        if alike and one.points.shape[1] == 2 and (middle := edges.between(one.points, other.points)) is not None:
            yield one._replace(points=middle, score=1.2 * one.score, remarks=(_BETWEEN_EDGES,))


def _distinct(laps: list[Lap]) -> list[Lap]:
    """Without the laps that lie along a better one, as its edges and its copies do."""
    kept: list[Lap] = []
    rings: list[tuple[shapely.LinearRing, float]] = []
    shortest = _SHORTEST * min(run_of(laps[0].points), 5 * size_of(laps[0].points)) if laps else 0
    for lap in laps:
        run = run_of(lap.points)
        if kept and (run < shortest or gap_of(lap.points) > run / 2):
            continue
        there_and_back = np.vstack([lap.points, lap.points[::-1]])  # leaves out the gap between its ends
        spots = np.asarray(shapely.points(evenly(there_and_back[:, :2], 301)))
        close = ((ring, near) for ring, near in rings if shapely.dwithin(ring, spots[:150:30], near).sum() > 2)
        if not any(shapely.dwithin(ring, spots, near).mean() > 0.97 for ring, near in close):
            ring = shapely.LinearRing(lap.points[:, :2])
            shapely.prepare(ring)
            size = size_of(lap.points)
            rings.append((ring, max(_SAME * size, min(road_width(Line(lap.points)), size / 12))))
            kept.append(lap)
        if len(kept) == MOST_LAPS:
            break
    return kept


def _described(lap: Lap, contents: Contents, lines: list[Line], general: list[str]) -> Lap:
    """One lap of it, closed, with its name and its remarks."""
    remarks = [*general, *lap.remarks]
    whole = run_of(lap.points) + gap_of(lap.points)

    def far(gap: float) -> str:
        share = f"{gap / whole:.0%}" if gap > whole / 100 else "under 1%"
        return f"{gap:,.{0 if gap >= 10 else 1}f}{' m' * contents.in_metres} ({share} of the lap)"

    if repeated := one_lap(lap.points):
        points, times = repeated
        remarks.append(f"the line goes round {times:.2g} times; took one lap")
        whole = run_of(points)
    else:
        points = thinned(lap.points)
        if _ends_are_apart(lap.points):
            remarks.append(f"the line's ends are {far(gap_of(lap.points))} apart; joined them with a straight")
    gaps = sorted(lap.gaps or (gaps_in(points) if len(lap.parts) == 1 and not lines[0].pen else ()))
    if gaps:
        count = "a gap of" if len(gaps) == 1 else f"{len(gaps)} gaps, of up to"
        remarks.append(f"bridged {count} {far(gaps[-1])} with a straight")
    if gap_of(points) < size_of(points) / 600:
        points = points[:-1]
    name = labels.circuit_name(lap.parts, lines, contents.name)
    return lap._replace(points=points, remarks=(*remarks, *_left_out(lap, lines)), name=name)


def _ends_are_apart(points: Floats) -> bool:
    """Whether the step from the last point to the first is more than the line's own steps."""
    usual = float(np.quantile(lengths(np.diff(points, axis=0)), 0.9))
    return gap_of(points) > max(2 * usual, 0.015 * size_of(points))


def _left_out(lap: Lap, lines: list[Line]) -> Iterator[str]:
    """Names the roads of a map that the lap does not take."""
    taken = {line.name for line, _ in lap.parts}
    roads = (line for line in lines if labels.is_raceway(line) or labels.is_pit(line))
    names = dict.fromkeys(repr(line.name[:40]) for line in roads if line.name and line.name not in taken)
    if names:
        yield f"left out {', '.join(list(names)[:5])}" + f" and {len(names) - 5} more" * (len(names) > 5)


def _remarked(lap: Lap, remark: str) -> Lap:
    return lap._replace(remarks=(*lap.remarks, remark))
