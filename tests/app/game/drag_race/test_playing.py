import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.game.drag_race.review.screen import ReviewScreen
from core.drag_race.entry import CHESSBOARD, start_race
from core.drag_race.house_rules import HouseRules
from core.drag_race.pyramids import plan_code
from core.drag_race.state import Entrant, Setup
from core.plane import Vec
from tests.app import hands
from tests.app.game.drag_race.helpers import (
    KEY,
    ending,
    hand_point,
    open_race,
    plan_by_keys,
    plan_by_mouse,
    plan_in_two_clicks,
    play_turn,
    shown_plan,
    slot_point,
    type_keys,
)
from tests.core.drag_race.tables import STANDOFF, play, table

# Equal sizes both act: each cycle Ann gains three squares in the first turn, while Bo goes right, left and right.
# Then Bo spends its greens against Ann's blues, and the swerves cancel or even out.
CYCLE = ("G1 G2 G3, R1 Y2 R3", "B1 B2 B3, G1 G2 G3", "R1 Y2 R3, Y1 R2 Y3", "Y1 R2 Y3, B1 B2 B3")
WAIT = 30_000


def new_race(window):
    hands.click(hands.button(window, "New race"))
    hands.click(hands.button(window, "Drag Race"))
    return window.current.form


@pytest.mark.parametrize("how", [plan_by_mouse, plan_by_keys])
def test_a_hot_seat_game_from_home_to_the_podium_and_a_rematch(window, how):
    form = new_race(window)
    for seat, name in zip(form.seats, ("Ann", "Bo"), strict=True):
        QTest.keyClicks(seat.name, name)
    QTest.keyClick(form.seats[1].driver, KEY.Key_Home)
    hands.click(window.current.start) if how is plan_by_mouse else hands.press(KEY.Key_Return, Qt.ControlModifier)
    screen = window.current
    for plans in (CYCLE * 3)[:9]:
        assert "Pass to Ann" in hands.words(screen)
        first, second = plans.split(",")
        how(screen, first)
        assert "Pass to Bo" in hands.words(screen)
        how(screen, second)
    # Six squares in two cycles; the ninth turn's second green leaves H5. Bo went right thrice, and left once more.
    assert [driver.square for driver in screen.match.state.drivers] == ["H5", "H6"]
    assert "Ann wins!" in hands.words(screen) and "Crossed the line" in hands.words(screen)
    hands.click(screen.results.rematch) if how is plan_by_mouse else hands.press(KEY.Key_Return)
    assert window.current.match.state.turn == 1 and "Pass to Ann" in hands.words(window)


def test_a_hot_seat_turn_is_five_clicks_in_each_turn_of_the_cycle(window, monkeypatch):
    screen = open_race(window, table())
    clicks = []
    real_click = QTest.mouseClick
    monkeypatch.setattr(hands.QTest, "mouseClick", lambda *how: clicks.append(real_click(*how)))
    for turn, plans in enumerate(CYCLE, 1):
        for plan in plans.split(","):
            plan_in_two_clicks(screen, plan)
        hands.click(hands.button(screen, "Reveal"))
        assert (screen.match.state.turn, len(clicks)) == (turn + 1, 5 * turn)
    assert screen.match.events == play(table(), *CYCLE).events


@pytest.mark.parametrize(("turns", "plans"), [(0, 384), (1, 162), (2, 48), (3, 6)])
def test_the_endings_hold_every_legal_plan_once(window, turns, plans):
    screen = open_race(window, play(table(), *CYCLE[:turns]))
    hand = screen.match.state.hand(0)
    offered = []
    for top in hand:
        screen.tool.hint_panel.offer_endings(top)
        offered += [tile.plan for tile in screen.tool.hint_panel.endings.tiles]
    assert len(offered) == len(set(offered)) == plans
    assert all({p.size for p in plan} == {1, 2, 3} and set(plan) <= set(hand) for plan in offered)


