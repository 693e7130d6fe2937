"""Imports on a thread, since numpy alone would hold the window for a tenth of a second."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from app.shell.jobs import Job

_PRESSES = {QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.Drop}


class Importing(QObject):
    """Calls `load` on a thread, and then `done`. What it imports may make no widget or pixmap.

    A library whose modules import each other can fail if two threads import it at once. So a press, which may open a
    screen that needs the library, waits until it is there.
    """

    def __init__(self, screen: QWidget, load: Callable[[], None], done: Callable[[], object]) -> None:
        super().__init__(screen)
        self._done = done
        self._job = Job(load, self._finish)
        screen.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            self._job.wait()
        return False

    def _finish(self, _: None) -> None:
        self.deleteLater()
        self._done()
