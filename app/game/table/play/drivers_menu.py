"""The menu that hands a seat to a computer driver, or back to a person."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction

from app.game.table.view.board import Board
from app.widgets.actions import Command
from app.widgets.basic import plain_caption
from core.engine.saves import SavedGame


class DriversMenu:
    def __init__(self, saved: SavedGame, board: Board[Any], hand_over: Callable[[int, str | None], object]) -> None:
        self._saved = saved
        self._board = board
        names = (None, *saved.game.computers)
        self._choices = {f"driver-{seat}-{name}": (seat, name) for seat in board.seats for name in names}
        self.commands = []
        for key, (seat, name) in self._choices.items():
            text = f"The computer: {name}" if name else "A person"
            self.commands.append(Command(key, self._menu(seat), text, partial(hand_over, seat, name), checkable=True))

    def _name(self, seat: int) -> str:
        return self._board.player(seat).name

    def _menu(self, seat: int) -> str:
        return f"Game/Who drives {seat + 1}: {plain_caption(self._name(seat)[:30])}"

    def words(self) -> list[str]:
        """By seat: the computer driver's name, "you" for a lone person, or nothing if it repeats the player's name."""
        names = [self._saved.computer_at(seat) for seat in self._board.seats]
        person = "you" if names.count(None) == 1 < len(names) else ""
        words = [name or person for name in names]
        return ["" if word == self._name(seat).lower() else word for seat, word in enumerate(words)]

    def withdraw(self) -> list[str]:
        """Stops looking after its commands, and returns their names."""
        names = list(self._choices)
        self._choices.clear()
        return names

    def update_checks(self, actions: Mapping[str, QAction]) -> None:
        for key, (seat, name) in self._choices.items():
            actions[key].setChecked(self._saved.computer_at(seat) == name)
            actions[key].setData(self._menu(seat))
