import pytest
from PySide6.QtCore import Qt

from app.game.table.replay.screen import ReplayScreen
from app.game.table.saved_games import game_files
from app.lessons.progress import lesson_files, passed
from core.documents import open_document
from core.drag_race.pyramids import parse_plan
from core.plane import Vec
from tests.app.hands import button, click, click_at, drag, press, words
from tests.app.race_helpers import decide_by_enter, play_until

Key = Qt.Key


def begin(window, number):
    window.open_requested.emit(lesson_files()[number - 1])
    return window.current


def finish(screen, decide=None):
    play_until(screen, lambda: screen.passed is not None, *[decide] * bool(decide), most=30)
    assert screen.passed, screen.banner.words.text()


@pytest.mark.parametrize("path", lesson_files(), ids=lambda path: path.stem)
def test_the_model_answer_meets_every_goal(path):
    document = open_document(path)
    assert document.problems + document.warnings == []
    assert document.lesson.progress(document.content.match.events) == (len(document.lesson.goals), "")


def test_the_first_lesson_is_passed_from_the_home_screen_and_leads_to_the_next(window):
    click(button(window, "Learn to play"))
    press(Key.Key_Return)
    screen = window.current
    assert "STEP 1 OF 3" in words(screen)
    finish(screen)
    assert [passed(path) for path in lesson_files()] == [True] + [False] * 5 and game_files() == []
    click(button(screen, "Next lesson"))
    assert window.current.lesson.name == "Whites and braking"


def test_driving_straight_on_fails_with_a_reason_and_can_be_tried_again(window):
    screen = begin(window, 1)
    play_until(screen, lambda: screen.passed is not None, lambda _: (press(Key.Key_Up, times=9), decide_by_enter(_)))
    assert screen.passed is False and "You crashed" in words(screen) and not passed(lesson_files()[0])
    click(button(screen, "Try again"))
    assert "STEP 1 OF 3" in words(window)


def test_whites_and_braking_is_passed_by_doing_as_it_says(window):
    screen = begin(window, 2)
    for speed in (5, 0, 6):
        press(Key.Key_Return)
        play_until(
            screen,
            lambda speed=speed: screen.tool.commit.speed == speed,
            lambda s, speed=speed: press(Key.Key_Up if s.tool.commit.speed < speed else Key.Key_Down),
            12,
        )
        press(Key.Key_Return)
    assert screen.passed


def test_the_skid_is_caught_by_doing_as_it_says(window):
    screen = begin(window, 3)
    drag(screen.view, Vec(34, 0), Vec(41, 0))
    press(Key.Key_Return, times=2)
    assert "STEP 3 OF 3" in words(screen)
    finish(screen)


def test_shooting_and_jinking_is_passed_by_doing_as_it_says(window):
    screen = begin(window, 4)
    click_at(screen.view, Vec(17, -2))
    play_until(screen, lambda: "1 hit coming" in screen.tool.prompt, decide_by_enter, 6)
    assert "STEP 3 OF 3" in words(screen)
    finish(screen, decide_by_enter)
    assert screen.log.toPlainText().count("shoots Learner") == 1


def test_fire_and_the_pit_is_passed_by_doing_as_it_says(window):
    screen = begin(window, 5)
    play_until(screen, lambda: screen.match.state.round == 2, decide_by_enter, 6)
    assert "STEP 2 OF 3" in words(screen)
    while "STEP 2" in words(screen):
        drag(screen.view, screen.match.state.cars[0].at, Vec(43, -6))
        press(Key.Key_Return, times=2)
    assert screen.match.state.cars[0].flames == 0
    finish(screen)


def test_the_drag_race_lesson_is_passed_with_no_cover_between_the_plans(window):
    screen = begin(window, 6)
    for plan in ("B1 G3 G2", "R3 B2 G1"):
        assert screen.view.isVisible()
        screen.tool.answered.emit(parse_plan(plan))
    assert screen.passed and button(screen, "Done")


def test_show_me_plays_the_model_answer_and_comes_back(window):
    screen = begin(window, 3)
    click(button(screen, "Show me"))
    assert isinstance(window.current, ReplayScreen) and window.current.playing
    window.back()
    assert window.current is screen and screen.passed is None


def test_a_mistyped_goal_is_refused_with_its_line(tmp_path):
    path = tmp_path / "lesson.yaml"
    path.write_text("game: drag-race\nlesson:\n  goals:\n    - {say: Win, until: wonn}\n")
    assert open_document(path).problems == [f"{path}:4: unknown trigger 'wonn'; did you mean 'won'?"]


def test_pressing_go_without_braking_says_so_at_once(window):
    screen = begin(window, 2)
    press(Key.Key_Return, times=2)
    assert screen.passed is False and "too fast" in words(screen)
