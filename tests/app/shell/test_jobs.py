import os
import threading
from functools import partial

import pytest
import shiboken6
from PySide6.QtWidgets import QLabel

from app.shell.jobs import Job, ProcessJob, on_a_thread


class Unreadable:
    """It pickles, and then fails to unpickle."""

    def __reduce__(self):
        return int, ("not a number",)


def outcome(qtbot, task):
    got = []
    ProcessJob(task, got.append, lambda failure: got.append(failure.reason))
    qtbot.waitUntil(lambda: bool(got), timeout=30_000)
    return got[0]


@pytest.mark.parametrize(
    ("task", "reason"),
    [
        (partial(divmod, 1, 0), "ZeroDivisionError"),
        (partial(os._exit, 1), "keeps stopping"),
        (Unreadable, "ValueError"),
    ],
)
def test_a_job_that_fails_says_why_and_the_next_one_runs(qtbot, task, reason):
    assert reason in outcome(qtbot, task)
    assert outcome(qtbot, partial(pow, 2, 5)) == 32


def test_a_worker_that_dies_between_jobs_is_replaced_unnoticed(qtbot):
    first = outcome(qtbot, os.getpid)
    os.kill(first, 9)
    second = outcome(qtbot, os.getpid)
    assert isinstance(second, int) and second != first


def test_a_replacing_job_waits_its_turn_and_only_its_result_arrives(qtbot):
    began, release = threading.Event(), threading.Event()
    ran, got = [], []

    def slow():
        began.set()
        release.wait()
        ran.append("first")

    first = Job(slow, got.append)
    began.wait()
    second = Job(lambda: ran.append("second"), got.append, replaces=first)
    third = Job(lambda: ran.append("third") or "newest", got.append, replaces=second)
    release.set()
    third.wait()
    assert (ran, got) == (["first", "third"], ["newest"])
    qtbot.wait(20)
    assert got == ["newest"]


def test_a_result_for_a_deleted_widget_is_dropped(qtbot):
    class Asker(QLabel):
        def show_result(self, text):
            got.append(text)

    got = []
    asker = Asker()
    job = Job(lambda: "late", asker.show_result)
    shiboken6.delete(asker)
    job.wait()
    assert not got and not job.pending


def test_steps_on_a_thread_last_until_its_task_is_done():
    go_on = threading.Event()
    done = []
    steps = on_a_thread(lambda: done.append(go_on.wait(10)))
    next(steps)
    assert not done
    go_on.set()
    list(steps)
    assert done == [True]
