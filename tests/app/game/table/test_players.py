"""People are remembered across both games, and can be renamed at any time."""

from dataclasses import replace
from itertools import combinations
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from app import settings
from app.game.burning_rubber.quick_start import against_the_computer
from app.game.table.play.players_dialog import PlayersDialog
from app.game.table.saved_games import game_files, read_summary
from app.widgets import dialogs
from core.burning_rubber.pit import Park
from core.documents import open_document
from core.drag_race.pyramids import parse_plan
from core.engine.match import Question
from core.players.colors import APART, PLAYER_COLORS, difference
from core.players.people import People, Person, load_people, people_file, save_people
from tests.app.hands import button, click, press, words
from tests.app.race_helpers import open_scenario

PINK = PLAYER_COLORS["Pink"]


def test_a_name_brings_its_color_to_both_games_and_its_car_and_handicap_to_their_own(window):
    click(button(window, "New race"))
    assert "About 13 rounds, or 9 minutes." in words(window)  # a lap of 113 units, and two people at 20 seconds
    seat = window.current.form.players.seats[0]
    QTest.keyClicks(seat.name, "Ann")
    seat.car.setCurrentText("Ghost")
    next(action for action in seat.badge.menu().actions() if action.text() == "Pink").trigger()
    seat.handicaps.actions()[2].trigger()
    click(button(window, "Start the race"))
    assert window.current.board.player(0).color == PINK and window.current.match.state.cars[0].boost == 2
    assert [person.name for person in load_people().everyone] == ["Ann"]
    window.back()
    settings.remember("forms/burning-rubber", "")
    click(button(window, "New race"))
    seat = window.current.form.players.seats[1]
    QTest.keyClicks(seat.name, "ann")
    assert (seat.design.name, seat.competitor().color, seat.handicap) == ("Ghost", PINK, 2)
    QTest.keyClicks(seat.name, "a")
    assert (seat.design.name, seat.own_color, seat.handicap) == ("Blue Streak", "", 0)
    click(button(window, "Drag Race"))
    QTest.keyClicks(window.current.form.seats[0].name, "Ann")
    click(button(window, "Start the race"))
    assert window.current.board.player(0).color == PINK and window.current.match.state.drivers[0].file == 1


def test_three_of_one_car_are_told_apart(window):
    click(button(window, "New race"))
    click(button(window, "Add a player"))
    for seat in window.current.form.players.seats:
        seat.car.setCurrentText("Hornet")
    click(button(window, "Start the race"))
    colors = [window.current.board.player(seat).color for seat in range(3)]
    assert colors[0] == "#f59a12" and all(difference(*pair) >= APART for pair in combinations(colors, 2))


def test_a_player_is_renamed_in_the_middle_of_a_game_and_their_win_is_counted_once(window, tmp_path):
    (tmp_path / "s.yaml").write_text("game: drag-race\ndrivers: [{name: A, square: H5}, B]\n")
    window.open_requested.emit(tmp_path / "s.yaml")
    screen = window.current
    screen.commands["players"].trigger()
    dialog = screen.findChild(PlayersDialog)
    QTest.keyClicks(dialog.names[0], "<b>Ann")
    QTest.keyClick(dialog.names[0], Qt.Key.Key_Return)
    assert "<b>Ann" in words(screen) and open_document(*game_files()).name == "Chessboard: <b>Ann and B"
    assert screen.commands["driver-0-None"].data() == "Game/Who drives 1: <b>Ann"
    for plan in ("G3 G2 G1", "R1 R2 R3"):
        screen.flow.answer(parse_plan(plan))
    assert "<b>Ann now has 1 Drag Race win." in words(screen) and read_summary(*game_files()).winner == "<b>Ann"
    window.back()
    window.open_requested.emit(*game_files())
    window.back()
    window.current.commands["players"].trigger()
    assert window.current.list.item(0).text() == "<b>Ann\n1 Drag Race win."


def test_a_child_finds_the_ruler_laid_and_is_spared_the_dull_choices(qtbot, window, tmp_path):
    cars = "[{car: hornet, at: [17, -9], heading: 30, speed: 5}]"
    screen = open_scenario(window, tmp_path / "s.yaml", f"track: biscuit-tin\ncars: {cars}\n")
    parking = Question(Park(0), 0, screen.match.state)
    assert not any(screen.tool.ruler_editor.ruler) and not screen.board.is_settled(parking)
    screen.commands["players"].trigger()
    dialog = screen.findChild(PlayersDialog)
    dialog.helps[0].setChecked(True)
    click(button(dialog, "Done"))
    assert not screen.panel.main.isEnabled()
    qtbot.waitUntil(screen.panel.main.isEnabled, timeout=60_000)
    assert sum(screen.tool.ruler_editor.ruler) > 0 and "Your ruler is ready" in words(screen)  # the bend is to the left
    assert screen.board.is_settled(replace(parking, state=screen.match.state))
    click(screen.panel.main)
    assert screen.tool.verb == "Go"


def test_a_damaged_list_of_players_is_reported_and_left_alone(window):
    people_file().write_text(text := "kind: players\npeople: [{name: Ann, colour: rde}]\n")
    click(button(window, "New race"))
    assert "players.yaml:2: unknown color 'rde'" in words(window)
    QTest.keyClicks(window.current.form.players.seats[0].name, "Bob")
    click(button(window, "Start the race"))
    assert window.current.match.state.name(0) == "Bob" and people_file().read_text() == text


def test_racing_the_computer_varies_and_keeps_its_level(window):
    window.current.level.setFocus()
    press(Qt.Key.Key_End)
    save_people(People([Person("Ann", PINK, "Ghost")]))
    setups = [against_the_computer(Random(seed)) for seed in range(3)]
    tracks = [setup.circuit.name for setup in setups]
    assert tracks[0] == "Biscuit Tin" and tracks[0] != tracks[1] != tracks[2]
    assert len({setup.names for setup in setups}) == 3
    assert [each.computer for each in setups[2].entrants] == [None, "ace", "ace", "ace"]
    assert (setups[2].names[0], setups[2].entrants[0].design.name) == ("Ann", "Ghost")


def test_known_names_are_listed_only_on_request_and_a_bad_one_can_be_forgotten(window, monkeypatch):
    save_people(People([Person("SamMia", PINK), Person("Ann", PINK, helped=True, handicaps={"burning-rubber": 2})]))
    click(button(window, "New race"))
    first, second = window.current.form.players.seats[:2]
    QTest.keyClicks(first.name, "Sam")
    assert first.name.text() == "Sam" and QApplication.activePopupWidget() is None
    second.name.setFocus()
    QTest.keyClick(second.name, Qt.Key.Key_Down)
    menu = QApplication.activePopupWidget()
    menu.actions()[1].trigger()
    assert (second.name.text(), second.extras.text()) == ("Ann", "Help\n+2")
    monkeypatch.setattr(dialogs, "ask", lambda *_: "Forget")
    menu.findChild(QMenu).actions()[0].trigger()
    menu.close()
    assert [person.name for person in load_people().everyone] == ["Ann"]
