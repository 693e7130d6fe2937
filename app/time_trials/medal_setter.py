"""Has the computer drivers set a trial's medal times in the background, and keeps them with its records."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.shell.jobs import JobFailed, ProcessJob
from core.files.errors import FileError
from core.time_trials.medals import MEDAL_RUNS, MedalRun, drive, medal_times
from core.time_trials.store import change_records
from core.time_trials.trial import Trial

# By trial, so that one screen goes on where another left off.
_times: dict[str, dict[MedalRun, float | None]] = {}


class MedalSetter(QObject):
    """Each run is a job of its own, so that nothing else waits long for the background process."""

    done = Signal(object)  # the records, with their medals
    failed = Signal(str)

    _trial: Trial
    _run: MedalRun

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: ProcessJob | None = None

    def work_on(self, trial: Trial) -> None:
        self.stop()
        self._trial = trial
        times = _times.setdefault(trial.key, {})
        if run := next((run for run in MEDAL_RUNS if run not in times), None):
            self._run = run
            self._job = ProcessJob(partial(drive, trial, run), self._take_time, self._report)
            return
        try:
            self.done.emit(change_records(trial, partial(replace, medals=medal_times(times))))
        except FileError as error:
            self.failed.emit(f"The medal times were not kept. {error}")

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _take_time(self, time: float | None) -> None:
        _times[self._trial.key][self._run] = time
        self.work_on(self._trial)

    def _report(self, failure: JobFailed) -> None:
        self.failed.emit(f"The computer drivers could not set the medal times ({failure.reason}).")
