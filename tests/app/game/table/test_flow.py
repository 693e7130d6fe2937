"""The table with its clock running, and with computer drivers that go wrong."""

import os
from functools import partial
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from app.game.burning_rubber.tools.plot import PlotTool
from app.game.table.view.animator import Animator, Beat
from core.burning_rubber.driving import Plot
from tests.app.hands import press, words
from tests.app.race_helpers import decide_by_enter, open_scenario

ALONE = """track: {name: Tray, width: 10, smooth: false, start: 40, points: [[0, 0], [80, 0], [80, 45], [0, 45]]}
cars: [{car: {name: Ann, parts: [wing, cylinders]}, at: [45, 0], speed: 5}]"""


def test_beats_run_in_turn_or_side_by_side_and_each_reaches_its_end(qtbot):
    animator, shown = Animator(None), []

    def beat(name, seconds, **how):
        return Beat(seconds, lambda share: shown.append((name, share)), **how)

    script = [beat("first", 0.3), beat("aside", 0.4, wait=False), beat("last", 0.05)]
    animator.play(iter(script), lambda: shown.append(("then", 1.0)))
    qtbot.waitUntil(lambda: ("aside", 1.0) in shown)
    assert [name for name, share in shown if share == 1] == ["first", "last", "then", "aside"]
    first = [share for name, share in shown if name == "first"]
    assert first == sorted(first) and len(first) > 2
    assert shown.index(("aside", 0.0)) > shown.index(("first", 1.0))


def test_a_turn_watched_ends_as_one_that_is_skipped(window, tmp_path, qtbot):
    endings = []
    for watch in (True, False):
        screen = open_scenario(window, tmp_path / "race.yaml", ALONE)
        screen.set_pace("fast")
        for _ in ("roll", "go"):
            decide_by_enter(screen)
            assert screen.animator.busy and screen.tool is None
            if not watch:
                press(Qt.Key.Key_Escape)
            qtbot.waitUntil(lambda screen=screen: screen.tool is not None, timeout=20_000)
        pose = screen.board.display.pieces.cars[0].pose
        assert pose == screen.match.state.cars[0].pose and pose.at.x > 45
        endings.append((pose, screen.log.toPlainText()))
    assert endings[0] == endings[1]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (partial(divmod, 1, 0), "ZeroDivisionError"),
        (partial(os._exit, 1), "keeps stopping"),
        (partial(Plot, (99,)), "against the rules"),
    ],
)
def test_the_seat_of_a_driver_that_fails_goes_to_a_person(window, tmp_path, qtbot, monkeypatch, answer, reason):
    screen = open_scenario(window, tmp_path / "race.yaml", ALONE)
    before = screen.match.state
    monkeypatch.setattr(type(screen.saved), "request", lambda _: SimpleNamespace(answer=answer))
    screen.commands["driver-0-pro"].trigger()
    qtbot.waitUntil(lambda: isinstance(screen.tool, PlotTool), timeout=30_000)
    assert reason in words(window) and screen.match.state == before
    assert screen.commands["driver-0-None"].isChecked() and screen.board.display.standings.drivers == [""]
