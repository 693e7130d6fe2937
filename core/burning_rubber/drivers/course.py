"""A driver's knowledge of the circuit: from every place, heading and speed, about how many turns are still to go.

It is worked out backward along a stretch, for a typical car on an empty road. The racing line and the braking points
are nowhere drawn: they are the way down this table.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.burning_rubber.drivers.ground import CELLS, Array, Raster, facing_of, ground_of
from core.burning_rubber.drivers.hands import hands_of
from core.burning_rubber.drivers.lattice import lattice_of, sight_of
from core.burning_rubber.drivers.rulers import HEADINGS, WAYS, sketches
from core.burning_rubber.drivers.stakes import PACE, spin_cost
from core.burning_rubber.measures import CLICK
from core.burning_rubber.state import CarDie, Race
from core.plane import Pose
from core.track.circuit import reach_of
from core.track.road import Road

NOWHERE = 1000.0
_STRETCH = 110  # the lap is learned in stretches no longer than this, each when a car first comes to it
_BEHIND, _RUN_OUT = 14, 44
_ASKEW = np.arange(-4, 5)  # clicks off the road's direction; a car that faces further off must stop and turn round
_SPEEDS = np.arange(PACE + 1)
_HEADING_STARTS = np.arange(HEADINGS) * (PACE + 1)  # within a place's part of the table
_SCRAPES = ((-0.5, -0.3, -0.15, 0.05, 0.3), (20, 3, 0.6, 0.04, 0))  # turns lost a unit, by the room beside the car


class Kind(NamedTuple):
    """As much about a car as the table depends on. The fewer kinds there are, the fewer tables."""

    cornering: str
    half_width: float
    yellows: int
    off_road: bool


def _friction(road: Road, kind: Kind, low: complex, high: complex) -> Raster:
    """The turns that are lost, on average, for each unit driven over each cell."""
    ground = ground_of(road)
    raster = ground.open.depths(low, high)
    near = raster.cells > 0
    room, raster.cells = raster.cells[near] - kind.half_width, np.full_like(raster.cells, _SCRAPES[1][0])
    raster.cells[near] = np.interp(room, *_SCRAPES)
    pip = 0.0 if kind.off_road else 0.15 if kind.cornering == "every-hinge" else 0.06
    for area, margin, loss in (*((patch, kind.half_width, pip / 4) for patch in ground.patches), (ground.pit, 0, 0.3)):
        if area and (found := area.within(raster, margin)):
            raster.cells[found[0]] += loss * (found[1] > -margin)
    for item in (item for item in road.circuit.objects if item.small):
        at, reach = complex(*item.at), reach_of(item.kind) + kind.half_width
        box, places = raster.around(at, at, reach)
        raster.cells[box] += pip / 2 / reach * (np.abs(places - at) < reach)
    return raster


def _changes_of_speed(kind: Kind, steering: Array) -> Array:
    """By the pips for steering, the new speed and the old: this turn, and what the dice may add to it."""
    short = hands_of([CarDie("yellow", 6)] * kind.yellows).short_of(3 * PACE)
    new, old = _SPEEDS[:, None], _SPEEDS
    braking = np.maximum(0, old - 1 - new)
    pips = steering[:, None, None] * (new > 0) + braking
    risk = short[pips] * spin_cost(np.maximum(new, old - 3)) + np.maximum(0, pips - 6)
    wanting = np.interp(new - old, (1, 3, 4, 5, 6), (0, 0.01, 0.03, 0.08, NOWHERE))
    return np.asarray(1 + risk + wanting, np.float32)


class Course:
    def __init__(self, road: Road, kind: Kind, first: float, last: float, *, finish: bool) -> None:
        end = last if finish else last + _RUN_OUT
        self.spacing, self.places, self.alongs, directions = lattice_of(road, first - _BEHIND, end + 2 * PACE)
        self.zero = road.line.pose(-1).heading  # cars turn by whole clicks from their heading on the grid
        self.cells = np.rint(np.array([self.places.real, self.places.imag]) / self.spacing).astype(np.intp)
        self.ways = WAYS * np.complex64(facing_of(self.zero))
        self._ahead = np.rint((directions - self.zero) / CLICK).astype(int)
        askew = np.abs((np.arange(HEADINGS) - self._ahead[:, None] + HEADINGS // 2) % HEADINGS - HEADINGS // 2)
        self.turns = np.full((len(self.places) + 1, HEADINGS, PACE + 1), NOWHERE, np.float32)  # the last is no place
        beyond = int(np.searchsorted(self.alongs, end))
        self.turns[beyond:-1] = ((end - self.alongs[beyond:]) / PACE)[:, None, None]
        if not finish:
            self.turns[beyond:-1] += 0.1 * askew[beyond:, :, None] + 0.03 * (PACE - _SPEEDS)
        # A place that is off the road, or hard against a wall, says little about a car beside it that is neither.
        self.weights = np.zeros(len(self.places) + 1, np.float32)
        self._work_back(road, kind, beyond)
        self.standing = self.turns[:, :, 0].min(axis=1)  # by place, for a car at rest that faces the best way

    def _work_back(self, road: Road, kind: Kind, beyond: int) -> None:
        rulers, places, spacing = sketches(PACE, kind.cornering), self.places, self.spacing
        low, high = complex(places.real.min(), places.imag.min()), complex(places.real.max(), places.imag.max())
        friction = _friction(road, kind, low - 2 - 2j, high + 2 + 2j)
        self.weights[:-1] = np.where(friction.read(friction.index(places)) < _SCRAPES[1][2], 1, 0.01)
        rim = math.ceil(PACE / spacing) + 1
        cells = np.rint((places - low) / spacing) + rim * (1 + 1j)
        rows = int(cells.imag.max()) + rim + 1
        cell = (cells.real * rows + cells.imag).astype(np.intp)
        node_in = np.full((int(cells.real.max()) + rim + 1) * rows, len(places) * HEADINGS * (PACE + 1))
        nowhere, nodes = node_in[0], np.arange(len(places)) * HEADINGS * (PACE + 1)

        # Every place is on the lattice, so where a ruler leads is the same offset from all of them.
        ways = self.ways[:, None, None]
        ends, noses = rulers.places[1:] * ways, (rulers.places + 0.8 * rulers.arriving)[1:] * ways
        landing, probe, fine = np.rint(ends / spacing), np.rint(noses * CELLS), friction.index(places).astype(np.intp)
        to_cell = (landing.real * rows + landing.imag).astype(np.intp)
        to_probe = (probe.real * friction.cells.shape[1] + probe.imag).astype(np.intp)
        to_state = (np.arange(HEADINGS)[:, None, None] + rulers.turns[1:]) % HEADINGS * (PACE + 1) + _SPEEDS[1:, None]
        rounding = (((landing * spacing - ends) / (rulers.leaving[1:] * ways)).real / PACE).astype(np.float32)
        steering, groups = np.unique(rulers.pips[-1], return_index=True)
        changes = _changes_of_speed(kind, steering)
        moving, stopping = changes[:, 1:].transpose(1, 0, 2).reshape(-1, 1, PACE + 1), changes[0, 0]
        sums = np.tri(PACE, dtype=np.float32)

        node_in[cell[beyond:][::-1]], seen = nodes[beyond:][::-1], len(places)
        slabs = np.unique(np.floor(self.alongs[:beyond] / spacing), return_index=True)[1].tolist()
        for stop, start in pairwise([beyond, *reversed(slabs)]):
            # What lies far on may be the other road of a crossing.
            gone = np.arange(max(stop, int(np.searchsorted(self.alongs, self.alongs[start] + sight_of(road)))), seen)
            node_in[cell[gone[node_in[cell[gone]] == nodes[gone]]]], seen = nowhere, seen - len(gone)
            node = np.arange(start, stop).repeat(len(_ASKEW))
            heading = (self._ahead[start:stop, None] + _ASKEW).ravel() % HEADINGS
            turns = sums @ friction.read(to_probe[heading] + fine[node, None, None]) + rounding[heading]
            turns += self.turns.take(node_in.take(to_cell[heading] + cell[node, None, None]) + to_state[heading])
            best = np.minimum.reduceat(turns, groups, axis=2).reshape(len(node), -1).T
            self.turns[node, heading] = (best[:, :, None] + moving).min(axis=0)
            here = self.turns[start:stop]
            parked = np.minimum(here[:, :, :1], here[:, :, :1].min(axis=1, keepdims=True) + 1)
            np.minimum(here, parked + np.where(_SPEEDS, stopping, 0), out=here)
            node_in[cell[start:stop]] = nodes[start:stop]


_course = lru_cache(maxsize=48)(Course)


def course_for(race: Race, seat: int) -> tuple[Course, float]:
    """The stretch that a car is on, and the car's distance along it."""
    car, lap = race.cars[seat], race.road.line.length
    count = math.ceil(lap / _STRETCH)
    laps, stretch = divmod(max(0, math.floor((car.progress + 4) / lap * count)), count)
    if laps >= race.setup.laps:
        laps, stretch = race.setup.laps - 1, count - 1
    if car.progress < -_BEHIND + 4:
        laps, stretch = divmod(math.floor((car.progress + 4) / lap * count), count)
    yellows = sum(die.color in ("yellow", "white") for die in race.dice(seat))
    half_width = max(0.5, math.floor(race.design(seat).size[1] + 0.25) / 2)
    kind = Kind(race.rules.cornering, half_width, 4 if yellows > 2 else 2, race.off_road(seat))
    finish = (laps, stretch) == (race.setup.laps - 1, count - 1)
    course = _course(race.road, kind, stretch * lap / count, (stretch + 1) * lap / count, finish=finish)
    return course, car.progress - laps * lap


