"""The details of a tool's preview, worked out in steps that give way to the pointer and to painting."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

_POINTER_REST = 90  # milliseconds
AT_ONCE = 0.005  # seconds, in which steps are begun without waiting for the window


class SpareTimeWork(QObject):
    done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[bool] = iter(())
        self._made: float | None = perf_counter()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def start(self, steps: Iterator[bool]) -> None:
        """Drops any earlier work. `steps` yields True wherever the window's events may come in between."""
        self._steps = steps
        self._timer.start(_POINTER_REST)

    def hurry(self) -> None:
        """Goes on without waiting for the pointer to rest."""
        self._timer.start(0)

    def begin_at_once(self) -> None:
        """Takes the steps that there is time for, and hurries with the rest. The making of the tool counts too."""
        end = (self._made or perf_counter()) + AT_ONCE
        self._made = None
        while perf_counter() < end:
            if not next(self._steps, False):
                self.stop()
                self.done.emit()
                return
        self.hurry()

    def stop(self) -> None:
        self._timer.stop()
        self._steps = iter(())  # or they and their tool would keep each other alive

    def _step(self) -> None:
        if next(self._steps, False):
            self.hurry()
        else:
            self.done.emit()
