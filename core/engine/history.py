"""A game looked back on, turn by turn. It is rebuilt from the recorded events alone: no rule is run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.steps import S, Step


@dataclass(frozen=True)
class Moment(Generic[S]):
    """The table as a turn begins, or as the game now stands."""

    events: int  # how many had happened
    state: S
    steps: tuple[Step[S], ...]  # what was still to happen
    round: int
    places: tuple[int, ...]  # seat by seat, from 1; those who are level share one
    words: str
    seat: int | None = None  # whose turn it is, if it is one player's
    crash: bool = False  # in the turn that begins here


def round_starts(moments: Sequence[Moment[S]]) -> list[int]:
    """The index of each round's first moment, and of the last moment of all."""
    starts = [index for index, moment in enumerate(moments) if not index or moment.round != moments[index - 1].round]
    return list(dict.fromkeys([*starts, len(moments) - 1]))


def lead_changes(moments: Sequence[Moment[S]]) -> list[int]:
    """The turns in which the lead changed hands. One that is won back within the round does not count."""
    changes = []
    leader = None
    since = 0
    for index in round_starts(moments):
        places = moments[index].places
        if places.count(1) == 1:
            if leader not in (None, places.index(1)):
                changes.append(max(n for n in range(since, index) if moments[n].places.index(1) != places.index(1)))
            leader = places.index(1)
            since = index
    return changes


def play_on(match: Match[S], moment: Moment[S]) -> Match[S]:
    """Starts a new game from an earlier moment, with new dice and the events up to then."""
    return Match(moment.state, moment.steps, SeededDice(), match.events[: moment.events])
