"""Turning a stopped car round, righting an overturned one, and retiring."""

import math
from dataclasses import dataclass

from core.burning_rubber.change import Change
from core.burning_rubber.constants import CLICK, Section
from core.burning_rubber.events import Notice, Noticed
from core.burning_rubber.finishing import Settle
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.physics.placing import move_to
from core.burning_rubber.state import Race, State
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome
from core.plane import ZERO, turn_between


@dataclass(frozen=True)
class TurnRound:
    heading: float


@dataclass(frozen=True)
class Retire:
    pass


def retire(change: Change, seat: int) -> Outcome[Race]:
    change.set_car(seat, state=State.RETIRED, velocity=ZERO, in_pit=False)
    change.emit(Noticed(seat, "retired"))
    return change.then()


def down_the_road(race: Race, seat: int) -> TurnRound:
    """Facing a little way along the course, or as near to that as the car can stand."""
    car = race.cars[seat]
    line, along = race.road.on_line(car.spot)
    heading = (line.pose(along + line.width(along) + 4).at - car.at).heading
    headings = (heading + clicks * CLICK for clicks in sorted(range(-5, 6), key=abs))
    return TurnRound(next((each for each in headings if nearest_place(race, seat, each)), car.heading))


def set_down(change: Change, seat: int, heading: float, notice: Notice) -> Outcome[Race]:
    """Stands the car on its wheels at this heading. Raises IllegalMove if there is no room nearby."""
    car = change.car(seat)
    turn = turn_between(car.heading, heading) if math.isfinite(heading) else None
    place = None if turn is None else nearest_place(change.race, seat, car.heading + turn)
    if place is None:
        raise IllegalMove("there is no room nearby for the car to face that way", Section.DRIVING)
    change.emit(Noticed(seat, notice))
    move_to(change, seat, place, "lift")
    change.set_car(seat, state=State.DRIVING, velocity=ZERO)
    return change.then(Settle((seat,)))


@record("face")
class Face(Decision[Race, TurnRound | Retire]):
    """Which way a car faces once it is back on its wheels."""

    seat: int

    def default(self, race: Race) -> TurnRound:
        return down_the_road(race, self.seat)

    def resolve(self, race: Race, answer: TurnRound | Retire) -> Outcome[Race]:
        if isinstance(answer, TurnRound):
            return set_down(Change(race), self.seat, answer.heading, "righted")
        if race.this_turn.seat != self.seat:
            raise IllegalMove("a player may retire only on their own turn", Section.ORDER)
        return retire(Change(race), self.seat)
