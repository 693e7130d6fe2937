"""Drafting: a car on another's tail gains speed."""

import math

import shapely

from core.burning_rubber.change import Change
from core.burning_rubber.constants import CLICK, legal_velocity
from core.burning_rubber.events import Noticed
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.state import Race, State
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import EPS, toward, turn_between

DRAFT_GAP = 1.0


def _in_slipstream(race: Race, seat: int, leader: int) -> bool:
    car = race.cars[seat]
    other = race.cars[leader]
    if math.dist(car.at, other.at) > radius_of(race, seat) + radius_of(race, leader) + DRAFT_GAP + EPS:
        return False
    if not other.running or not other.speed or race.apart(seat, leader):
        return False
    if abs(turn_between(car.velocity.heading, other.velocity.heading)) > 2 * CLICK + EPS:
        return False
    nose = shapely.LineString(race.corners(seat)[:2])
    tail = shapely.LineString(race.corners(leader)[2:])
    return bool(nose.distance(tail) <= DRAFT_GAP + EPS)


@record("draft")
class Draft(Action[Race]):
    """Ends last turn's draft, and may begin a new one."""

    seat: int

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        moved_cleanly = car.state == State.DRIVING and car.speed > 0 and not race.this_turn.crashed
        others = (other.seat for other in race.cars if other.seat != self.seat)
        drafting = moved_cleanly and any(_in_slipstream(race, self.seat, other) for other in others)
        if drafting:
            change.set_car(self.seat, velocity=legal_velocity(toward(car.heading) * (car.speed + 1)))
            change.emit(Noticed(self.seat, "drafted"))
        if drafting != car.drafting:
            change.set_car(self.seat, drafting=drafting)
        return change.then()
