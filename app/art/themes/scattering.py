"""The scenery that a theme brings with it, wherever there is room."""

import random
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from app.art.themes.looks import LOOKS
from core.plane import Vec
from core.track.circuit import TrackObject

_MOST_PLOTS = 4000
_MOST_PIECES = 600  # the nearest are kept; more would slow the map, and swell an exported page


def scatter(theme: str, taken: BaseGeometry, margin: float = 30.0) -> list[TrackObject]:
    """Round what is taken. Each piece depends only on its place, so that it stays put during edits."""
    look = LOOKS[theme]
    left, bottom, right, top = (round(side / look.plot) for side in shapely.buffer(taken.envelope, margin).bounds)
    if (right - left) * (top - bottom) > _MOST_PLOTS:
        return []
    plots = (
        (x, y) for y in range(top, bottom - 1, -1) for x in range(left, right + 1)
    )  # the nearer overlap the farther
    items = [item for x, y in plots if (item := _on_plot(theme, x, y))]
    shapely.prepare(taken)
    items = [item for item in items if not shapely.dwithin(taken, shapely.Polygon(item.corners), look.clear)]
    if len(items) <= _MOST_PIECES:
        return items
    distances = shapely.distance(taken, shapely.points([item.at for item in items]))
    return [items[index] for index in sorted(np.argsort(distances)[:_MOST_PIECES])]


@lru_cache(maxsize=2 * _MOST_PLOTS)
def _on_plot(theme: str, x: int, y: int) -> TrackObject | None:
    look = LOOKS[theme]
    luck = random.Random(f"{x} {y}")
    at = Vec(x + luck.uniform(-look.stray, look.stray), y + luck.uniform(-look.stray, look.stray)) * look.plot
    draw = luck.random()
    for kind, share, colors, sizes, headings in look.wild:
        if (draw := draw - share) < 0:
            return TrackObject(kind, at, luck.choice(headings), color=luck.choice(colors), size=luck.choice(sizes))
    return None
