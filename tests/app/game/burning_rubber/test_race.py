import gc
import weakref
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication

from app.art.signs import paint_chip
from app.game.burning_rubber.tools import base, coach, move_labels, spare_time
from app.game.burning_rubber.tools.plot import PlotTool
from app.game.burning_rubber.tools.plotting import ruler_art
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.game.table.saved_games import game_files
from core.burning_rubber import events as ev
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.state import State
from core.files import folders
from core.plane import Vec
from tests.app.hands import button, click, click_at, drag, picture_at_rest, press, settle, words
from tests.app.race_helpers import decide_by_enter, decide_by_mouse, open_scenario, play_until
from tests.core.burning_rubber.table import Table, car

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PROPS = folders.shipped("resources") / "lessons" / "props"
SCHOOL = f"track: {PROPS / 'straight.yaml'}\nlaps: 2\n"
CAR = "{name: %s, parts: [spoiler, wing, cylinders, gun, doors, windshield]}"


@pytest.fixture
def alone(window, tmp_path):
    return open_scenario(window, tmp_path / "s.yaml", f"{SCHOOL}cars: [{{car: {CAR % 'Ann'}, at: [5, 0], speed: 5}}]")


def test_a_quick_race_is_played_to_its_results_and_a_rematch_with_the_mouse(window):
    click(button(window, "Quick race"))
    screen = window.current
    play_until(screen, lambda: screen.results)
    race = screen.match.state
    assert race.over and race.cars[race.winner].state == State.FINISHED
    assert f"{race.name(race.winner)} wins!" in words(window)
    click(button(window, "Rematch"))
    assert window.current.match.state.round == 1 and window.current.match.state.setup == race.setup
    assert len(window.screens) == 2


def test_a_race_is_played_to_its_results_with_the_keyboard(window, tmp_path):
    cars = f"cars: [{{car: {CAR % 'Ann'}, at: [20, 0], speed: 5, lap: 2}}]"
    screen = open_scenario(window, tmp_path / "s.yaml", SCHOOL + cars)
    press(Key.Key_W, times=2)
    press(Key.Key_A)
    press(Key.Key_W)
    press(Key.Key_D)
    press(Key.Key_Return)
    assert screen.match.state.this_turn.ruler == (0, 1, -1)
    play_until(screen, lambda: screen.results, decide_by_enter)
    assert "Ann wins!" in words(window)


def test_an_ordinary_turn_is_a_drag_and_two_clicks_and_ends_where_the_ghost_stood(alone):
    drag(alone.view, Vec(5, 0), Vec(12, 2))
    click(button(alone, "Roll"))
    assert any(alone.match.state.this_turn.ruler)
    ghost = alone.tool.ghost
    click(button(alone, "Go"))
    car = alone.match.state.cars[0]
    assert (*car.at, car.heading) == pytest.approx((*ghost.at, ghost.heading % 360))
    assert car.at.y > 0 and isinstance(alone.tool, PlotTool)


def test_a_hinge_is_adjusted_by_clicking(alone):
    click_at(alone.view, Vec(8, 0))
    assert "Hinge 3: straight" in words(alone)
    click_at(alone.view, Vec(8, 28 / alone.view.zoom))
    assert alone.tool.ruler_editor.ruler == (0, 0, 1)


def test_undo_goes_back_to_the_roll_and_no_further(alone):
    press(Key.Key_Return)
    rolled = alone.match.state
    assert not alone.commands["undo"].isEnabled()
    press(Key.Key_Return)
    assert alone.match.state.cars[0].at.x > 5
    press(Key.Key_Z, CTRL, times=3)
    assert alone.match.state == rolled and "Choose your speed" in words(alone)


def test_a_game_goes_on_from_the_home_screen_in_the_middle_of_a_turn(window, alone):
    press(Key.Key_Return)
    rolled = alone.match.state
    click(button(window, "Back"))
    assert "A game is waiting" in words(window)
    click(button(window, "Continue"))
    assert window.current.match.state == rolled and "Choose your speed" in words(window)
    press(Key.Key_Return)
    assert len(game_files()) == 1


def test_a_game_that_another_window_has_played_on_goes_on_in_a_file_of_its_own(window, alone):
    press(Key.Key_Return)
    first = alone.saver.path
    first.write_text(theirs := first.read_text() + "\n")
    press(Key.Key_Return)
    assert "another window" in window.notice.words.text()
    assert first.read_text() == theirs and alone.saver.path.read_text() == alone.saved.dumps()


def test_a_game_that_cannot_be_saved_says_so_once_and_plays_on(window, alone, home):
    home.mkdir(exist_ok=True)
    (home / "games").write_text("in the way")
    press(Key.Key_Return)
    assert "The game was not saved" in window.notice.words.text()
    window.notice.hide()
    press(Key.Key_Return)
    assert window.notice.isHidden() and alone.match.state.cars[0].at.x > 5


