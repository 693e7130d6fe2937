"""What a game gives the lab, so that it can run many races between computer drivers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.steps import S
from core.files.nodes import Node


class BadEntry(ValueError):
    """The entry asks for what the game does not have. A fault in a file that it names is a FileError."""


@dataclass(frozen=True)
class Entry:
    """A contest as it was asked for. The track, cars and rules are written as in a scenario."""

    drivers: tuple[str, ...]
    track: Node | None = None
    cars: tuple[Node, ...] = ()
    laps: int | None = None
    rules: Node | None = None


class Entered(NamedTuple):
    driver: str
    car: str | None = None


class Standing(NamedTuple):
    """How a race ended, seat by seat."""

    winner: int | None  # None for a tie
    places: tuple[float, ...]  # from 1; those who tie share the mean of their places
    finished: tuple[bool, ...]
    rounds: int


class Contest(ABC, Generic[S]):
    """One track, one set of rules and its entrants, to be raced any number of times. It must pickle."""

    @property
    @abstractmethod
    def entrants(self) -> Sequence[Entered]: ...

    @abstractmethod
    def start(self, seating: Sequence[int], dice: SeededDice) -> Match[S]:
        """A new race, with entrant `seating[seat]` in each seat."""

    @abstractmethod
    def standing(self, match: Match[S]) -> Standing: ...
