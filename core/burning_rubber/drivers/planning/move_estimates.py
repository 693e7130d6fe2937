"""Estimates, for many rulers at every speed, of what the move costs and how many turns it leaves to go."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.burning_rubber.constants import CLICK, MAX_SPEED, Ruler, trimmed
from core.burning_rubber.drafting import DRAFT_GAP
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, drift_cost, engine_costs, pit_gain
from core.burning_rubber.drivers.maps.racing_line import SKID_COST
from core.burning_rubber.drivers.maps.raster import DEPTHS, FAR, facing_of, running
from core.burning_rubber.drivers.maps.surroundings import Surroundings, surroundings_of
from core.burning_rubber.drivers.planning.meeting import meeting_cost
from core.burning_rubber.drivers.rulers import HEADINGS, Pricing, Rulers
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race
from core.plane import Pose, Vec

FINISHED = -1.0  # turns to go; a car that is over the line now beats any that has a unit left
# Units of room beside the car, by the raster.
_SURELY_HITS = -0.06
_PUSHED_CLEAR = 0.05
_MAY_HIT = 0.1
_SURELY_MISSES = 0.15
_AMPLE = 1.0
_DRAFT = 1.3 / PACE
_TAIL = 1  # of `Rulers.points`
_MIDDLE = 2


class MoveEstimates(NamedTuple):
    """A row for each speed, and a column for each ruler."""

    clicks: Array
    markers: Array  # where the move leaves the car's marker, as seen from the car
    turns: Array  # if the Yellow pays
    pips: Array
    room: Array  # the least on the way, in the raster's depths
    clear: Array
    shoots: Array  # whether the car can shoot after it
    amended: bool = False  # by what the rules said of a trial

    def ruler(self, column: int) -> Ruler:
        return trimmed(tuple(self.clicks[1:, column].tolist()))

    def only(self, column: int) -> "MoveEstimates":
        own = slice(None), slice(column, column + 1)
        return MoveEstimates._make([*[each[own] for each in self[:-1]], self.amended])


@lru_cache(maxsize=32)
def _scrape_costs(half_width: float, clearance: float) -> Array:
    """By depth, as an index, the turns that it is worth to have more room. Depths below 0 count back from the end."""
    room = np.arange(256).astype(np.int8) / DEPTHS - half_width
    return np.asarray(0.3 * np.maximum(0, _MAY_HIT - room) + 0.25 * np.maximum(0, clearance - room), np.float32)


@lru_cache(maxsize=256)
def _excess(length: int, limit: int) -> Array:
    """For each speed up to `length`, as a column, the units by which it is over a limit. Only read it."""
    return np.maximum(0, np.arange(length + 1, dtype=np.float32) - limit)[:, None]


@lru_cache(maxsize=256)
def _braking(length: int, speed: int) -> Array:
    """For each speed up to `length`, as a column, the pips that it takes to slow to it. Only read it."""
    return np.maximum(0, speed - 1 - np.arange(length + 1, dtype=np.int16))[:, None]


@lru_cache(maxsize=64)
def _crash_costs(length: int, spin_aversion: float) -> Array:
    """For each speed up to `length`, as a column. Only read it."""
    return crash_cost(_excess(length, 0)) * spin_aversion


def longest_move(race: Race, seat: int) -> int:
    """The highest speed that is worth considering."""
    car = race.cars[seat]
    dashes = race.setup.goal - car.progress < 4 * PACE
    green = max((die.sides for die in race.dice(seat) if die.color in ("green", "white")), default=1) + car.boost
    return max(1, car.speed, min(MAX_SPEED, car.speed + green, race.top_speed(seat) + (green if dashes else 0)))


class MoveEstimator:
    """Estimates the moves of one driving car, at speeds up to `length`."""

    def __init__(
        self, race: Race, seat: int, style: Style, length: int, surroundings: Surroundings | None = None
    ) -> None:
        self.race = race
        self.seat = seat
        self.style = style
        self.length = length
        self.car = race.cars[seat]
        self.surroundings = surroundings or surroundings_of(race, seat, length, style.looks_ahead)
        self.facing = facing_of(self.car.heading)
        self.speeds = _excess(length, 0)
        self._braking = _braking(length, self.car.speed)
        top = race.top_speed(seat)
        excess = _excess(length, top)
        self._engine = excess * (0.02 if style.looks_ahead else 0.3)  # the turns that each speed is likely to cost it
        if length > top:
            self._engine += engine_costs(race, seat).take(excess.astype(np.intp))
        if style.speed_margin:
            margin = style.speed_margin * (2 if race.rules.cornering == "every-hinge" else 1)
            self._engine += 0.3 * _excess(length, max(3, top - margin))
        self._near_finish = race.setup.goal - self.car.progress < 1.5 * length + 2
        self._clicks = self.surroundings.to_go.clicks_of(self.car.heading) % HEADINGS  # as the table counts
        self._known: dict[tuple[Ruler, Pricing], MoveEstimates] = {}

    def remember(self, ruler: Ruler, pricing: Pricing, estimates: MoveEstimates) -> None:
        """Saves `estimate_one` the work of coming to the same figures."""
        if not estimates.amended:
            self._known[ruler, pricing] = estimates

    def estimate_one(self, ruler: Ruler, pricing: Pricing) -> MoveEstimates:
        return self._known.get((ruler, pricing)) or self.estimate(Rulers.of([ruler], self.length, pricing))

    def _depth(self, room: float) -> int:
        """What the raster shows under a car that has this much room beside it."""
        return math.floor(min(room + self.surroundings.half_width, FAR) * DEPTHS)

    def estimate(self, rulers: Rulers) -> MoveEstimates:
        """Lays the rulers over the surroundings."""
        surroundings = self.surroundings
        hinges = rulers.hinges
        which = hinges.which
        here = hinges.places * self.facing + surroundings.at
        cells = surroundings.room.index(rulers.points(surroundings.nose), surroundings.at, self.facing)
        rooms = surroundings.room.read(cells)
        # A tail that swings into a wall is pushed clear; into a car, it is a crash.
        owners = surroundings.owners
        eased = np.maximum(rooms[_TAIL], self._depth(_PUSHED_CLEAR))
        rooms[_TAIL] = (
            eased if owners is None else np.where(owners.take(cells[_TAIL], mode="clip") < 0, eased, rooms[_TAIL])
        )
        least = np.minimum.reduce(rooms)
        least[which[0]] = self._depth(_AMPLE)
        room = running(np.minimum, least.take(which))
        hits = self._depth(_SURELY_HITS)
        clear = room > hits
        steps = np.add.reduce(clear[1:], dtype=np.float32)  # how far each gets

        turns = self._onward(rulers, here, (least > hits).nonzero()[0]).take(which)
        turns += _scrape_costs(surroundings.half_width, self.style.clearance).take(room)
        turns[0] += self._idling
        if self.style.looks_ahead:
            drafts = self._drafts(here, hinges.leaving * self.facing) & (hinges.steps > 0) & (hinges.swings == 0)
            turns -= np.float32(_DRAFT) * drafts.take(which)
        turns = np.where(clear, turns, self._crashes(steps))
        if owners is not None and not self.car.in_pit:
            self._meet_cars(turns, steps, rulers, cells, rooms, owners)
        turns += self._engine

        pips = rulers.pips + self._braking
        if surroundings.littered:
            pips += surroundings.litter(cells[_TAIL:], which)
        estimates = MoveEstimates(rulers.clicks, rulers.markers, turns, pips, room, clear, clear)
        if surroundings.near_pit:
            inside = surroundings.in_pit(cells[_MIDDLE]).take(which) & clear
            inside[1:] &= ~inside[:-1]
            inside[0] = False
            if inside.any():
                estimates = self._stop_short(estimates, inside, self.pit_turns())
        if self._near_finish:
            estimates = self._stop_short(estimates, self._over_the_line(here.take(which)) & clear, FINISHED)
        return estimates

    def is_sure(self, estimates: MoveEstimates, speed: int) -> bool:
        """Whether the first ruler's move is so far from anything hard, and from any line, that it needs no trial."""
        plain = estimates.shoots.item(speed) and not self._near_finish and not self.car.in_pit
        return bool(plain and estimates.room.item(speed) > self._depth(_SURELY_MISSES))

    def end_of(self, estimates: MoveEstimates, speed: int) -> Pose:
        """Where the first ruler leaves the car."""
        heading = self.car.heading + CLICK * sum(estimates.clicks[: speed + 1, 0].tolist())
        end = self.surroundings.at + self.facing * estimates.markers.item(speed) - facing_of(heading) * speed
        return Pose(Vec(end.real, end.imag), heading)

    def correct(self, turns: Array, speed: int, motion: Motion) -> bool:
        """Puts into `turns` what the rules say of a move that looked clear. Returns whether they said anything new."""
        beyond = slice(min(speed, int(motion.travelled) + 1), None)
        if motion.ending == Ending.CRASH and motion.contact:
            standing = self.surroundings.to_go.standing - motion.travelled / PACE
            speeds = self.speeds[beyond]
            turns[beyond] = standing + (crash_cost(speeds) if motion.contact.car is None else 0.5 + 0.1 * speeds)
        elif motion.ending == Ending.PIT:
            turns[beyond] = self.pit_turns()
        elif motion.ending == Ending.FINISH:
            turns[speed] = FINISHED
        elif self._near_finish and turns[speed, 0] < FINISHED / 2:
            turns[speed] = self._engine[speed]
        else:
            return False
        return True

    def _onward(self, rulers: Rulers, places: Array, wanted: Array) -> Array:
        """Turns to go from each hinge, at the speed that ends there. Only the wanted ones are looked up."""
        hinges = rulers.hinges
        swings = hinges.swings.take(wanted) if rulers.pricing.drift else None
        clicks = hinges.turns.take(wanted) + self._clicks
        turns = np.zeros(len(places), np.float32)
        turns[wanted] = self.surroundings.to_go.turns(places.take(wanted), clicks, hinges.steps.take(wanted), swings)
        if swings is not None:  # what a drift costs this car, beyond what the racing line allows for
            cost = drift_cost(self.race, self.seat) * self.style.spin_aversion - SKID_COST
            turns += np.float32(cost) * (hinges.swings != 0)
        return turns

    def pit_turns(self) -> float:
        """Turns to go after a stop in the pit."""
        to_line = -self.car.progress % self.race.road.lap
        return (
            self.surroundings.to_go.standing - min(to_line, self.length) / PACE + 0.8 - pit_gain(self.race, self.seat)
        )

    @property
    def _idling(self) -> float:
        """Standing still gets nowhere, however good the place looks. It is for when another car is in the way."""
        ahead = self.surroundings.at + 3 * self.facing
        waits = (abs(complex(*other.at) - ahead) < 3 for other in self.surroundings.rivals)
        return 0.25 if self.car.speed or any(waits) else 1.5

    def _stop_short(self, estimates: MoveEstimates, arrives: Array, turns: float) -> MoveEstimates:
        """Moves that end where they first arrive somewhere, whatever their speed."""
        stopped = np.logical_or.accumulate(arrives)
        step = arrives.argmax(axis=0)
        steady = 0.001 * np.abs(self.speeds - self.car.speed)
        due = estimates.pips[step, np.arange(len(step))] - self._braking[step, 0] + self._braking
        return estimates._replace(
            turns=np.where(stopped, turns + 0.01 * step + steady, estimates.turns).astype(np.float32),
            pips=np.where(stopped, due, estimates.pips),
            clear=estimates.clear | stopped,
            shoots=estimates.shoots & ~stopped,
        )

    def _over_the_line(self, places: Array) -> Array:
        """By step and ruler, whether that step crosses the finish line."""
        finish = self.race.road.finish
        at, heading = finish.pose
        local = (places - complex(*at)) * facing_of(-heading)
        over = (local.real >= 0) & (local.imag < finish.left + 1) & (local.imag > -finish.right - 1)
        over[1:] &= local.real[:-1] < 0
        over[0] = False
        return np.asarray(over)

    def _drafts(self, places: Array, ways: Array) -> Array:
        drafts = np.zeros(places.shape, bool)
        for other in self.surroundings.rivals:
            if other.running and other.speed and abs(complex(*other.at) - self.surroundings.at) < self.length + 6:
                length, width = self.race.design(other.seat).size
                facing = facing_of(other.heading)
                gap = (places + ways * self.surroundings.half_length - complex(*other.at)) / facing + length / 2
                aside = np.maximum(0, np.abs(gap.imag) - width / 2 - self.surroundings.half_width)
                drafts |= (np.hypot(gap.real, aside) < DRAFT_GAP - 0.05) & ((ways / facing).real > 0.86)
        return drafts

    def _crashes(self, steps: Array) -> Array:
        """By speed, for rulers that meet a wall after so many steps."""
        standing = self.surroundings.to_go.standing
        turns = _crash_costs(self.length, self.style.spin_aversion) + (standing - steps / PACE)
        return np.asarray(np.minimum(turns, standing + 3) if self.car.in_pit else turns)

    def _meet_cars(self, turns: Array, steps: Array, rulers: Rulers, cells: Array, rooms: Array, owners: Array) -> None:
        """Mends the turns of the rulers that are stopped by a car, and not by a wall."""
        short = (steps < self.length).nonzero()[0]
        last = steps.take(short).astype(np.intp)
        blocked = rulers.hinges.which[last + 1, short]
        struck = owners.take(cells[rooms[:, blocked].argmin(axis=0), blocked], mode="clip")
        for seat in set(struck.tolist()) - {-1}:
            own = struck == seat
            columns = short[own]
            step = last[own]
            end = rulers.hinges.which[step, columns]
            places = rulers.hinges.places.take(end) * self.facing + self.surroundings.at
            ways = rulers.hinges.leaving.take(end) * self.facing
            lost = meeting_cost(self.race, self.seat, seat, self.style, places, ways, self.speeds)
            turns[:, columns] = np.where(self.speeds <= step, turns[:, columns], turns[step, columns] + lost)


@lru_cache(maxsize=2)  # from the plot to the commit
def _estimator(position: CacheKey, seat: int, style: Style) -> MoveEstimator:
    return MoveEstimator(position.race, seat, style, longest_move(position.race, seat))


def estimator_of(race: Race, seat: int, style: Style) -> MoveEstimator:
    return _estimator(CacheKey(race), seat, style)
