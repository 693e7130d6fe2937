"""Sizes on a real floor, where cars are built of real bricks."""

import shapely

from core.track.circuit import Circuit
from core.track.geometry.road import road_of
from core.track.strip import Strip

MM_PER_UNIT = 32
CM_PER_UNIT = MM_PER_UNIT / 10
UNITS_PER_METRE = 1000 / MM_PER_UNIT


def floor_bounds(track: Circuit | Strip) -> tuple[float, float, float, float]:
    """Left, bottom, right and top, in units: of the road, the pit and every object but scenery."""
    if isinstance(track, Strip):
        return 0, 0, track.length, track.lanes
    left, bottom, right, top = road_of(track).track.bounds
    corners = [corner for item in track.obstacles for corner in item.corners]
    return shapely.MultiPoint([(left, bottom), (right, top), *corners]).bounds


def floor_size(track: Circuit | Strip) -> tuple[float, float]:
    """Across and up the map, in units."""
    left, bottom, right, top = floor_bounds(track)
    return right - left, top - bottom


def on_the_floor(*units: float) -> str:
    """One length or several, such as "2.10 × 1.35 m"."""
    if max(units) * MM_PER_UNIT < 1000:
        return " × ".join(f"{length * MM_PER_UNIT / 10:.1f}".removesuffix(".0") for length in units) + " cm"
    return " × ".join(f"{length * MM_PER_UNIT / 1000:.2f}" for length in units) + " m"
