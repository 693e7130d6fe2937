"""Estimates, for many rulers at every speed, of what the move costs and how many turns it leaves to go."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from core.burning_rubber.constants import MAX_SPEED, Ruler
from core.burning_rubber.drafting import DRAFT_GAP
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, drift_cost, engine_cost, hits_cost, pit_gain, rivalry
from core.burning_rubber.drivers.maps.racing_line import SKID_COST
from core.burning_rubber.drivers.maps.raster import facing_of, running
from core.burning_rubber.drivers.maps.surroundings import Surroundings, surroundings_of
from core.burning_rubber.drivers.rulers import HEADINGS, WAYS, Hinges, Pricing, Rulers
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race
from core.car.catalogue import Role

FINISHED = -1.0  # turns to go; a car that is over the line now beats any that has a unit left
SURELY_HITS = -0.06  # room beside the car, by the raster
_MAY_HIT = 0.1
_DRAFT = 1.3 / PACE
# At each hinge, the points of the car are the nose once it has turned, and then these, from tail to nose.
_TAIL = 1
_MIDDLE = 2


@dataclass(frozen=True)
class MoveEstimates:
    """A row for each speed, and a column for each ruler."""

    rulers: Rulers
    columns: Array  # which of the rulers these are
    turns: Array  # if the Yellow pays
    pips: Array
    clear: Array
    markers: Array  # where the move leaves the car's marker
    shoots: Array  # whether the car can shoot after it
    amended: bool = False  # by what the rules said of a trial

    def ruler(self, column: int) -> Ruler:
        return self.rulers.ruler(self.columns[column])

    def only(self, column: int) -> "MoveEstimates":
        own = slice(column, column + 1)
        turns, pips, clear, markers, shoots = (
            each[:, own] for each in (self.turns, self.pips, self.clear, self.markers, self.shoots)
        )
        return MoveEstimates(self.rulers, self.columns[own], turns, pips, clear, markers, shoots, self.amended)


def scrape_cost(room: Array, clearance: float) -> Array:
    """The turns that it is worth to have more room beside the car than this."""
    return np.asarray(0.3 * np.maximum(0, _MAY_HIT - room) + 0.25 * np.maximum(0, clearance - room))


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
        self.surroundings = surroundings or surroundings_of(race, seat, length)
        self.facing = facing_of(self.car.heading)
        self.speeds = np.arange(length + 1)[:, None]
        self.braking = np.maximum(0, self.car.speed - 1 - self.speeds).astype(np.int16)
        self.engine = np.zeros(length + 1, np.float32)[:, None]  # the turns that each speed is likely to cost it
        top = race.top_speed(seat)
        if length > top:
            cost = engine_cost(race, seat) + (0.02 if style.looks_ahead else 0.3)
            self.engine += cost * np.maximum(0, self.speeds - top)
        if style.speed_margin:
            margin = style.speed_margin * (2 if race.rules.cornering == "every-hinge" else 1)
            self.engine += 0.3 * np.maximum(0, self.speeds - max(3, top - margin))
        self.near_finish = race.setup.goal - self.car.progress < 1.5 * length + 2
        self.clicks = self.surroundings.to_go.clicks_of(self.car.heading) % HEADINGS  # as the table counts
        self._known: dict[tuple[Ruler, Pricing], MoveEstimates] = {}

    def remember(self, ruler: Ruler, estimates: MoveEstimates) -> None:
        """Saves `estimate_one` the work of coming to the same figures."""
        if not estimates.amended:
            self._known[ruler, estimates.rulers.pricing] = estimates

    def estimate_one(self, ruler: Ruler, pricing: Pricing) -> MoveEstimates:
        known = self._known.get((ruler, pricing))
        return known or self.estimate(Rulers.of([ruler], self.length, pricing), all_of_them=True)

    def estimate(self, rulers: Rulers, *, all_of_them: bool = False) -> MoveEstimates:
        """Lays the rulers over the surroundings. Those that soon meet a wall are left out, unless `all_of_them`."""
        surroundings = self.surroundings
        hinges = rulers.hinges
        here = hinges.places * self.facing + surroundings.at
        arriving = hinges.arriving * (self.facing * surroundings.nose)
        leaving = hinges.leaving * (self.facing * surroundings.nose)
        points = np.array([here + leaving, here - leaving, here, here + arriving * 0.5, here + arriving])
        cells = surroundings.room.index(points)
        rooms = surroundings.room_beside(cells)
        # A tail that swings into a wall is pushed clear; into a car, it is a crash.
        np.maximum(rooms[_TAIL], 0.05, out=rooms[_TAIL], where=surroundings.owners.take(cells[_TAIL], mode="clip") < 0)
        room = rulers.by_step(np.minimum.reduce(rooms))
        room[0] = 1
        running(np.minimum, room)
        clear = room > SURELY_HITS
        steps = np.add.reduce(clear[1:])  # how far each gets
        columns = np.arange(len(steps))
        which = hinges.which
        pips = rulers.pips
        if not all_of_them and not self.near_finish and not surroundings.near_pit:
            eighth = -len(steps) // 8
            columns = np.flatnonzero(steps >= min(self.car.speed - 4, np.partition(steps, eighth)[eighth]))
            which, room, clear, steps, pips = (each.take(columns, -1) for each in (which, room, clear, steps, pips))
        turns = self._onward(rulers, here, which[clear]).take(which)
        turns += scrape_cost(room, self.style.clearance)
        turns[0] += self._idling
        pips = pips.copy()
        if surroundings.littered:
            pips[1:] += surroundings.litter(cells[_TAIL:], which[1:])
        if self.style.looks_ahead:
            drafts = self._drafts(here, hinges.leaving * self.facing) & (hinges.steps > 0) & (hinges.swings == 0)
            turns -= np.float32(_DRAFT) * drafts.take(which)
        if len(short := (steps < self.length).nonzero()[0]):
            last = steps[short]
            end = which[last, short]
            blocked = which[last + 1, short]
            struck = surroundings.owners.take(cells[rooms[:, blocked].argmin(axis=0), blocked], mode="clip")
            crashes = self._crashes(struck, last, here[end], hinges.turns[end])
            turns[:, short] = np.where(self.speeds <= last, turns[:, short], crashes)
            pips[:, short] = pips[np.minimum(self.speeds, last), short]
        turns += self.engine
        pips += self.braking
        estimates = MoveEstimates(rulers, columns, turns, pips, clear, self.markers(hinges, here).take(which), clear)
        if surroundings.near_pit:
            inside = surroundings.in_pit(cells[_MIDDLE]).take(which) & clear
            inside[1:] &= ~inside[:-1]
            inside[0] = False
            if inside.any():
                estimates = self._stop_short(estimates, inside, self.pit_turns())
        if self.near_finish:
            estimates = self._stop_short(estimates, self.over_the_line(here.take(which)) & clear, FINISHED)
        return estimates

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
        elif self.near_finish and turns[speed, 0] < FINISHED / 2:
            turns[speed] = self.engine[speed]
        else:
            return False
        return True

    def markers(self, hinges: Hinges, here: Array) -> Array:
        """Where the marker lies after a move that ends on each hinge."""
        return np.asarray(here + hinges.leaving * self.facing * hinges.steps.astype(np.float32))

    def drifting(self, swings: Array) -> Array:
        """What a drift costs this car, beyond what the racing line allows for."""
        cost = drift_cost(self.race, self.seat) * self.style.spin_aversion - SKID_COST
        return np.asarray(np.float32(cost) * (swings != 0))

    def _onward(self, rulers: Rulers, places: Array, wanted: Array) -> Array:
        """Turns to go from each hinge, at the speed that ends there. Only the wanted ones are looked up."""
        hinges = rulers.hinges
        turns = np.zeros(len(places), np.float32)
        turns[wanted] = 1
        wanted = turns.nonzero()[0]  # each of them once
        swings = hinges.swings[wanted] if rulers.pricing.drift else None
        clicks = hinges.turns[wanted] + self.clicks
        turns[wanted] = self.surroundings.to_go.turns(places[wanted], clicks, hinges.steps[wanted], swings)
        return turns if swings is None else turns + self.drifting(hinges.swings)

    def pit_turns(self) -> float:
        """Turns to go after a stop in the pit."""
        to_line = -self.car.progress % self.race.road.lap
        return (
            self.surroundings.to_go.standing - min(to_line, self.length) / PACE + 0.8 - pit_gain(self.race, self.seat)
        )

    @cached_property
    def _idling(self) -> float:
        """Standing still gets nowhere, however good the place looks. It is for when another car is in the way."""
        ahead = self.surroundings.at + 3 * self.facing
        waits = any(abs(complex(*other.at) - ahead) < 3 for other in self.surroundings.rivals)
        return 0.25 if waits or self.car.speed else 1.5

    def _stop_short(self, estimates: MoveEstimates, arrives: Array, turns: float) -> MoveEstimates:
        """Moves that end where they first arrive somewhere, whatever their speed."""
        stopped = np.logical_or.accumulate(arrives)
        step = arrives.argmax(axis=0)
        steady = 0.001 * np.abs(self.speeds - self.car.speed)
        due = estimates.pips[step, np.arange(len(step))] - self.braking[step, 0] + self.braking
        return replace(
            estimates,
            turns=np.where(stopped, turns + 0.01 * step + steady, estimates.turns).astype(np.float32),
            pips=np.where(stopped, due, estimates.pips),
            clear=estimates.clear | stopped,
            shoots=estimates.shoots & ~stopped,
        )

    def over_the_line(self, places: Array) -> Array:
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

    def _crashes(self, struck: Array, steps: Array, places: Array, clicks: Array) -> Array:
        """By speed, for rulers that meet a wall or a car after so many steps and clicks."""
        race = self.race
        to_go = self.surroundings.to_go
        turns = to_go.standing - steps / PACE + crash_cost(self.speeds) * self.style.spin_aversion
        if self.car.in_pit:
            return np.asarray(np.minimum(turns, to_go.standing + 3))
        for seat in set(struck.tolist()) - {-1}:
            other = race.cars[seat]
            own = struck == seat
            spots = places[own]
            way = WAYS.take(clicks[own], mode="wrap") * self.facing
            gap = spots + way * self.speeds - complex(*other.marker)
            rams = (self.speeds >= other.speed) & ((gap / way).real > 0)
            force = np.abs(gap)
            harm = [
                hits_cost(race, a, (force + self._spikes(b)) / 3) for a, b in ((self.seat, seat), (seat, self.seat))
            ]
            gain = 0.5 * rivalry(race, self.seat, seat) * harm[1] * self.style.shoots
            spots, headings = (each[None].repeat(len(gap), axis=0).ravel() for each in (spots, clicks[own]))
            onward = to_go.turns(spots, headings + self.clicks, self.speeds.repeat(len(way))).reshape(gap.shape)
            upset = (0.3 + 0.03 * self.speeds + rams * (0.12 * force + harm[0])) * self.style.spin_aversion
            turns[:, own] = onward + np.maximum(0.1, upset - rams * gain)
        return np.asarray(turns, np.float32)

    def _spikes(self, seat: int) -> float:
        return max(((part.sides + 1) / 2 for part in self.race.parts(seat, Role.CONTACT).values()), default=0.0)


@lru_cache(maxsize=2)  # from the plot to the commit
def _estimator(position: CacheKey, seat: int, style: Style) -> MoveEstimator:
    return MoveEstimator(position.race, seat, style, longest_move(position.race, seat))


def estimator_of(race: Race, seat: int, style: Style) -> MoveEstimator:
    return _estimator(CacheKey(race), seat, style)
