"""Shares an experiment's races among processes, and streams the results back in order.

What is added to `ProcessPoolExecutor` is for the player: Stop ends a race that is under way, the workers never outlive
the program, Ctrl+C prints no traceback, and memory does not grow with the number of races.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice, repeat
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from core.lab.races import Experiment, RaceResult, play_race

T = TypeVar("T")
MAX_JOBS = 60  # Windows can wait on no more
_AHEAD = 4  # races handed out for each process, which is all that is ever held in memory
_POLL_SECONDS = 0.05
_SELDOM = 20_000  # new objects between collections: a race makes many, and next to no cycles


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_JOBS)


def results_in_process(experiment: Experiment) -> Generator[RaceResult, None, None]:
    """Plays the races one by one, without starting a process."""
    return (play_race(experiment, number) for number in range(1, experiment.races + 1))


def results(
    experiment: Experiment, jobs: int, cancel: threading.Event | None = None
) -> Generator[RaceResult, None, None]:
    """Plays the races in `jobs` processes. Setting `cancel`, or closing the generator, ends them at once.

    Raises FileError if a race cannot be saved, and BrokenProcessPool if a process is killed.
    """
    with closing(interleaved_results([experiment], jobs, cancel)) as stream:
        yield from (result for _, result in stream)


def interleaved_results(
    experiments: Sequence[Experiment], jobs: int, cancel: threading.Event | None = None, done: Sequence[int] = ()
) -> Generator[tuple[int, RaceResult], None, None]:
    """As `results`, with a race of each experiment in turn, and its index. `done` is how many of each to skip."""
    jobs = min(jobs, sum(each.races for each in experiments))
    cancel = cancel or threading.Event()
    numbers = range(1, max(each.races for each in experiments) + 1)
    left = [range(skip + 1, each.races + 1) for each, skip in zip(experiments, done or repeat(0), strict=False)]
    to_do = ((index, number) for number in numbers for index, wanted in enumerate(left) if number in wanted)
    with Workers(jobs, cancel, experiments) as workers:
        yield from workers.results(partial(_work, index, number) for index, number in to_do)


class Workers:
    """Processes that last from one batch of races to the next, with their caches. Leaving the `with` ends them."""

    def __init__(self, jobs: int, cancel: threading.Event, experiments: Sequence[Experiment] = ()) -> None:
        self._jobs = min(jobs, MAX_JOBS)
        self._cancel = cancel
        context = multiprocessing.get_context("spawn")
        self._workers_end, self._parents_end = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._jobs, context, _start_worker, (experiments, self._workers_end))

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self._parents_end.close()
        self._pool.shutdown(cancel_futures=True)
        self._workers_end.close()

    def results(self, tasks: Iterator[Callable[[], T]]) -> Iterator[T]:
        """What each task returns, in order, until they run out or the run is cancelled. The tasks must pickle."""
        waiting: deque[Future[T]] = deque()
        while True:
            for task in islice(tasks, _AHEAD * self._jobs - len(waiting)):
                with _interrupts_blocked():
                    waiting.append(self._pool.submit(task))
            if not waiting or not _finishes(waiting[0], self._cancel):
                return
            yield waiting.popleft().result()


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Blocks Ctrl+C. A worker that starts meanwhile inherits the block, so its imports cannot be interrupted."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _finishes(future: Future[T], cancel: threading.Event) -> bool:
    """Waits for the race. False if the run is cancelled first."""
    while not cancel.is_set():
        try:
            future.exception(_POLL_SECONDS)
        except TimeoutError:
            continue
        return True
    return False


_experiments: Sequence[Experiment]  # in a worker: sent once, so that what a track caches lasts from race to race


def _start_worker(experiments: Sequence[Experiment], workers_end: Connection) -> None:
    global _experiments
    _experiments = experiments
    gc.freeze()  # all that was imported stays, so the collector need never look at it again
    gc.set_threshold(_SELDOM)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=_exit_when_closed, args=(workers_end,), daemon=True).start()


def _exit_when_closed(workers_end: Connection) -> None:
    """Ends this worker when the pipe closes: the parent has stopped the run, or has died."""
    wait([workers_end])
    os._exit(0)


def _work(index: int, number: int) -> tuple[int, RaceResult]:
    return index, play_race(_experiments[index], number)
