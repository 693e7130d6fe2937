"""A win is a person's own only if the computer did none of their driving."""

import pytest

from core.documents import open_document
from core.players.people import People, Person, load_people, save_people
from tests.app.game.table.test_finish_now import NEAR_THE_LINE
from tests.app.hands import button, click, words
from tests.app.race_helpers import decide_by_enter, open_scenario, play_until

NOT_ADDED = "The computer drove for Ann, so this is not added to their wins."


@pytest.fixture(autouse=True)
def ann(home):
    save_people(People([Person("Ann", "#ee5fa3")]))


def wins():
    return load_people().find("Ann").wins


def finish_now(qtbot, screen):
    click(button(screen, "Finish now"))
    qtbot.waitUntil(lambda: screen.results is not None, timeout=60_000)
    assert screen.saved.winner == 0


def test_a_win_counts_though_finish_now_drives_the_others_home(qtbot, window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", NEAR_THE_LINE)
    play_until(screen, lambda: screen.match.state.winner == 0, decide_by_enter, 6)
    finish_now(qtbot, screen)
    assert wins() == {"burning-rubber": 1} and screen.saved.driven_by_hand(1)


def test_a_car_that_is_taken_back_from_the_computer_wins_nothing_even_after_a_save(qtbot, window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", NEAR_THE_LINE)
    screen.commands["driver-0-rookie"].trigger()
    qtbot.waitUntil(lambda: screen.match.state.winner == 0 and screen.tool is not None, timeout=60_000)
    screen.commands["driver-0-None"].trigger()
    path = screen.saver.path
    window.back()
    window.open_requested.emit(path)
    finish_now(qtbot, window.current)
    assert wins() == {} and NOT_ADDED in words(window)
    assert open_document(path).content.computer_drove == {0}


def test_a_seat_that_is_taken_back_before_the_computer_has_moved_is_still_the_persons(window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", NEAR_THE_LINE)
    screen.flow.paused = True
    screen.commands["driver-0-pro"].trigger()
    assert window.notice.words.text().startswith("Once the computer has driven for Ann")
    screen.commands["driver-0-None"].trigger()
    assert screen.saved.driven_by_hand(0)
