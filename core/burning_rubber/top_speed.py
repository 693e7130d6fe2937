"""Engine damage and drafting."""

import math

import shapely

from core.burning_rubber.change import Change
from core.burning_rubber.damage import take_hits
from core.burning_rubber.events import HazardRolled, Noticed
from core.burning_rubber.fire import FireCheck
from core.burning_rubber.measures import CLICK, count_hits, within_limits
from core.burning_rubber.room import radius_of
from core.burning_rubber.state import Race, State
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll
from core.plane import EPS, toward, turn_between

DRAFT_GAP = 1.0
HARMS_ON = 4


@record("engine")
class Engine(Roll[Race]):
    seat: int
    excess: int | None = None  # over top speed, when the speed was chosen; a save of format 1 does not say

    def applies(self, race: Race) -> bool:
        car = race.cars[self.seat]
        return car.running and not car.in_pit and bool(self.dice(race))

    def dice(self, race: Race) -> list[Die]:
        if not (speed := race.now.speed):
            return []
        return [Die("engine")] * (speed - race.top_speed(self.seat) if self.excess is None else self.excess)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change, harm = Change(race), count_hits(faces, HARMS_ON)
        change.say(HazardRolled(self.seat, "engine", faces, harm))
        return change.then(*take_hits(change, self.seat, harm, "engine"), FireCheck(self.seat))


def _in_slipstream(race: Race, seat: int, leader: int) -> bool:
    car, other = race.cars[seat], race.cars[leader]
    if math.dist(car.at, other.at) > radius_of(race, seat) + radius_of(race, leader) + DRAFT_GAP + EPS:
        return False
    if not other.running or not other.speed:
        return False
    if abs(turn_between(car.velocity.heading, other.velocity.heading)) > 2 * CLICK + EPS:
        return False
    nose, tail = shapely.LineString(race.corners(seat)[:2]), shapely.LineString(race.corners(leader)[2:])
    return bool(nose.distance(tail) <= DRAFT_GAP + EPS)


@record("draft")
class Draft(Action[Race]):
    """Ends last turn's draft, and may begin a new one."""

    seat: int

    def run(self, race: Race) -> Outcome[Race]:
        change, car = Change(race), race.cars[self.seat]
        moved_cleanly = car.state == State.DRIVING and car.speed > 0 and not race.now.crashed
        others = (other.seat for other in race.cars if other.seat != self.seat)
        drafting = moved_cleanly and any(_in_slipstream(race, self.seat, other) for other in others)
        if drafting:
            change.set_car(self.seat, velocity=within_limits(toward(car.heading) * (car.speed + 1)))
            change.say(Noticed(self.seat, "drafted"))
        if drafting != car.drafting:
            change.set_car(self.seat, drafting=drafting)
        return change.then()
