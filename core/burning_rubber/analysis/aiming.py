"""Bends the ruler toward a point, as cheaply as will get the car there."""

import cmath
import math
import time
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import shapely

from core.burning_rubber.analysis.ruler_shapes import endings_of, shapes_of
from core.burning_rubber.commit import trace
from core.burning_rubber.constants import CLICK, MAX_CLICKS, MAX_SPEED, Ruler, trimmed
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.state import Race
from core.plane import Pose, Vec, toward, turn_between

NEAR_ENOUGH = 0.6  # a ruler's length is whole, so it can end half a unit short or long
_PRICES = 5  # for each of the lowest prices,
_SHORTLIST = 30  # this many rulers are looked over for walls and cars,
_LONGLIST = 150  # or this many, while none has looked clear;
_KEPT = 3  # the best of them are kept,
_TRIALS = 5  # and this many in all are driven
_FIRST_LOOK = 6  # rulers, which on an open road are enough to choose from
_HASTE = 0.002  # seconds
_CLEAR, _TIGHT, _BLOCKED = range(3)  # how a ruler looks
_Candidate = tuple[float, int, int]  # a ruler's faults, its length, and its row among the shapes of that length


class AimedRuler(NamedTuple):
    ruler: Ruler
    length: int  # the hinge that lies at the point


def reach(race: Race, seat: int) -> range:
    """The speeds that a driving car could choose, on the best of rolls."""
    dice = race.dice(seat)
    speed = race.cars[seat].speed
    yellow, green = (
        max((d.sides for d in dice if d.color in (job, "white")), default=1) for job in ("yellow", "green")
    )
    boost = race.cars[seat].boost
    return range(max(0, speed - 1 - yellow - boost), min(MAX_SPEED, speed + green + boost) + 1)


