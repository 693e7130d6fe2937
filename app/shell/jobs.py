"""Background jobs, so that the window never waits: `Job` on a thread, and `ProcessJob` for long Python work.

QThreadPool and ProcessPoolExecutor are not used: both hold up quitting until the running job ends, and the executor's
process outlives a window that is killed.
"""

import multiprocessing
import pickle
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid


class JobFailed(Exception):
    """Its text is the traceback of the task that failed."""

    @property
    def reason(self) -> str:
        """The traceback's last line."""
        return str(self).strip().splitlines()[-1]


OnDone = Callable[[Any], object]
OnFailed = Callable[[JobFailed], object]


class Job:
    """Runs `task` on a thread, then calls `done` or `failed` on the GUI thread. Without `failed`, a failure is raised.

    A job that `replaces` another cancels it, and starts only when that one's thread has ended. Quitting waits for a
    running job, unless it is a `daemon`.
    """

    def __init__(
        self,
        task: Callable[[], Any],
        done: OnDone,
        failed: OnFailed | None = None,
        *,
        replaces: "Job | None" = None,
        daemon: bool = False,
    ) -> None:
        self._callbacks: tuple[OnDone, OnFailed | None] | None = done, failed
        self._result: object = None
        if replaces:
            replaces.cancel()
        previous = replaces._thread if replaces else None
        self._thread: threading.Thread = threading.Thread(
            target=self._run, args=(task, previous, _relay()), daemon=daemon
        )
        self._thread.start()

    @property
    def pending(self) -> bool:
        """True until it is delivered or cancelled."""
        return self._callbacks is not None

    def cancel(self) -> None:
        """No callback will be called. A task that has begun still runs to its end."""
        self._callbacks = None

    def wait(self) -> None:
        """Blocks until the task has ended, and delivers its result at once."""
        self._thread.join()
        self._deliver()

    def _run(self, task: Callable[[], Any], previous: threading.Thread | None, relay: "_Relay") -> None:
        if previous:
            previous.join()
        if self.pending:
            self._result = _result_of(task)
            relay.finished.emit(self)

    def _deliver(self) -> None:
        if self._callbacks is None:
            return
        done, failed = self._callbacks
        self._callbacks = None  # so that the job's thread is never the last to hold a widget
        if not isValid(getattr(done, "__self__", None)):
            return  # the widget that asked has been deleted
        if not isinstance(self._result, JobFailed):
            done(self._result)
        elif failed:
            failed(self._result)
        else:
            raise self._result


class ProcessJob(Job):
    """A job in the one background process, where it cannot slow the window. `task` and its result must pickle."""

    def __init__(self, task: Callable[[], Any], done: OnDone, failed: OnFailed | None = None) -> None:
        pickled = pickle.dumps(task)  # now, before the GUI thread can change anything that it holds
        super().__init__(partial(_PROCESS.run, pickled, self), done, failed, daemon=True)


class TakingTurns(QObject):
    """Runs short tasks that need the GUI thread one at a time, with the window's events in between."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks = deque[Callable[[], object]]()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._run_next)

    def add(self, task: Callable[[], object]) -> None:
        self._tasks.append(task)
        self._soon.start()

    def _run_next(self) -> None:
        task = self._tasks.popleft()
        if self._tasks:
            self._soon.start()
        task()


def _result_of(task: Callable[[], object]) -> object:
    try:
        return task()
    except Exception:
        return JobFailed(traceback.format_exc())


class _Relay(QObject):
    """Brings finished jobs to the GUI thread."""

    finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, job: Job) -> None:
        job._deliver()


@cache
def _relay() -> _Relay:
    return _Relay()


class _BackgroundProcess:
    """Runs one task at a time. It is started when it is first needed."""

    def __init__(self) -> None:
        self._pipe: Connection | None = None
        self._lock = threading.Lock()

    def run(self, pickled_task: bytes, job: Job) -> object:
        with self._lock:
            return self._send(pickled_task) if job.pending else None

    def _send(self, pickled_task: bytes) -> object:
        for _ in range(2):  # a process that was killed is replaced, once
            try:
                if self._pipe is None:
                    context = multiprocessing.get_context("spawn")
                    self._pipe, far_end = context.Pipe()
                    context.Process(target=_serve, args=(far_end,), daemon=True).start()
                    far_end.close()
                self._pipe.send_bytes(pickled_task)
                return self._pipe.recv()
            except (EOFError, OSError):
                self._pipe = None
        return JobFailed("the process that does the thinking keeps stopping")


_PROCESS = _BackgroundProcess()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while True:
            task = pipe.recv_bytes()
            try:
                pipe.send(pickle.loads(task)())
            except Exception:
                pipe.send(JobFailed(traceback.format_exc()))
    except (EOFError, OSError):
        pass  # the window's process has ended
