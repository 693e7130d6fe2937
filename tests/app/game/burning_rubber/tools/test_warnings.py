"""The panel says what a move will really come to, and its big button does no harm."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from app.art.signs import GOOD, RISKY
from app.game.table.view import effects
from app.widgets import dialogs
from core.burning_rubber import events as ev
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.driving import Plot
from core.plane import Vec
from tests.app.game.burning_rubber.tools.test_plotting import assert_nothing_is_clipped, grand_prix, lay
from tests.app.hands import button, click, drag, press, words
from tests.core.burning_rubber.table import Table, car

Key = Qt.Key


def test_a_stuck_car_is_turned_round_by_the_big_button(sit):
    screen = sit(grand_prix(car(0, 8.6, 90)))
    assert screen.panel.main.text() == "Turn round"
    assert_nothing_is_clipped(screen)
    press(Key.Key_Return, times=2)
    assert screen.panel.main.text() == "Roll" and screen.tool.motion.contact is None


def test_a_plot_that_crashes_is_rolled_only_anyway(sit):
    screen = sit(grand_prix(car(0, 3, 45, 9)))
    assert (screen.panel.main.text(), screen.panel.main.property("look")) == ("Roll anyway", "risky")
    drag(screen.view, Vec(0, 3), Vec(8, 6))
    assert (screen.panel.main.text(), screen.panel.main.property("look")) == ("Roll", "primary")


def test_roll_waits_for_a_suggestion(sit, monkeypatch):
    waiting = []
    job = SimpleNamespace(cancel=waiting.clear)
    monkeypatch.setattr("app.game.burning_rubber.tools.coach.ProcessJob", lambda _, then: waiting.append(then) or job)
    screen = sit(grand_prix(car(speed=5)))
    press(Key.Key_H)
    press(Key.Key_Return)
    assert not screen.panel.main.isEnabled() and not screen.match.state.turn.dice
    waiting[0]((Plot((1,)), 6))
    press(Key.Key_Return)
    assert screen.match.state.turn.ruler == (1,)


def test_a_drift_into_a_rival_is_not_promised_to_end_without_a_skid(sit):
    screen = sit(grand_prix(car(speed=8), car(5, 0, 90)))
    press(Key.Key_X)
    assert "may start a skid" in words(screen) and "no skid" not in words(screen)


def test_a_suggestion_to_stop_a_crawling_skid_is_kept_after_the_roll(sit, monkeypatch):
    monkeypatch.setattr("app.game.burning_rubber.tools.coach.ProcessJob", lambda ask, then: then(ask()))
    screen = sit(grand_prix(car(0, 8.4, 90, marker=[1, 8.4])), yellow=[6, 6], tire=[1])
    press(Key.Key_H)
    press(Key.Key_Return, times=2)
    assert [event.speed for event in screen.match.events if isinstance(event, ev.Committed)] == [0]


def test_a_catch_that_parks_the_car_at_the_wall_is_amber(sit):
    screen = sit(Table(car(0, 8.6, 90, marker=[3, 8])).race, yellow=[6, 6], green=[1], tire=[1])
    assert not screen.tool.coach.strip.isVisible()
    screen.tool.start_blank()
    press(Key.Key_Return)
    colors = {color for _, color in screen.tool.dots}
    assert RISKY in colors and GOOD not in colors
    screen.tool.drag(Vec(0, 8.6))
    assert screen.tool._label() == "Speed 0: catches the skid, but no room to drive on"


def test_a_failed_roll_is_explained_with_the_bills_own_total(sit):
    screen = sit(grand_prix(car(0, -6, 0, 11)), yellow=[5, 1], green=[1], white=[1, 1])
    lay(screen, (2, -2), 10)
    press(Key.Key_Return)
    assert screen.tool.hint.startswith("Nothing is safe with this roll. This spin hits nothing. The move needs 6 pips")
    assert_nothing_is_clipped(screen)
    screen.tool.choices.chosen.emit(5)
    assert screen.tool.bill.cost == 11 and "needs 11 pips" in screen.tool.hint


def test_a_speed_that_is_not_kept_is_explained(sit):
    screen = sit(grand_prix(car(speed=11)), yellow=[6, 6], green=[6])
    lay(screen, (), 15)
    press(Key.Key_Return)
    assert "Not speed 15: 4 over top speed. Go at 11, or pick another." in words(screen)


def test_a_shaken_car_is_told_that_the_wall_will_wipe_it_out(sit):
    screen = sit(with_car(grand_prix(car(0, 7, 30, marker=[0, 19])), 0, shaken=True), yellow=[6, 6], tire=[1])
    assert "100% to crash or wipe out" in screen.tool.coach.notes()[0][0]
    press(Key.Key_Return)
    screen.tool.drag(Vec(0, 19))
    assert "% to wipe out" in screen.tool._label()


def test_a_nudge_is_no_crash_in_the_strip(sit):
    screen = sit(Table(car(speed=4), car(5, speed=6)).race)
    assert 4 in screen.tool.coach.strip.nudges and 9 not in screen.tool.coach.strip.nudges


def test_nobody_is_warned_of_a_rookies_gun(sit):
    screen = sit(grand_prix(car(speed=5), car(-2, 3, speed=5)))
    lay(screen, (), 6)
    assert "Under fire" in str(screen.tool.coach.notes())
    screen.flow.hand_over(1, "rookie")
    screen.flow.advance()
    lay(screen, (), 6)
    assert "Under fire" not in str(screen.tool.coach.notes())


def test_the_rules_in_play_are_told_in_sentences(sit, monkeypatch):
    told = []
    monkeypatch.setattr(dialogs, "ask", lambda _, title, text, choices: told.append(text))
    click(button(sit(grand_prix(car())), "Rules: Grand Prix"))
    assert "You may drift" in told[0] and "A pip is" in told[0] and "true" not in told[0]


@pytest.mark.parametrize("rules", ["grand-prix", "standard"])
def test_a_damage_prompt_tells_of_the_tow_only_where_wrecks_return(rules, sit):
    race = with_car(Table(car(0, 7, 90, 9), rules={"preset": rules}).race, 0, body=0)
    screen = sit(race, yellow=[3, 1], green=[1], white=[1, 1], crash=[6] + [1] * 8)
    press(Key.Key_Return, times=2)
    assert "Take 1 hit" in words(screen) and ("a tow brings you back" in words(screen)) == (rules == "grand-prix")


def test_the_winner_is_cheered_while_others_still_race(sit, monkeypatch):
    cheers = []
    monkeypatch.setattr(effects, "banner", lambda text, *_: cheers.append(text) or (lambda *_: None))
    screen = sit(Table(car(-104, speed=8, lap=1), car(-130, speed=8, lap=1)).race)
    list(screen.board.animate(ev.Finished(0, 1)))
    list(screen.board.animate(ev.Finished(1, 2)))
    assert cheers == [f"{screen.match.state.name(0)} wins!"]
