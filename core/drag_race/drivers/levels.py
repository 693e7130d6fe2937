"""The four computer drivers."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from core.drag_race.constants import SIZES
from core.drag_race.drivers.mixed_strategy import ace_mix
from core.drag_race.drivers.opponent_model import forecast
from core.drag_race.drivers.payoffs import Situation, payoff_matrix
from core.drag_race.drivers.plans import PLANS, Floats
from core.drag_race.moving import step
from core.drag_race.pyramids import Color, Plan
from core.drag_race.state import DragRace
from core.engine.drivers import Computer
from core.engine.match import Question
from core.engine.steps import Event


class DragDriver(Computer[DragRace]):
    """What the four share: all but the choice of a plan."""

    def decide(self, question: Question[DragRace], events: Sequence[Event], random: Random) -> Plan | bool:
        if question.state.result:
            return question.state.rules.first_to > 1  # between computers a series goes on, and a tie stands
        return self.plan(question.state, question.seat, events, random)

    @abstractmethod
    def plan(self, race: DragRace, seat: int, events: Sequence[Event], random: Random) -> Plan: ...


def best_plan(situation: Situation, seat: int, worth: Floats, random: Random) -> Plan:
    """Any of the seat's plans that are worth the most."""
    best: int = random.choice(situation.plans(seat)[worth >= worth.max() - 1e-5].tolist())
    return PLANS[best]


class RandomDriver(DragDriver):
    about = "Stacks any three pyramids."

    def plan(self, race: DragRace, seat: int, events: Sequence[Event], random: Random) -> Plan:
        number: int = random.choice(Situation.of(race).plans(seat).tolist())
        return PLANS[number]


class Rookie(DragDriver):
    about = "Has habits that you can learn to beat."
    WHIM = 0.15  # how often each habit lapses

    def plan(self, race: DragRace, seat: int, events: Sequence[Event], random: Random) -> Plan:
        """Greens first, then toward the middle of the road, then back, and blues last; the largest on top."""
        to_middle = (race.strip.lanes + 1) / 2 - race.drivers[seat].rank
        steering = [Color.YELLOW, Color.RED] if to_middle * step(seat, "left")[1] > 0 else [Color.RED, Color.YELLOW]
        liking = [Color.GREEN, *steering, Color.BLUE]
        plan = []
        for size in reversed(SIZES):
            options = sorted((p for p in race.hand(seat) if p.size == size), key=lambda p: liking.index(p.color))
            plan.append(random.choice(options) if random.random() < self.WHIM else options[0])
        if random.random() < self.WHIM:
            random.shuffle(plan)
        return tuple(plan)


class Pro(DragDriver):
    about = "Learns your habits, and answers them."

    def plan(self, race: DragRace, seat: int, events: Sequence[Event], random: Random) -> Plan:
        situation = Situation.of(race)
        expected = forecast(events, 1 - seat, situation.used[1 - seat])
        return best_plan(situation, seat, payoff_matrix(situation, seat, keen=True) @ expected, random)


class Ace(DragDriver):
    about = "Mixes its plans so that there is nothing to learn."

    def plan(self, race: DragRace, seat: int, events: Sequence[Event], random: Random) -> Plan:
        situation = Situation.of(race)
        number: int = random.choices(situation.plans(seat).tolist(), ace_mix(situation, seat).tolist())[0]
        return PLANS[number]


COMPUTER_DRIVERS: dict[str, Computer[DragRace]] = {
    "random": RandomDriver(),
    "rookie": Rookie(),
    "pro": Pro(),
    "ace": Ace(),
}
