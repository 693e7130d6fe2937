"""Following a car's progress along the centre line."""

import math

from core.plane import Vec
from core.track.road import Road

_CLOSELY = 0.2


def follow(road: Road, progress: float, start: Vec, end: Vec) -> float:
    """Round the tip of a tight hairpin, one long stride can take a car out of sight of where it was, as if astray."""
    found = road.follow(progress, start, end)
    if road.station(found, end) or not road.station(progress, start):
        return found
    steps = math.ceil(math.dist(start, end) / _CLOSELY)
    for step in range(1, steps + 1):
        point = start + (end - start) * (step / steps)
        progress = road.follow(progress, point, point)
    return progress if road.station(progress, end) else found
