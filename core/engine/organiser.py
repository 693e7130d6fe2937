"""What a game gives the code that seats players: New race, renaming, the tally of wins, and championships."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.steps import S
from core.files.errors import Problem
from core.files.nodes import Node

C = TypeVar("C")  # a game's car
MAX_HANDICAP = 3


@dataclass(frozen=True)
class Competitor(Generic[C]):
    """An entrant, in terms that suit any game."""

    name: str
    color: str
    car: C | None = None
    computer: str | None = None  # the computer driver's name; None for a person
    handicap: int = 0  # in their favour
    helped: bool = False  # moves are suggested, and routine choices made


class Fixture(NamedTuple):
    """One race that is yet to start. The track and the rules are of the game's own types."""

    track: Any
    rules: Any
    competitors: Sequence[Competitor[Any]]  # by seat
    laps: int | None = None  # None for the track's own number


class Organiser(ABC, Generic[S]):
    track_type: type
    rules_type: type
    car_type: type | None = None  # None if the game has no cars
    field_sizes: range  # how many may race
    colors: Sequence[str] = ()  # by seat, for those who have neither a colour nor a car
    handicaps: Sequence[str]  # in words, from 0 to MAX_HANDICAP
    help_words: str  # what a helped player gets

    @abstractmethod
    def read_track(self, reference: Node) -> Any:
        """The track that a file names. Raises FileError, also if it is unfit to race."""

    @abstractmethod
    def read_rules(self, node: Node) -> Any:
        """The standard rules, if the node is empty."""

    @abstractmethod
    def problems(self, fixture: Fixture) -> list[Problem]:
        """What keeps the race from starting. One competitor's fault has a key that begins with "cars" and a seat."""

    @abstractmethod
    def before_the_start(self, fixture: Fixture) -> S:
        """The race as a state on which no rule has been run, so that a saved one can be checked."""

    @abstractmethod
    def start(self, fixture: Fixture, dice: SeededDice, grid: Sequence[int] | None = None) -> Match[S]:
        """Starts a race that has no problems. `grid` is its seats from pole back; without it the game decides."""

    @abstractmethod
    def grid(self, started: S) -> tuple[int, ...]:
        """The seats from pole back, in a race that has just been started."""

    @abstractmethod
    def finishers(self, state: S) -> tuple[int, ...]:
        """The seats that have finished, the winner first."""

    @abstractmethod
    def competitors(self, state: S) -> tuple[Competitor[Any], ...]: ...

    @abstractmethod
    def with_entrant(self, state: S, seat: int, name: str, helped: bool) -> S:
        """The state with all that may change about an entrant during a race. No rule depends on it."""
