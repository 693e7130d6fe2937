"""Saved games, Continue and New race lose nothing, and say what they could not do."""

import os
import shutil
from functools import partial
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from app.game.table.saved_games import game_files, games_folder, listed_games, unfinished_games
from app.widgets import dialogs
from core.burning_rubber.bystanders import Retire
from core.burning_rubber.driving import PlotMove
from core.documents import open_document
from core.engine import autosave, saves
from core.engine.autosave import Autosave, journals_of
from core.files import folders
from tests.app.hands import button, click, press, words
from tests.saves.frozen import RELEASED


def decide(screen, times=1):
    for _ in range(times):
        screen.flow.answer(screen.match.question.default())


def notice(window):
    return window.notice.words.text() if window.notice.isVisible() else ""


@pytest.fixture
def race(window):
    click(button(window, "Quick race"))
    decide(window.current, 2)
    return window.current


def test_a_game_is_deleted_only_by_delete_and_after_a_question(window, race, monkeypatch, tmp_path):
    def trash(name):
        return shutil.move(name, tmp_path / "trash")

    answers = ["Delete", "Keep it"]
    monkeypatch.setattr(dialogs, "ask", lambda *_: answers.pop())
    monkeypatch.setattr("app.home.saved_games.QFile", lambda name: SimpleNamespace(moveToTrash=partial(trash, name)))
    window.back()
    click(button(window, "Saved games"))
    press(Qt.Key.Key_D, Qt.KeyboardModifier.ControlModifier)
    press(Qt.Key.Key_Delete)
    assert (len(game_files()), answers) == (1, ["Delete"])
    press(Qt.Key.Key_Delete)
    assert game_files() == []


def test_playing_on_from_a_named_save_makes_no_third_file(window, race, monkeypatch):
    named, auto = games_folder() / "mine.json", race.saver.path
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: named)
    race.saver.save_as()
    text = named.read_text()
    os.utime(auto, (1, 1))
    window.back()
    click(button(window, "Continue"))
    decide(window.current, 2)
    assert set(game_files()) == {named, auto} and named.read_text() == text
    window.back()
    later = auto.read_text()
    window.open_requested.emit(named)  # the autosave has moved on, so this is a second line of play
    decide(window.current)
    assert len(game_files()) == 3 and auto.read_text() == later


def test_a_race_that_was_saved_by_name_is_one_entry_to_its_end(window, race, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("Before the bend", True))
    press(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    saved_at = race.match.state
    decide(race, 3)
    window.back()
    click(button(window, "Saved games"))
    assert window.current.list.count() == 1 and "as before-the-bend" in window.current.list.item(0).text()
    button(window, "Go back to a save").menu().actions()[0].trigger()
    assert window.current.match.state == saved_at
    window.back()
    window.open_requested.emit(race.saver.path)
    table = window.current
    while question := table.match.question:
        table.flow.answer(Retire() if isinstance(question.step, PlotMove) else question.default())
    assert list(unfinished_games()) == [] and len(list(listed_games(game_files()))) == 1


def test_saving_by_name_asks_before_it_replaces_another_game(window, race, monkeypatch):
    other = games_folder() / "my-autosave-1.json"
    other.write_text(text := race.saved.dumps())
    decide(race)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("../Autosave 1", True))
    monkeypatch.setattr(dialogs, "ask", lambda *_: "Keep it")
    race.saver.save_by_name()
    assert other.read_text() == text and len(game_files()) == 2


@pytest.mark.parametrize("harm", [lambda text: text[:300], lambda text: text.replace('"laps": 1', '"laps": -1')])
def test_continue_skips_a_damaged_game_and_says_so(window, race, harm):
    state, sound = race.match.state, race.saver.path
    (games_folder() / "newer.json").write_text(harm(sound.read_text()))
    os.utime(sound, (1, 1))
    window.back()
    click(button(window, "Continue"))
    assert window.current.match.state == state
    assert "A newer game was skipped" in notice(window) and "newer.json:" in notice(window)


