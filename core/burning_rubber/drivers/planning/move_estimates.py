"""Estimates, for many rulers at every speed, of what the move costs and how many turns it leaves to go."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.burning_rubber.constants import CLICK
from core.burning_rubber.drafting import DRAFT_GAP
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import PACE, crash_cost, drift_cost, engine_cost, hits_cost, pit_gain, rivalry
from core.burning_rubber.drivers.maps.racing_line import SKID_COST
from core.burning_rubber.drivers.maps.raster import facing_of, running
from core.burning_rubber.drivers.maps.surroundings import Surroundings, surroundings_of
from core.burning_rubber.drivers.planning.targeting import shot_options
from core.burning_rubber.drivers.rulers import Hinges, Rulers
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.state import Race
from core.car.catalogue import Role

FINISHED = -1.0  # turns to go; a car that is over the line now beats any that has a unit left
_SURELY_HITS = -0.06  # room beside the car, by the raster
_MAY_HIT = 0.1
_DRAFT = 1.3 / PACE


@dataclass
class MoveEstimates:
    """A row for each speed, and a column for each ruler."""

    rulers: Rulers
    columns: Array  # which of the rulers these are
    turns: Array  # if the Yellow pays
    pips: Array
    shot: Array  # the worth of each shot that is left over
    clear: Array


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
        self.shot_options = shot_options(race, seat, length, style.aggression) if style.shoots else []
        top = race.top_speed(seat)
        self.engine = (engine_cost(race, seat) + (0.02 if style.looks_ahead else 0.3)) * np.maximum(
            0, self.speeds - top
        )
        if style.speed_margin:
            margin = style.speed_margin * (2 if race.rules.cornering == "every-hinge" else 1)
            self.engine += 0.3 * np.maximum(0, self.speeds - max(3, top - margin))
        self.near_finish = race.setup.goal - self.car.progress < 1.5 * length + 2

    def estimate(self, rulers: Rulers, *, all_of_them: bool = False) -> MoveEstimates:
        """Lays the rulers over the surroundings. Those that soon meet a wall are left out, unless `all_of_them`."""
        surroundings = self.surroundings
        hinges = rulers.hinges
        nose = surroundings.half_length - surroundings.half_width / 2  # a disc here covers the front corners
        here = hinges.places * np.complex64(self.facing) + np.complex64(surroundings.at)
        arriving, leaving = (way * np.complex64(self.facing * nose) for way in (hinges.arriving, hinges.leaving))
        points = np.array([here + arriving, here + arriving * 0.5, here + leaving, here - leaving, here])
        cells = surroundings.room.index(points)
        rooms = surroundings.room.read(cells) - np.float32(surroundings.half_width)
        # A tail that swings into a wall is pushed clear; into a car, it is a crash.
        np.maximum(rooms[3], 0.05, out=rooms[3], where=surroundings.owners.take(cells[3], mode="clip") < 0)
        room = rooms.min(axis=0).take(hinges.which)
        room[0] = 1
        room = running(np.minimum, room)
        steps = (room > _SURELY_HITS).sum(axis=0) - 1  # how far each gets
        columns = np.arange(len(steps))
        which = hinges.which
        pips = rulers.pips
        if not all_of_them and not self.near_finish and not surroundings.near_pit:
            eighth = -len(steps) // 8
            columns = np.flatnonzero(steps >= min(self.car.speed - 4, np.partition(steps, eighth)[eighth]))
            which, room, steps, pips = (each.take(columns, axis=-1) for each in (which, room, steps, pips))
        clear = self.speeds <= steps
        turns = self._onward(hinges, here, which[clear]).take(which)
        turns += 0.3 * np.maximum(0, _MAY_HIT - room) + 0.25 * np.maximum(0, self.style.clearance - room)
        turns[0] += self._idling
        pips = pips.astype(np.int16)
        if surroundings.littered:
            pips[1:] += surroundings.litter(cells[[0, 1, 3, 4]], which[1:])
        if self.style.looks_ahead:
            turns -= _DRAFT * (
                self._drafts(here, leaving / nose).take(which) & (self.speeds > 0) & (hinges.swings.take(which) == 0)
            )
        if len(short := np.flatnonzero(steps < self.length)):
            last = steps[short]
            end = which[last, short]
            blocked = which[last + 1, short]
            struck = surroundings.owners.take(cells[rooms[:, blocked].argmin(axis=0), blocked], mode="clip")
            crashes = self._crashes(struck, last, here[end], leaving[end] / nose)
            turns[:, short] = np.where(self.speeds <= last, turns[:, short], crashes)
            pips[:, short] = pips[np.minimum(self.speeds, last), short]
        shot = np.zeros(clear.shape, np.float32)
        if self.shot_options:
            shot = self._best_shot(here + leaving * (hinges.steps / nose).astype(np.float32)).take(which) * clear
        estimates = MoveEstimates(
            rulers, columns, turns + self.engine.astype(np.float32), pips + self.braking, shot, clear
        )
        if surroundings.near_pit:
            inside = surroundings.in_pit(cells[4]).take(which) & clear
            inside[1:] &= ~inside[:-1]
            inside[0] = False
            self._stop_short(estimates, inside, self.pit_turns())
        if self.near_finish:
            self._stop_short(estimates, self._over_the_line(here.take(which)) & clear, FINISHED)
        return estimates

    def _onward(self, hinges: Hinges, places: Array, wanted: Array) -> Array:
        """Turns to go from each hinge, at the speed that ends there. Only the wanted ones are looked up."""
        turns = np.zeros(len(places), np.float32)
        turns[wanted] = 1
        wanted = np.flatnonzero(turns)  # each of them once
        headings = self.car.heading + CLICK * hinges.turns[wanted]
        turns[wanted] = self.surroundings.to_go.turns(
            places[wanted], headings, hinges.steps[wanted], hinges.swings[wanted]
        )
        if hinges.swings.any():
            turns += np.float32(drift_cost(self.race, self.seat) * self.style.spin_aversion - SKID_COST) * (
                hinges.swings != 0
            )
        return turns

    def _best_shot(self, markers: Array) -> Array:
        shot = np.zeros(markers.shape, np.float32)
        for option in self.shot_options:
            np.maximum(shot, np.maximum(option.from_end(markers), option.from_start), out=shot)
        return shot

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

    def _stop_short(self, estimates: MoveEstimates, arrives: Array, turns: float) -> None:
        """Moves that end where they first arrive somewhere, whatever their speed."""
        if arrives.any():
            stopped = np.logical_or.accumulate(arrives)
            step = arrives.argmax(axis=0)
            steady = 0.001 * np.abs(self.speeds - self.car.speed)
            due = estimates.pips[step, np.arange(len(step))] - self.braking[step, 0] + self.braking
            estimates.turns = np.where(stopped, turns + 0.01 * step + steady, estimates.turns)
            estimates.pips = np.where(stopped, due, estimates.pips)
            estimates.shot = estimates.shot * ~stopped
            estimates.clear = estimates.clear | stopped

    def _over_the_line(self, places: Array) -> Array:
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

    def _crashes(self, struck: Array, steps: Array, places: Array, ways: Array) -> Array:
        """By speed, for rulers that meet a wall or a car after so many steps."""
        race = self.race
        to_go = self.surroundings.to_go
        turns = to_go.standing - steps / PACE + crash_cost(self.speeds) * self.style.spin_aversion
        if self.car.in_pit:
            return np.asarray(np.minimum(turns, to_go.standing + 3))
        for seat in set(struck.tolist()) - {-1}:
            other = race.cars[seat]
            own = struck == seat
            spots = places[own]
            way = ways[own]
            gap = spots + way * self.speeds - complex(*other.marker)
            rams = (self.speeds >= other.speed) & ((gap / way).real > 0)
            force = np.abs(gap)
            harm = [
                hits_cost(race, a, (force + self._spikes(b)) / 3) for a, b in ((self.seat, seat), (seat, self.seat))
            ]
            gain = 0.5 * rivalry(race, self.seat, seat) * harm[1] * self.style.shoots
            spots, headings = (each[None].repeat(len(gap), axis=0).ravel() for each in (spots, np.angle(way, deg=True)))
            onward = to_go.turns(spots, headings, self.speeds.repeat(len(way))).reshape(gap.shape)
            upset = (0.3 + 0.03 * self.speeds + rams * (0.12 * force + harm[0])) * self.style.spin_aversion
            turns[:, own] = onward + np.maximum(0.1, upset - rams * gain)
        return np.asarray(turns, np.float32)

    def _spikes(self, seat: int) -> float:
        return max(((part.sides + 1) / 2 for part in self.race.parts(seat, Role.CONTACT).values()), default=0.0)
