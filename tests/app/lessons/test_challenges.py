from functools import cache

import pytest
from PySide6.QtCore import Qt

from app import settings
from app.game.table.saved_games import game_files
from app.lessons.challenge_screen import ChallengeScreen
from app.lessons.progress import CHALLENGES, best_turns, note_attempt
from core.documents import open_document
from core.engine.lessons import PUPIL, LessonMatch
from tests.app.hands import button, click, press, words
from tests.app.race_helpers import decide_by_enter, play_until

FILES = CHALLENGES.files()
every_challenge = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
opened = cache(open_document)


def begin(window, word):
    window.push(ChallengeScreen.of(window, opened(next(path for path in FILES if word in path.stem))))
    return window.current


def solution(lesson, match):
    return lesson.teacher.rival(lesson.scenario, match)


def solve(screen):
    play_until(screen, lambda: screen.passed is not None, lambda _: screen.flow.answer(solution(_.lesson, _.match)))


def played(lesson, answer):
    match = LessonMatch(lesson)
    while match.question and not lesson.is_over(match.events):
        match.answer(PUPIL, answer(match))
    return lesson.progress(match.events)


def test_there_are_at_least_fifteen_of_both_games():
    assert len(FILES) >= 15
    assert {opened(path).content.game.key for path in FILES} == {"burning-rubber", "drag-race"}


@every_challenge
def test_the_stored_solution_solves_it_in_the_real_order_of_play(path):
    document = opened(path)
    lesson = document.lesson
    assert document.problems + document.warnings == [] and lesson.hint
    now = played(lesson, lambda match: solution(lesson, match))
    assert (now.met, now.failure) == (len(lesson.goals), "")
    assert now == lesson.progress(document.content.match.events)  # which Show me plays


@every_challenge
def test_it_is_not_solved_by_the_rules_default_answers(path):
    lesson = opened(path).lesson
    assert played(lesson, lambda match: match.question.default()).met < len(lesson.goals)


def test_none_is_solved_by_accepting_what_the_window_proposes(window):
    def is_over():
        return screen.passed is not None or not screen.tool.ready  # Drag Race proposes no plan

    for path in FILES:
        screen = ChallengeScreen.of(window, opened(path))  # never shown, since painting is most of the work
        play_until(screen, is_over, ChallengeScreen.confirm, most=60)
        screen.left()
        assert not screen.passed and best_turns(path) is None, path.name


def test_progress_is_remembered_and_shown_and_leads_on(window):
    click(button(window, "Solo"))
    assert f"0 of {len(FILES)} solved" in words(window)
    click(button(window, "Start the challenge"))
    assert "TURN 1 OF 5" in words(window)
    solve(window.current)
    assert "SOLVED IN 4 TURNS" in words(window) and game_files() == []
    click(button(window, "Next one"))
    assert window.current.lesson.name == "Stop on the sand"
    window.back()
    window.back()
    click(button(window, "Solo"))
    page = window.current.challenges
    assert f"1 of {len(FILES)} solved" in words(window) and page.items[0].text(1) == "4 turns"
    assert page.heading.text() == "Stop on the sand"


def test_only_the_best_attempt_is_remembered():
    for turns in (None, 5, 4, 6, None):
        note_attempt(FILES[0], turns)
    assert best_turns(FILES[0]) == 4


def test_the_hint_is_asked_for_and_the_solution_waits_for_one_try(window):
    screen = begin(window, "chicane")
    assert screen.lesson.hint not in words(screen) and not screen.banner.show_me.isEnabled()
    press(Qt.Key.Key_H)
    assert screen.lesson.hint in words(screen)
    play_until(screen, lambda: screen.passed is not None, decide_by_enter, 12)
    click(button(screen, "Try again"))
    assert window.current.banner.show_me.isEnabled()


def test_the_computer_suggests_no_move_and_gives_no_odds(window):
    screen = begin(window, "chicane")
    press(Qt.Key.Key_O)
    assert screen.tool.coach is None and not screen.tool.panel.suggest.isVisible() and settings.ODDS.get() == "on"
    screen = begin(window, "open-book")
    assert "hint" not in screen.commands and not screen.tool.hint_panel.button.isVisible()


def test_a_goal_that_must_be_met_several_times_is_counted(window):
    screen = begin(window, "skittles")
    assert "0 OF 5 DONE" in words(screen)
    while screen.match.state.round < 3:
        screen.flow.answer(solution(screen.lesson, screen.match))
    assert f"{5 - len(screen.match.state.things)} OF 5 DONE" in words(screen) and len(screen.match.state.things) < 5


def test_a_challenge_opens_as_one_from_its_file(window):
    window.open_requested.emit(FILES[0])
    assert isinstance(window.current, ChallengeScreen)


def test_the_sniper_hits_a_car_that_does_not_wait_under_the_bridge():
    lesson = opened(next(path for path in FILES if "bridge" in path.stem)).lesson
    now = played(lesson, lambda match: solution(lesson, match) if match.state.round < 3 else match.question.default())
    assert (now.met, now.failure) == (1, "Your car was damaged.")