def test_the_alarm_goes_once_the_game_is_saved_again(window, alone, home):
    home.mkdir(exist_ok=True)
    (home / "games").write_text("in the way")
    press(Key.Key_Return)
    assert window.notice.isVisible()
    (home / "games").unlink()
    press(Key.Key_Return)
    assert window.notice.isHidden()


def test_the_second_to_plot_in_secret_sees_the_same_whatever_the_first_plotted(window, tmp_path):
    cars = f"cars: [{{car: {CAR % 'Ann'}, at: [25, 2], speed: 5}}, {{car: {CAR % 'Bo'}, at: [25, -2], speed: 5}}]"
    seen = []
    for keys in ([], [Key.Key_W, Key.Key_A, Key.Key_Up, Key.Key_Up]):
        screen = open_scenario(window, tmp_path / "s.yaml", SCHOOL + cars)
        assert "Pass to Ann" in words(window) and not screen.view.isVisible()
        for key in (Key.Key_Return, *keys, Key.Key_Return):
            press(key)
        assert "Pass to Bo" in words(window) and not screen.commands["undo"].isEnabled()
        press(Key.Key_Return)
        seen.append((picture_at_rest(window), words(window), screen.log.toPlainText(), screen.saver.path.read_text()))
        press(Key.Key_Return)
        assert bool(screen.match.state.cars[0].sworn) == bool(keys)
        window.back()
    assert seen[0] == seen[1]


def test_always_do_this_stops_a_dull_question_until_it_is_asked_for_again(window, tmp_path):
    cars = "cars: [{car: {name: Ann, parts: [spoiler, wing, cylinders, gun]}, at: [5, 0], heading: 90, speed: 16}]"
    screen = open_scenario(window, tmp_path / "s.yaml", SCHOOL + cars)
    play_until(screen, lambda: isinstance(screen.match.question.step, GiveUp), decide_by_enter)
    click(screen.panel.always)
    asked = []
    play_until(
        screen,
        lambda: screen.match.state.round > 2 or screen.results,
        lambda s: (decide_by_enter(s), asked.append(s.match.question)),
    )
    assert sum(isinstance(event, ev.Lost) for event in screen.match.events) > 1
    assert not any(question and isinstance(question.step, GiveUp) for question in asked)
    screen.commands["ask-again"].trigger()
    assert screen.saved.always == set()


def test_the_view_zooms_pans_and_fits(alone):
    view, zoom = alone.view, alone.view.zoom
    press(Key.Key_Plus)
    assert view.zoom > zoom
    centre = view.centre
    drag(view, centre, centre + Vec(3, 0), Qt.MouseButton.RightButton)
    assert view.centre.x == pytest.approx(centre.x - 3, abs=0.2)
    click(alone.minimap, QPoint(alone.minimap.width() - 10, 10))
    assert view.centre.x > 60 and view.centre.y > 20
    press(Key.Key_F)
    assert view.shown().contains(alone.board.extent)


def test_odds_are_shown_until_a_purist_turns_them_off(alone):
    assert alone.tool.coach.strip.isVisible() and button(alone, "Suggest")
    press(Key.Key_O)
    assert alone.tool.coach is None and Key.Key_H not in alone.tool.keys


def test_a_suggested_move_turns_away_from_the_edge(qtbot, window, tmp_path):
    cars = f"cars: [{{car: {CAR % 'Ann'}, at: [60, 0], speed: 9}}]"
    screen = open_scenario(window, tmp_path / "s.yaml", SCHOOL + cars)
    press(Key.Key_Backspace)
    assert screen.tool.motion.contact
    press(Key.Key_H)
    qtbot.waitUntil(lambda: sum(screen.tool.ruler_editor.ruler) > 0, timeout=60_000)
    assert not screen.tool.motion.contact


def test_a_car_is_handed_to_the_computer_and_taken_back(qtbot, alone):
    alone.commands["driver-0-pro"].trigger()
    assert alone.tool is None and alone.board.display.standings.drivers == ["pro"]
    qtbot.waitUntil(lambda: alone.match.state.cars[0].at.x > 12, timeout=60_000)
    alone.commands["driver-0-None"].trigger()
    settle()
    assert alone.tool is not None and alone.board.display.standings.drivers == [""]
    decide_by_mouse(alone)


def test_the_standings_say_which_car_is_yours_and_who_drives_the_others(window):
    click(button(window, "Race the computer"))
    screen = window.current
    drivers = screen.board.display.standings.drivers
    assert drivers[0] == "you" and drivers[1:] == [each.computer for each in screen.match.state.setup.entrants[1:]]


def test_from_a_standstill_the_first_ruler_stops_short_of_the_car_ahead():
    assert RulerEditor(Table(car(), car(7)).race, 0, None).length == 4  # two cars 2.5 long touch after 4.5 units
    assert RulerEditor(Table(car(), car(7, 3)).race, 0, None).length == 6  # as far as a d6 can take it


