"""No hasty press answers a screen that the player has not seen, and no deliberate one is lost."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.game.burning_rubber.tools.plot import PlotTool
from app.lessons.progress import LESSONS
from app.widgets import haste_guard
from tests.app.game.drag_race.helpers import open_race, shown_plan, type_keys
from tests.app.hands import LEFT, PLAIN, click, press, settle
from tests.app.race_helpers import decide_by_mouse, open_scenario, play_until
from tests.core.drag_race.tables import table

Key = Qt.Key
TRAY = "track: {name: Tray, width: 10, smooth: false, start: 40, points: [[0, 0], [80, 0], [80, 45], [0, 45]]}\n"
CAR = "{car: {name: Car, parts: [wing, cylinders]}, at: [%s, %s], speed: 5, lap: 1}"
ABREAST = f"{TRAY}cars: [{CAR % (45, 2)}, {CAR % (45, -2)}]"
APART = f"{TRAY}cars: [{CAR % (55, 2)}, {CAR % (45, -2)}]"
NEARLY_HOME = f"{TRAY}laps: 1\ncars: [{CAR % (37, 0)}]"


@pytest.fixture(autouse=True)
def wait(monkeypatch, no_time_to_see):
    """Stops the guard's clock. The function moves it on."""
    now = [0.0]
    monkeypatch.setattr(haste_guard, "TIME_TO_SEE", 0.4)
    monkeypatch.setattr(haste_guard, "monotonic", lambda: now[0])

    def move_on(seconds=0.5):
        settle()
        now[0] += seconds

    yield move_on
    settle()
    haste_guard.guard.__init__()


@pytest.fixture
def race(window, tmp_path, wait):
    def begin(text):
        screen = open_scenario(window, tmp_path / "race.yaml", text)
        wait()
        return screen

    return begin


def hold_enter(wait):
    """As X11 has it: a release and a press at one instant, only some of which Qt marks as repeats."""
    for repeat in range(1, 12):
        wait()
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, Key.Key_Return, PLAIN, "\r", repeat % 2 == 0)
            event.setTimestamp(500 * repeat)
            QApplication.sendEvent(QApplication.focusWidget(), event)


def drum(wait, key=Key.Key_Return):
    for _ in range(12):
        wait(0.15)
        press(key)


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Enter, Key.Key_Space])
def test_drumming_lifts_one_cover_and_locks_in_nothing(race, wait, key):
    screen = race(ABREAST)
    first = screen.match.question.seat
    drum(wait, key)
    hold_enter(wait)
    assert isinstance(screen.tool, PlotTool) and screen.match.question.seat == first
    drum(wait, key)
    assert screen.cover.isVisible() and screen.match.question.seat != first


def test_a_double_click_on_the_cover_does_not_reach_the_table(race, wait):
    screen = race(ABREAST)
    spot = screen.cover.ready.mapToGlobal(screen.cover.ready.rect().center())
    click(screen.cover.ready)
    laid = screen.tool.ruler_editor.ruler, screen.tool.ruler_editor.length
    wait(0.12)
    QTest.mouseClick(screen.view.viewport(), LEFT, PLAIN, screen.view.viewport().mapFromGlobal(spot))
    assert (screen.tool.ruler_editor.ruler, screen.tool.ruler_editor.length) == laid


def test_a_player_who_steers_or_aims_may_lock_in_at_once(race, wait):
    screen = race(ABREAST)
    for key in (Key.Key_Return, Key.Key_Left, Key.Key_Return):
        press(key)
    assert screen.cover.isVisible()
    click(screen.cover.ready)
    click(screen.panel.main)
    assert not screen.match.question.secret


@pytest.mark.parametrize("go", [lambda _: press(Key.Key_Return), lambda screen: click(screen.panel.main)])
def test_quick_presses_play_a_whole_turn_and_none_of_the_next_players(race, wait, go):
    screen = race(APART)
    for _ in range(3):
        go(screen)
        wait(0.12)
    assert isinstance(screen.tool, PlotTool) and screen.match.question.seat == 1
    wait(0.3)
    go(screen)
    assert not isinstance(screen.tool, PlotTool)


def test_a_press_that_just_misses_an_animation_answers_nothing(race, wait, qtbot):
    screen = race(APART)
    screen.animator.pace = 20
    press(Key.Key_Return)
    qtbot.waitUntil(lambda: screen.tool is not None)
    tool = screen.tool
    wait(0.1)
    press(Key.Key_Return)
    assert screen.tool is tool
    wait(0.15)
    press(Key.Key_Return)
    assert screen.tool is not tool


def test_the_results_outlast_a_held_or_drummed_key(window, race, wait):
    screen = race(NEARLY_HOME)
    play_until(screen, lambda: screen.results, lambda _: (wait(), press(Key.Key_Return)), most=4)
    drum(wait)
    drum(wait, Key.Key_Space)
    hold_enter(wait)
    assert window.current is screen and screen.results.isVisible()
    press(Key.Key_Return)
    assert window.current is not screen


def test_the_end_of_a_lesson_outlasts_them_too(window, wait):
    window.open_requested.emit(LESSONS.files()[0])
    screen = window.current
    play_until(screen, lambda: screen.passed is not None, lambda _: (wait(), decide_by_mouse(screen)), most=30)
    wait(0.12)
    click(screen.panel.main)
    drum(wait)
    hold_enter(wait)
    assert window.current is screen
    press(Key.Key_Return)
    assert window.current is not screen


def test_a_double_press_that_locks_in_a_drag_plan_does_nothing_for_the_next_player(window, wait):
    screen = open_race(window, table())
    wait()
    type_keys("G3 G2 G1")
    assert "-" not in shown_plan(screen)
    press(Key.Key_Return)
    drum(wait)
    assert screen.panel.prompt.text() == "Pass to Bo" and screen.match.question.seat == 1
