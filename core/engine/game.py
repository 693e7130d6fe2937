"""What a game tells the shared code about itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from core.engine.contests import BadEntry, Contest, Entry
from core.engine.dice import SeededDice
from core.engine.drivers import Computer, DecisionRequest, seed_from
from core.engine.gaps import HistoryLost, Resumed
from core.engine.highlights import Highlight
from core.engine.history import Moment
from core.engine.lessons import Teacher
from core.engine.limits import Limits
from core.engine.match import Match
from core.engine.organiser import Organiser
from core.engine.records import tag_of
from core.engine.steps import Event, S
from core.files.nodes import Node


class LogLine(NamedTuple):
    """An event in plain words. The text holds players' own names, so it is never markup."""

    text: str
    rule: str = ""  # the rule book's section
    seat: int | None = None
    heading: bool = False


@dataclass
class PlayedScenario(Generic[S]):
    """A scenario, played to its end."""

    match: Match[S]
    report: dict[str, Any] = field(default_factory=dict)  # joins the game's own report
    notes: list[str] = field(default_factory=list)  # on what the file gave but the play never used


class Game(ABC, Generic[S]):
    """One of the games. The window, the commands and the lab know a game only through this."""

    key: str  # as files and commands spell it
    title: str
    state_type: type[S]
    computers: Mapping[str, Computer[S]] = MappingProxyType({})  # by name, the weakest first
    events_shown: int = 0  # how many of the latest events its computer drivers are shown; 0 for all
    teacher: Teacher[S] | None = None
    organiser: Organiser[S] | None = None

    @abstractmethod
    def name(self, state: S) -> str:
        """What to call this match in a list of saved games."""

    @abstractmethod
    def describe(self, state: S, event: Event) -> LogLine | None:
        """The log's line for one of this game's events; None if it has none."""

    @abstractmethod
    def report(self, state: S) -> dict[str, Any]:
        """Where the game stands, as JSON."""

    @abstractmethod
    def summary(self, state: S) -> list[str]:
        """Where the game stands, in words."""

    @abstractmethod
    def verify(self, match: Match[S]) -> None:
        """Raises ValueError if a match that was read from a file contradicts itself. It need not be legal today."""

    @abstractmethod
    def play_scenario(self, scenario: Node) -> PlayedScenario[S]:
        """Plays all of a scenario's turns. Raises FileError at the first fault."""

    def limits(self, state: S) -> Limits:
        """What the fields of this state, and of its steps and events, may hold in a saved game."""
        return {}

    def verify_state(self, state: S) -> None:
        """Raises ValueError if a state that was read from a file is malformed. No rule has been run on it yet."""

    def line(self, state: S, event: Event) -> LogLine | None:
        """The log's line for any event, a gap in the history included."""
        if isinstance(event, HistoryLost):
            return LogLine(f"{event.words}.", heading=True)
        return None if isinstance(event, Resumed) else self.describe(state, event)

    def log(self, match: Match[S]) -> list[LogLine]:
        return [line for event in match.events if (line := self.line(match.state, event))]

    def opens_entry(self, event: Event) -> bool:
        """Whether the story in the window starts a new line with this event."""
        return True

    def sum_up(self, before: S, events: Sequence[Event], after: S) -> LogLine | None:
        """The story's line for the events from one that opens an entry."""
        return self.describe(after, events[0])

    def shown_after(self, state: S, event: Event) -> S:
        """The position after an event, as far as `sum_up` needs it."""
        return state

    def moments(self, match: Match[S]) -> list[Moment[S]]:
        """For the replay: the start of each turn, and last the game as it stands."""
        return [Moment(len(match.events), match.state, match.steps, 1, (), "Where the game now stands")]

    def highlights(self, moments: Sequence[Moment[S]], events: Sequence[Event]) -> list[Highlight]:
        """The turns that are worth telling, as they happened. `moments` are this game's, for these events."""
        return []

    def computer_at(self, state: S, seat: int) -> str | None:
        """The name of the computer driver in this seat; None for a human."""
        return None

    def contest(self, entry: Entry) -> Contest[S]:
        """Builds the lab's contest. The drivers' names have been checked. Raises BadEntry or FileError."""
        raise BadEntry(f"{self.title} cannot be simulated")

    def request(self, match: Match[S], driver: str | None = None) -> DecisionRequest[S] | None:
        """The open question, packed for `driver` or the seat's own driver; None if no computer is to decide."""
        question = match.question
        if question is None or (name := driver or self.computer_at(match.state, question.seat)) is None:
            return None
        dice = match.dice if isinstance(match.dice, SeededDice) else SeededDice()
        seed = seed_from(dice.seed, question.seat, len(match.events), len(match.steps), tag_of(question.step))
        return DecisionRequest(self.computers[name], question, self.events_for(match, question.seat), seed)

    def events_for(self, match: Match[S], seat: int) -> tuple[Event, ...]:
        """The events that this seat's computer driver is shown."""
        return tuple(match.events[-self.events_shown :])
