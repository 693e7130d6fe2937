"""Reads the racing line's table for any point near one car, between the places of its lattice."""

import math
from typing import NamedTuple

import numpy as np

from core.burning_rubber.constants import CLICK
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE
from core.burning_rubber.drivers.maps.lattice import sight_of
from core.burning_rubber.drivers.maps.racing_line import BEHIND, NOWHERE, PER_HEADING, PER_PLACE, racing_line_for
from core.burning_rubber.drivers.rulers import HEADINGS
from core.burning_rubber.state import Race
from core.plane import Pose
from core.track.geometry.route import Route

_HEADING_STARTS = np.arange(HEADINGS) * PER_HEADING  # within a place's part of the table
_OUTLIER = 4  # a corner counts as no more turns than this above the best of the four


class Way(NamedTuple):
    """The route that a car means to take."""

    route: Route
    along: float  # how far along it the car is


class TurnsToGo:
    """A square window on the table, centred on a car and holding all that lies within `reach` of it."""

    def __init__(self, race: Race, seat: int, reach: float, way: Way) -> None:
        table, along = racing_line_for(race, seat, way.route, way.along)
        car = race.cars[seat]
        self._table = table
        rim = math.ceil(reach / table.spacing) + 2
        self._corner = complex(np.rint(complex(*car.at) / table.spacing)) - rim * (1 + 1j)
        self._rows = 2 * rim + 1

        sight = sight_of(way.route)
        first, last = table.alongs.searchsorted((along - min(BEHIND, sight / 3), along + sight)).tolist()
        x, y = table.cells[:, first:last] - ((int(self._corner.real),), (int(self._corner.imag),))
        (inside,) = ((np.minimum(x, y) >= 0) & (np.maximum(x, y) < self._rows)).nonzero()
        # At a crossing two places share a cell. The one nearer the car's own progress is written last, and so wins.
        inside = inside[(-np.abs(table.alongs[first:][inside] - along - reach / 2)).argsort(kind="stable")]
        near = inside + first
        place_in_cell = np.full(self._rows**2, len(table.places))
        place_in_cell[(x * self._rows + y)[inside]] = near
        # For each square of the window, the places at its four corners.
        square = np.array([0, 1, self._rows, self._rows + 1])[:, None]
        corners = place_in_cell.take(np.arange(-self._rows - 1, self._rows**2) + square, mode="clip")
        self._starts = corners * PER_PLACE
        self._weights = table.weights[corners]

        # A car that has strayed must come back to where it left the course.
        self._rejoin = complex(*way.route.line.pose(way.along).at)
        level = table.standing[table.places_by(along)]
        self.standing = float(level.min())  # for a car that stands here, facing the best way
        beside = near[np.abs(table.places[near] - complex(*car.at)) < 0.8 * table.spacing]
        if len(beside):
            self.standing = min(self.standing + 3, float(table.standing[beside].min()))

    def turns_from(self, pose: Pose, speed: int, swing: int = 0) -> float:
        return float(self.turns(*(np.array([each]) for each in (complex(*pose.at), pose.heading, speed, swing)))[0])

    def turns(self, places: Array, headings: Array, speeds: Array, swings: Array | None = None) -> Array:
        """For flat arrays: a weighted mean of the entries at the four corners of each point's square.

        `swings` are the sides to which drifts have swung the nose; `headings` are then the ways that the cars travel.
        """
        table = self._table
        in_cells = places * (1 / table.spacing) - np.complex64(self._corner)
        within = np.array([in_cells.real, in_cells.imag])
        whole = np.floor(within)
        within -= whole  # x and y inside the square, from 0 to 1
        squares = (whole[0] * self._rows + whole[1]).astype(np.intp) + (self._rows + 1)
        clicks = np.rint((headings - table.zero) / CLICK).astype(np.intp)
        entries = self._starts.take(squares, axis=1, mode="clip")
        entries += _HEADING_STARTS.take(clicks, mode="wrap") + np.minimum(speeds, PACE)
        if swings is not None:
            entries += swings.astype(np.intp) % 3 * table.turns.size
        found = table.layers.take(entries)
        least = found.min(axis=0)

        shares = np.array([1 - within, within])
        weights = (shares[:, None, 0] * shares[:, 1]).reshape(4, -1)
        weights += np.float32(1e-3)
        weights *= self._weights.take(squares, axis=1, mode="clip")
        total = np.maximum(weights.sum(axis=0), 1e-9)
        # Corners by a wall weigh little, so the mean is for another point: allow for how far ahead of that this one is.
        way = table.ways.take(clicks, mode="wrap")
        within -= (weights[2:0:-1] + weights[3]) / total
        ahead = within[0] * way.real + within[1] * way.imag
        weights *= np.minimum(found, least + _OUTLIER)
        turns = weights.sum(axis=0) / total - ahead * (table.spacing / PACE)

        if (lost := least > NOWHERE / 2).any():
            back = self._rejoin - places[lost]
            astray = np.abs(np.angle(back / way[lost]))
            turns[lost] = self.standing + 3 + np.abs(back) / 4 + astray * (0.5 + 0.2 * speeds[lost])
        return np.asarray(turns)
