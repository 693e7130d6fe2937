"""Work that waits for the pointer to stop, and gives way as soon as it moves on."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

_POINTER_REST = 90  # milliseconds


class SpareTimeWork(QObject):
    done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[bool] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def start(self, steps: Iterator[bool]) -> None:
        """Drops any earlier work. `steps` yields True wherever the window's events may come in between."""
        self._steps = steps
        self._timer.start(_POINTER_REST)

    def hurry(self) -> None:
        """Goes on without waiting for the pointer to rest."""
        self._timer.start(0)

    def finish(self) -> None:
        """Does all that is left, at once."""
        self.stop()
        for _ in self._steps:
            pass
        self.done.emit()

    def stop(self) -> None:
        self._timer.stop()

    def _step(self) -> None:
        if next(self._steps, False):
            self.hurry()
        else:
            self.done.emit()
