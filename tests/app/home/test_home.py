import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from app.game.table.saved_games import game_files
from app.shell.crash_report import CrashHandler
from app.shell.documents.spare_copies import left_behind, spares_folder
from core.files import folders
from tests.app.hands import button, click, settle, words


@pytest.mark.parametrize(
    ("text", "title"),
    [("New race", "New race"), ("Garage", "Garage"), ("Tracks", "Track editor"), ("Learn to play", "Learn to play")],
)
def test_each_button_leads_to_its_screen_and_back(window, text, title):
    click(button(window, text))
    assert window.current.title.text() == title
    click(button(window, "Back"))
    assert len(window.screens) == 1


@pytest.mark.parametrize(
    ("name", "screen"),
    [("cars/hornet", "GarageScreen"), ("tracks/bow-tie", "CircuitEditor"), ("tracks/chessboard", "StripEditor")],
)
def test_a_file_opens_in_its_own_screen_and_is_then_a_recent_one(window, name, screen):
    shelf, stem = name.split("/")
    window.open_requested.emit(folders.shipped(shelf) / f"{stem}.yaml")
    assert type(window.current).__name__ == screen
    window.back()
    window.recent.aboutToShow.emit()
    window.recent.actions()[0].trigger()
    assert type(window.current).__name__ == screen


@pytest.mark.parametrize("text", ["", "kind: car\nparts: [spoilr]\n", '{"kind": "game", "sta', "kind: car\nformat: 99"])
def test_a_bad_file_gets_a_message_and_leaves_the_open_race_alone(window, tmp_path, text):
    click(button(window, "Quick race"))
    race, state = window.current, window.current.match.state
    (tmp_path / "bad.yaml").write_text(text)
    window.open_requested.emit(tmp_path / "bad.yaml")
    assert f"{tmp_path / 'bad.yaml'}:" in window.notice.words.text()
    assert window.current is race and race.match.state is state


def test_work_that_was_left_behind_is_offered_back(window, home):
    spares_folder("cars").mkdir(parents=True)
    (spares_folder("cars") / "abc.yaml").write_text("kind: car\nname: Half built\nparts: [wing]\n")
    window.current.entered()
    assert "An unsaved car was kept" in words(window)
    click(button(window, "Recover"))
    assert "Half built (recovered)" in next((home / "cars").iterdir()).read_text()
    window.back()
    assert left_behind("cars") == [] and "unsaved" not in words(window)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_saves_the_work_and_shows_a_report_to_copy(qtbot, window, monkeypatch):
    from app.game.burning_rubber.quick_start import test_drive

    net = CrashHandler(window)
    monkeypatch.setattr(sys, "excepthook", net.catch)
    test_drive(window)
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: net.report is not None)
    settle()
    assert "Your work has been saved" in words(net.report)
    assert game_files()[0].read_text() == window.current.saved.dumps()
    click(button(net.report, "Copy the report"))
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    click(button(net.report, "Go on"))
