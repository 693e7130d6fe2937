"""A way to answer one kind of question, with the pointer, the keys and the panel."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from core.plane import Vec


class Tool(QObject):
    answered = Signal(object)
    switched = Signal(QObject)  # another tool takes this question over
    withdrawn = Signal()  # those who have already answered this secret question want to answer again
    changed = Signal()  # the prompt, hint, verb or `ready` has changed

    prompt = ""
    hint = ""
    terms = ""  # the tooltip of the prompt and the hint, which explains their words
    verb = "Go"  # on the main button
    rule = ""  # the rule book's section
    routine = False  # the panel offers "Always do this", which takes the default from then on
    ready = True  # the main button can be pressed
    risky = False  # the main button is a warning, and no invitation
    keeps_camera = True  # the camera moves only if it must

    def __init__(self) -> None:
        super().__init__()
        self.controls = QWidget()
        self.keys: dict[Qt.Key, Callable[[], object]] = {}

    def begin(self) -> None:
        """Called when it becomes the active tool."""

    def share_screen(self) -> None:
        """Called after `begin`, for a secret choice among several people on a board that needs no cover."""

    def help_a_child(self) -> None:
        """Called after `begin` for a player who has help: gets a good answer ready."""

    def start_blank(self) -> None:
        """Called in a lesson, after `begin`: takes back any proposal that would do the pupil's work."""

    def confirm(self) -> None:
        """Answers the question; called for the main button, Enter or Space."""
        raise NotImplementedError

    def focus(self) -> list[Vec]:
        """The points that the camera should show."""
        return []

    def press(self, point: Vec) -> None: ...

    def drag(self, point: Vec) -> None: ...

    def click(self, point: Vec) -> None:
        """Called when the button comes up where it went down."""
        self.drag(point)

    def release(self, point: Vec) -> None:
        """Called when a drag ends."""

    def hover(self, point: Vec) -> None: ...

    def close(self) -> None:
        """Removes all that it drew from the table."""
