"""Drifts, the boost and the stakes, as a player meets them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from app.art.signs import BAD, GOOD
from app.game.burning_rubber.dice_row import DiceRow
from core.burning_rubber import events as ev
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.driving import Plot
from core.burning_rubber.state import State
from core.plane import Vec
from tests.app.hands import button, click, click_at, drag, press, words
from tests.core.burning_rubber.table import Table, car

Key = Qt.Key
GRAND_PRIX = {"preset": "grand-prix"}


def grand_prix(*cars):
    return Table(*cars, rules=GRAND_PRIX).race


def lay(screen, ruler, speed):
    screen.tool.ruler_editor.set_ruler(ruler, speed)
    screen.tool.refresh()


def assert_nothing_is_clipped(screen):
    words(screen)
    hint = screen.panel.hint
    assert hint.heightForWidth(hint.width()) <= hint.height(), hint.text()
    for each in screen.tool.controls.findChildren(QAbstractButton):
        assert not each.isVisible() or not each.text().strip() or each.width() >= each.sizeHint().width(), each.text()


def test_only_a_car_that_may_drift_is_offered_it(sit):
    screen = sit(Table(car(speed=8)).race)
    press(Key.Key_X)
    assert not screen.tool.panel.drift.isVisible() and not screen.tool.ruler_editor.drift


def test_the_tip_to_drift_does_not_argue_with_a_suggestion(sit, monkeypatch):
    monkeypatch.setattr("app.game.burning_rubber.tools.coach.ProcessJob", lambda _, then: then((Plot((0, 3, 2)), 8)))
    screen = sit(grand_prix(car(0, 5, -75, 8)))
    press(Key.Key_H)
    assert screen.tool.ruler_editor.ruler == (0, 3, 2) and "Drift (X) makes" not in words(screen)


def test_a_dear_corner_is_drifted_on_the_tip_and_the_skid_is_caught_with_two_clicks(sit):
    screen = sit(grand_prix(car(0, 5, -75, 8)), yellow=[4, 1, 3, 1], green=[1, 1], tire=[1])
    lay(screen, (0, 3, 2), 8)
    assert "Drift (X) makes this bend 9" in words(screen) and "to catch it next turn" in words(screen)
    assert_nothing_is_clipped(screen)
    click(button(screen, "Drift"))
    assert screen.tool.panel.bill.lines == [("steering, at half price", 4)] and screen.tool.ghost.heading % 360 == 30
    marker = screen.tool.slide.marker
    assert screen.view.shows([marker])
    click(button(screen, "Roll"))
    click(button(screen, "Go"))
    assert screen.match.state.cars[0].state == State.SKIDDING
    assert screen.match.state.cars[0].marker == pytest.approx(marker)
    assert "just roll" in words(screen) and not screen.tool.panel.drift.isVisible()
    assert_nothing_is_clipped(screen)
    click(button(screen, "Roll"))
    click(button(screen, "Go"))
    assert screen.match.state.cars[0].state == State.DRIVING


def test_calling_a_drift_off_gives_back_the_ruler_as_it_was(sit):
    screen = sit(grand_prix(car(speed=10)))
    lay(screen, (0, 0, 3), 10)
    press(Key.Key_X)
    assert len(screen.tool.ruler_editor.ruler) == 10
    press(Key.Key_X)
    assert screen.tool.ruler_editor.ruler == (0, 0, 3) and screen.tool.slide is None


def test_suggest_calls_the_pros_drift(sit, monkeypatch):
    screen = sit(grand_prix(car(0, 5, -75, 8)))
    laid = (Plot((0, 3, 2), drift=True), 8)
    monkeypatch.setattr("app.game.burning_rubber.tools.coach.ProcessJob", lambda _, then: then(laid))
    press(Key.Key_H)
    assert screen.tool.panel.drift.isChecked() and screen.tool.motion.swing


def test_the_boost_shows_on_the_dice_and_the_bill(sit):
    screen = sit(with_car(grand_prix(car(0, 0, -45, 6)), 0, boost=2), yellow=[4, 1], green=[3])
    lay(screen, (3,), 6)
    assert screen.tool.panel.bill.total() == "Needs 3+, with +2 boost"
    press(Key.Key_Return)
    assert screen.tool.bill.total() == "Yellow 4 +2: pays 5"
    assert "yellow 4 +2 steers" in screen.tool.controls.findChild(DiceRow).accessibleName()
    assert max(screen.tool.choices.cells) == 6 + 3 + 2


def test_chasing_guns_say_why_a_car_is_no_target(sit):
    screen = sit(grand_prix(car(speed=5), car(-4, 2, speed=5)))
    laid = screen.tool.ruler_editor.ruler
    click_at(screen.view, Vec(-4, 2))
    assert "Car 2 is not ahead of you" in words(screen) and screen.tool.ruler_editor.ruler == laid
    assert_nothing_is_clipped(screen)
    click(button(screen, "Aim"))
    assert "Nobody to aim at: chasing guns" in words(screen) and screen.tool.targeting.target is None


@pytest.mark.parametrize("dragged", [True, False])
def test_a_ram_is_kept_only_if_it_was_dragged(sit, dragged):
    screen = sit(Table(car(speed=6), car(7, speed=1)).race, yellow=[6, 6], green=[6])
    if dragged:
        drag(screen.view, Vec(0, 0), Vec(7, 0))
    press(Key.Key_Return, times=2)
    assert any(isinstance(event, ev.Rammed) for event in screen.match.events) == dragged


def test_skid_targets_that_crash_are_marked_and_all_are_in_view(sit):
    screen = sit(Table(car(0, 8, 30, marker=[9, 8])).race, yellow=[6, 6], green=[6], tire=[1])
    press(Key.Key_Return)
    dots = screen.tool.dots
    assert {BAD, GOOD} <= {color for _, color in dots} and screen.view.shows([at for at, _ in dots])
    assert all(color == BAD for at, color in dots if at.y > 9.5)  # half a car's width from the edge
    assert_nothing_is_clipped(screen)


def test_the_camera_shows_a_rival_in_range_and_follows_the_ghost(sit):
    screen = sit(Table(car(heading=0, speed=2), car(-16, 8, speed=6)).race)
    assert screen.view.shows([Vec(-16, 8)])
    screen.view.look(Vec(-30, 0), screen.view.zoom)
    press(Key.Key_Down)
    assert screen.view.shows([screen.tool.ghost.at])


def test_every_button_fits_when_all_are_offered(sit):
    screen = sit(grand_prix(car(0, 8.7, 90, parts=["spoiler", "gun", "rockets"]), car(10)))
    press(Key.Key_T)
    assert screen.tool.panel.weapon.isVisible() and button(screen, "Drift")
    assert_nothing_is_clipped(screen)


def test_a_slide_that_a_shift_can_save_is_not_shown_as_a_crash(sit):
    screen = sit(grand_prix(car(0, 8, -15, marker=[9, 9.8])), tire=[1])
    assert screen.tool.motion.contact and screen.tool.ghost_color != BAD and "just roll" in words(screen)


def test_swinging_the_nose_in_a_skid_is_not_taken_for_a_wish_to_ram(sit):
    screen = sit(Table(car(heading=30, marker=[6, 0]), car(8.2)).race, yellow=[6, 6], green=[6], tire=[1])
    drag(screen.view, Vec(0, 0), Vec(5, 1.3))
    assert screen.tool.motion.contact
    press(Key.Key_Return)
    assert screen.tool.move.safe


@pytest.mark.parametrize("width", [1100, 1280, 1920])
def test_suggest_keeps_its_word_in_the_fullest_row_of_buttons(sit, window, width):
    screen = sit(grand_prix(car(0, 0, 0, 0), car(9, 0, 0, 0)))
    window.resize(width, 690)
    press(Key.Key_T)
    assert screen.tool.targeting.target == 1 and button(screen, "Suggest")
    assert_nothing_is_clipped(screen)
    if width >= 1280:
        assert button(screen, "Drift") and button(screen, "At car 2")
    if width == 1920:
        assert button(screen, "Straighten") and button(screen, "Turn round")
