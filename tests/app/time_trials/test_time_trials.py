import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from app.game.table.saved_games import game_files
from app.shell.jobs import Job
from app.time_trials import medal_setter
from app.time_trials.screen import TimeTrialScreen
from core.burning_rubber.bystanders import Retire
from core.files import folders
from core.players.people import load_people
from core.time_trials.store import change_records, load_records, records_path
from tests.app.hands import button, click, press, words
from tests.app.race_helpers import decide_by_enter, play_until
from tests.core.time_trials.runs import DASH, dash, run

TIMES = {"ace": 2.5, "pro": 20.0, "rookie": 30.0}  # so that any ordinary run is silver


@pytest.fixture(autouse=True)
def drives(monkeypatch):
    """The threads on which computer drivers were asked for a time."""
    threads = []

    def drive(_, medal_run):
        threads.append(threading.current_thread())
        return TIMES[medal_run.driver]

    monkeypatch.setattr(medal_setter, "drive", drive)
    monkeypatch.setattr(medal_setter, "ProcessJob", Job)
    monkeypatch.setattr(medal_setter, "_times", {})
    return threads


@pytest.fixture
def track(home, monkeypatch):
    """The player's own stage. It is the only track, since drawing the others takes time."""
    (home / "tracks").mkdir(parents=True)
    (home / "tracks/dash.yaml").write_text(DASH)
    real = folders.shipped
    monkeypatch.setattr(folders, "shipped", lambda name: home / "none" if name == "tracks" else real(name))
    return home / "tracks/dash.yaml"


def open_page(window):
    click(button(window, "Solo"))
    click(button(window, "Time trial"))
    return window.current.time_trial


@pytest.fixture
def page(window, track, qtbot):
    page = open_page(window)
    qtbot.waitUntil(lambda: "30.00" in words(page))
    page.name.setText("Ann")
    return page


def start(window):
    click(button(window, "Start the trial"))
    return window.current


def finish(screen):
    play_until(screen, lambda: screen.results, decide_by_enter, 60)


def test_medals_are_worked_out_off_the_gui_thread_once_and_kept(window, page, drives):
    assert load_records(dash()).medals == (2.5, 16.25, 30)
    medal_setter._times.clear()
    window.back()
    assert "2.50" in words(open_page(window))
    assert len(drives) == 9 and threading.main_thread() not in drives


def test_a_run_is_recorded_by_name_and_its_ghost_drives_the_next(window, page):
    first = start(window)
    assert first.board.ghost_car is None and not [name for name in first.commands if name.startswith("driver-")]
    press(Qt.Key.Key_Return, times=2)
    after_one_round = first.match.state.cars[0].at
    finish(first)
    (record,) = load_records(dash()).runs
    assert record.name == "Ann" and load_people().find("Ann") and not first.commands["undo"].isEnabled()
    assert f"{record.time:.2f} rounds: silver!" in words(first) and "A new record!" in words(first)
    click(button(first, "Go again"))
    second = window.current
    assert second.board.ghost_car.pose.at == pytest.approx(second.match.state.cars[0].at, abs=0.01)
    press(Qt.Key.Key_Return, times=2)
    assert second.board.ghost_car.pose.at == pytest.approx(after_one_round, abs=0.01)
    assert second.board.lead == pytest.approx(second.match.state.cars[0].at.x - after_one_round.x, abs=0.01)
    finish(second)
    window.back()
    assert page.panel.table.topLevelItemCount() == 2


def test_a_run_is_quit_and_resumed_as_a_time_trial(window, page):
    screen = start(window)
    press(Qt.Key.Key_Return, times=3)
    state = screen.match.state
    window.back()
    window.back()
    assert "Time trial, Dash: Ann" in words(window)
    click(button(window, "Go on"))
    assert isinstance(window.current, TimeTrialScreen) and window.current.match.state == state
    finish(window.current)
    window.back()
    window.open_requested.emit(game_files()[0])
    assert len(load_records(dash()).runs) == 1


def test_false_starts_do_not_pile_up_and_a_retired_run_has_no_time(window, page):
    start(window)
    for _ in range(2):
        press(Qt.Key.Key_Return)
        window.current.commands["again"].trigger()
    window.current.flow.answer(Retire())
    assert "No time" in words(window) and len(game_files()) == 1 and load_records(dash()).runs == ()


def test_the_records_of_a_track_as_it_was_can_still_be_seen(window, track):
    change_records(dash(), lambda records: records.with_run(run("Bob", 7.25)))
    track.write_text(DASH + "start: 20")
    assert "No time yet" in words(open_page(window))
    click(button(window, "All records"))
    assert window.current.list.currentItem().text() == "Dash (as it was)\nGrand Prix: 7.25 by Bob"
    assert window.current.panel.table.topLevelItem(0).text(2) == "Bob"


def test_a_track_that_is_unfit_to_race_is_counted_and_not_offered(window, track, qtbot):
    track.with_name("draft.yaml").write_text("draft: true\nclosed: false\nwidth: 8\npoints: [[0, 0], [9, 0]]")
    page = open_page(window)
    qtbot.waitUntil(lambda: not page.circuits.surveying, timeout=60_000)
    assert page.tracks.count() == 1 and button(window, "1 not fit to race")


def test_damaged_records_say_so(window, track):
    change_records(dash(), lambda records: replace(records.with_run(run("Bob", 7.25)), medals=()))
    path = records_path(dash())
    path.write_bytes(path.read_bytes()[:-40])
    page = open_page(window)
    assert "are damaged" in words(page) and page.panel.table.topLevelItemCount() == 1


def test_a_time_that_cannot_be_kept_says_so_and_is_kept_when_the_run_is_opened_again(window, page):
    screen = start(window)
    records_path(dash()).write_text("format: 3\n")
    finish(screen)
    assert "Your time is not in the records" in words(window)
    records_path(dash()).unlink()
    window.back()
    window.open_requested.emit(game_files()[0])
    assert len(load_records(dash()).runs) == 1
