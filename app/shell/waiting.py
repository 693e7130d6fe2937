"""Waits for slow work that the player has asked for and cannot go on without, while the window stays alive.

Presses are ignored meanwhile, since they would land on a screen that is about to change. A wait that lasts says why.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from app.shell.jobs import Job, Steps, take_a_turn
from app.widgets.notice import Notice

T = TypeVar("T")
_PATIENCE = 400  # milliseconds, before the wait is explained
_EVENT = QEvent.Type
_IGNORED = {
    *(_EVENT.MouseButtonPress, _EVENT.MouseButtonDblClick, _EVENT.MouseMove, _EVENT.Wheel, _EVENT.ContextMenu),
    *(_EVENT.KeyPress, _EVENT.ShortcutOverride, _EVENT.Drop, _EVENT.Close),
}


def wait_for(words: str, task: Callable[[], T]) -> T:
    """Runs `task` on a thread, and returns what it returns or raises what it raises.

    No other job is delivered and no turn is taken until then, so the task may use a road that the window has too.
    """
    outcome: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            outcome.append(task())
        except Exception as error:
            errors.append(error)

    with _Wait(words, can_stop=False) as wait, Job(run, lambda _: wait.quit()).alone():
        wait.exec()
    if errors:
        raise errors[0]
    return outcome[0]


def wait_for_job(words: str, job: Job) -> bool:
    """Until a job that is under way has been delivered. False if the player gave up, which leaves it running."""
    with _Wait(words, can_stop=True) as wait:
        while job.pending and not wait.given_up:
            wait.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return not wait.given_up


def wait_for_steps(words: str, steps: Steps) -> bool:
    """Takes steps that need the GUI thread, with the window's events between them. False if the player gave up."""
    with _Wait(words, can_stop=True) as wait:
        wait.processEvents()
        while not wait.given_up and take_a_turn(steps):
            wait.processEvents()
    return not wait.given_up


def drop_waiting_presses(window: QWidget) -> None:
    """Turns the event loop once, on the way to a new screen. The presses so far were meant for the last one."""
    with painting_held(window), _Wait("", can_stop=False) as wait:
        wait.processEvents()


@contextmanager
def painting_held(window: QWidget) -> Iterator[None]:
    """The window goes on showing what it last painted, so that nothing half-way between two screens is seen."""
    holder = _PaintHolder()
    window.installEventFilter(holder)
    try:
        yield
    finally:
        window.removeEventFilter(holder)
        QApplication.postEvent(window, QEvent(_EVENT.UpdateRequest))


class _PaintHolder(QObject):
    """`setUpdatesEnabled` will not do: if a request to paint comes due meanwhile, Qt never sends another."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == _EVENT.UpdateRequest


class _Wait(QEventLoop):
    def __init__(self, words: str, *, can_stop: bool) -> None:
        super().__init__()
        self.given_up = False
        self._can_stop = can_stop
        self._words = words + " Esc stops it." * can_stop
        self._notice: Notice | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self._explain)

    def __enter__(self) -> "_Wait":
        self._filter_input(QObject.installEventFilter)
        self._patience.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._patience.stop()
        self._filter_input(QObject.removeEventFilter)
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()

    def _filter_input(self, change: Callable[[QObject, QObject], None]) -> None:
        for window in QApplication.topLevelWindows():
            change(window, self)

    def _explain(self) -> None:
        if window := QApplication.activeWindow():
            self._notice = Notice(window)
            self._notice.stay(self._words)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _IGNORED:
            return False
        escape = isinstance(event, QKeyEvent) and event.type() == _EVENT.KeyPress and event.key() == Qt.Key.Key_Escape
        if self._can_stop and (escape or event.type() == _EVENT.Close):
            self.given_up = True
        event.setAccepted(event.type() == _EVENT.ShortcutOverride)  # so no shortcut fires, and no window closes
        return True
