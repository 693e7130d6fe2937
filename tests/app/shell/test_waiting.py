import itertools
import threading

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from app.shell import waiting
from app.shell.jobs import Job, TakingTurns
from app.shell.screen import Screen
from app.shell.waiting import wait_for, wait_for_job, wait_for_steps
from app.widgets.notice import Notice


def wait_while(act):
    """Waits for a task that ends only once `act` has run on the GUI thread."""
    acted = threading.Event()
    QTimer.singleShot(0, lambda: (act(), acted.set()))
    return wait_for("Waiting…", lambda: acted.wait(5))


def press_escape_soon(window):
    QTimer.singleShot(0, lambda: QTest.keyClick(window.windowHandle(), Qt.Key.Key_Escape))


def click_on(window, name):
    button = window.current.buttons[name]
    place = button.mapTo(window, QPoint(9, 9))
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


def test_the_tasks_own_error_is_raised(qapp):
    with pytest.raises(ZeroDivisionError):
        wait_for("Waiting…", lambda: 1 / 0)


def test_a_click_a_shortcut_and_closing_are_ignored_only_during_a_wait(window):
    def meddle():
        click_on(window, "rules")
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_F1)
        window.windowHandle().close()

    assert wait_while(meddle)
    assert window.help is None and window.isVisible()
    click_on(window, "rules")
    assert window.help.isVisible()


def test_other_jobs_and_turns_are_put_off_until_the_task_has_ended(window, qtbot):
    done = []
    job = Job(lambda: "job", done.append)
    job._thread.join()
    TakingTurns(window).add(lambda: done.append("turn"))
    wait_while(lambda: QTest.qWait(20))
    assert done == []
    qtbot.waitUntil(lambda: sorted(done) == ["job", "turn"])


def test_a_wait_that_lasts_says_why(window, monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE", 0)

    def said():
        return [each.words.text() for each in window.findChildren(Notice) if each.isVisible()]

    seen = []
    wait_while(lambda: (QTest.qWait(20), seen.extend(said())))
    assert (seen, said()) == (["Waiting…"], [])


def test_a_screen_is_first_painted_after_it_has_prepared_and_then_as_usual(window, qtbot):
    story = []

    class Slow(Screen):
        def preparing(self):
            for _ in range(2):
                yield story.append("step"), QTest.qWait(15)

        def paintEvent(self, event):
            story.append("paint")

    window.push(Slow(window, "Slow"))
    qtbot.waitUntil(lambda: story[:3] == ["step", "step", "paint"])
    story.clear()
    window.current.update()
    qtbot.waitUntil(lambda: "paint" in story)


def test_escape_stops_steps(window):
    press_escape_soon(window)
    assert not wait_for_steps("Exporting…", itertools.count())


def test_escape_gives_up_on_a_job_which_goes_on(window, qtbot):
    release = threading.Event()
    done = []
    job = Job(release.wait, done.append, daemon=True)
    press_escape_soon(window)
    assert not wait_for_job("Checking…", job)
    release.set()
    assert wait_for_job("Checking…", job) and done == [True]
