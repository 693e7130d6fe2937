"""What each game implements to be shown on the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.game.table.view.animator import Beat
from app.game.table.view.table_view import TableView
from app.game.table.view.tool import Tool
from app.widgets.actions import Command
from core.engine.match import Match, Question
from core.engine.steps import Event, S
from core.plane import Vec


class Player(NamedTuple):
    number: int
    name: str
    color: str


class Placing(NamedTuple):
    player: Player
    place: int | None  # None keeps it off the podium
    draw: Callable[[], QPixmap]  # its picture, which only the podium needs
    words: str


class Results(NamedTuple):
    headline: str
    detail: str
    placings: Sequence[Placing]
    again: str = "Rematch"  # on the main button
    again_icon: str = "again"
    extras: Sequence[tuple[str, Callable[[], object]]] = ()  # a game's own buttons


class RulesInPlay(NamedTuple):
    title: str
    words: str  # for a tooltip
    sentences: str
    section: str  # of the rule book


class Board(ABC, Generic[S]):
    """Shows one match in the view's scene. It holds no rule."""

    sidebar: QWidget  # how each player stands
    event_widget: QWidget  # fills the panel while events play
    keys: Sequence[tuple[str, str]] = ()  # for the shortcut sheet: those of its tools, and what they do
    span = 19.0  # the view starts out this many units high
    needs_cover = True  # between people's secret choices; otherwise their tools take turns on the open table
    follows_action = True  # the camera follows the action, and there is a minimap

    def __init__(self, view: TableView) -> None:
        self.view = view

    @property
    @abstractmethod
    def extent(self) -> QRectF:
        """The area that the board covers, in the scene's units."""

    @abstractmethod
    def paint_ground(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        """Paints all that never moves; `small` is for the minimap."""

    @property
    @abstractmethod
    def seats(self) -> range: ...

    @abstractmethod
    def player(self, seat: int) -> Player: ...

    @abstractmethod
    def pins(self) -> Iterable[tuple[Player, Vec]]:
        """Where the players are now shown."""

    @abstractmethod
    def titles(self) -> tuple[str, str]:
        """What is being played, and how far it has got."""

    @abstractmethod
    def show(self, state: S, events: Sequence[Event]) -> None:
        """Jumps to a position. `events` is all that led to it."""

    @abstractmethod
    def animate(self, event: Event) -> Iterator[Beat]:
        """Plays one event. The code between the beats runs even when they are skipped."""

    @abstractmethod
    def tool(self, question: Question[S]) -> Tool:
        """The tool with which a person answers this question."""

    @abstractmethod
    def results(self, state: S, events: Sequence[Event]) -> Results: ...

    @abstractmethod
    def rematch(self, match: Match[S]) -> Match[S]: ...

    def note_computers(self, computers: Sequence[str | None]) -> None:
        """Takes note of the computer driver in each seat, or None for a person."""

    def rules_in_play(self) -> RulesInPlay | None:
        """For a game with presets: what the bar says in place of "Rules"."""
        return None

    def name_drivers(self, drivers: Sequence[str]) -> None:
        """Shows who drives each seat: a computer driver's name, "you" or nothing."""

    def keep_finishers(self) -> None:
        """Leaves in view the pieces that have finished, for someone who is only watching."""

    def withhold_advice(self) -> None:
        """For a challenge: from now on its tools offer no computer driver's answer, and no odds."""

    def mark_deciding(self, question: Question[S]) -> None:
        """Marks the seat that must decide, whether a person or a computer driver has it."""

    def surroundings(self, seat: int) -> list[Vec]:
        """The points that the camera keeps in view while a computer driver thinks for this seat."""
        return []

    def recap(self, question: Question[S], events: Sequence[Event]) -> str:
        """What happened to this player while the others moved, if now is the time to say."""
        return ""

    def stand_in(self, people: Sequence[int]) -> str | None:
        """When "Finish now" may be offered, the computer driver that would take these seats; otherwise None."""
        return None

    def is_forced(self, question: Question[S]) -> bool:
        """Whether the default is the only answer, so that nobody need be asked."""
        return False

    def is_settled(self, question: Question[S]) -> bool:
        """Whether a person need not be asked: an earlier prompt covered it, or nothing hangs on it."""
        return False

    def proposal(self, question: Question[S]) -> object:
        """The answer for a person who is not asked."""
        return question.default()

    def secret_reason(self, question: Question[S]) -> str:
        """For the cover: what is to be decided unseen, and why."""
        return ""

    def commands(self) -> list[Command]:
        """The game's own menu commands."""
        return []
