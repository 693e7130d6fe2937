"""The way out of a dead end: back to the fork, and on by an open route."""

import math
from functools import cached_property, lru_cache

import numpy as np

from core.burning_rubber.drivers.maps.racing_line import BEHIND
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.route import Route
from core.track.geometry.samples import rows_at

_ONWARD = 160  # units past the fork; by then the car has long been on the open route's own table
_DEPTH = 40  # the line begins a multiple of this deep in, so that one table serves for several turns


class WayOut(Route):
    """An open line for the racing line's table to follow. Its distances rise as the dead end's progress falls."""

    def __init__(self, dead_end: Route, depth: float, onward: Route, fork: float) -> None:
        self._dead_end = dead_end
        self._deepest = dead_end.along(fork) + depth
        back = rows_at(dead_end.line, self._deepest - np.arange(depth))
        on = rows_at(onward.line, onward.along(fork) + np.arange(_ONWARD, dtype=np.float64))
        self._points = tuple(RoadPoint(*row) for row in (*back.tolist(), *on.tolist()))

    @cached_property
    def line(self) -> CentreLine:
        return CentreLine(Circuit("", self._points, smooth=False, stage=True))

    @cached_property
    def length(self) -> float:
        return self.line.length

    def along(self, progress: float) -> float:
        return self._deepest - self._dead_end.along(progress)


_way_out = lru_cache(maxsize=8)(WayOut)


def way_out(own: Route, progress: float, routes: list[Route]) -> Route:
    """For a car that has this progress on a barred route: back to the last fork at which one of `routes` left it."""
    here = own.along(progress)
    for back in range(math.ceil(own.length)):
        fork, branch, _ = own.spot(math.floor(here) - back)
        if onward := next((route for route in routes if route.branch_at(fork) == branch), None):
            return _way_out(own, _DEPTH * math.ceil((back + BEHIND) / _DEPTH), onward, fork)
    return own
