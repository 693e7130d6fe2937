"""Evenly spaced places on a stretch of the lap. Where the stretch crosses itself, a place is there twice."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from core.burning_rubber.drivers.arrays import Array
from core.track.checks.overlaps import overlaps_of
from core.track.geometry.road import Road
from core.track.geometry.route import Route
from core.track.geometry.samples import rows_at, sampled

_STEP = 0.5
_PIECE = 16  # steps of the centre line are taken this many at a time,
_BESIDE = 24  # and a place is theirs unless it is nearer to one of this many on either side
_SMOOTHING = 5
_SIGHT = 70.0  # cutting a sharp corner skips far more of the centre line than the move is long
_MOST_SAMPLES = 3000


@dataclass(frozen=True, eq=False)
class Lattice:
    """In racing order."""

    spacing: float
    places: Array
    alongs: Array
    directions: Array  # of the road, in degrees

    def places_by(self, along: float) -> Array:
        """The few places that lie across the road at this distance."""
        return np.abs(self.alongs - along).argsort(kind="stable")[:8]


@lru_cache(maxsize=32)
def sight_of(route: Route) -> float:
    """How far along the lap one move can get. Beyond that lies the other road of a crossing, or the next lap."""
    points, widths, _ = sampled(route.line, 1.0, _MOST_SAMPLES)
    centres = points @ (1, 1j)
    loop = route.line.length if route.line.closed else math.inf
    for crossing in (overlap for overlap in overlaps_of(route.line) if overlap.kind == "crossing"):
        loop = min(loop, crossing.saves * float(widths[np.abs(centres - complex(*crossing.at)).argmin()]))
    return min(_SIGHT, 0.55 * loop)


@lru_cache(maxsize=64)  # each class of car has its own table over the same places
def lattice_of(road: Road, route: Route, first: float, last: float) -> Lattice:
    line = route.line
    pit = road.circuit.pit
    beside = min(_BESIDE, int(line.length / _STEP / 5))
    alongs = np.arange(first - beside * _STEP, last + (beside + _PIECE) * _STEP, _STEP)
    x, y, widths = rows_at(line, alongs).T
    centres = x + 1j * y
    steps = np.arange(len(alongs))
    ways = centres.take(steps + _SMOOTHING, mode="clip") - centres.take(steps - _SMOOTHING, mode="clip")
    ways[ways == 0] = 1  # beyond the ends of a stage
    ways /= np.maximum(np.abs(ways), 1e-9)
    # A wide road needs less care, and gets no more places than a usual one.
    spacing = max(1.0, round(2 * math.sqrt(widths.mean() / 9)) / 2)
    found = []
    for start in range(beside, len(alongs) - beside - _PIECE + 1, _PIECE):
        own = slice(start, start + _PIECE)
        reach = widths[own].max() / 2 + (pit.width if pit else 0)
        xs, ys = (np.arange((v.min() - reach) // spacing, (v.max() + reach) / spacing) for v in (x[own], y[own]))
        places = (xs[:, None] + 1j * ys).ravel() * spacing
        places = places[shapely.contains_xy(road.open, places.real, places.imag)]
        distances = np.abs(places[:, None] - centres[start - beside : own.stop + beside])
        nearest = distances.argmin(axis=1) + start - beside
        distance = distances.min(axis=1)
        on_road = distance <= widths[nearest] / 2 + 0.3
        on_road |= shapely.contains_xy(road.pit, places.real, places.imag) & (distance <= reach + 0.3)
        kept = on_road & (nearest >= start) & (nearest < own.stop)
        found.append((places[kept], nearest[kept]))
    places, nearest = (np.concatenate(each) for each in zip(*found, strict=True))
    along = alongs[nearest] + ((places - centres[nearest]) / ways[nearest]).real
    order = np.argsort(along, kind="stable")
    return Lattice(spacing, places[order], along[order], np.angle(ways[nearest[order]], deg=True))
