"""Bends the ruler toward a point, as cheaply as will get the car there."""

import cmath
import math
import time
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from core.burning_rubber.commit import trace
from core.burning_rubber.constants import CLICK, MAX_CLICKS, MAX_SPEED, PIPS, Ruler, trimmed
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.state import Race
from core.plane import Pose, Vec, toward, turn_between

NEAR_ENOUGH = 0.6  # a ruler's length is whole, so it can end half a unit short or long
_SHORTLIST = 30  # for each price, this many rulers are looked over for walls and cars,
_LONGLIST = 150  # or this many, while none has looked clear;
_KEPT = 3  # the best of them are kept,
_TRIALS = 5  # and this many in all are driven
_FIRST_LOOK = 6  # rulers, which on an open road are enough to choose from
_USUAL_LONGEST = 22  # units: a fast car, a good Green and a boost
_HASTE = 0.003  # seconds
_CLEAR, _TIGHT, _BLOCKED = range(3)  # how a ruler looks


class AimedRuler(NamedTuple):
    ruler: Ruler
    length: int  # the hinge that lies at the point


class _Shapes(NamedTuple):
    """Many rulers of one length, a row each. Places are complex numbers, from the car's centre and heading."""

    clicks: NDArray[np.int8]
    hinges: NDArray[np.complex64]
    ends: NDArray[np.complex64]
    turn: NDArray[np.float32]
    roughness: NDArray[np.float32]
    pips: dict[str, NDArray[np.int64]]  # by the cornering rule


def _sweeps(bends: int) -> NDArray[np.int64]:
    """Arcs, S-bends and everything between: headings that follow a parabola, in whole clicks."""
    share = np.arange(1, bends + 1) / max(1, bends)
    total, bulge = np.meshgrid(np.arange(-14, 15), np.arange(-6, 6.1, 0.25))
    headings = np.rint(total.reshape(-1, 1) * share + bulge.reshape(-1, 1) * 4 * share * (1 - share))
    return np.asarray(np.diff(headings, prepend=0), np.int64)


def _corners(bends: int) -> list[list[int]]:
    """Straight, then one steady corner, then straight; and every ruler with two bent hinges."""
    rows = []
    for start, sharpness, stride, total in product(range(bends), range(1, MAX_CLICKS + 1), (1, 2), range(1, 15)):
        run = [sharpness] * (total // sharpness) + [total % sharpness] * bool(total % sharpness)
        if start + stride * (len(run) - 1) < bends:
            row = [0] * bends
            row[start : start + stride * len(run) : stride] = run
            rows += [row, [-clicks for clicks in row]]
    for first, second in combinations(range(0, bends, 1 + bends // 16), 2):
        for pair in product((-2, -1, 1, 2), repeat=2):
            row = [0] * bends
            row[first], row[second] = pair
            rows.append(row)
    return rows


@cache
def _shapes(length: int) -> _Shapes:
    bends = length - 1  # the last hinge does not move the ruler's end
    rows = np.zeros((1, 0), np.int8)
    if bends:
        rows = np.vstack([_sweeps(bends), np.array(_corners(bends))]).astype(np.int8)
        rows = np.ascontiguousarray(rows[np.abs(rows).max(axis=1) <= MAX_CLICKS])
        rows = rows[np.unique(rows.view(f"V{bends}"), return_index=True)[1]]
    headings = np.radians(CLICK) * np.cumsum(np.pad(rows, ((0, 0), (1, 0))), axis=1)
    hinges = np.cumsum(np.exp(1j * headings), axis=1).astype(np.complex64)
    each = np.array([0, *PIPS[1:]])[np.abs(rows)]
    pips = {"sharpest-hinge": each.max(axis=1, initial=PIPS[0]), "every-hinge": each.sum(axis=1).clip(PIPS[0])}
    turn = np.degrees(headings[:, -1])
    roughness = np.square(rows, dtype=np.float32).sum(axis=1)
    return _Shapes(rows, hinges, hinges[:, -1].copy(), turn.astype(np.float32), roughness, pips)


def preparing_rulers() -> Iterator[object]:
    """Works out beforehand, a length at a time, the rulers that aiming chooses from."""
    return map(_shapes, range(1, _USUAL_LONGEST + 1))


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
        self._shapes = [_shapes(length) for length in range(1, self._longest + 1)]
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

    def _options(self, point: Vec, drift: bool, hasty: bool) -> list[tuple[int, int, float, AimedRuler]]:
        """Rulers that end at the point or else nearest to it: how each looks, its pips, its faults."""
        goal = (complex(*point) - self._origin) / self._facing
        wanted = turn_between(self._car.heading, self._road_heading(point, hasty))
        shortest = max(1, min(round(abs(goal)), self._longest))
        tables = self._shapes[shortest - 1 : math.ceil(abs(goal) * (1.1 + abs(cmath.phase(goal)) ** 2 / 2)) + 2]
        misses = [np.abs(table.ends - goal) for table in tables]
        limit = max(NEAR_ENOUGH, min(float(miss.min()) for miss in misses) + 0.2)
        found: dict[int, list[tuple[float, _Shapes, int]]] = {}
        for table, miss in zip(tables, misses, strict=True):
            if not len(rows := np.flatnonzero(miss <= limit)):
                continue
            askew = np.abs((table.turn[rows] - wanted + 180) % 360 - 180) / CLICK
            faults = 3 * miss[rows] + 0.35 * table.roughness[rows] + 0.8 * askew + 0.3 * table.hinges.shape[1]
            prices = table.pips[self._race.rules.cornering][rows]
            prices = (prices + 1) // 2 if drift else prices
            for row, fault, pips in zip(rows.tolist(), faults.tolist(), prices.tolist(), strict=True):
                found.setdefault(pips, []).append((fault, table, row))
        options: list[tuple[int, int, float, AimedRuler]] = []
        seeking = not hasty and bool(shapely.contains_xy(self._passable, *point))
        for pips in sorted(found)[:5]:
            if sum(option[0] == _CLEAR for option in options) >= (_KEPT if hasty else _TRIALS):
                break  # no dearer ruler would get a trial
            rulers = sorted(found[pips], key=itemgetter(0))
            looks = self._looks(rulers[:_FIRST_LOOK])
            if looks.count(_CLEAR) < _KEPT and len(rulers) > _FIRST_LOOK:
                looks += self._looks(rulers[_FIRST_LOOK:_SHORTLIST])
            if seeking and _CLEAR not in looks and len(rulers) > _SHORTLIST:
                looks += self._looks(rulers[_SHORTLIST:_LONGLIST])
            seeking = seeking and _CLEAR not in looks
            ranked = sorted(zip(looks, rulers, strict=False), key=itemgetter(0))
            for look, (fault, table, row) in ranked[:_KEPT]:
                line = AimedRuler(trimmed(tuple(table.clicks[row].tolist())), table.hinges.shape[1])
                options.append((look, pips, fault, line))
        options.sort(key=lambda option: option[:3])
        # The look-over is only a guess, so the very cheapest is driven first even if it looks tight.
        options.insert(0, options.pop(options.index(min(options, key=lambda o: (o[1], o[0], o[2])))))
        return options

    def _looks(self, shortlist: list[tuple[float, _Shapes, int]]) -> list[int]:
        ways = [table.hinges[row] for _, table, row in shortlist]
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
