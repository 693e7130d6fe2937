"""The middle of a road that is drawn as a filled shape."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from core.track.geometry.samples import Floats, lengths
from core.track.importers.lines import Line, run_of, size_of

_SLENDER = (6, 2500)  # a ribbon's length, in widths
_MOST_RINGS = 60
_MOST_FACES = 400
_CROSSING = 5  # two forks that are fewer widths apart than this are one crossing


def middle_of(outlines: Sequence[Line]) -> list[Line]:
    """The pieces of a filled shape's middle line, with widths. There are none unless it is long and evenly thin."""
    region = _region(outlines)
    if not region.area or not _SLENDER[0] < region.length**2 / 4 / region.area < _SLENDER[1]:
        return []
    width = 2 * region.area / region.length
    border = region.boundary
    shapely.prepare(region)
    # The middle is made of the edges of the Voronoi diagram that keep well inside. Points on one circle upset it.
    seeds = np.unique(shapely.get_coordinates(border.simplify(width / 50).segmentize(width / 2.5)), axis=0)
    seeds += np.random.default_rng(0).normal(0, width / 10_000, seeds.shape)
    if len(seeds) > 20_000:
        return []
    edges = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(seeds), only_edges=True))
    edges = edges[shapely.contains(region.buffer(-width / 5), edges)]
    paths = _without_spurs(list(edges), width)
    if not paths:
        return []
    walls = shapely.STRtree(np.asarray(shapely.points(seeds)))
    pieces = []
    for path in paths:
        points = shapely.get_coordinates(path.simplify(width / 30).segmentize(width))
        _, room = walls.query_nearest(shapely.points(points), return_distance=True, all_matches=False)
        pieces.append(np.column_stack([points, 2 * room]))
    least, usual, most = np.quantile(np.concatenate(pieces)[:, 2], [0.15, 0.5, 0.8])
    if most > 2.3 * least or sum(map(run_of, pieces)) < 0.3 * region.length:
        return []
    outline = max(outlines, key=lambda line: len(line.points))
    pieces = [_along(piece, outline.points) for piece in _untied(pieces, usual)]
    limits = (-np.inf, -np.inf, 0.7 * usual), (np.inf, np.inf, 1.2 * usual)
    return [Line(piece.clip(*limits), outline.name, outline.tags) for piece in pieces]


def _region(outlines: Sequence[Line]) -> BaseGeometry:
    """What the outlines fill, by the shape's fill rule."""
    largest = sorted(outlines, key=lambda line: -size_of(line.points))[:_MOST_RINGS]
    size = size_of(largest[0].points)
    loops = (np.vstack([line.points, line.points[:1]])[:, :2] for line in largest)
    paths = shapely.simplify([shapely.LineString(loop) for loop in loops], size / 1500, preserve_topology=False)
    if shapely.get_num_points(paths).sum() > 10_000 or shapely.length(paths).sum() > 30 * size:
        return shapely.Polygon()
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(paths)]))
    faces = faces[np.argsort(-shapely.area(faces), kind="stable")[:_MOST_FACES]]
    spots = shapely.get_coordinates(shapely.point_on_surface(faces)) @ (1, 1j)
    windings = np.zeros(len(faces))
    for path in paths:
        rays = (shapely.get_coordinates(path) @ (1, 1j))[:, None] - spots
        windings += np.angle(rays[1:] * rays[:-1].conj()).sum(axis=0) / (2 * np.pi)
    turns = windings.round()
    return shapely.union_all(faces[turns != 0 if outlines[0].tags.get("fill-rule") == "nonzero" else turns % 2 == 1])


def _without_spurs(paths: list[shapely.LineString], width: float) -> list[shapely.LineString]:
    """Every corner of the outline sends a short spur to the middle."""
    for done in range(4):
        paths = list(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(paths))))
        arms: dict[tuple[float, ...], int] = defaultdict(int)
        for path in paths:
            arms[path.coords[0]] += 1
            arms[path.coords[-1]] += 1
        if done < 3:
            paths = [p for p in paths if p.length > 1.5 * width or min(arms[p.coords[0]], arms[p.coords[-1]]) > 1]
    return paths


def _untied(pieces: list[Floats], width: float) -> list[Floats]:
    """Where two stretches of road overlap, they share a piece: a short one at a crossing, a wide one side by side."""
    for index in range(len(pieces) if len(pieces) < 200 else 0):
        piece = pieces[index]
        arms = [_arms(pieces, index, piece[end]) for end in (0, -1)]
        if len(piece) < 2 or min(map(len, arms)) < 2 or not lengths(piece[0] - piece[-1]):
            continue
        widest = float(np.median(piece[:, 2]))
        if run_of(piece) < _CROSSING * width and (run_of(piece) < 2 * width or widest > 1.1 * width):
            for other, end in (*arms[0], *arms[1]):
                pieces[other] = _moved(pieces[other], end, (piece[0] + piece[-1]) / 2, width)
            pieces[index] = piece[:1]
        elif widest > 1.4 * width and len(arms[0]) == len(arms[1]) == 2:
            pieces[index], twin = _side_by_side(pieces, piece, arms, width)
            pieces.append(twin)
    return [piece for piece in pieces if len(piece) > 1]


def _arms(pieces: list[Floats], index: int, node: Floats) -> list[tuple[int, int]]:
    """The other pieces that end at a node, and at which of their ends."""
    ends = ((other, end) for other, piece in enumerate(pieces) if other != index and len(piece) > 1 for end in (0, -1))
    return [(other, end) for other, end in ends if (pieces[other][end, :2] == node[:2]).all()]


def _side_by_side(
    pieces: list[Floats], piece: Floats, arms: list[list[tuple[int, int]]], width: float
) -> tuple[Floats, Floats]:
    """Splits a wide piece lengthwise, and moves each arm to the half on its side."""
    ahead = np.gradient(piece[:, :2], axis=0)
    left = ahead[:, ::-1] * (-1, 1) / np.maximum(lengths(ahead), 1e-12)[:, None]
    shift = np.column_stack([left * (piece[:, 2:] - width).clip(width / 2) / 2, np.zeros(len(piece))])
    halves = piece - shift, piece + shift
    for at, pair in zip((0, -1), arms, strict=True):
        aside = [(pieces[other][:: end or 1][:4, :2].mean(axis=0) - piece[at, :2]) @ left[at] for other, end in pair]
        for (other, end), half in zip(pair[:: 1 if aside[0] < aside[1] else -1], halves, strict=True):
            pieces[other] = _moved(pieces[other], end, half[at], width)
    return halves


def _moved(piece: Floats, end: int, place: Floats, width: float) -> Floats:
    """The piece with this end at a new place, and without the kink that it had at the fork."""
    points = piece[:: end or 1]
    clear = lengths(points - points[0]) > width
    return np.vstack([place, points[clear.argmax() if clear.any() else -1 :]])[:: end or 1]


def _along(piece: Floats, outline: Floats) -> Floats:
    """A filled shape has no direction, so the piece takes that of the outline's first point to pass it."""
    middle = len(piece) // 2
    ring = shapely.LineString(outline[:, :2])
    step = piece[middle, :2] - piece[middle - 1, :2]
    aside = step[::-1] * (-1, 1) / max(float(lengths(step)), 1e-12) * piece[middle, 2] / 2
    first = min(ring.project(shapely.Point(piece[middle, :2] + side * aside)) for side in (1, -1))
    before, after = shapely.get_coordinates([ring.interpolate(first), ring.interpolate(first + piece[middle, 2] / 4)])
    return piece if (after - before) @ step >= 0 else piece[::-1]
