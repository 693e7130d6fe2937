"""The pit."""

import math

from core.burning_rubber.change import Change
from core.burning_rubber.constants import WHEELS, Section
from core.burning_rubber.events import Noticed
from core.burning_rubber.fire import put_out
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.free_space import nearest_place, place_in_pit
from core.burning_rubber.physics.placing import move_to
from core.burning_rubber.state import Race, State
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome
from core.plane import ZERO, Pose, toward, turn_between

_WAY_OUT = 4.0


def enter_pit(change: Change, seat: int) -> "Park":
    """Stops and repairs the car. Returns the decision of where to park it."""
    change.set_car(seat, state=State.DRIVING, velocity=ZERO, in_pit=True, fire_check_due=False, sworn=None)
    change.set_car(seat, tires=WHEELS, wheels=WHEELS)
    change.set_turn(seat, burning_touched=0, speed=None)
    put_out(change, seat)
    change.emit(Noticed(seat, "pitted"))
    return Park(seat)


def halt(change: Change, seat: int) -> None:
    """Stops a car in the pit, which is all that contact or an unpaid cost does there."""
    state = change.car(seat).state
    change.set_car(seat, velocity=ZERO, state=State.DRIVING if state == State.SKIDDING else state)
    change.emit(Noticed(seat, "halted"))


@record("park")
class Park(Decision[Race, Pose]):
    """The answer is a wish: the car goes to the nearest place in the pit where it fits and gains no ground."""

    seat: int

    def spot(self, race: Race, wish: Pose) -> Pose:
        """Where the car would stand, given this wish."""
        car = race.cars[self.seat]
        along_the_pit = Pose(wish.at, race.road.pose_at(car.spot).heading)
        inside = place_in_pit(race, self.seat, wish) or place_in_pit(race, self.seat, along_the_pit)
        return inside or nearest_place(race, self.seat, wish.heading) or car.pose

    def default(self, race: Race) -> Pose:
        """Near where it came in, with its nose toward the road and clear of the wall that the pit ends in."""
        car = race.cars[self.seat]
        pit = race.setup.circuit.pit
        along = race.road.pose_at(car.spot).heading
        outward = -30.0 if pit and pit.side == "left" else 30.0
        wishes = (Pose(car.at - toward(along) * back, along + outward) for back in (0, 1.5, 3, 4.5))
        rooms: dict[Pose, float] = {}
        for spot in (self.spot(race, wish) for wish in wishes):
            rooms[spot] = room_ahead(race, self.seat, spot, _WAY_OUT)
            if rooms[spot] >= _WAY_OUT:
                break
        return max(rooms, key=rooms.__getitem__)

    def resolve(self, race: Race, answer: Pose) -> Outcome[Race]:
        if not all(map(math.isfinite, (*answer.at, answer.heading))):
            raise IllegalMove("that is no place on the table", Section.PIT)
        change = Change(race)
        heading = race.cars[self.seat].heading
        spot = self.spot(race, answer)
        inside = race.road.in_pit(spot.at)
        move_to(change, self.seat, Pose(spot.at, heading + turn_between(heading, spot.heading)), "lift")
        change.set_car(self.seat, in_pit=inside)
        return change.then()
