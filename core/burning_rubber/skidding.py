"""Skidding: the grip check, which says whether a car is driving or skidding, and the tire that a skid may throw."""

from core.burning_rubber.change import Change
from core.burning_rubber.constants import CLICK, speed_of
from core.burning_rubber.debris import break_off
from core.burning_rubber.events import GripChanged, TireRolled
from core.burning_rubber.physics.placing import turn_in_full
from core.burning_rubber.state import ON_WHEELS, Race, State
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll
from core.plane import EPS, Vec, toward, turn_between


def grips(heading: float, velocity: Vec) -> bool:
    """Whether a car with this heading and velocity is driving, and not skidding."""
    return speed_of(velocity) == 0 or abs(turn_between(heading, velocity.heading)) <= CLICK + EPS


def may_drift(race: Race, seat: int) -> bool:
    return race.rules.drifts == "true" and race.cars[seat].state == State.DRIVING


@record("grip-check")
class GripCheck(Action[Race]):
    seat: int
    after_surface: bool = False  # then it is the car that turns to face its marker

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].state in ON_WHEELS

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        driving = grips(car.heading, car.velocity)
        if driving and self.after_surface and car.speed:
            turn_in_full(change, self.seat, turn_between(car.heading, car.velocity.heading))
        if driving:
            change.set_car(self.seat, velocity=toward(change.car(self.seat).heading) * car.speed)
        if driving != (car.state == State.DRIVING):
            change.set_car(self.seat, state=State.DRIVING if driving else State.SKIDDING)
            change.emit(GripChanged(self.seat, driving))
        return change.then()


@record("throw-tire")
class ThrowTire(Roll[Race]):
    seat: int

    def dice(self, race: Race) -> list[Die]:
        return [Die("tire")]

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        thrown = faces[0] == 6 and car.tires > 0
        change.emit(TireRolled(self.seat, faces[0], thrown))
        if thrown:
            change.set_car(self.seat, tires=car.tires - 1)
            break_off(change, self.seat, "tire")
        return change.then()
