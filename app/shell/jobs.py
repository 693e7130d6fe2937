"""Slow Python work, done in another process so that the window never waits for it."""

import multiprocessing
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, Signal


class WorkFailed(Exception):
    """Carries the other process's traceback."""

    @property
    def reason(self) -> str:
        return str(self).strip().splitlines()[-1]


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while True:
            task = pipe.recv_bytes()
            try:
                pipe.send(pickle.loads(task)())
            except Exception:
                pipe.send(WorkFailed(traceback.format_exc()))
    except (EOFError, OSError):
        pass  # the window has gone, however it went


class _Post(QObject):
    """One thread carries every job to one process, which is started when it is first needed."""

    delivered = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.jobs: SimpleQueue[Job] = SimpleQueue()
        self._pipe: Connection | None = None
        self.delivered.connect(self._hand_over)
        threading.Thread(target=self._carry, daemon=True).start()

    def _carry(self) -> None:
        while True:
            job = self.jobs.get()
            if job.wanted:
                self.delivered.emit(job, self._send(job.task))

    def _send(self, task: bytes) -> object:
        for _ in range(2):  # a process that was killed is replaced, once
            try:
                if self._pipe is None:
                    context = multiprocessing.get_context("spawn")
                    self._pipe, far_end = context.Pipe()
                    context.Process(target=_serve, args=(far_end,), daemon=True).start()
                    far_end.close()
                self._pipe.send_bytes(task)
                return self._pipe.recv()
            except (EOFError, OSError):
                self._pipe = None
            except Exception:  # an answer that cannot be unpickled must not end the only carrier
                return WorkFailed(traceback.format_exc())
        return WorkFailed("the process that does the thinking keeps stopping")

    def _hand_over(self, job: "Job", result: object) -> None:
        job.finish(result)


_post: list[_Post] = []


class Job:
    """`task` must pickle. `done` is called on the GUI thread, unless the job is cancelled first."""

    def __init__(
        self,
        task: Callable[[], Any],
        done: Callable[[Any], object],
        failed: Callable[[WorkFailed], object] | None = None,
    ) -> None:
        self.task = pickle.dumps(task)  # now, before the GUI thread can change anything that it holds
        self._calls: tuple[Callable[[Any], object], Callable[[WorkFailed], object] | None] | None = done, failed
        if not _post:
            _post.append(_Post())
        _post[0].jobs.put(self)

    @property
    def wanted(self) -> bool:
        return self._calls is not None

    def cancel(self) -> None:
        self._calls = None

    def finish(self, result: object) -> None:
        calls, self._calls = self._calls, None  # so that the carrier thread is never the last to hold a widget
        if calls is None:
            return
        done, failed = calls
        if not isinstance(result, WorkFailed):
            done(result)
        elif failed:
            failed(result)
        else:
            raise result
