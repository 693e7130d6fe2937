"""How a move ends, and losing control."""

from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.crashes import crash, spin_clicks
from core.burning_rubber.events import Charge, Spun
from core.burning_rubber.finishing import finish
from core.burning_rubber.fire import FireCheck, wipe_out
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.physics.placing import apply_motion
from core.burning_rubber.pit import enter_pit, halt
from core.burning_rubber.skidding import GripCheck
from core.burning_rubber.state import Car, Race, State
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll
from core.plane import Vec


def end_of_move(change: Change, seat: int, motion: Motion) -> list[RaceStep]:
    """The steps that follow from how a paid-for move ended."""
    if motion.ending == Ending.CRASH and motion.contact:
        return crash(change, seat, motion.contact)
    if motion.ending == Ending.PIT:
        return [enter_pit(change, seat)]
    if motion.ending == Ending.FINISH:
        finish(change, seat)
    return [GripCheck(seat)]


def wipes_out(car: Car, unpaid: Charge) -> bool:
    """Whether failing to pay this is worse than a spin: it is the second time running, or a hinge in a skid."""
    return car.shaken or (car.state == State.SKIDDING and unpaid.reason == "steering")


def lose_control(change: Change, seat: int, unpaid: Charge, overshoot: int, rest: float) -> list[RaceStep]:
    """Spins the car or wipes it out. A cost fell due that it could not pay, with `rest` units still to go."""
    car = change.car(seat)
    if car.in_pit:
        halt(change, seat)
        return []
    change.set_turn(seat, lost_control=True, pips=0)
    change.set_car(seat, shaken=True)
    if wipes_out(car, unpaid):
        wipe_out(change, seat)
        return [FireCheck(seat), Slide(seat, rest)]
    return [Spin(seat, overshoot, rest)]


@record("spin")
class Spin(Roll[Race]):
    seat: int
    overshoot: int
    rest: float

    def dice(self, race: Race) -> list[Die]:
        return [Die("spin")]

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        clicks = spin_clicks(faces[0], self.overshoot)
        change.emit(Spun(self.seat, clicks, faces[0], after_crash=False))
        motion = Motion(race, self.seat)
        motion.spin(clicks)
        apply_motion(change, self.seat, motion, "spin")
        if motion.contact:
            return change.then(*crash(change, self.seat, motion.contact))
        return change.then(Slide(self.seat, self.rest))


def slide_of(race: Race, seat: int, velocity: Vec, distance: float) -> Motion:
    """A straight slide, which owes no pips."""
    motion = Motion(race, seat)
    motion.slide(velocity.resized(1), distance)
    return motion


@record("slide")
class Slide(Action[Race]):
    """Straight on, the way that its momentum goes. It owes no pips."""

    seat: int
    distance: float

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].running

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        motion = slide_of(race, self.seat, car.velocity, self.distance)
        apply_motion(change, self.seat, motion, "tumble" if car.state == State.TUMBLING else "slide")
        return change.then(*end_of_move(change, self.seat, motion))
