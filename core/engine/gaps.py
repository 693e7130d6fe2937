"""Gaps in a game's history, where events were lost but the position was not.

A gap runs from a `HistoryLost` to the next `Resumed`. Events that survive inside it go in the log, but no position can
be rebuilt from them.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from core.engine.records import decode, encode, record
from core.engine.steps import Event


@record("history-lost")
class HistoryLost(Event):
    events: int  # how many

    @property
    def words(self) -> str:
        return f"{self.events:,} earlier {'event is' if self.events == 1 else 'events are'} missing from the history"


@record("history-resumed")
class Resumed(Event):
    """The position from which the history is whole again."""

    state: Annotated[Any, BeforeValidator(lambda data: decode(data, object)), PlainSerializer(encode)]


def has_gap(events: Iterable[Event]) -> bool:
    return any(isinstance(event, HistoryLost) for event in events)


def outside_gaps(events: Sequence[Event]) -> Iterator[tuple[int, Event]]:
    """The events to rebuild positions from, with their indexes. Of each gap, only its `Resumed` is given."""
    in_gap = False
    for index, event in enumerate(events):
        if isinstance(event, HistoryLost | Resumed):
            in_gap = isinstance(event, HistoryLost)
        if not in_gap:
            yield index, event
