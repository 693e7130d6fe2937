"""How wide the way is, straight across the road."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from core.plane import EPS, Vec
from core.track.caching import track_cache
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import Floats, cross_sections, lengths


class Gap(NamedTuple):
    width: float
    at: Vec


def gaps_under(road: Road, route: Route, width: float) -> list[Gap]:
    """The places that are narrower than this, the tightest first."""
    solids, least = _least_gaps(road, route)
    gaps = [*_own_widths(route, width), *_gaps(route, solids[least < width])]
    return sorted(gap for gap in gaps if gap.width < width - EPS)


def narrowest_on(road: Road, route: Route) -> Gap:
    solids, least = _least_gaps(road, route)
    rows = route.line.rows
    x, y, width = rows[np.lexsort(rows.T[[1, 0, 2]])[0]].tolist()
    own = Gap(width, Vec(x, y))
    likely = min([own, *_gaps(route, solids[least == least.min(initial=np.inf)])])
    return min([own, *_gaps(route, solids[least <= likely.width + EPS])])


def _own_widths(route: Route, under: float) -> list[Gap]:
    rows = route.line.rows
    return [Gap(width, Vec(x, y)) for x, y, width in rows[rows[:, 2] < under].tolist()]


@track_cache(maxsize=16)
def _least_gaps(road: Road, route: Route) -> tuple[NDArray[np.object_], Floats]:
    """The solids, and for each a width that the way past it surely has. Measuring it exactly is far slower."""
    solids = road.solid_tree.geometries
    rows = route.line.rows
    starts = rows[:-1, :2]
    steps = np.diff(rows[:, :2], axis=0)
    left = steps[:, ::-1] * (-1, 1) / lengths(steps)[:, None]
    halves = np.sort([rows[:-1, 2], rows[1:, 2]], axis=0) / 2  # the lesser and the greater of each segment
    aside = left * (halves[1, :, None] + EPS)
    slabs = np.stack([starts + aside, starts + steps + aside, starts + steps - aside, starts - aside], axis=1)
    segment, solid = road.solid_tree.query(shapely.polygons(slabs), "intersects")
    least = np.full(len(solids), np.inf)
    if not len(solid):
        return solids, least
    centres, radii = road.solid_circles

    # Each solid is taken as its circle, and as lying across the whole length of every segment that it is beside.
    offsets = ((centres[solid] - starts[segment]) * left[segment]).sum(axis=1)
    clear_from = -halves[0]
    widest = np.zeros(len(starts))
    for right, own, radius in sorted(zip(offsets - radii[solid], segment, radii[solid], strict=True)):
        widest[own] = max(widest[own], min(right, halves[0, own]) - clear_from[own])
        clear_from[own] = max(clear_from[own], right + 2 * radius)
    np.minimum.at(least, solid, np.maximum(widest, halves[0] - clear_from)[segment])
    return solids, least


def _gaps(route: Route, solids: NDArray[np.object_]) -> list[Gap]:
    """The widest ways past these solids."""
    line = route.line
    gaps = []
    parts = np.array(polygons(shapely.union_all(solids).intersection(route.asphalt)))
    if len(parts):
        places, ends = cross_sections(line, shapely.get_coordinates(shapely.segmentize(parts, 1.0)))
        sections = np.asarray(shapely.linestrings(ends))
        met, part = shapely.STRtree(parts).query(sections, "intersects")
        cuts, pair = shapely.get_parts(shapely.intersection(sections[met], parts[part]), return_index=True)
        solid = shapely.length(cuts) > 0
        cuts = cuts[solid]
        met = met[pair[solid]]
        near = shapely.distance(shapely.points(ends[met, 0]), cuts)
        barred = defaultdict[int, list[float]](list)
        for section, first, last in zip(met.tolist(), near.tolist(), (near + shapely.length(cuts)), strict=True):
            barred[section] += [first, float(last)]
        for section, marks in barred.items():
            x, y, width = places[section].tolist()
            marks = [0.0, *sorted(marks), width]
            gaps.append(Gap(max(0.0, *(b - a for a, b in zip(marks[::2], marks[1::2], strict=True))), Vec(x, y)))
    return gaps
