"""Rounds, and the end of the race."""

from core.burning_rubber.catching_up import set_boosts
from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.events import Noticed, OrderSet, RaceEnded, RoundBegan
from core.burning_rubber.state import ON_WHEELS, Race
from core.burning_rubber.turn import BeginTurn
from core.burning_rubber.turn_order import PlotInSecret, RollOff, running_order
from core.engine.records import record
from core.engine.steps import Action, Outcome

ROUNDS_AFTER_WINNER = 10
ROUNDS_OF_STALLING = 20


def _tow_wrecks(change: Change) -> None:
    for car in change.race.cars:
        if 0 < car.solid_until <= change.race.round:
            change.set_car(car.seat, solid_until=0)
            change.emit(Noticed(car.seat, "towed"))


def _end_if_over(change: Change) -> bool:
    race = change.race
    if not any(car.in_race for car in race.cars):
        ended = RaceEnded("nobody-running", race.winner)
    elif race.won_in is not None and race.round >= race.won_in + ROUNDS_AFTER_WINNER:
        ended = RaceEnded("time-up", race.winner)
    elif race.round >= race.gained_in + ROUNDS_OF_STALLING:
        ended = RaceEnded("stalled", race.winner)
    else:
        return False
    for place, seat in enumerate(race.standings(), 1):
        change.set_car(seat, place=place)
    change.set_race(over=True)
    change.emit(ended)
    return True


def next_round(change: Change) -> bool:
    """Ends this round and, unless that ends the race, begins another."""
    if _end_if_over(change):
        return False
    _tow_wrecks(change)
    change.set_race(round=change.race.round + 1)
    change.emit(RoundBegan(change.race.round))
    set_boosts(change)
    return True


@record("begin-round")
class BeginRound(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        if not next_round(change):
            return change.then()
        if race.round == 0:
            return change.then(PlayRound())  # in grid order
        return change.then(*set_order(change))


def set_order(change: Change) -> list[RaceStep]:
    """Orders the cars by where they stand. Returns the steps that settle any ties and play the round."""
    race = change.race
    steps = list[RaceStep]()
    order = running_order(race)
    change.set_race(order=tuple(seat for group in order for seat in group))
    for tie in (group for group in order if len(group) > 1):
        plotters = tuple(seat for seat in tie if race.cars[seat].state in ON_WHEELS)
        if race.rules.ties == "secret-plot" and plotters:
            steps.append(PlotInSecret(plotters))
        steps.append(RollOff(tuple(tie)))
    return [*steps, PlayRound()]


@record("play-round")
class PlayRound(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        return Outcome(race, [OrderSet(race.order)], [*map(BeginTurn, race.order), BeginRound()])
