"""Reads the racing line's table for any point near one car, between the places of its lattice."""

import cmath
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from core.burning_rubber.constants import CLICK
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, Speed
from core.burning_rubber.drivers.maps.lattice import Lattice, sight_of
from core.burning_rubber.drivers.maps.racing_line import BEHIND, NOWHERE, PARTS, PER_HEADING, PER_PLACE, racing_line_for
from core.burning_rubber.drivers.rulers import HEADINGS
from core.burning_rubber.state import Race
from core.plane import Pose
from core.track.geometry.route import Route

_HEADING_STARTS = np.arange(HEADINGS) * PER_HEADING  # within a place's part of the table
_OUTLIER = 4  # a corner counts as no more turns than this above the best of the four
_LEAST_SHARE = 1e-3
_WINDOW_STEP = 2  # units; cars that are this near each other along the route share a window
_RIM = 2  # empty cells round a window


class Way(NamedTuple):
    """The route that a car means to take."""

    route: Route
    along: float  # how far along it the car is


class _Window:
    """The places that are in sight from one distance along the lattice, as a grid."""

    def __init__(self, lattice: Lattice, along: float, sight: float) -> None:
        first, last = lattice.alongs.searchsorted((along - min(BEHIND, sight / 3), along + sight)).tolist()
        # At a crossing two places share a cell. The one nearer to where a move ends is written last, and so wins.
        near = first + (-np.abs(lattice.alongs[first:last] - along - PACE / 2)).argsort(kind="stable")
        cells = np.rint(lattice.places[near] / lattice.spacing)
        self.corner = complex(cells.real.min(initial=1e9), cells.imag.min(initial=1e9)) - _RIM * (1 + 1j)
        cells -= self.corner
        self.side = int(max(cells.real.max(initial=0), cells.imag.max(initial=0))) + _RIM + 1
        self.places = np.full(self.side**2, len(lattice.places), np.int32)  # which is no place
        self.places[(cells.real * self.side + cells.imag).astype(np.intp)] = near
        self.square = np.array([0, 1, self.side, self.side + 1])[:, None]  # from a cell to the corners of its square
        self.across = lattice.places_by(along)


_window = lru_cache(maxsize=256)(_Window)


