"""Shares an experiment's races among processes, and streams the results back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice, repeat
from multiprocessing.connection import Connection, wait

from core.lab.races import Experiment, RaceResult, play_race

MAX_JOBS = 60  # Windows can wait on no more
_AHEAD = 4  # races handed out for each process, which is all that is ever held in memory
_POLL_SECONDS = 0.05


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_JOBS)


def results_in_process(experiment: Experiment) -> Generator[RaceResult, None, None]:
    """In this process."""
    return (play_race(experiment, number) for number in range(1, experiment.races + 1))


def results(
    experiment: Experiment, jobs: int, cancel: threading.Event | None = None
) -> Generator[RaceResult, None, None]:
    """From `jobs` other processes. Setting `cancel`, or closing the generator, ends them at once.

    Raises FileError if a race cannot be saved, and BrokenProcessPool if a process is killed.
    """
    with closing(interleaved_results([experiment], jobs, cancel)) as stream:
        yield from (result for _, result in stream)


def interleaved_results(
    experiments: Sequence[Experiment], jobs: int, cancel: threading.Event | None = None, done: Sequence[int] = ()
) -> Generator[tuple[int, RaceResult], None, None]:
    """As `results`, with a race of each experiment in turn, and its index. `done` is how many of each to skip."""
    jobs = min(jobs, sum(each.races for each in experiments), MAX_JOBS)
    cancel = cancel or threading.Event()
    numbers = range(1, max(each.races for each in experiments) + 1)
    left = [range(skip + 1, each.races + 1) for each, skip in zip(experiments, done or repeat(0), strict=False)]
    to_do = ((index, number) for number in numbers for index, wanted in enumerate(left) if number in wanted)
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _begin_work, (experiments, lifeline))
    waiting: deque[tuple[int, Future[RaceResult]]] = deque()
    try:
        while True:
            for index, number in islice(to_do, _AHEAD * jobs - len(waiting)):
                with _interrupts_held():
                    waiting.append((index, pool.submit(_work, index, number)))
            if not waiting or not _finishes(waiting[0][1], cancel):
                return
            index, future = waiting.popleft()
            yield index, future.result()
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl+C cannot break into its imports with a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _finishes(future: Future[RaceResult], cancel: threading.Event) -> bool:
    while not cancel.is_set():
        try:
            future.exception(_POLL_SECONDS)
        except TimeoutError:
            continue
        return True
    return False


_experiments: Sequence[Experiment]  # in a worker: sent once, so that what a track caches lasts from race to race


def _begin_work(experiments: Sequence[Experiment], lifeline: Connection) -> None:
    global _experiments
    _experiments = experiments
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """The pipe closes when the parent has had enough, and also if it dies."""
    wait([lifeline])
    os._exit(0)


def _work(index: int, number: int) -> RaceResult:
    return play_race(_experiments[index], number)
