"""Who wrecked whom, and the hardest hit that a car survived."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.narration import noun
from core.burning_rubber.state import Race
from core.engine.highlights import MOST_OF_A_KIND, Highlight, PlayedTurn

_HARD_HIT = 2  # hits in one turn, at least
_SLOW_ENDS = {
    "fire": "burns out",
    "explosion": "is blown up",
    "tumble": "tumbles to bits",
    "engine": "blows the engine",
}

Blow = ev.Shot | ev.Rammed | ev.Crashed


def wrecks(turns: Sequence[PlayedTurn[Race]]) -> list[Highlight]:
    """Every wreck. If there are too many to tell, those that a rival caused come first."""
    return sorted(_wrecks(turns), key=lambda wreck: wreck.title != "Takedown")[:MOST_OF_A_KIND]


def _wrecks(turns: Sequence[PlayedTurn[Race]]) -> Iterator[Highlight]:
    causes = dict[int, ev.Cause]()  # of each car's latest loss
    began_by = dict[tuple[int, str], Blow | None]()  # the blow that set a car alight, or tumbling
    for turn in turns:
        blows = dict[int, Blow]()  # the latest that each car took in this turn
        for event in turn.events:
            match event:
                case ev.Shot() if event.hits:
                    blows[event.target] = event
                case ev.Rammed():
                    blows |= {event.seat: event, event.other: event}
                case ev.Crashed():
                    blows[event.seat] = event
                case ev.Lost():
                    causes[event.seat] = event.cause
                case ev.HazardRolled(hazard="fire-check") if event.hits:
                    began_by[event.seat, "fire"] = blows.get(event.seat)
                case ev.Noticed(what="wiped-out"):
                    began_by[event.seat, "tumble"] = blows.get(event.seat)
                    if turn.after.state.rules.wrecks == "return" and event.seat not in _wrecked(turn):
                        yield _wipe_out(turn, event.seat, blows.get(event.seat))
                case ev.Noticed(what="doused" | "returned"):
                    began_by.pop((event.seat, "fire"), None)
                case ev.Noticed(what="wrecked" | "stranded"):
                    cause = causes.get(event.seat, "crash")
                    blow = began_by.get((event.seat, cause)) if cause in _SLOW_ENDS else blows.get(event.seat)
                    yield _wreck(turn, event.seat, cause, blow)


def _wrecked(turn: PlayedTurn[Race]) -> set[int]:
    return {e.seat for e in turn.events if isinstance(e, ev.Noticed) and e.what in ("wrecked", "stranded")}


def _wipe_out(turn: PlayedTurn[Race], seat: int, blow: Blow | None) -> Highlight:
    """Where wrecks return, a wipe-out costs what a wreck does: a tow."""
    race = turn.after.state
    if blow and blow.seat != seat:
        return Highlight(
            "Takedown", f"{race.name(blow.seat)} sends {race.name(seat)} tumbling", blow.seat, (turn.index,)
        )
    return Highlight("Wipe-out", f"{race.name(seat)} wipes out in round {turn.before.round}", seat, (turn.index,))


def _wreck(turn: PlayedTurn[Race], seat: int, cause: ev.Cause, blow: Blow | None) -> Highlight:
    race = turn.after.state
    victim = race.name(seat)
    slow_end = _SLOW_ENDS.get(cause)
    if blow and blow.seat != seat:
        rival = race.name(blow.seat)
        weapon = "gunfire" if isinstance(blow, ev.Shot) else "a ram"
        words = (
            f"{victim} {slow_end}, after {weapon} from {rival}"
            if slow_end
            else f"{rival} wrecks {victim} with {weapon}"
        )
        return Highlight("Takedown", words, blow.seat, (turn.index,))
    if slow_end:
        words = f"{victim} {slow_end}"
    elif isinstance(blow, ev.Rammed):
        words = f"{victim} rams {race.name(blow.other)}, and is wrecked"
    elif isinstance(blow, ev.Crashed):
        words = f"{victim} crashes into {noun(blow.into)}, and is wrecked"
    else:
        words = f"{victim} is wrecked"
    return Highlight("Wreck", words, seat, (turn.index,))


def hardest_hit(turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """The turn in which a car lost most to guns or a crash, and was not wrecked."""
    best = None
    most = _HARD_HIT - 1
    for turn in turns:
        losses = Counter(e.seat for e in turn.events if isinstance(e, ev.Lost) and e.cause in ("shot", "crash"))
        for seat, hits in losses.items():
            if hits > most and seat not in _wrecked(turn):
                most = hits
                best = _hit(turn, seat, hits)
    return best


def _hit(turn: PlayedTurn[Race], seat: int, hits: int) -> Highlight:
    race = turn.after.state
    words = f"{race.name(seat)} takes {hits} hits in a crash"
    about = seat
    for event in turn.events:
        if isinstance(event, ev.Shot) and event.hits and event.target == seat:
            about = event.seat
            words = f"{race.name(about)} shoots {race.name(seat)}, who takes {hits} hits"
        elif isinstance(event, ev.Rammed) and event.other == seat:
            about = event.seat
            words = f"{race.name(about)} rams {race.name(seat)}, who takes {hits} hits"
        elif isinstance(event, ev.Rammed) and event.seat == seat:
            words = f"{race.name(seat)} rams {race.name(event.other)}, and takes {hits} hits"
    return Highlight("Hardest hit", words, about, (turn.index,))
