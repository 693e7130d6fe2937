"""What the window asks of every screen."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.shell.jobs import Steps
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
        """The screen's keys, other than those of its commands, for Help > Keys."""
        return {}

    def rescue(self) -> bool:
        """Saves unsaved work after a crash, without asking. Returns False if it could not."""
        return True

    def resume_file(self) -> Path | None:
        """A saved file that reopens this screen with nothing lost, if there is one."""
        return None

    def hold(self) -> None:
        """Called before the settings or a file open over the screen: pauses what would go on unseen."""

    def preparing(self) -> Steps | None:
        """Steps that draw what would make its next paint slow. The last screen stays in view until they are taken."""
        return None

    def entered(self) -> None:
        """Called each time the screen comes to the front."""

    def may_leave(self) -> bool:
        """Whether the screen may be closed. It may ask the player."""
        return True

    def left(self) -> None:
        """Called when the screen is closed: stops whatever is running."""
