"""A way to answer one kind of question, with the pointer, the keys and the panel."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from core.plane import Vec


class Tool(QObject):
    answered = Signal(object)
    defaulted = Signal()  # take the default, for this question and those like it that follow at once
    switched = Signal(QObject)  # another tool takes this question over
    changed = Signal()  # the words below have

    prompt = ""
    hint = ""
    verb = "Go"  # on the main button
    rule = ""  # the rule book's section
    routine = False  # the player may have the default taken always
    ready = True
    steady = True  # the camera moves only if it must

    def __init__(self) -> None:
        super().__init__()
        self.controls = QWidget()
        self.keys: dict[Qt.Key, Callable[[], object]] = {}

    def begin(self) -> None:
        """It is now the active tool."""

    def confirm(self) -> None:
        """The main button, Enter or Space."""
        raise NotImplementedError

    def focus(self) -> list[Vec]:
        """What the camera should show."""
        return []

    def press(self, point: Vec) -> None: ...

    def drag(self, point: Vec) -> None: ...

    def click(self, point: Vec) -> None:
        """The button came up where it went down."""
        self.drag(point)

    def release(self, point: Vec) -> None:
        """A drag has ended."""

    def hover(self, point: Vec) -> None: ...

    def close(self) -> None:
        """Takes all that it drew off the table."""
