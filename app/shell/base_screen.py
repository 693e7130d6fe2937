"""What the window asks of every screen."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.shell.shortcuts import KeySheet


class BaseScreen(QWidget):
    """The hooks that the window calls. Screens subclass `Screen`, which adds the title bar."""

    def __init__(self) -> None:
        super().__init__()
        self.commands: dict[str, QAction] = {}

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
