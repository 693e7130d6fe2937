"""What a game gives the lab, so that it can run many races between computer drivers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import ClassVar, Generic, NamedTuple

from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.steps import S
from core.files.nodes import Node


class BadEntry(ValueError):
    """The entry asks for what the game does not have. A fault in a file that it names is a FileError."""


@dataclass(frozen=True)
class Entry:
    """A request for a contest, not yet checked. The track, cars and rules are written as in a scenario."""

    drivers: tuple[str, ...]
    track: Node | None = None
    cars: tuple[Node, ...] = ()
    laps: int | None = None
    rules: Node | None = None


class EntrantLabel(NamedTuple):
    """The names under which an entrant is reported."""

    driver: str
    car: str | None = None


class Standing(NamedTuple):
    """How a race ended, seat by seat."""

    winner: int | None  # None for a tie
    places: tuple[float, ...]  # from 1; those who tie share the mean of their places
    finished: tuple[bool, ...]
    rounds: int


class Incident(NamedTuple):
    """Something worth counting in a race."""

    title: str
    about: str


class HeatSpot(NamedTuple):
    """A place on the track where something happened, for a heat map."""

    x: float
    y: float
    value: int = 1
    level: int = 0  # 1 on a bridge, and -1 under one


@dataclass(frozen=True)
class Story:
    """A race's statistics, under the game's own keys."""

    fates: tuple[str, ...] = ()  # for each seat, how its race ended
    incidents: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # how many of each, for each seat


class Contest(ABC, Generic[S]):
    """One track, one set of rules and its entrants, to be raced any number of times. It must pickle."""

    ties_score: ClassVar[bool] = True  # a race with no winner is a draw, and not a loss for all
    fates: ClassVar[Mapping[str, str]] = MappingProxyType({})  # in words, by the keys that its stories use
    incidents: ClassVar[Mapping[str, Incident]] = MappingProxyType({})

    @property
    @abstractmethod
    def entrants(self) -> Sequence[EntrantLabel]: ...

    @abstractmethod
    def start(self, seating: Sequence[int], dice: SeededDice) -> Match[S]:
        """A new race, with entrant `seating[seat]` in each seat."""

    @abstractmethod
    def standing(self, match: Match[S]) -> Standing:
        """The result of a race that has ended."""

    def story(self, match: Match[S]) -> Story:
        """The statistics of a race that has ended."""
        return Story()

    def heat_spots(self, match: Match[S]) -> Mapping[str, Sequence[HeatSpot]]:
        """Where things happened in a race that has ended, for each heat map."""
        return {}

    def conditions(self) -> dict[str, str | int]:
        """The track and the house rules, to head a report."""
        return {}
