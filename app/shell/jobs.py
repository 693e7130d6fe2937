"""Background jobs, so that the window never waits.

`Job` runs on a thread, `ProcessJob` is for long Python work, and `TakingTurns` for what needs the GUI thread.

QThreadPool and ProcessPoolExecutor are not used: both hold up quitting until the running job ends, and the executor's
process outlives a window that is killed.
"""

import multiprocessing
import operator
import pickle
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

Steps = Iterator[Any]  # work that stops now and then: a generator that yields between its short parts
_TURN = 0.012  # seconds, after which no further step is begun in one turn
# Qt lets go of Python's lock in many a call to a painter. At the usual 5 ms, a busy thread would keep it for that long
# each time, and a frame would take seconds.
sys.setswitchinterval(0.0001)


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
        """No callback will be called. A task that has begun runs on, to its end or its next `stop_if_cancelled`."""
        self._callbacks = None

    def wait(self) -> None:
        """Blocks until the task has ended, and delivers its result at once."""
        self._thread.join()
        self._deliver()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Meanwhile no other job is delivered, and no turn is taken."""
        relay = _relay()
        before = relay.only
        relay.only = self
        try:
            yield
        finally:
            relay.only = before
            relay.resumed.emit()

    def _run(self, task: Callable[[], Any], previous: threading.Thread | None, relay: "_Relay") -> None:
        if previous:
            previous.join()
        if self.pending:
            _running.set(self)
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


_running: ContextVar[Job | None] = ContextVar("running", default=None)  # on this thread


def stop_if_cancelled() -> None:
    """A long task calls this between its parts, since a busy thread slows the window."""
    if (job := _running.get()) and not job.pending:
        raise CancelledError


class ProcessJob(Job):
    """A job in the one background process, where it cannot slow the window. `task` and its result must pickle."""

    def __init__(self, task: Callable[[], Any], done: OnDone, failed: OnFailed | None = None) -> None:
        pickled = pickle.dumps(task)  # now, before the GUI thread can change anything that it holds
        super().__init__(partial(_PROCESS.run, pickled, self), done, failed, daemon=True)


def take_a_turn(steps: Steps) -> bool:
    """Takes as many of the steps as fit into one turn of the event loop. Returns whether there may be more."""
    end = time.perf_counter() + _TURN
    return any(time.perf_counter() > end for _ in steps)


def on_a_thread(task: Callable[[], object]) -> Steps:
    """Steps that last until a thread has done `task`, for one that is too long for a step."""
    thread = threading.Thread(target=task, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(_TURN)
        yield


class TakingTurns(QObject):
    """Does work that needs the GUI thread a little at a time, in order, with the window's events in between."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue = deque[Steps]()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._take_a_turn)
        _relay().resumed.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, task: Callable[[], object]) -> None:
        """A task that has a turn to itself."""
        self.add_steps(map(operator.call, [task]))

    def add_steps(self, steps: Steps) -> None:
        self._queue.append(steps)
        self._soon.start()

    def start_afresh(self, steps: Steps) -> None:
        """Drops whatever is left to do, and takes the first turn of these steps now."""
        self._queue = deque([steps])
        self._take_a_turn()

    def _go_on(self) -> None:
        if self._queue:
            self._soon.start()

    def _take_a_turn(self) -> None:
        if _relay().only or not self._queue:
            return
        queue = self._queue
        more = False
        try:
            more = take_a_turn(queue[0])
        finally:
            if not more:
                queue.popleft()
            self._go_on()


def _result_of(task: Callable[[], object]) -> object:
    try:
        return task()
    except Exception:
        return JobFailed(traceback.format_exc())


class _Relay(QObject):
    """Brings finished jobs to the GUI thread."""

    finished = Signal(object)
    resumed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.only: Job | None = None  # the job that is running alone
        self._held: list[Job] = []
        self.finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.resumed.connect(self._release)

    def _deliver(self, job: Job) -> None:
        if self.only in (None, job):
            job._deliver()
        else:
            self._held.append(job)

    def _release(self) -> None:
        while self._held:
            self.finished.emit(self._held.pop(0))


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
