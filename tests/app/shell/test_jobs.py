import os
from functools import partial

import pytest

from app.shell.jobs import ProcessJob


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
