"""Runs a search for the best car in other processes, and keeps its progress for the window."""

import threading
import time
from contextlib import closing
from functools import partial
from queue import SimpleQueue

from PySide6.QtCore import QObject

from app.lab.runner import Runner
from core.lab.pool import usable_cores
from core.lab.search import Search, SearchProgress, run_search

_SETTLED = 8  # races; the first are slow, while the drivers learn the tracks


def _search(search: Search, cancel: threading.Event, inbox: SimpleQueue[SearchProgress]) -> None:
    with closing(run_search(search, usable_cores(), cancel)) as stream:
        for progress in stream:
            inbox.put(progress)


class SearchRunner(Runner):
    """While it is busy, the search belongs to another thread, and the window reads only `progress`."""

    def __init__(self, search: Search, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.search = search
        self.progress = search.progress()
        self._inbox = SimpleQueue[SearchProgress]()
        self._began = 0.0
        self._done_before = 0

    @property
    def can_start(self) -> bool:
        return not self.busy and bool(self.search.fixtures or self.search.further_races)

    def start(self) -> None:
        """Goes on from where it stopped or, if it had finished, measures the same builds again."""
        if not self.can_start:
            return
        self.search.measure_more()
        self.progress = self.search.progress()
        self._began = time.monotonic()
        self._done_before = self.progress.done
        self._run(partial(_search, self.search, self._cancel, self._inbox))

    def seconds_left(self) -> float | None:
        if (since := self.progress.done - self._done_before) < _SETTLED:
            return None
        return (time.monotonic() - self._began) / since * (self.progress.races - self.progress.done)

    def _collect(self) -> None:
        if not self._inbox.empty():
            while not self._inbox.empty():
                self.progress = self._inbox.get()
            self.changed.emit()
