"""The house rule by which a car that is wrecked or wiped out misses a turn, and comes back mended."""

from itertools import islice

from core.burning_rubber.change import Change
from core.burning_rubber.constants import WHEELS
from core.burning_rubber.events import Noticed
from core.burning_rubber.fire import put_out
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.free_space import roadside_places
from core.burning_rubber.physics.placing import carry_back
from core.burning_rubber.state import ON_WHEELS, Race, State
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import ZERO

SWEPT = 6.0  # units round the car from which debris is cleared
_CLEAR_RUN = 4.0  # the tow truck likes to leave a car with this much road ahead,
_PLACES = 18  # and tries this many places for it


def needs_tow(race: Race, seat: int) -> bool:
    """Whether this car's next turn goes on being towed."""
    car = race.cars[seat]
    return race.rules.wrecks == "return" and car.in_race and car.state not in ON_WHEELS


@record("tow-back")
class TowBack(Action[Race]):
    """Stands the car at the side of the road, no further on than it was, with all that it started with."""

    seat: int

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        seat = self.seat
        places = list(islice(roadside_places(race, seat), _PLACES))
        if places:
            carry_back(change, seat, *max(places, key=lambda place: room_ahead(race, seat, place[0], _CLEAR_RUN)))
        at = change.car(seat).at
        left = (thing for thing in race.things if thing.kind != "debris" or (thing.at - at).length > SWEPT)
        change.set_race(things=tuple(left))
        design = race.design(seat)
        change.set_car(seat, state=State.DRIVING, velocity=ZERO, origin=at, fire_check_due=False)
        change.set_car(
            seat, lost=(), body=design.body_points, whites=len(design.white_dice), tires=WHEELS, wheels=WHEELS
        )
        put_out(change, seat)
        change.emit(Noticed(seat, "returned"))
        return change.then()
