"""The frame of every turn, of any kind."""

from core.burning_rubber.bystanders import Face
from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.debris import Scatter
from core.burning_rubber.drafting import Draft
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.events import TurnBegan
from core.burning_rubber.fire import FireStep
from core.burning_rubber.marshals import ClearTheWay
from core.burning_rubber.skidding import ThrowTire
from core.burning_rubber.state import Race, State, Turn
from core.burning_rubber.towing import TowBack, needs_tow
from core.burning_rubber.wiping_out import Land, SteerTumble
from core.engine.records import record
from core.engine.steps import Action, Outcome


@record("begin-turn")
class BeginTurn(Action[Race]):
    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].in_race

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        seat = self.seat
        car = race.cars[self.seat]
        change.set_race(turn=Turn(seat, car.pose, car.marker, car.flames, start_level=car.level))
        change.emit(TurnBegan(seat))
        if car.on_grid:
            change.set_car(seat, on_grid=False)
        steps: list[RaceStep] = [ClearTheWay(seat), PlotMove(seat)]
        if needs_tow(race, seat):
            steps = [TowBack(seat)]
        elif car.state == State.SKIDDING:
            steps = [ThrowTire(seat), Scatter(seat), *steps]
        elif car.state == State.TUMBLING:
            steps = [SteerTumble(seat), Land(seat)]
        elif car.state == State.OVERTURNED:
            steps = [Face(seat)]
        return change.then(*steps, FireStep(seat), Scatter(seat), Draft(seat), EndTurn(seat))


@record("end-turn")
class EndTurn(Action[Race]):
    seat: int

    def run(self, race: Race) -> Outcome[Race]:
        # Anyone's tumble can have been stopped in this turn.
        if landings := [Land(car.seat) for car in race.cars if car.state == State.TUMBLING and not car.speed]:
            return Outcome(race, (), [*landings, self])
        change = Change(race)
        car = race.cars[self.seat]
        if car.shaken or car.sworn is not None:
            change.set_car(self.seat, shaken=car.shaken and race.this_turn.lost_control, sworn=None)
        change.set_race(turn=None)
        return change.then()
