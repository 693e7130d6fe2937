"""The turns of a game that are worth telling afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, NamedTuple

from core.engine.gaps import has_gap
from core.engine.history import Moment
from core.engine.steps import Event, S

MOST_OF_A_KIND = 12  # such as wrecks, or the games of a series


class Highlight(NamedTuple):
    """The words hold players' own names, so they are never markup."""

    title: str
    words: str
    seat: int  # whom it is about
    turns: tuple[int, ...]  # indexes of the game's moments, in order


@dataclass(frozen=True)
class PlayedTurn(Generic[S]):
    index: int  # of the moment at which it began
    before: Moment[S]
    events: Sequence[Event]
    after: Moment[S]


def played_turns(moments: Sequence[Moment[S]], events: Sequence[Event]) -> Iterator[PlayedTurn[S]]:
    """Each turn with its events. One that runs into a gap in the history is left out."""
    for index, (before, after) in enumerate(pairwise(moments)):
        if not has_gap(own := events[before.events : after.events]):
            yield PlayedTurn(index, before, own, after)


def in_order(highlights: Sequence[Highlight | None]) -> list[Highlight]:
    """Those that were found, as they happened."""
    return sorted(filter(None, highlights), key=lambda highlight: highlight.turns[0])
