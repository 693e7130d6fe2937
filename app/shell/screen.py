"""One page of the window."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.shell.actions import Command, make_actions
from app.shell.shortcuts import KeySheet
from app.widgets.basic import STRETCH, ElidedLabel, column, frame, row, tool_button
from app.widgets.theme import GAP, TIGHT

if TYPE_CHECKING:
    from app.shell.window import Window


class Screen(QWidget):
    """A bar with the way back, a title and tool buttons, over a `body` for the screen to fill."""

    def __init__(self, shell: Window, title: str) -> None:
        super().__init__()
        self.shell = shell
        self.commands: dict[str, QAction] = {}
        self.title = ElidedLabel(title, "title")
        self.subtitle = ElidedLabel("", "muted")
        self.tools = row(gap=TIGHT)
        cells = tool_button(shell.commands["back"], text=True), self.title, self.subtitle, STRETCH, self.tools
        bar = row(*cells, gap=GAP + TIGHT)
        bar.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        self.bar = frame(bar, "bar")
        self.body = column(gap=0)
        layout = column(self.bar, gap=0)
        layout.addLayout(self.body, 1)
        self.setLayout(layout)

    def add_commands(self, table: Iterable[Command]) -> None:
        self.commands |= make_actions(self, table)

    def add_tools(self, *names: str, text: bool = False) -> None:
        """Puts commands in the bar, as a group."""
        self.tools.addSpacing(GAP)
        for name in names:
            self.tools.addWidget(tool_button(self.commands.get(name) or self.shell.commands[name], text=text))

    def rule_book(self) -> str:
        """The key of the game whose rules Help opens from here."""
        return ""

    def key_sheet(self) -> KeySheet:
        """The keys that it answers to besides those of its commands."""
        return {}

    def rescue(self) -> bool:
        """Something has failed: save the work at once, asking nothing. False if that could not be done."""
        return True

    def entered(self) -> None:
        """It has come to the front, for the first time or again."""

    def may_leave(self) -> bool:
        """Asked before it is closed, with the window or alone. It may ask the player."""
        return True

    def left(self) -> None:
        """It is closed for good: stop whatever is running."""
