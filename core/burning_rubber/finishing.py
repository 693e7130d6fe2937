"""What follows once everything has come to rest: the finish line, the pit, and loose pieces."""

from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.debris import Scatter
from core.burning_rubber.events import Finished
from core.burning_rubber.pit import enter_pit
from core.burning_rubber.state import Race, State
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import EPS


def finish(change: Change, seat: int) -> None:
    """Gives a car that has crossed the line its place."""
    race = change.race
    place = 1 + sum(car.state == State.FINISHED for car in race.cars)
    change.set_car(seat, state=State.FINISHED, place=place, progress=race.setup.goal, in_pit=False)
    change.set_race(won_in=race.round if race.won_in is None else race.won_in)
    change.emit(Finished(seat, place))


@record("settle")
class Settle(Action[Race]):
    """Finishes or pits the cars that a crash has left over the line or in the pit, and drops their loose pieces."""

    seats: tuple[int, ...]

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        steps: list[RaceStep] = []
        for seat in self.seats:
            car = race.cars[seat]
            if car.running and car.progress >= race.setup.goal - EPS:
                finish(change, seat)
            elif car.running and not car.in_pit and race.road.in_pit(car.at):
                steps.append(enter_pit(change, seat))
        return change.then(*steps, *map(Scatter, self.seats))
