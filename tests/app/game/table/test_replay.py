import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage

from app import settings
from app.cli.main import main
from app.game.table.play.screen import TableScreen
from app.game.table.replay import screen as replay
from app.game.table.replay.screen import ReplayScreen
from core.burning_rubber.game import start_race
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.files import folders
from core.games import GAMES
from tests.app.hands import button, click, press, words
from tests.random_play import RandomPlayer, random_setup

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier
DRAG_RACE = folders.shipped("resources") / "lessons" / "6-drag-race.yaml"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    match, player = start_race(random_setup(6, most_cars=3), SeededDice(6)), RandomPlayer(6, 0.5)
    while question := match.question:
        match.answer(question.seat, player.answer(question))
    SavedGame(GAMES["burning-rubber"], match).write(path := tmp_path_factory.mktemp("games") / "race.json")
    return path


@pytest.fixture
def screen(window, finished):
    window.open_requested.emit(finished)
    click(button(window.current.results, "Replay"))
    assert isinstance(window.current, ReplayScreen)
    return window.current


def shown(screen):
    return [piece.pose.at for piece in screen.board.display.pieces.cars], sorted(screen.board.display.pieces.things)


def test_it_plays_as_soon_as_it_opens_and_stops_under_the_settings(window, screen):
    assert screen.playing and button(screen, "Pause")
    window.commands["settings"].trigger()
    window.back()
    assert not screen.playing and button(screen, "Play")


def test_a_game_with_no_turn_yet_says_that_there_is_nothing_to_watch(window):
    click(button(window, "Drag Race"))
    click(button(window, "Start the race"))
    screen = window.current.replay()
    assert not screen.playing and "nothing to watch" in words(screen)


def test_scrubbing_shows_each_turn_as_playing_up_to_it_does(qtbot, screen, monkeypatch):
    monkeypatch.setattr(replay, "_TURN_PAUSE", 0)
    screen.set_pace("instant")
    qtbot.waitUntil(lambda: screen.index >= 9, timeout=30_000)
    press(Key.Key_Space)
    index, played = screen.index, shown(screen)
    assert not screen.playing
    press(Key.Key_Home)
    assert shown(screen) != played
    click(screen.timeline, QPoint(round(screen.timeline.x_of(index)), screen.timeline.height() - 8))
    assert (screen.index, shown(screen)) == (index, played)


def test_it_jumps_from_one_crash_or_change_of_lead_to_the_next(screen):
    marks, visited = sorted({*screen.timeline.crashes, *screen.timeline.leads} - {0}), []
    assert screen.timeline.crashes
    while screen.commands["next-news"].isEnabled():
        press(Key.Key_Right, SHIFT)
        visited.append(screen.index)
    assert visited == marks


def test_playing_on_is_a_new_game_and_the_old_file_is_untouched(window, screen, finished):
    before = finished.read_bytes()
    press(Key.Key_End)
    assert not screen.commands["play-on"].isEnabled()
    press(Key.Key_Home)
    press(Key.Key_Right, times=4)
    cars = screen.moments[4].state.cars
    click(button(screen, "Play on from here"))
    table = window.current
    assert isinstance(table, TableScreen) and [car.at for car in table.match.state.cars] == [car.at for car in cars]
    press(Key.Key_Return)
    assert table.saver.path.exists() and finished.read_bytes() == before


def test_a_drag_race_plays_back_to_its_end(qtbot, window, tmp_path):
    assert main(["run", str(DRAG_RACE), "--save", str(tmp_path / "drag.json")]) == 0
    window.open_requested.emit(tmp_path / "drag.json")
    click(button(window.current.results, "Replay"))
    screen = window.current
    screen.set_pace("instant")
    qtbot.waitUntil(lambda: not screen.playing, timeout=30_000)
    assert screen.index == 2 and "Learner wins!" in screen.log.toPlainText()


def test_a_position_is_exported_as_a_picture(qapp, finished, tmp_path):
    drag = tmp_path / "drag.yaml"
    shutil.copy(DRAG_RACE, drag)
    drag.write_text(drag.read_text().replace("Show-off", "'<b>x</b>'"))
    assert main(["export", str(finished), "-o", str(tmp_path / "race.png")]) == 0
    image = QImage(str(tmp_path / "race.png"))
    rows = range(image.height() // 3, 2 * image.height() // 3, 4)  # the table, clear of the words over and under it
    assert len({image.pixel(x, y) for x in range(0, image.width(), 2) for y in rows}) > 100
    assert main(["export", str(drag), "-o", str(tmp_path / "drag.svg")]) == 0
    assert "<b>x</b>: on E4" in "".join(ElementTree.parse(tmp_path / "drag.svg").getroot().itertext())


def test_a_replay_is_animated_even_at_the_instant_pace_and_escape_leaves_it(window, screen):
    assert screen.animator.pace == 1 and settings.PACE.get() == "instant"
    press(Key.Key_Escape)
    assert isinstance(window.current, TableScreen) and window.current.animator.pace == 0


def test_the_winner_is_still_in_view_at_the_end(window):
    window.open_requested.emit(folders.shipped("resources") / "challenges" / "01-thread-the-chicane.yaml")
    screen = window.current.replay(window.current.model)
    press(Key.Key_End)
    car = screen.board.display.pieces.cars[0]
    assert car.car.place == 1 and car.body.isVisible() and car.body.opacity() == 1
    screen.jump(screen.index - 1)
    for beat in screen._script():
        if beat.show:
            beat.show(1.0)
    assert car.car.place == 1 and car.body.isVisible() and car.body.opacity() == 1
