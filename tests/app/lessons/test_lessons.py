import pytest
from PySide6.QtCore import Qt

from app import settings
from app.game.table.replay.screen import ReplayScreen
from app.game.table.saved_games import game_files
from app.lessons.progress import LESSONS, passed
from core.documents import open_document
from core.drag_race.pyramids import parse_plan
from core.plane import Vec
from tests.app.hands import button, click, click_at, drag, press, words
from tests.app.race_helpers import decide_by_enter, play_until

Key = Qt.Key


def begin(window, word):
    window.open_requested.emit(next(path for path in LESSONS.files() if word in path.stem))
    return window.current


def finish(screen, decide=None):
    play_until(screen, lambda: screen.passed is not None, *[decide] * bool(decide), most=30)
    assert screen.passed, screen.banner.words.text()


@pytest.mark.parametrize("path", LESSONS.files(), ids=lambda path: path.stem)
def test_the_model_answer_meets_every_goal(path):
    document = open_document(path)
    assert document.problems + document.warnings == []
    assert document.lesson.progress(document.content.match.events)[:2] == (len(document.lesson.goals), "")


@pytest.mark.parametrize("path", LESSONS.files(), ids=lambda path: path.stem)
def test_no_lesson_is_passed_by_pressing_the_big_button(window, path):
    screen = begin(window, path.stem)
    play_until(screen, lambda: screen.passed is not None or not screen.tool.ready, decide_by_enter, most=40)
    assert not screen.passed and not passed(path)


def test_skipping_a_step_fails_at_once_with_what_to_do(window):
    screen = begin(window, "drifting")
    press(Key.Key_Return)
    assert screen.passed is False and "A drift is called before the roll." in words(screen)


def test_lessons_that_were_passed_in_the_released_version_stay_passed(window):
    released = "1-first-corner 2-whites-and-braking 3-catching-a-skid 4-shooting-and-jinking 5-fire-and-the-pit"
    for stem in (*released.split(), "6-drag-race"):
        settings.remember(f"lessons/{stem}", "passed")
    click(button(window, "Learn to play"))
    new = [card.document.name for card in window.current.cards if card.mark.isHidden()]
    assert new == ["Drifting", "The tow and the boost"]


def test_the_first_lesson_is_passed_from_the_home_screen_and_leads_to_the_next(window):
    click(button(window, "Learn to play"))
    press(Key.Key_Return)
    screen = window.current
    assert "STEP 1 OF 3" in words(screen)
    finish(screen)
    assert [passed(path) for path in LESSONS.files()] == [True] + [False] * 7 and game_files() == []
    click(button(screen, "Next lesson"))
    assert window.current.lesson.name == "Whites and braking"


def test_driving_off_the_road_fails_with_a_reason_and_can_be_tried_again(window):
    screen = begin(window, "corner")
    drag(screen.view, Vec(57, 0), Vec(65, -4))
    play_until(screen, lambda: screen.passed is not None, lambda _: (press(Key.Key_Up, times=9), decide_by_enter(_)))
    assert screen.passed is False and "You crashed" in words(screen) and not passed(LESSONS.files()[0])
    click(button(screen, "Try again"))
    assert "STEP 1 OF 3" in words(window)


def test_whites_and_braking_is_passed_by_doing_as_it_says(window):
    screen = begin(window, "whites")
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
    screen = begin(window, "skid")
    drag(screen.view, Vec(34, 0), Vec(41, 0))
    press(Key.Key_Return, times=2)
    assert "STEP 3 OF 3" in words(screen)
    finish(screen)


@pytest.mark.parametrize("aim", [Vec(69, 3), Vec(68, 5), Vec(70, 6)])
def test_drifting_is_passed_by_doing_as_it_says(window, qtbot, aim):
    screen = begin(window, "drifting")
    drag(screen.view, Vec(60, -2), aim)
    click(button(screen, "Drift"))
    press(Key.Key_Return)
    promised = screen.tool._catches
    press(Key.Key_Return)
    assert "just roll" not in words(screen)
    assert "STEP 3 OF 3" in words(screen)
    car = screen.match.state.cars[0]
    drag(screen.view, car.at, car.marker)
    qtbot.waitUntil(lambda: screen.tool.coach.catches is not None)  # the odds follow the drag, a step at a time
    assert screen.tool.coach.catches == pytest.approx(promised)
    press(Key.Key_Return, times=2)
    assert screen.passed, screen.banner.words.text()


def test_the_tow_and_the_boost_is_passed_by_doing_as_it_says(window):
    screen = begin(window, "tow")
    play_until(screen, lambda: "STEP 2 OF 3" in words(screen), decide_by_enter, 4)
    assert "The tow truck took a turn" in words(screen)
    at = screen.match.state.cars[0].at
    drag(screen.view, at, Vec(at.x + 9, 0))
    press(Key.Key_Return, times=2)
    assert screen.passed, screen.banner.words.text()


def test_shooting_and_jinking_is_passed_by_doing_as_it_says(window):
    screen = begin(window, "shooting")
    click_at(screen.view, Vec(29, -2))
    play_until(screen, lambda: "1 hit coming" in screen.tool.prompt, decide_by_enter, 6)
    assert "STEP 3 OF 3" in words(screen)
    finish(screen, decide_by_enter)
    assert screen.log.toPlainText().count("shoots Learner") == 1


def test_fire_and_the_pit_is_passed_by_doing_as_it_says(window):
    screen = begin(window, "fire")
    play_until(screen, lambda: screen.match.state.round == 2, decide_by_enter, 6)
    assert "STEP 2 OF 3" in words(screen)
    while "STEP 2" in words(screen):
        drag(screen.view, screen.match.state.cars[0].at, Vec(43, -6))
        press(Key.Key_Return, times=2)
    assert screen.match.state.cars[0].flames == 0
    finish(screen)


def test_the_drag_race_lesson_is_passed_with_no_cover_between_the_plans(window):
    screen = begin(window, "drag-race")
    for plan in ("B1 G3 G2", "R3 B2 G1"):
        assert screen.view.isVisible()
        screen.tool.answered.emit(parse_plan(plan))
    assert screen.passed and button(screen, "Done")


def test_show_me_plays_the_model_answer_and_comes_back(window):
    screen = begin(window, "skid")
    click(button(screen, "Show me"))
    assert isinstance(window.current, ReplayScreen) and window.current.playing
    window.back()
    assert window.current is screen and screen.passed is None


def test_a_mistyped_goal_is_refused_with_its_line(tmp_path):
    path = tmp_path / "lesson.yaml"
    path.write_text("game: drag-race\nlesson:\n  goals:\n    - {say: Win, until: wonn}\n")
    assert open_document(path).problems == [f"{path}:4: unknown trigger 'wonn'; did you mean 'won'?"]


def test_words_for_a_failure_that_cannot_happen_are_refused(tmp_path):
    path = tmp_path / "lesson.yaml"
    path.write_text("game: drag-race\nlesson:\n  goals:\n    - {say: Win, until: won, otherwise: Oops}\n")
    assert open_document(path).problems == [
        f"{path}:4: 'otherwise' is said when 'before' fires; add a 'before' trigger"
    ]


def test_pressing_go_without_braking_says_so_at_once(window):
    screen = begin(window, "whites")
    press(Key.Key_Return, times=2)
    assert screen.passed is False and "too fast" in words(screen)
