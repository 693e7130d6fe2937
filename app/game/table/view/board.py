"""What a game brings to the table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.game.table.view.animator import Beat
from app.game.table.view.tool import Tool
from app.widgets.actions import Command
from core.engine.match import Match, Question
from core.engine.steps import Event, S
from core.plane import Vec

if TYPE_CHECKING:
    from app.game.table.view.table_view import TableView


class Player(NamedTuple):
    number: int
    name: str
    color: str


class Placing(NamedTuple):
    player: Player
    place: int | None  # None keeps it off the podium
    picture: QPixmap
    words: str


class Results(NamedTuple):
    headline: str
    detail: str
    placings: Sequence[Placing]
    again: str = "Rematch"
    extras: Sequence[tuple[str, Callable[[], object]]] = ()  # a game's own buttons


class Board(ABC, Generic[S]):
    """Shows one match in the view's scene. It holds no rule."""

    sidebar: QWidget  # how each player stands
    event_widget: QWidget  # fills the panel while events play
    keys: Sequence[tuple[str, str]] = ()  # for the shortcut sheet: those of its tools, and what they do
    span = 19.0  # the view starts out this many units high
    roams = True  # the action moves about, so the camera follows it and there is a minimap

    def __init__(self, view: TableView) -> None:
        self.view = view

    @property
    @abstractmethod
    def extent(self) -> QRectF: ...

    @abstractmethod
    def paint_ground(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        """All that never moves; `small` is for the minimap."""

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
    def tool(self, question: Question[S]) -> Tool: ...

    @abstractmethod
    def results(self, state: S, events: Sequence[Event]) -> Results: ...

    @abstractmethod
    def rematch(self, match: Match[S]) -> Match[S]: ...

    def name_drivers(self, drivers: Sequence[str]) -> None:
        """By seat, a word for who drives, or nothing."""

    def mark_deciding(self, question: Question[S]) -> None:
        """It is this seat's decision, whether a human or a computer makes it."""

    def surroundings(self, seat: int) -> list[Vec]:
        """What the camera keeps in view while a computer thinks for this seat."""
        return []

    def forced(self, question: Question[S]) -> bool:
        """The default is the only answer that there is, so nobody is asked."""
        return False

    def secret_reason(self, question: Question[S]) -> str:
        """For the cover: what is to be decided unseen, and why."""
        return ""

    def commands(self) -> list[Command]:
        return []
