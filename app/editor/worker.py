"""Slow work off the GUI thread, of which only the newest matters."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")


class Worker(Generic[T]):
    """`done` is called on the GUI thread. The timer runs only while there is work."""

    def __init__(self, owner: QObject, done: Callable[[T], None]) -> None:
        self._done = done
        self._pool = ThreadPoolExecutor(1)
        self._newest: Future[T] | None = None
        self._timer = QTimer(owner, interval=10)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._newest is not None

    def start(self, job: Callable[[], T]) -> None:
        if self._newest:
            self._newest.cancel()
        self._newest = self._pool.submit(job)
        self._timer.start()

    def finish(self) -> None:
        """Waits for the result."""
        future = self._newest
        self._newest = None
        self._timer.stop()
        if future:
            self._done(future.result())

    def stop(self, *, wait: bool) -> None:
        self._newest = None
        self._timer.stop()
        self._pool.shutdown(wait, cancel_futures=True)

    def _look(self) -> None:
        if self._newest and self._newest.done():
            self.finish()
