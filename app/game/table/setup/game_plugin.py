"""How a game is offered to the player and set up."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.game.table.play.screen import TableScreen
from app.game.table.setup.forms import RulesCard
from app.game.table.view.board import Board
from app.game.table.view.table_view import TableView
from app.shell.documents.offer import D, Offer
from app.shell.window import Window
from core.engine.game import Game
from core.engine.match import Match
from core.engine.saves import SavedGame


class SetupForm(QWidget):
    """One game's page of the New race screen."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.offers: list[Offer[Any]] = []

    def offer(self, *types: type[D] | None) -> Offer[D]:
        """The designs of these types. What is wrong with any of their files comes to be among `unreadable`."""
        offer = Offer(self, *types, on_thread=True)
        self.offers.append(offer)
        return offer

    def problem(self) -> str:
        """What keeps the game from starting, with its cure; nothing if it can start."""
        return ""

    def note(self) -> str:
        """What could not be filled in as it was last time."""
        return ""

    def unreadable(self) -> list[str]:
        """Messages about files that could not be offered."""
        return [problem for offer in self.offers for problem in offer.problems]

    def start(self) -> Match[Any]:
        """Remembers the form's values, and returns the new match."""
        raise NotImplementedError


class GamePlugin(ABC):
    """Ties a game's rules to its board and its New race form."""

    game: Game[Any]
    blurb: str

    @abstractmethod
    def board(self, view: TableView, state: Any) -> Board[Any]: ...

    @abstractmethod
    def form(self) -> SetupForm: ...

    def rules_card(self) -> RulesCard:
        """The game's house rules, for a new championship. A game that has an organiser needs it."""
        raise NotImplementedError

    def table_screen(
        self, shell: Window, saved: SavedGame, path: Path | None = None, *, autosave: bool = True
    ) -> TableScreen:
        """A screen that plays `saved`. `path` is the file that it came from."""
        return TableScreen(shell, saved, self.board, path, autosave=autosave)
