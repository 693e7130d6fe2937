"""The scenery that a theme brings with it, wherever there is room."""

import random
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.art.themes.looks import LOOKS
from core.plane import Vec
from core.track.circuit import TrackObject

_FARTHEST = 1.6  # times as far as the margin, for the farthest piece
_FULL = 0.5  # and for the farthest to which every plot is taken
_MOST_PLOTS = 5000
_MOST_PIECES = 600  # the nearest are kept; more would slow the map, and swell an exported page


def scatter(theme: str, taken: BaseGeometry, margin: float = 30.0) -> list[TrackObject]:
    """Round what is taken, thinning out at about `margin` from it, so that there is no edge to see from far off.

    Each piece depends only on its place, so that it stays put during edits.
    """
    look = LOOKS[theme]
    hull = taken.convex_hull
    left, bottom, right, top = (round(side / look.plot) for side in hull.buffer(_FARTHEST * margin, 1).bounds)
    if (right - left) * (top - bottom) > _MOST_PLOTS:
        return []
    # The nearer overlap the farther.
    plots = ((x, y) for y in range(top, bottom - 1, -1) for x in range(left, right + 1))
    wild = [found for x, y in plots if (found := _on_plot(theme, x, y))]
    places = shapely.points([item.at for item, _ in wild])
    reaches = np.array([reach for _, reach in wild])
    kept = np.flatnonzero(shapely.distance(hull, places) < reaches * margin)
    parts = shapely.get_parts(taken)
    outlines = shapely.STRtree([shapely.Polygon(wild[index][0].corners) for index in kept])
    kept = np.delete(kept, outlines.query(parts, "dwithin", look.clear)[1])
    if len(kept) > _MOST_PIECES:
        _, distances = shapely.STRtree(parts).query_nearest(places[kept], return_distance=True, all_matches=False)
        kept = np.sort(kept[np.argsort(distances / reaches[kept], kind="stable")[:_MOST_PIECES]])
    return [wild[index][0] for index in kept]


@lru_cache(maxsize=2 * _MOST_PLOTS)
def _on_plot(theme: str, x: int, y: int) -> tuple[TrackObject, float] | None:
    """What stands there, and from how many margins off the track brings it."""
    look = LOOKS[theme]
    luck = random.Random(f"{x} {y}")
    at = Vec(x + luck.uniform(-look.stray, look.stray), y + luck.uniform(-look.stray, look.stray)) * look.plot
    draw = luck.random()
    for kind, share, colors, sizes, headings in look.wild:
        if (draw := draw - share) < 0:
            item = TrackObject(kind, at, luck.choice(headings), color=luck.choice(colors), size=luck.choice(sizes))
            return item, luck.triangular(_FULL, _FARTHEST, _FULL)
    return None