class Chart:
    """The part of a course that one car can reach this turn, read between the lattice's places."""

    def __init__(self, race: Race, seat: int, reach: float) -> None:
        course, along = course_for(race, seat)
        car, self._course = race.cars[seat], course
        rim = math.ceil(reach / course.spacing) + 2
        self._corner, self._rows = complex(np.rint(complex(*car.at) / course.spacing)) - rim * (1 + 1j), 2 * rim + 1
        sight = sight_of(race.road)
        first, last = course.alongs.searchsorted((along - min(_BEHIND, sight / 3), along + sight)).tolist()
        x, y = course.cells[:, first:last] - ((int(self._corner.real),), (int(self._corner.imag),))
        (inside,) = ((np.minimum(x, y) >= 0) & (np.maximum(x, y) < self._rows)).nonzero()
        inside = inside[(-np.abs(course.alongs[first:][inside] - along - reach / 2)).argsort(kind="stable")]
        near, nodes = inside + first, np.full(self._rows**2, len(course.places))
        nodes[(x * self._rows + y)[inside]] = near
        # For each square of the lattice, the places at its four corners.
        square = np.array([0, 1, self._rows, self._rows + 1])[:, None]
        nodes = nodes.take(np.arange(-self._rows - 1, self._rows**2) + square, mode="clip")
        self._starts, self._weights = nodes * (HEADINGS * (PACE + 1)), course.weights[nodes]
        # A car that has strayed must come back to where it left the course.
        self._rejoin = complex(*race.road.line.pose(car.progress).at)
        own = course.standing[np.abs(course.alongs - along).argsort()[:8]]
        self.standing = float(own.min())  # for a car that stands here, facing the best way
        beside = near[np.abs(course.places[near] - complex(*car.at)) < 0.8 * course.spacing]
        if len(beside):
            self.standing = min(self.standing + 3, float(course.standing[beside].min()))

    def turns_from(self, pose: Pose, speed: int) -> float:
        return float(self.turns(np.array([complex(*pose.at)]), np.array([pose.heading]), np.array([speed]))[0])

    def turns(self, places: Array, headings: Array, speeds: Array) -> Array:
        """For flat arrays."""
        course = self._course
        at = places * (1 / course.spacing) - np.complex64(self._corner)
        xy = np.array([at.real, at.imag])
        whole = np.floor(xy)
        xy -= whole
        squares = (whole[0] * self._rows + whole[1]).astype(np.intp) + (self._rows + 1)
        clicks = np.rint((headings - course.zero) / CLICK).astype(np.intp)
        states = self._starts.take(squares, axis=1, mode="clip")
        states += _HEADING_STARTS.take(clicks, mode="wrap") + np.minimum(speeds, PACE)
        found = course.turns.take(states)
        least = found.min(axis=0)
        shares = np.array([1 - xy, xy])
        weights = (shares[:, None, 0] * shares[:, 1]).reshape(4, -1)
        weights += np.float32(1e-3)
        weights *= self._weights.take(squares, axis=1, mode="clip")
        total = np.maximum(weights.sum(axis=0), 1e-9)
        way = course.ways.take(clicks, mode="wrap")
        xy -= (weights[2:0:-1] + weights[3]) / total  # from the corners' centre of weight
        ahead = xy[0] * way.real + xy[1] * way.imag
        weights *= np.minimum(found, least + 4)
        turns = weights.sum(axis=0) / total - ahead * (course.spacing / PACE)
        if (lost := least > NOWHERE / 2).any():
            back = self._rejoin - places[lost]
            astray = np.abs(np.angle(back / way[lost]))
            turns[lost] = self.standing + 3 + np.abs(back) / 4 + astray * (0.5 + 0.2 * speeds[lost])
        return np.asarray(turns)
