"""The four computer drivers."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from core.burning_rubber.advice import propose
from core.burning_rubber.aiming import Aimer, swing
from core.burning_rubber.bystanders import TurnRound, down_the_road
from core.burning_rubber.drivers.anything import RandomDriver
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.measures import Ruler
from core.burning_rubber.room import room_ahead
from core.burning_rubber.rounds import PlotInSecret
from core.burning_rubber.state import Race, State
from core.engine.drivers import Computer
from core.engine.match import Question
from core.engine.steps import Event
from core.plane import turn_between


@dataclass(frozen=True)
class Racer(Computer[Race]):
    about: str
    holds_back: int

    def decide(self, question: Question[Race], events: Sequence[Event], random: Random) -> object:
        if isinstance(question.step, PlotMove | PlotInSecret):
            return self.plot(question)[0]
        if isinstance(question.step, CommitDice):
            return propose(question.state, question.state.top_speed(question.seat) - self.holds_back)
        return question.default()

    def plot(self, question: Question[Race]) -> tuple[Plot | TurnRound | Ruler, int]:
        race, seat = question.state, question.seat
        car, speed = race.cars[seat], min(race.cars[seat].speed + 4, race.top_speed(seat) - self.holds_back)
        if not car.speed and not question.secret and room_ahead(race, seat, car.pose, 3) < 2:
            onward = down_the_road(race, seat)
            if abs(turn_between(car.heading, onward.heading)) > 5:
                return onward, 0
        if car.sworn is not None:
            ruler = car.sworn
        elif car.state == State.SKIDDING:
            ruler = swing(race, seat, car.velocity.heading)
        else:
            ruler = Aimer(race, seat).aim(race.road.line.pose(car.progress + speed + 1).at).ruler
        return ruler if question.secret else Plot(ruler), speed


PRO = Racer("Takes the racing line, brakes in time, passes, and shoots when it helps.", 0)
COMPUTERS: dict[str, Computer[Race]] = {
    "random": RandomDriver(),
    "rookie": Racer("Careful, a little slow, and never shoots.", 2),
    "pro": PRO,
    "ace": Racer("Looks a turn ahead, drafts, blocks, and gambles its engine on the last straight.", 0),
}


def suggest(question: Question[Race]) -> tuple[Plot | TurnRound | Ruler, int]:
    """The pro's answer to a PlotMove or a PlotInSecret, and the speed that it is after."""
    return PRO.plot(question)
