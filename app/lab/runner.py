"""What the lab's runs share: races on another thread, whose results the window collects at each tick."""

import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.shell.jobs import Job

_TICK = 250  # milliseconds between looks at what has come in


def _trouble_in(racing: Callable[[], None]) -> str:
    """Runs it. Returns what went wrong, or nothing."""
    try:
        racing()
    except BrokenProcessPool:
        return "A racing process was ended from outside, perhaps for want of memory."
    except Exception as error:
        return f"Floor It itself failed in a race ({error!r}); please report that, with the seed."
    return ""


class Runner(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cancel = threading.Event()
        self._timer = QTimer(self, interval=_TICK)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    @property
    def stopping(self) -> bool:
        return self.busy and self._cancel.is_set()

    def stop(self) -> None:
        self._cancel.set()
        self.changed.emit()

    def _run(self, racing: Callable[[], None]) -> None:
        self._cancel.clear()
        Job(partial(_trouble_in, racing), self._finish, daemon=True)
        self._timer.start()
        self.changed.emit()

    def _collect(self) -> None:
        """Takes the results that have come in, and emits `changed` if there were any."""
        raise NotImplementedError

    def _finish(self, problem: str) -> None:
        self._collect()
        self._timer.stop()
        if problem:
            self.failed.emit(problem)
        self.changed.emit()
