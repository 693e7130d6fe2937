from copy import deepcopy

from core.burning_rubber.state import State
from core.engine.play_out import play_out
from tests.app.game.table.test_flow import ALONE
from tests.app.hands import button, click, words
from tests.app.race_helpers import decide_by_enter, open_scenario, play_until

NEAR_THE_LINE = f"""{ALONE.splitlines()[0]}
laps: 1
cars:
  - {{car: {{name: Ann, parts: [wing, cylinders]}}, at: [37, 2], speed: 6, lap: 1}}
  - {{car: {{name: Bo, parts: [wing, cylinders]}}, at: [12, -2], speed: 5, lap: 1}}"""


def with_a_winner(window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", NEAR_THE_LINE)
    assert not screen.finish_now.isVisible() and not screen.commands["finish"].isEnabled()
    play_until(screen, lambda: screen.match.state.winner == 0, decide_by_enter, 6)
    return screen


def test_once_a_winner_is_home_the_rest_is_played_out_by_the_same_dice_and_saved(window, tmp_path, qtbot):
    screen = with_a_winner(window, tmp_path)
    expected = deepcopy(screen.match)
    play_out(screen.game, expected, {0: "pro", 1: "pro"}, 200)
    click(button(screen, "Finish now"))
    assert "Finishing…" in words(screen) and screen.tool is None and not screen.match.state.over
    qtbot.waitUntil(lambda: screen.results is not None, timeout=60_000)
    assert screen.match.state == expected.state and expected.state.cars[1].state == State.FINISHED
    assert "Bo" in screen.log.toPlainText().splitlines()[-2] and '"over": true' in screen.saver.path.read_text()
    assert screen.saved.computer_at(1) is None  # so that a rematch is Bo's to drive


def test_stop_gives_the_car_back(window, tmp_path):
    screen = with_a_winner(window, tmp_path)
    before = screen.match.state
    screen.commands["finish"].trigger()
    screen.commands["finish"].trigger()
    assert screen.tool is not None and screen.match.state == before and button(screen, "Finish now")


def test_it_is_offered_when_only_computers_are_racing(window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", NEAR_THE_LINE)
    screen.flow.paused = True
    screen.commands["driver-0-pro"].trigger()
    assert not screen.finish_now.isVisible()
    screen.commands["driver-1-pro"].trigger()
    assert screen.finish_now.isVisible()