def test_aiming_starts_with_the_rival_that_would_take_most_hits(window, tmp_path):
    spots = ("[5, 0]", "[12, 2]", "[20, -2]", "[24, 2]")
    cars = ", ".join(f"{{car: {CAR % 'Ann'}, at: {spot}, speed: 5}}" for spot in spots)
    screen = open_scenario(window, tmp_path / "s.yaml", f"{SCHOOL}cars: [{cars}]")
    targeting = Targeting(screen.match.state, 0, allowed=True)
    targeting.expected_hits, order = {1: 1.0, 2: 2.0, 3: 1.6}, []
    for _ in range(4):
        targeting.next_target()
        targeting.expected_hits = {}
        order.append(targeting.target)
    assert order == [2, 3, 1, None]


def test_names_stay_text(window, tmp_path):
    cars = "cars: [{car: {name: '<b>x</b> & co', parts: [wing]}, at: [5, 0], speed: 5}]"
    screen = open_scenario(window, tmp_path / "s.yaml", SCHOOL + cars)
    press(Key.Key_Return)
    assert "<b>x</b> & co rolls" in screen.log.toPlainText() and screen.panel.who.text() == "<b>x</b> & co"
    assert screen.panel.who.textFormat() == Qt.TextFormat.PlainText


def test_the_sheet_of_keys_lists_those_of_the_tools_and_of_the_menus(window, alone):
    press(Key.Key_K, CTRL)
    sheet = QApplication.activeModalWidget()
    assert all(text in words(sheet) for text in ("Bend that hinge", "Undo", "Ctrl+Z", "Minimap"))
    click(button(sheet, "Close"))


def test_the_ruler_first_laid_in_a_skid_is_one_that_the_dice_can_pay_for(window, tmp_path):
    """Six clicks round would cost 9 under every-hinge. A d6 counts 3 at most in a skid, and one click costs 2."""
    cars = f"cars: [{{car: {CAR % 'Ann'}, at: [10, 0], heading: 90, marker: [15, 0]}}]"
    screen = open_scenario(window, tmp_path / "s.yaml", f"{SCHOOL}rules: {{cornering: every-hinge}}\n{cars}")
    assert screen.tool.ruler_editor.ruler == (-1,) and screen.tool.motion.cost == 2


def test_the_car_of_a_thinking_computer_is_brought_well_into_view(alone):
    alone.commands["driver-0-rookie"].trigger()
    alone.commands["pause"].trigger()
    alone.view.look(Vec(5 + alone.view.shown().width() / 2 - 2, 0), alone.view.zoom)
    alone.flow.advance()
    assert alone.view.shown().left() < 5 - 7


def test_labels_in_traffic_do_not_cover_each_other(window, qtbot, tmp_path, monkeypatch):
    places = [(2, 0), (14, 3), (15, 1.6), (17, 3), (14, -1.6), (17, -1.6)]
    cars = ", ".join(f"{{car: {CAR % n}, at: [{x}, {y}], speed: 2}}" for n, (x, y) in enumerate(places))
    screen = open_scenario(window, tmp_path / "s.yaml", f"{SCHOOL}rules: {{ties: roll}}\ncars: [{cars}]")
    play_until(screen, lambda: screen.match.question.seat == 0, decide_by_enter)
    screen.view.zoom_by(0.5)
    screen.tool.targeting.expected_hits = dict.fromkeys(range(1, 6), 1.2)
    boxes = []
    for module in (base, coach, move_labels, ruler_art):
        monkeypatch.setattr(module, "paint_chip", lambda *given: boxes.append(paint_chip(*given)) or boxes[-1])
    screen.view.viewport().grab()
    assert sum(not box.isEmpty() for box in boxes) >= 4
    assert not any(first.intersects(second) for first, second in combinations(boxes, 2))


def test_a_car_with_no_green_and_no_white_is_offered_only_slower_speeds(alone):
    race = alone.match.state
    engine = [part.name for part in race.design(0).parts].index("cylinders")
    race = replace(race, cars=(replace(race.cars[0], lost=(engine,), whites=0),))
    assert RulerEditor(race, 0, None).reach[-1] == 5 - 1


def test_a_tool_is_freed_after_its_turn_though_some_of_its_buttons_were_never_shown(alone):
    tool = weakref.ref(alone.tool)
    assert alone.tool.panel.weapon.parent() is None
    decide_by_enter(alone)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert tool() is None


def test_a_tool_that_is_closed_with_work_left_does_not_wait_for_the_collector(alone, monkeypatch):
    monkeypatch.setattr(spare_time, "AT_ONCE", 0.0)
    gc.disable()
    try:
        alone.tool.refresh()
        tool = weakref.ref(alone.tool)
        alone.confirm()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert tool() is None
    finally:
        gc.enable()
