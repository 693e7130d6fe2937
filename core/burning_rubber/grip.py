"""The grip check, which says whether a car is driving or skidding."""

from core.burning_rubber.change import Change
from core.burning_rubber.events import GripChanged
from core.burning_rubber.measures import CLICK, speed_of
from core.burning_rubber.placing import turn_in_full
from core.burning_rubber.state import ON_WHEELS, Race, State
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import EPS, Vec, toward, turn_between


def grips(heading: float, velocity: Vec) -> bool:
    return speed_of(velocity) == 0 or abs(turn_between(heading, velocity.heading)) <= CLICK + EPS


@record("grip-check")
class GripCheck(Action[Race]):
    seat: int
    after_surface: bool = False  # then it is the car that turns to face its marker

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].state in ON_WHEELS

    def run(self, race: Race) -> Outcome[Race]:
        change, car = Change(race), race.cars[self.seat]
        driving = grips(car.heading, car.velocity)
        if driving and self.after_surface and car.speed:
            turn_in_full(change, self.seat, turn_between(car.heading, car.velocity.heading))
        if driving:
            change.set_car(self.seat, velocity=toward(change.car(self.seat).heading) * car.speed)
        if driving != (car.state == State.DRIVING):
            change.set_car(self.seat, state=State.DRIVING if driving else State.SKIDDING)
            change.say(GripChanged(self.seat, driving))
        return change.then()
