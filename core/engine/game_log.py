"""A game's events gathered into entries: one line each, with the lines that it sums up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic

from core.engine.game import Game, LogLine
from core.engine.gaps import HistoryLost, Resumed
from core.engine.steps import Event, S


@dataclass(eq=False)
class LogEntry(Generic[S]):
    game: Game[S]
    before: S
    after: S
    events: list[Event] = field(default_factory=list)

    @property
    def line(self) -> LogLine | None:
        """None while there is nothing to say."""
        first = self.events[0]
        if isinstance(first, HistoryLost | Resumed):
            return self.game.line(self.after, first)
        return self.game.sum_up(self.before, self.events, self.after)

    @property
    def details(self) -> list[LogLine]:
        """Each event's own line, other than the one that stands for them all."""
        summary = self.line
        lines = (self.game.line(self.after, event) for event in self.events)
        return [line for line in lines if line and line != summary]


class GameLog(Generic[S]):
    def __init__(self, game: Game[S], position: S, events: Iterable[Event] = ()) -> None:
        """`position` is the one before `events`. From the start of a game, any position of that game will do."""
        self.entries: list[LogEntry[S]] = []
        self._game = game
        self._position = position
        self._in_gap = False
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        """Adds the next event to the last entry, or starts another with it."""
        before = self._position
        if isinstance(event, HistoryLost | Resumed):
            self._in_gap = isinstance(event, HistoryLost)
        if not self._in_gap:
            self._position = self._game.shown_after(before, event)
        if not self.entries or isinstance(event, HistoryLost) or self._game.opens_entry(event):
            self.entries.append(LogEntry(self._game, before, before))
        if isinstance(event, Resumed):
            self.entries[-1].before = self._position  # nobody was seen to pass in the gap
        self.entries[-1].events.append(event)
        self.entries[-1].after = self._position