def test_an_ending_is_shown_on_the_mat_while_it_is_pointed_at(window):
    screen = open_race(window, table())
    hands.click_at(screen.view, hand_point(screen, "Y2"))
    tile = ending(screen, "Y2 B1 G3")
    QApplication.sendEvent(tile, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert shown_plan(screen) == "Y2 B1 G3" and not screen.panel.main.isEnabled()
    QApplication.sendEvent(tile, QEvent(QEvent.Leave))
    assert shown_plan(screen) == "Y2 - -"


def test_the_first_player_can_unlock_a_slip_until_the_second_begins(window):
    screen = open_race(window, table())
    plan_in_two_clicks(screen, "R1 R2 R3")
    hands.click(hands.button(screen, "Unlock"))
    assert "Pass to Ann" in hands.words(screen) and shown_plan(screen) == "- - -"
    plan_in_two_clicks(screen, "G3 G2 G1")
    unlock = hands.button(screen, "Unlock")
    plan_in_two_clicks(screen, "B1 B2 B3")
    assert not unlock.isVisible()
    hands.click(hands.button(screen, "Reveal"))
    assert [plan_code(plan) for plan in screen.match.state.used] == ["G3 G2 G1", "B1 B2 B3"]


def test_no_timer_runs_on_a_finished_plan_and_against_the_computer_an_ending_waits_too(window):
    screen = open_race(window, table())
    for code in ("G3", "G2", "G1"):
        hands.click_at(screen.view, hand_point(screen, code))
    assert screen.tool.ready and not screen.match.holds_secrets and not screen.tool.findChildren(QTimer)
    screen = open_race(window, table(computers=(None, "rookie")))
    plan_in_two_clicks(screen, "G3 G2 G1")
    assert screen.tool.ready and not screen.match.holds_secrets


def test_a_last_pyramid_that_is_no_choice_is_stacked(window):
    screen = open_race(window, play(table(), *CYCLE[:3]))
    for code in ("Y1", "R2"):
        hands.click_at(screen.view, hand_point(screen, code))
    assert shown_plan(screen) == "Y1 R2 Y3"


def test_dropping_one_pyramid_on_another_stacks_both(window):
    screen = open_race(window, table())
    hands.drag(screen.view, hand_point(screen, "Y1"), hand_point(screen, "G3"))
    assert shown_plan(screen) == "Y1 G3 -"


def test_the_outcome_stays_up_until_someone_moves_on(window):
    screen = open_race(window, table())
    play_turn(screen, "G3 G2 G1, R1 B2 Y3")
    assert screen.view.isVisible() and {"Pass to Ann", "Green and blue cancel", "MIDDLE PAIR"} <= lines(screen)
    hands.click_at(screen.view, hand_point(screen, "R1"))
    assert not {"Pass to Ann", "MIDDLE PAIR"} & lines(screen) and shown_plan(screen) == "R1 - -"


def test_a_childs_hint_waits_until_the_other_player_has_looked_away(window, qtbot):
    match = start_race(Setup(CHESSBOARD, (Entrant("Ann", helped=True), Entrant("Bo")), HouseRules()))
    screen = open_race(window, play(match, *CYCLE[:3]))
    assert "MIDDLE PAIR" in lines(screen) and "The ace" not in hands.words(screen)
    hands.click_at(screen.view, slot_point(screen, 1))
    qtbot.waitUntil(lambda: "Your chance of winning" in hands.words(screen), timeout=WAIT)


def lines(screen):
    return set(hands.words(screen).splitlines())


def test_the_form_sets_up_a_custom_strip_and_remembers_it(window):
    form = new_race(window)
    assert [form.strip.itemText(n) for n in range(4)] == ["Chessboard", "Back Alley", "Quarter Mile", "Custom"]
    form.strip.setCurrentText("Quarter Mile")
    assert (form.length.value(), form.lanes.value()) == (14, 6)
    QTest.keyClick(form.lanes, KEY.Key_Down)
    form.rules.set_values({"start": "british", "damage": "true", "first-to": "3"})
    hands.click(window.current.start)
    setup = window.current.match.state.setup
    assert (setup.strip.length, setup.strip.lanes, setup.rules) == (14, 5, HouseRules("british", True, 3))
    assert setup.entrants == (Entrant("Player 1", None, "#ff8a1f"), Entrant("Rookie", "rookie", "#a86bf5"))
    window.navigation.new_race("drag-race")
    assert window.current.form.setup() == setup


def test_stacking_and_reordering_with_the_mouse(window):
    screen = open_race(window, table(computers=(None, "rookie")))
    view = screen.view
    hands.drag(view, hand_point(screen, "R1"), slot_point(screen, 2))
    hands.click_at(view, hand_point(screen, "G3"))
    assert shown_plan(screen) == "G3 - R1" and not screen.panel.main.isEnabled()
    hands.press(KEY.Key_Return)
    assert screen.match.question.seat == 0
    hands.click_at(view, hand_point(screen, "Y3"))
    hands.click_at(view, hand_point(screen, "B2"))
    assert shown_plan(screen) == "Y3 B2 R1" and screen.panel.main.isEnabled()
    hands.drag(view, slot_point(screen, 2), slot_point(screen, 0))
    assert shown_plan(screen) == "R1 B2 Y3"
    hands.drag(view, hand_point(screen, "G2"), slot_point(screen, 0))
    assert shown_plan(screen) == "G2 R1 Y3"
    hands.click_at(view, slot_point(screen, 1))
    hands.drag(view, slot_point(screen, 0), Vec(4, 4))
    assert shown_plan(screen) == "- - Y3" and "Now a medium and a small one" in hands.words(screen)


def test_stacking_and_reordering_with_the_keys(window):
    screen = open_race(window, table(computers=(None, "rookie")))
    type_keys("3")
    assert "Type a color first" in hands.words(screen)
    type_keys("G32 R1")
    hands.press(KEY.Key_Up, times=3)
    assert shown_plan(screen) == "R1 G3 G2"
    hands.press(KEY.Key_Right)
    hands.press(KEY.Key_Down)
    assert shown_plan(screen) == "R1 G2 G3"
    hands.press(KEY.Key_Backspace)
    assert shown_plan(screen) == "R1 G2 -"
    hands.press(KEY.Key_Delete)
    assert shown_plan(screen) == "- - -"


def test_a_used_pyramid_cannot_be_stacked_and_says_when_it_is_back(window):
    screen = open_race(window, play(table(computers=(None, "rookie")), CYCLE[0]))
    hands.drag(screen.view, hand_point(screen, "G2"), slot_point(screen, 0))
    hands.click_at(screen.view, hand_point(screen, "G3"))
    assert "Your large green is used. It comes back in 3 turns." in hands.words(screen)
    type_keys("G1")
    assert shown_plan(screen) == "- - -"
    assert [{p.code for p in mats.contents.used} for mats in screen.board.display.mats] == [
        {"G1", "G2", "G3"},
        {"R1", "Y2", "R3"},
    ]


def test_a_series_keeps_score(window):
    screen = open_race(window, table("H5 G1", first_to=2))
    play_turn(screen, "G3 G2 G1, R1 R2 R3")
    assert "Ann 1, Bo 0" in hands.words(screen) and screen.panel.main.text() == "Next game"
    hands.press(KEY.Key_Return)
    hands.press(KEY.Key_Return)
    assert {"GAME 2, FIRST TO 2 WINS", "1/2", "0/2", "On A5, 8 to go"} <= set(hands.words(screen).splitlines())
    for plans in (CYCLE * 3)[:9]:
        play_turn(screen, plans)
    assert "Ann takes the series!" in hands.words(screen)


@pytest.mark.parametrize("again", [True, False])
def test_a_tie_offers_a_rematch(window, again):
    screen = open_race(window, table("H5 A4"))
    play_turn(screen, "G3 G2 G1, G3 G2 G1")
    hands.click(hands.button(screen, "Rematch" if again else "Call it a tie"))
    assert ("Pass to Ann" if again else "A tie!") in hands.words(screen)
    assert screen.match.state.over != again


def test_a_tie_by_stalling_is_announced(window):
    screen = open_race(window, play(table(computers=(None, "pro")), *(STANDOFF * 4)[:15]))
    assert "A tie after this turn, unless someone moves forward." in hands.words(screen)


@pytest.mark.parametrize("seat", [0, 1])
def test_against_the_computer_there_is_no_cover(window, qtbot, seat):
    screen = open_race(window, table(computers=(None, "ace")[:: 1 - 2 * seat]))
    qtbot.waitUntil(lambda: screen.tool is not None, timeout=WAIT)
    assert not screen.cover.isVisible() and screen.match.question.seat == seat
    plan_by_mouse(screen, "B1 B2 B3")
    qtbot.waitUntil(lambda: screen.tool is not None, timeout=WAIT)
    assert screen.match.state.turn == 2 and plan_code(screen.match.state.used[seat]) == "B1 B2 B3"


def test_the_hint_shows_the_mix_and_stacks_from_it(window, qtbot):
    screen = open_race(window, play(table(computers=(None, "rookie")), *CYCLE[:2]))
    advice = screen.tool.hint_panel
    hands.press(KEY.Key_H)
    qtbot.waitUntil(lambda: advice.hint is not None, timeout=WAIT)
    assert shown_plan(screen) == "- - -" and "Your chance of winning" in hands.words(screen)
    assert sum(share for _, share in screen.board.display.mats[0].contents.shares) == pytest.approx(3)
    hands.click(advice.tiles[0])
    assert screen.tool.stack.plan == advice.hint.mix[0][0]
    hands.press(KEY.Key_Delete)
    hands.click(hands.button(screen, "Draw one"))
    assert screen.tool.stack.plan in dict(advice.hint.mix)


def test_the_review_comes_after_the_game_and_finds_the_blunder(window, qtbot):
    screen = open_race(window, table("G8 H4"))
    screen.commands["review"].trigger()
    assert window.current is screen
    play_turn(screen, "Y3 Y2 Y1, G1 G2 G3")
    assert "Bo wins!" in hands.words(screen) and "Ran off the road, at G8" in hands.words(screen)
    hands.click(hands.button(screen, "Review the plans"))
    review = window.current
    assert isinstance(review, ReviewScreen)
    qtbot.waitUntil(lambda: review.turns.topLevelItemCount() == 1, timeout=WAIT)
    row = review.turns.topLevelItem(0)
    assert (row.text(1), row.text(7)) == ("Y3 Y2 Y1", "0% to 100%") and row.text(2).endswith("blunder")
    assert "Ann's costliest plan was in turn 1" in hands.words(review)
    assert not window.grab().isNull() and window.back() and screen.results.isVisible()
