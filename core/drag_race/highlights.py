"""A series' highlights, read from its events: the turn that decided each game, the best save and the best run."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.pyramids import Color
from core.drag_race.state import WINS, DragRace
from core.engine.highlights import MOST_OF_A_KIND, Highlight, PlayedTurn, in_order, played_turns
from core.engine.history import Moment
from core.engine.steps import Event

_GOOD_RUN = 2  # squares in one turn, at least


def highlights(moments: Sequence[Moment[DragRace]], events: Sequence[Event]) -> list[Highlight]:
    turns = list(played_turns(moments, events))
    games = [list(game) for _, game in groupby(turns, lambda turn: turn.before.state.game)]
    endings = [highlight for game in games for highlight in _how_it_ended(game)]
    return in_order([_best_run(turns), _best_save(turns), *endings[-MOST_OF_A_KIND:]])


def _when(turn: PlayedTurn[DragRace]) -> str:
    race = turn.before.state
    return (
        f"in game {race.game}, turn {race.turn}" if race.game > 1 or race.rules.first_to > 1 else f"in turn {race.turn}"
    )


def _to_go(race: DragRace, seat: int) -> int:
    """The forward moves that this driver needs to win."""
    file = race.drivers[seat].file
    return file if seat else race.strip.length + 1 - file


def _moves(turn: PlayedTurn[DragRace]) -> list[ev.Moved]:
    return [event for event in turn.events if isinstance(event, ev.Moved)]


def _how_it_ended(game: Sequence[PlayedTurn[DragRace]]) -> Iterator[Highlight]:
    """A game that is won at the line was decided when its winner last went ahead."""
    last = game[-1]
    end = next((event for event in last.events if isinstance(event, ev.GameEnded)), None)
    if end is None or end.why == "stalled":
        return
    race = last.before.state
    if end.result not in WINS:
        deed = "cross the line" if end.why == "finished" else "go out"
        yield Highlight("Dead heat", f"Both {deed} at once {_when(last)}", 0, (last.index,))
        return
    seat = WINS.index(end.result)
    winner = race.name(seat)
    loser = race.name(1 - seat)
    if end.why == "out":
        deed = "goes off the road" if _moves(last)[-1].fates[1 - seat] == "crashed" else "is wrecked"
        yield Highlight("The decider", f"{loser} {deed} {_when(last)}", seat, (last.index,))
        return
    decider = next((turn for turn in reversed(game) if turn.before.places[1 - seat] == 1), last)
    close = _to_go(_moves(last)[-1].shown_on(race), 1 - seat) == 1
    if decider is last:
        words = f"{winner} gets to the line first {_when(last)}" + f", with {loser} a square short" * close
        yield Highlight("The decider", words, seat, (last.index,))
        return
    yield Highlight("The decider", f"{winner} goes ahead for good {_when(decider)}", seat, (decider.index,))
    if close:
        yield Highlight("Photo finish", f"{winner} wins with {loser} a square short", seat, (last.index,))
    else:
        yield Highlight("The flag", f"{winner} crosses the line {_when(last)}", seat, (last.index,))


def _best_run(turns: Sequence[PlayedTurn[DragRace]]) -> Highlight | None:
    """The first of the turns in which a driver gained most."""
    best = None
    most = _GOOD_RUN - 1
    for turn in turns:
        for seat in SEATS:
            gained = sum(m.ways[seat] == "forward" and m.fates[seat] in ("moved", "finished") for m in _moves(turn))
            if gained > most:
                most = gained
                words = f"{turn.before.state.name(seat)} gains {gained} squares {_when(turn)}"
                best = Highlight("Best run", words, seat, (turn.index,))
    return best


def _best_save(turns: Sequence[PlayedTurn[DragRace]]) -> Highlight | None:
    """The latest pyramid that stopped a winning green, in a turn that the game outlasted."""
    best = None
    for turn in turns:
        if any(isinstance(event, ev.GameEnded) for event in turn.events):
            continue
        race = turn.before.state
        for event in turn.events:
            race = ev.shown_after(race, event)
            if not isinstance(event, ev.Compared):
                continue
            for seat in SEATS:
                if event.pyramids[seat].color == Color.GREEN and not event.ways[seat] and _to_go(race, seat) == 1:
                    words = f"{race.name(1 - seat)} stops {race.name(seat)} on the line {_when(turn)}"
                    best = Highlight("Best save", words, 1 - seat, (turn.index,))
    return best
