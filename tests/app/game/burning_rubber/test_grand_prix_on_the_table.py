from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.pieces import wear_of
from app.game.table.view import callouts
from app.game.table.view.table_view import TableView
from core.burning_rubber import events as ev
from core.burning_rubber.state import State
from core.plane import Vec
from tests.app.game.burning_rubber.test_race import CAR, SCHOOL
from tests.app.hands import press, words
from tests.app.race_helpers import open_scenario
from tests.core.burning_rubber.table import Table, car

RULES = {"preset": "grand-prix"}


@pytest.fixture
def watch(qtbot, monkeypatch):
    """Plays a turn on a board, painting each beat half way. Returns the board and its callouts."""
    said = []
    beat = callouts.Callouts.beat
    monkeypatch.setattr(
        callouts.Callouts, "beat", lambda self, text, *more: said.append(text) or beat(self, text, *more)
    )

    def play(table, **turn):
        qtbot.addWidget(view := TableView())
        board = RaceBoard(view, table.race)
        board.show(table.race, table.match.events)
        view.look(table.one.at, 20)
        before = len(table.match.events)
        for event in table.turn(**turn).match.events[before:]:
            for each in (each for each in board.animate(event) if each.show):
                each.show(0.5)
                view.grab()
                each.show(1.0)
            if isinstance(event, ev.Moved):
                shown = board.display.pieces.cars[0].pose
                assert (*shown.at, shown.heading) == pytest.approx((*event.poses[-1].at, event.poses[-1].heading))
        return board, said

    return play


def test_a_drift_is_called_out_once_and_leaves_rubber_where_a_plain_bend_leaves_none(watch):
    def marks(board):
        return sum(hasattr(item, "path") and not item.path().isEmpty() for item in board.view.scene().items())

    plain, said = watch(Table(car(speed=6), rules=RULES), ruler=[0, 0, 1])
    assert (marks(plain), said) == (0, [])
    drifted, said = watch(Table(car(speed=6), rules=RULES), ruler=[0, 0, 1], drift=True)
    assert (marks(drifted), said) == (1, ["Drift!"])


def test_a_wreck_looks_burnt_until_it_is_towed_back(watch):
    table = Table(car(0, 5, 90, 9, parts=["wing"], design={"whites": "d8"}), rules=RULES)
    board, said = watch(table, dice={"crash": [6] * 9}, lose=["wing", "white"], white=[1], speed=9)
    assert table.one.state == State.STRANDED and said[-1] == "Wrecked! Tow truck coming"
    assert wear_of(table.race.design(0), table.one).burnt and board.display.pieces.cars[0].badge[0] == "tow"
    assert board.results(table.race, []).placings[0].words.startswith("Did not finish")
    board, said = watch(table)
    assert said[-1] == "Back in the race!" and not wear_of(table.race.design(0), table.one).burnt
    assert board.results(table.race, table.match.events).placings[0].words.endswith("1 tow")


@pytest.mark.parametrize("from_the_top", [10, 200])
def test_callouts_at_one_place_all_show_and_none_covers_another(qtbot, monkeypatch, from_the_top):
    qtbot.addWidget(view := TableView())
    view.resize(600, 400)
    view.show()
    view.look(Vec(0, 0), 1)
    over = callouts.Callouts(view.scene())
    beats = [over.beat(text, Vec(0, 200 - from_the_top), "red") for text in ("Drift!", "2 hits", "Fire!", "Nudge")]
    for share, beat in zip((0.8, 0.5, 0.1, 0.0), beats, strict=True):
        beat.show(share)
    boxes = []
    paint_chip = callouts.paint_chip
    monkeypatch.setattr(callouts, "paint_chip", lambda *given: boxes.append(paint_chip(*given)) or boxes[-1])
    view.viewport().grab()
    shown = [box for box in boxes if not box.isEmpty()]
    assert len(shown) == 4 and not any(first.intersects(second) for first, second in combinations(shown, 2))


def test_the_order_of_play_and_the_recap_follow_the_turns(window, tmp_path):
    cars = f"cars: [{{car: {CAR % 'Ann'}, at: [5, 2], speed: 1}}, {{car: {CAR % 'Bo'}, at: [4.5, -2], speed: 12}}]"
    turns = "turns: [{car: 1}, {car: 2}]"
    screen = open_scenario(window, tmp_path / "s.yaml", f"{SCHOOL}rules: {{preset: grand-prix}}\n{cars}\n{turns}")
    strip = screen.board.display.order
    assert (strip.order, strip.mover, screen.recap.isVisible()) == ([1, 0], 1, False)
    press(Qt.Key.Key_Return, times=2)
    assert (strip.order, strip.mover) == ([1, 0], 0)
    assert "Bo passed you. You are 2nd" in words(screen) and "boost of +1" in words(screen)
    press(Qt.Key.Key_Return)
    assert not screen.recap.isVisible()


def test_a_straggler_is_told_how_long_it_has_and_why_it_did_not_finish(watch):
    """The race ends after the tenth round that follows the winner's."""
    table = Table(car(speed=3), rules=RULES)
    board, _ = watch(table)
    for now, title in ((21, "Round 21, 10 rounds left to finish"), (30, "Round 30, the last")):
        board.display.race = replace(table.race, won_in=20, round=now)
        assert board.titles()[1] == title
    placing = board.results(table.race, [ev.RaceEnded("time-up", None)]).placings[0]
    assert placing.words.startswith("Did not finish within 10 rounds of the winner;")