class RulerFinder:
    """Finds rulers for one driving car as it stands."""

    def __init__(self, race: Race, seat: int) -> None:
        self._race = race
        self._seat = seat
        self._car = race.cars[seat]
        self._longest = reach(race, seat)[-1]
        self._every = endings_of(self._longest, race.rules.cornering)
        self._origin = complex(*self._car.at)
        self._facing = cmath.rect(1, math.radians(self._car.heading))
        half_width = race.design(seat).size[1] / 2
        nearby = race.road.open_from(self._car.at, self._car.level).intersection(
            shapely.Point(self._car.at).buffer(self._longest + 3, quad_segs=4)
        )
        others = (car.seat for car in race.cars if car.on_track and car.seat != seat)
        cars = [shapely.Polygon(race.corners(other)) for other in others if not race.apart(seat, other)]
        free = nearby.difference(shapely.union_all(cars))
        self._room, self._passable = (free.buffer(slack - half_width, quad_segs=2) for slack in (-0.03, 0.05))
        self._nose = radius_of(race, seat) - half_width
        shapely.prepare([self._room, self._passable])
        self._prices: dict[tuple[AimedRuler, bool], float] = {}

    def aim(self, point: Vec, *, drift: bool = False, hasty: bool = False) -> AimedRuler:
        """The cheapest ruler that brings the car to this point, or as near to it as can be.

        A `hasty` aim is for a pointer that is moving: when its time is up it makes do with the best so far, or takes
        the next ruler on trust if those all crash.
        """
        found = self._cheapest(point, drift, hasty)
        return found._replace(ruler=lined_up(self._race, self._seat, *found)) if drift else found

    def _cheapest(self, point: Vec, drift: bool, hasty: bool) -> AimedRuler:
        deadline = time.perf_counter() + _HASTE if hasty else math.inf
        offset = point - self._car.at
        point = self._car.at + offset.resized(min(offset.length, self._longest))
        options = self._options(point, drift, hasty)
        known = len(self._prices)
        best: tuple[float, AimedRuler] | None = None
        for _, pips, _, line in [option for option in options if option[0] != _BLOCKED][:_TRIALS]:
            if best and best[0] <= pips:
                break
            if len(self._prices) > known and (line, drift) not in self._prices and time.perf_counter() > deadline:
                return best[1] if best and best[0] < math.inf else line
            price = self._price(line, drift)
            if best is None or price < best[0]:
                best = price, line
        if best and best[0] < math.inf:
            return best[1]
        return min(options, key=lambda option: option[1:3])[3]

    def _price(self, line: AimedRuler, drift: bool) -> float:
        """What driving it costs, apart from braking. A drag comes back to the same rulers again and again."""
        if (key := (line, drift)) not in self._prices:
            motion = trace(self._race, self._seat, line.ruler, toward(self._car.heading) * line.length, drift=drift)
            braking = sum(charge.pips for charge in motion.charges if charge.reason == "braking")
            self._prices[key] = math.inf if motion.ending == Ending.CRASH else motion.cost - braking
        return self._prices[key]

    def _road_heading(self, point: Vec, hasty: bool) -> float:
        """The way that the road runs just beyond a point."""
        road = self._race.road
        if hasty:  # to follow a point that is on another road takes many looks
            line, along = road.on_line(self._car.spot)
            return line.pose(line.nearest_from(along, point).along + 2).heading
        return road.pose_at(road.follow(self._car.spot, self._car.at, point), 2).heading

    def _ending_at(self, point: Vec, drift: bool, hasty: bool) -> dict[int, list[_Candidate]]:
        """The rulers that end at the point or else nearest to it, for the lowest prices. The least faulty are first."""
        goal = (complex(*point) - self._origin) / self._facing
        shortest = max(1, min(round(abs(goal)), self._longest))
        longest = math.ceil(abs(goal) * (1.1 + abs(cmath.phase(goal)) ** 2 / 2)) + 2
        every = self._every
        first, last = np.searchsorted(every.length, (shortest, longest + 1))
        misses = np.abs(every.ends[first:last] - goal)
        near = np.flatnonzero(misses <= max(NEAR_ENOUGH, float(misses.min()) + 0.2))
        rows = first + near
        wanted = turn_between(self._car.heading, self._road_heading(point, hasty))
        askew = np.abs((every.turn[rows] - wanted + 180) % 360 - 180) / CLICK
        faults = 3 * misses[near] + 0.35 * every.roughness[rows] + 0.8 * askew + 0.3 * every.length[rows]
        prices = (every.pips[rows] + 1) // 2 if drift else every.pips[rows]
        found = {}
        for pips in sorted(set(prices.tolist()))[:_PRICES]:
            alike = np.flatnonzero(prices == pips)
            best = alike[np.argsort(faults[alike], kind="stable")[: _SHORTLIST if hasty else _LONGLIST]]
            columns = faults[best], every.length[rows[best]], every.row[rows[best]]
            found[pips] = list(zip(*(column.tolist() for column in columns), strict=True))
        return found

    def _options(self, point: Vec, drift: bool, hasty: bool) -> list[tuple[int, int, float, AimedRuler]]:
        """The best of those rulers: how each looks, its pips, its faults."""
        by_price = self._ending_at(point, drift, hasty)
        options: list[tuple[int, int, float, AimedRuler]] = []
        seeking = not hasty and bool(shapely.contains_xy(self._passable, *point))
        # One look at many rulers costs little more than one at a few.
        first_looks = iter(self._looks([ruler for rulers in by_price.values() for ruler in rulers[:_FIRST_LOOK]]))
        for pips, rulers in by_price.items():
            if sum(option[0] == _CLEAR for option in options) >= (_KEPT if hasty else _TRIALS):
                break  # no dearer ruler would get a trial
            looks = [next(first_looks) for _ in rulers[:_FIRST_LOOK]]
            if looks.count(_CLEAR) < _KEPT and len(rulers) > _FIRST_LOOK:
                looks += self._looks(rulers[_FIRST_LOOK:_SHORTLIST])
            if seeking and _CLEAR not in looks and len(rulers) > _SHORTLIST:
                looks += self._looks(rulers[_SHORTLIST:])
            seeking = seeking and _CLEAR not in looks
            ranked = sorted(zip(looks, rulers, strict=False), key=itemgetter(0))
            for look, (fault, length, row) in ranked[:_KEPT]:
                line = AimedRuler(trimmed(tuple(shapes_of(length).clicks[row].tolist())), length)
                options.append((look, pips, fault, line))
        options.sort(key=lambda option: option[:3])
        # The look-over is only a guess, so the very cheapest is driven first even if it looks tight.
        options.insert(0, options.pop(options.index(min(options, key=lambda o: (o[1], o[0], o[2])))))
        return options

    def _looks(self, shortlist: list[_Candidate]) -> list[int]:
        ways = [shapes_of(length).hinges[row] for _, length, row in shortlist]
        centres = np.concatenate(ways)
        starts = np.cumsum([0, *map(len, ways[:-1])])
        steps = centres.astype(complex)
        steps[1:] -= centres[:-1]
        steps[starts] = 1
        onward = np.empty_like(steps)
        onward[:-1] = steps[1:]
        onward[starts - 1] = steps[starts - 1]
        # The nose as it comes to each hinge, and the tail once that has swung it.
        tips = self._origin + (centres + np.stack([steps, -onward]) * self._nose) * self._facing
        clear = np.logical_and(*shapely.contains_xy(self._room, tips.real, tips.imag))
        middles = self._origin + centres * self._facing
        passable = shapely.contains_xy(self._passable, middles.real, middles.imag)
        looks: list[int] = np.maximum.reduceat(np.where(passable, _TIGHT * ~clear, _BLOCKED), starts).tolist()
        return looks


def lined_up(race: Race, seat: int, ruler: Ruler, length: int) -> Ruler:
    """A drift's ruler, its last hinge bent just enough that the next slide misses the wall, if any bend does."""
    car = race.cars[seat]
    velocity = toward(car.heading) * length
    motion = trace(race, seat, ruler, velocity, drift=True)
    if not motion.swing or any(ruler[length - 1 :]):
        return ruler
    heading = motion.onward(1).heading
    road = race.road.pose_at(motion.spot, length / 2).heading
    way = 1 if turn_between(heading, road) > 0 else -1
    slide = length - 1  # it may coast
    for clicks in range(0, way * MAX_CLICKS, way):
        if room_ahead(race, seat, Pose(motion.end.at, heading + clicks * CLICK), slide) >= slide:
            bent = trimmed((*ruler, *[0] * (length - 1 - len(ruler)), clicks))
            return bent if trace(race, seat, bent, velocity, drift=True).swing else ruler
    return ruler


def swing(race: Race, seat: int, heading: float) -> Ruler:
    """For a skid, where hinges turn the body but not its path: the cheapest ruler that ends facing this way."""
    car = race.cars[seat]
    clicks = round(turn_between(car.heading, heading) / CLICK)
    hinges = max(1, car.speed - 1)  # it may coast
    sharpness = min(MAX_CLICKS, math.ceil(abs(clicks) / hinges))
    if race.rules.cornering == "every-hinge":
        sharpness = max(sharpness, 2)
    run = [sharpness] * (abs(clicks) // sharpness) + [abs(clicks) % sharpness] if clicks else []
    return trimmed(tuple(int(math.copysign(each, clicks)) for each in run))