class TurnsToGo:
    """The table as one car sees it. Headings are in the table's own clicks: see `clicks_of`."""

    def __init__(self, race: Race, seat: int, way: Way, bold: bool = False) -> None:
        self._table, along = racing_line_for(race, seat, way.route, way.along, bold)
        self._way = way
        self._at = complex(*race.cars[seat].at)
        self._spacing = self._table.lattice.spacing
        self._window = _window(self._table.lattice, round(along / _WINDOW_STEP) * _WINDOW_STEP, sight_of(way.route))

    def clicks_of(self, headings: Array | float) -> Array:
        return np.asarray(np.rint((headings - self._table.zero) / CLICK), np.intp)

    @cached_property
    def standing(self) -> float:
        """For a car that stands here, facing the best way."""
        table = self._table
        level = min(table.standing.take(self._window.across).tolist())
        corners = (place for place, _, _ in self._corners_round(self._at)[0] if place < len(table.lattice.places))
        beside = [each for each in corners if abs(table.lattice.places.item(each) - self._at) < 0.8 * self._spacing]
        return float(min(level + 3, *map(table.standing.item, beside)) if beside else level)

    def _corners_round(self, point: complex) -> tuple[list[tuple[int, int, int]], complex]:
        """The place, x and y of each corner of a point's square; and where the point lies in it, from 0 to 1."""
        window = self._window
        in_cells = point / self._spacing - window.corner
        column, x = divmod(min(max(in_cells.real, 0), window.side - 2), 1)
        row, y = divmod(min(max(in_cells.imag, 0), window.side - 2), 1)
        cell = int(column * window.side + row)
        corners = [(window.places.item(cell + a * window.side + b), a, b) for a in (0, 1) for b in (0, 1)]
        return corners, complex(x, y)

    def turns_from(self, pose: Pose, speed: int, swing: int = 0) -> float:
        """What `turns` gives for one point. Without arrays, that is five times as quick."""
        table = self._table
        point = complex(*pose.at)
        clicks = round((pose.heading - table.zero) / CLICK) % HEADINGS
        way: complex = table.ways.item(clicks)
        corners, within = self._corners_round(point)
        pace = min(speed, PACE)
        found = [
            table.best.item(place) + table.extra.item(swing, place, clicks, pace) / PARTS for place, _, _ in corners
        ]
        if min(found) > NOWHERE / 2:
            back = self._rejoin - point
            return self._astray(abs(back), abs(cmath.phase(back / way)), speed)
        most = min(found) + _OUTLIER
        total = 1e-9
        turns = 0.0
        middle = 0j
        for (place, x, y), entry in zip(corners, found, strict=True):
            share = abs(1 - x - within.real) * abs(1 - y - within.imag)
            weight = (share + _LEAST_SHARE) * table.weights.item(place)
            total += weight
            turns += weight * min(entry, most)
            middle += weight * complex(x, y)
        return turns / total - ((within - middle / total) / way).real * self._spacing / PACE

    def _cells(self, points: Array) -> tuple[Array, Array]:
        """The window's cell for each point; and x and y within that cell, from 0 to 1."""
        window = self._window
        within = np.empty((2, len(points)), np.float32)
        in_cells = points * (1 / self._spacing) - window.corner
        within[0] = in_cells.real
        within[1] = in_cells.imag
        np.minimum(np.maximum(within, 0, out=within), window.side - 2, out=within)
        whole = np.floor(within)
        within -= whole
        return (whole[0] * window.side + whole[1]).astype(np.intp), within

    def _read(self, places: Array, clicks: Array, speeds: Array, swings: Array | None) -> Array:
        table = self._table
        entries = _HEADING_STARTS.take(clicks, mode="wrap") + np.minimum(speeds, PACE)
        if swings is not None:
            entries += swings.astype(np.intp) % 3 * table.extra[0].size
        found: Array = table.extra.take(places * PER_PLACE + entries) * np.float32(1 / PARTS)
        found += table.best.take(places)
        return found

    def turns(self, points: Array, clicks: Array, speeds: Array, swings: Array | None = None) -> Array:
        """For flat arrays: a weighted mean of the entries at the four corners of each point's square.

        `swings` are the sides to which drifts have swung the nose; `clicks` are then the ways that the cars travel.
        """
        table = self._table
        cells, within = self._cells(points)
        corners = self._window.places.take(cells + self._window.square)
        found = self._read(corners, clicks, speeds, swings)
        least = np.minimum.reduce(found)

        shares = np.array([1 - within, within])
        weights = (shares[:, None, 0] * shares[:, 1]).reshape(4, -1)
        weights += _LEAST_SHARE
        weights *= table.weights.take(corners)
        total = np.add.reduce(weights, initial=1e-9)
        # Corners by a wall weigh little, so the mean is for another point: allow for how far ahead of that this one is.
        way = table.ways.take(clicks, mode="wrap")
        within -= (weights[2:0:-1] + weights[3]) / total
        ahead = within[0] * way.real + within[1] * way.imag
        weights *= np.minimum(found, least + _OUTLIER)
        turns: Array = np.add.reduce(weights) / total - ahead * (self._spacing / PACE)

        if len(lost := (least > NOWHERE / 2).nonzero()[0]):
            back = self._rejoin - points[lost]
            turns[lost] = self._astray(np.abs(back), np.abs(np.angle(back / way[lost])), speeds[lost])
        return turns

    @cached_property
    def _rejoin(self) -> complex:
        return complex(*self._way.route.line.pose(self._way.along).at)

    def _astray(self, distance: Speed, angle: Speed, speed: Speed) -> Speed:
        """A car that has strayed off the table must turn by this angle, and come back to where it left the course."""
        return self.standing + 3 + distance / 4 + angle * (0.5 + 0.2 * speed)
