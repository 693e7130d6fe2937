"""What happened to one car while the others moved, told to its driver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.narration import count, listed, ordinal
from core.burning_rubber.reporting.places import gap_words, passed, places
from core.burning_rubber.reporting.turn_summary import losses_words
from core.burning_rubber.state import Car, Race, State
from core.engine.gaps import HistoryLost, Resumed
from core.engine.steps import Event

_NOTICES = {
    "wiped-out": "You wiped out.",
    "stranded": "You were wrecked.",
    "returned": "The tow truck took a turn to bring you back, fully mended.",
    "moved-aside": "The marshals moved you aside.",
}


def recap(race: Race, events: Sequence[Event], seat: int) -> str:
    """The news for a car that is about to plot, since it last moved. Nothing if there is none."""
    start = _end_of_last_move(events, seat)
    since = [event for event in events[start:] if isinstance(event, ev.CarEvent)]
    sentences = [sentence for event in since if (sentence := _blow(race, event, seat))]
    if losses := [event.what for event in since if isinstance(event, ev.Lost) and event.seat == seat]:
        sentences.append(f"You lost {losses_words(losses)}.")
    notices = (event.what for event in since if isinstance(event, ev.Noticed) and event.seat == seat)
    sentences += [_NOTICES[what] for what in notices if what in _NOTICES]
    gripped = [event.driving for event in since if isinstance(event, ev.GripChanged) and event.seat == seat]
    if gripped and race.cars[seat].state == State.SKIDDING:
        sentences.append("Now you are skidding.")
    sentences += [f"{race.name(e.seat)} finished {ordinal(e.place)}." for e in since if isinstance(e, ev.Finished)]
    sentences += _standing(_position_at(race, events, start), race, seat)
    return " ".join(dict.fromkeys(sentences))


def _end_of_last_move(events: Sequence[Event], seat: int) -> int:
    """The index at which the turn after this car's last roll begins. It is never before a gap in the history."""
    end = len(events)
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(event, ev.TurnBegan):
            end = index
        elif isinstance(event, HistoryLost | Resumed) or _took_its_turn(event, seat):
            break
    return end


def _took_its_turn(event: Event, seat: int) -> bool:
    turned = isinstance(event, ev.Noticed) and event.what in ("turned-round", "righted")
    return isinstance(event, ev.CarEvent) and event.seat == seat and (turned or isinstance(event, ev.DiceRolled))


def _position_at(race: Race, events: Sequence[Event], index: int) -> Race:
    """The race with its cars as they were before this event, where the history says."""
    cars: dict[int, Car] = {}
    for event in reversed(events[:index]):
        if len(cars) == len(race.cars) or isinstance(event, HistoryLost | Resumed):
            break
        if isinstance(event, ev.Changed):
            cars = {car.seat: car for car in event.cars} | cars
    return replace(race, cars=tuple(cars.get(car.seat, car) for car in race.cars))


def _blow(race: Race, event: ev.CarEvent, seat: int) -> str:
    name = race.name(event.seat)
    match event:
        case ev.Shot(hits=0) if event.target == seat:
            return f"{name} shot at you, and missed."
        case ev.Shot() if event.target == seat:
            return f"{name} shot you for {count(event.hits, 'hit')}."
        case ev.Rammed() if event.other == seat:
            return f"{name} rammed you."
        case ev.Nudged() if event.other == seat:
            return f"{name} nudged you."
        case ev.TireRolled(thrown=True) if event.seat == seat:
            return "Your skid threw a tire."
    return ""


def _standing(before: Race, race: Race, seat: int) -> Iterator[str]:
    passers = [car.seat for car in race.cars if car.in_race and seat in passed(before, race, car.seat)]
    if passers:
        yield f"{listed(map(race.name, passers))} passed you."
    boost = race.cars[seat].boost
    earned = boost > race.setup.entrants[seat].handicap  # a handicap alone is no news
    if (passers or earned) and (place := places(race).index(seat) + 1) > 1:
        standing = f"You are {ordinal(place)}, {gap_words(race, seat)}"
        yield standing + (f", with a boost of +{boost} to your Yellow, Green and top speed." if earned else ".")