def test_the_alarm_goes_when_saving_works_again(window, race, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        decide(race)
    assert "was not saved" in notice(window)
    decide(race)
    assert notice(window) == ""


def test_a_game_that_outgrows_its_file_goes_on_in_another(window, race, monkeypatch):
    first = race.saver.path
    monkeypatch.setattr(saves, "_CARRIED_OVER", 3)
    room = round(2.3 * len(race.saved.dumps()))  # the new file holds the position twice
    monkeypatch.setattr(saves, "MAX_BYTES", room)
    while race.saver.path == first:
        before = race.saved.dumps()
        decide(race)
    assert "is full" in notice(window)
    assert open_document(first).content.dumps() == before
    assert open_document(race.saver.path).content.match.state == race.match.state


@pytest.mark.parametrize("name", ["burning-rubber-finished", "drag-race-finished", "drag-race-mid-turn"])
def test_a_game_with_half_its_journal_has_a_log_results_and_a_replay(window, monkeypatch, name):
    monkeypatch.setattr(autosave, "_BATCH", 1)
    saved, path = open_document(RELEASED / f"{name}.json").content, games_folder() / "autosave-1.json"
    Autosave(saved, path).keep()
    (journal,) = journals_of(path)
    os.truncate(journal, journal.stat().st_size // 2)
    window.open_requested.emit(path)
    table = window.current
    assert "missing from the history" in notice(window) and "missing from the history" in table.log.toPlainText()
    assert ("Part of the history is missing" in words(table)) == (saved.match.question is None)
    replay = table.replay()
    replay.set_pace("instant")
    for index in range(len(replay.moments) - 1):
        replay.jump(index)
        replay._play_turn()
    assert replay.moments[replay.index].state == saved.match.state and not window.grab().isNull()


def test_a_rematch_that_todays_rules_refuse_is_explained(window, monkeypatch):
    monkeypatch.setattr("core.burning_rubber.entry.MAX_CARS", 1)
    window.open_requested.emit(RELEASED / "burning-rubber-finished.json")
    window.current.results.rematch_chosen.emit()
    assert "cannot be started again" in notice(window)


def start_with(window, car, track):
    click(button(window, "New race"))
    form = window.current.form
    form.players.seats[0].car.setCurrentText(car)
    form.track.setCurrentText(track)
    click(button(window, "Start the race"))
    setup = window.current.match.state.setup
    window.back()
    return setup.entrants[0].design.name, setup.circuit.name


CAR = "name: {}\nparts: [wing]\n"
TRACK = "name: {}\nwidth: 9\nstart: 35\npoints: [[0, 0], [70, 0], [70, 40], [0, 40]]\n"


def test_a_renamed_car_or_track_is_still_chosen_and_a_missing_one_is_named(window, home):
    def put(name):
        for shelf, text in (("cars", CAR), ("tracks", TRACK)):
            shutil.rmtree(home / shelf, ignore_errors=True)
            if name:
                (home / shelf).mkdir(parents=True)
                (home / shelf / f"{name}.yaml").write_text(text.format(name))

    put("Mine")
    start_with(window, "Mine", "Mine")
    put("Zippy")
    assert start_with(window, "", "") == ("Zippy", "Zippy")
    put("")
    click(button(window, "New race"))
    assert "car, Zippy, is gone or cannot race, so Red Menace takes its place" in words(window)
    assert "track, Zippy, is gone" in words(window)


def test_designs_that_were_opened_from_elsewhere_can_race(window, tmp_path):
    for name, text in (("car", CAR), ("track", TRACK), ("strip", "name: {}\nlanes: 5\n")):
        (tmp_path / f"{name}.yaml").write_text(text.format("Borrowed"))
        window.open_requested.emit(tmp_path / f"{name}.yaml")
        window.back()
    window.open_requested.emit(folders.shipped("cars") / "hornet.yaml")
    window.back()
    assert start_with(window, "Borrowed", "Borrowed") == ("Borrowed", "Borrowed")
    click(button(window, "New race"))
    assert window.current.form.players.seats[0].car.count() == len(folders.shelf("cars")) + 1
    click(button(window, "Drag Race"))
    assert window.current.form.strip.findText("Borrowed") > 0
