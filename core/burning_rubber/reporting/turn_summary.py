"""A whole turn in one line, with no dice in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.narration import count, describe, listed, lost_words, noun, ordinal
from core.burning_rubber.reporting.places import passed, places
from core.burning_rubber.state import Race
from core.engine.game import LogLine
from core.engine.steps import Event

_NOTICES = {
    "wiped-out": "wipes out",
    "wrecked": "is wrecked",
    "stranded": "is wrecked",
    "returned": "is towed back into the race, mended",
    "doused": "puts out the flames",
    "drafted": "drafts the car ahead",
    "pitted": "stops in the pit",
    "halted": "is stopped in the pit",
    "turned-round": "turns round",
    "righted": "is back on its wheels",
    "moved-aside": "is moved aside by the marshals",
    "retired": "retires",
    "left-course": "turns off the course",
    "back-on-course": "is back on the course",
}
_HARMS = {"engine": "strains the engine", "fire-check": "catches fire", "flames": "burns", "explosion": "explodes"}


def opens_entry(event: Event) -> bool:
    """Whether the story starts a new line here."""
    return isinstance(event, ev.TurnBegan | ev.RoundBegan | ev.RaceEnded)


def sum_up(before: Race, events: Sequence[Event], after: Race) -> LogLine | None:
    """The line for a turn, a round's opening or the grid, as far as it has got. None if there is nothing to say."""
    first = events[0]
    if not isinstance(first, ev.TurnBegan):
        headline = next((event for event in events if isinstance(event, ev.GridSet)), first)
        return describe(after, headline)
    deeds = _deeds_by_seat(first.seat, events, after)
    if after.cars[first.seat].running and (overtaken := passed(before, after, first.seat)):
        leads = places(after)[0] == first.seat
        deeds[first.seat].append("takes the lead" if leads else f"passes {listed(map(after.name, overtaken))}")
    if not deeds[first.seat]:
        deeds[first.seat] = _quiet_turn(events)
    sentences = [f"{after.name(seat)} {listed(each)}." for seat, each in deeds.items() if each]
    return LogLine(" ".join(sentences), seat=first.seat) if sentences else None


def losses_words(losses: Sequence[str]) -> str:
    """What a car has lost, such as "2 tires and the wing"."""
    return listed(lost_words(what, number) for what, number in Counter(losses).items())


def _quiet_turn(events: Sequence[Event]) -> list[str]:
    """What is said only when the mover has done nothing else."""
    if speeds := [event.speed for event in events if isinstance(event, ev.Committed)]:
        return [f"holds speed {speeds[0]}" if speeds[0] else "stays put"]
    return ["rolls the dice"] * any(isinstance(event, ev.DiceRolled) for event in events)


def _deeds_by_seat(mover: int, events: Sequence[Event], race: Race) -> dict[int, list[str]]:
    own = [event for event in events if isinstance(event, ev.CarEvent)]
    seats = dict.fromkeys([mover, *(event.seat for event in own)])
    return {seat: list(dict.fromkeys(_deeds([e for e in own if e.seat == seat], race))) for seat in seats}


def _deeds(events: Sequence[ev.CarEvent], race: Race) -> Iterator[str]:
    """What one car does and suffers. Its losses are told together, and a skid only if nothing else implies it."""
    losses = [event.what for event in events if isinstance(event, ev.Lost)]
    drifted = any(isinstance(event, ev.Noticed) and event.what == "drifted" for event in events)
    spun = any(isinstance(event, ev.Spun) for event in events)
    for event in events:
        match event:
            case ev.Committed() if drifted:
                yield f"drifts through the bend at speed {event.speed}"
            case ev.Lost():
                yield f"loses {losses_words(losses)}"
            case ev.GripChanged(driving=False) if not drifted and not spun:
                yield "skids"
            case _ if deed := _deed(event, race):
                yield deed


def _deed(event: ev.CarEvent, race: Race) -> str:
    match event:
        case ev.Committed(skidding=True):
            return f"slides at speed {event.speed}"
        case ev.Committed() if event.speed != event.was:
            return f"{'speeds up' if event.speed > event.was else 'slows'} to {event.speed}"
        case ev.Spun():
            return "spins"
        case ev.GripChanged(driving=True):
            return "catches the skid"
        case ev.TireRolled(thrown=True):
            return "throws a tire"
        case ev.Crashed():
            return f"crashes into {noun(event.into)}"
        case ev.Rammed():
            return f"rams {race.name(event.other)}"
        case ev.Nudged():
            return f"nudges {race.name(event.other)}"
        case ev.Shot() if event.hits:
            return f"shoots {race.name(event.target)} for {count(event.hits, 'hit')}"
        case ev.Shot():
            return f"shoots wide of {race.name(event.target)}"
        case ev.Jinked():
            return f"dodges {count(abs(event.clicks), 'hit')}"
        case ev.HazardRolled(hazard="tumble"):
            return "tumbles"
        case ev.HazardRolled() if event.hits or event.hazard == "explosion":
            return _HARMS[event.hazard]
        case ev.Landed():
            return "lands on its wheels" if event.upright else "lands on its roof"
        case ev.Finished():
            return f"finishes {ordinal(event.place)}"
        case ev.Noticed():
            return _NOTICES.get(event.what, "")
    return ""
