"""An older name for `Road.follow`, kept for programs that use it."""

from core.plane import Vec
from core.track.road import Road


def follow(road: Road, progress: float, start: Vec, end: Vec) -> float:
    return road.follow(progress, start, end)
