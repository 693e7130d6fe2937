"""A race's turns, rebuilt from its events."""

from collections.abc import Sequence
from dataclasses import replace

from core.burning_rubber import events as ev
from core.burning_rubber.change import RaceStep
from core.burning_rubber.entry import empty_race
from core.burning_rubber.reporting.places import places
from core.burning_rubber.rounds import BeginRound
from core.burning_rubber.state import Race
from core.burning_rubber.turn import BeginTurn
from core.engine.gaps import Resumed, outside_gaps
from core.engine.history import Moment
from core.engine.match import Match
from core.engine.steps import Event
from core.plane import EPS


def moments(match: Match[Race]) -> list[Moment[Race]]:
    """The start of each turn, and last the race as it stands."""
    race = empty_race(match.state.setup)
    found = list[Moment[Race]]()
    waiting: tuple[int, ...] = ()  # still to go in this round; a scenario's rounds have no order
    for count, event in outside_gaps(match.events):
        if isinstance(event, ev.OrderSet):
            waiting = event.order
        elif isinstance(event, Resumed):
            waiting = event.state.order
        elif isinstance(event, ev.TurnBegan):
            waiting = waiting[waiting.index(event.seat) + 1 :] if event.seat in waiting else ()
            steps = (*map(BeginTurn, (event.seat, *waiting)), BeginRound())
            found.append(_moment(count, race, steps, f"Round {race.round}: {race.name(event.seat)}'s turn", event.seat))
        elif found and _is_crash(event):
            found[-1] = replace(found[-1], crash=True)
        race = shown_after(race, event)
    words = "The end of the race" if match.state.over else "Where the race now stands"
    return [*found, _moment(len(match.events), match.state, match.steps, words)]


def _moment(count: int, race: Race, steps: Sequence[RaceStep], words: str, seat: int | None = None) -> Moment[Race]:
    order = places(race)
    return Moment(
        count, race, tuple(steps), race.round, tuple(order.index(car.seat) + 1 for car in race.cars), words, seat
    )


def _is_crash(event: Event) -> bool:
    return isinstance(event, ev.Crashed | ev.Rammed) or (isinstance(event, ev.Noticed) and event.what == "wiped-out")


def shown_after(race: Race, event: Event) -> Race:
    """The position after one more event."""
    match event:
        case ev.Changed():
            gained = any(car.furthest > race.cars[car.seat].furthest + EPS for car in event.cars)
            things = [*event.added, *(thing for car in event.cars for thing in car.loose)]
            next_thing = max([race.next_thing, *(thing.id + 1 for thing in things)])
            return replace(
                event.shown_on(race), next_thing=next_thing, gained_in=race.round if gained else race.gained_in
            )
        case Resumed():
            resumed: Race = event.state
            return replace(resumed, turn=None)
        case ev.RoundBegan():
            return replace(race, round=event.round, over=False)
        case ev.GridSet() | ev.OrderSet():
            return replace(race, order=event.order)
        case ev.RaceEnded():
            return replace(race, over=True)
        case ev.Finished() if race.won_in is None:
            return replace(race, won_in=race.round)
    return race
