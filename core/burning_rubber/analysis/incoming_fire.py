"""The hits that a car can expect where it would stop, if every rival that could shoot at it there did so."""

import math
from collections.abc import Container
from dataclasses import replace

from core.burning_rubber.analysis.odds import Odds, hits_a_shot
from core.burning_rubber.analysis.rolls import FACES
from core.burning_rubber.change import Change
from core.burning_rubber.constants import PIPS
from core.burning_rubber.shooting import shot_dice, targets
from core.burning_rubber.state import ON_WHEELS, Car, Race, State
from core.car.catalogue import Role
from core.plane import Vec, toward


class IncomingFire:
    """Each rival is taken to follow the road at its present speed, and to spend all but one pip on shots."""

    def __init__(self, race: Race, seat: int, peaceful: Container[int] = ()) -> None:
        """`peaceful` are the seats whose drivers never shoot."""
        self._race = race
        self._seat = seat
        armed = [car for car in race.cars if car.seat != seat and race.parts(car.seat, Role.RANGED)]
        self._moved = [_held_course(race, car) for car in armed if car.state in ON_WHEELS and car.seat not in peaceful]
        self._odds: dict[int, Odds] = {}

    def mean_hits(self, after: Race) -> dict[int, float]:
        """By rival, before any jink. `after` has the car where it would stop, as `after_move` leaves it."""
        hits = {}
        for rival in self._moved:
            if self._seat in targets(after, rival.seat) and self._moves_first(after, rival.seat):
                weapons = after.parts(rival.seat, Role.RANGED)
                hits[rival.seat] = max(self._from_weapon(after, rival, weapon) for weapon in weapons)
        return {seat: mean for seat, mean in hits.items() if mean}

    def _moves_first(self, after: Race, rival: int) -> bool:
        """Whether the rival's turn comes before the car's next: later this round, or ahead of it in the next."""
        order = after.order
        has_moved = self._seat in order and rival in order[: order.index(self._seat)]
        return not has_moved or after.cars[rival].progress > after.cars[self._seat].progress

    def _from_weapon(self, after: Race, moved: Car, weapon: int) -> float:
        seat = moved.seat
        before = after.cars[seat]
        weapon_range = after.design(seat).parts[weapon].range
        distances = [math.dist(car.marker, after.cars[self._seat].marker) for car in (before, moved)]
        if not any(shot_dice(FACES[-1], weapon_range, far, after.rules.gunnery) for far in distances):
            return 0.0
        if seat not in self._odds:
            self._odds[seat] = Odds(self._race, seat)
        odds = self._odds[seat]
        change = Change(after)
        change.set_car(seat, at=moved.at, heading=moved.heading, velocity=moved.velocity)
        each_shot = hits_a_shot(change.race, before, self._seat, weapon)
        return float(odds.shots_by_red(before.speed, PIPS[0] * bool(before.speed), weapon) @ each_shot)


def _held_course(race: Race, car: Car) -> Car:
    """The car after a move at its present speed, in its present lane; in a skid, at its marker."""
    if car.state == State.SKIDDING or not car.speed:
        return replace(car, at=car.marker)
    lane = race.road.pose_at(car.spot).local(car.at).y
    ahead = race.road.pose_at(car.spot, car.speed)
    return replace(car, at=ahead.place(Vec(0, lane)), heading=ahead.heading, velocity=toward(ahead.heading) * car.speed)
