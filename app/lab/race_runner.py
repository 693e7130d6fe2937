"""Runs one experiment, or two side by side, in other processes, and keeps the totals for the window."""

import threading
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from queue import SimpleQueue

from PySide6.QtCore import QObject

from app.lab.runner import Runner
from core.lab.export import Run
from core.lab.pool import interleaved_results, usable_cores
from core.lab.races import Experiment, RaceResult
from core.lab.tally import Tally

MAX_RACES = 10_000  # for each set of rules: the screen keeps a row for each race
_Inbox = SimpleQueue[tuple[int, RaceResult]]  # each result, with the index of its experiment


def _race(experiments: Sequence[Experiment], done: Sequence[int], cancel: threading.Event, inbox: _Inbox) -> None:
    with closing(interleaved_results(experiments, usable_cores(), cancel, done)) as stream:
        for item in stream:
            inbox.put(item)


class RaceRunner(Runner):
    def __init__(self, experiments: Sequence[Experiment], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.experiments = list(experiments)
        self.tallies = [Tally(each.contest.entrants) for each in experiments]
        self.rows: list[tuple[int, RaceResult]] = []
        self._batch = experiments[0].races
        self._inbox = _Inbox()
        self._first_seen: tuple[float, int] | None = None  # when, and how many races were done by then

    @property
    def runs(self) -> list[Run]:
        return list(zip(self.experiments, self.tallies, strict=True))

    @property
    def total_races(self) -> int:
        return sum(each.races for each in self.experiments)

    @property
    def races_to_run(self) -> int:
        """How many races `start` would run."""
        further = min(self._batch, MAX_RACES - self.experiments[0].races) * len(self.experiments)
        return self.total_races - len(self.rows) or further

    def start(self) -> None:
        """Goes on from where it stopped or, if it had finished, runs as many again."""
        if self.busy or not self.races_to_run:
            return
        if len(self.rows) == self.total_races:
            extra = self.races_to_run // len(self.experiments)
            self.experiments = [replace(each, races=each.races + extra) for each in self.experiments]
        self._first_seen = None
        done = [tally.races for tally in self.tallies]
        racing = partial(_race, self.experiments, done, self._cancel, self._inbox)
        self._run(racing)

    def seconds_left(self) -> float | None:
        """Timed from the first result, since starting the processes is no guide to the rest."""
        if self._first_seen is None or (since := len(self.rows) - self._first_seen[1]) < 2:
            return None
        return (time.monotonic() - self._first_seen[0]) / since * (self.total_races - len(self.rows))

    def _collect(self) -> None:
        if not self._inbox.empty():
            self._take_results()
            self.changed.emit()

    def _take_results(self) -> None:
        while not self._inbox.empty():
            index, result = self._inbox.get()
            self.tallies[index].add(result)
            self.rows.append((index, replace(result, heat={})))
        self._first_seen = self._first_seen or (time.monotonic(), len(self.rows))
