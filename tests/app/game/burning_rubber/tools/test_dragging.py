"""A drag cuts corners to keep up with the pointer, and leaves no sign of it."""

import math

import pytest
from PySide6.QtTest import QTest

from app.game.burning_rubber.tools import plot, spare_time
from app.game.burning_rubber.tools.move_labels import prices
from core.burning_rubber.analysis import aiming
from core.burning_rubber.analysis.aiming import RulerFinder
from core.burning_rubber.events import Charge
from core.plane import Vec
from tests.app.game.burning_rubber.tools.test_plotting import Key, grand_prix
from tests.app.hands import LEFT, picture_at_rest, pixel, press, settle
from tests.core.burning_rubber.table import Table, car

CONES = [{"object": "cone", "at": [5, 0]}]  # on the smoothest way there


@pytest.mark.parametrize("let_go", [True, False])
def test_the_cheapest_ruler_is_found_once_the_pointer_rests_or_lets_go(sit, let_go, monkeypatch):
    monkeypatch.setattr(aiming, "_HASTE", 0.0)
    race = Table(car(speed=8), objects=CONES).race
    screen = sit(race)
    port = screen.view.viewport()
    goal = pixel(screen.view, Vec(9, 1.6))
    QTest.mousePress(port, LEFT, pos=pixel(screen.view, Vec(0, 0)))
    QTest.mouseMove(port, goal)
    assert screen.tool.motion.touched
    if let_go:
        QTest.mouseRelease(port, LEFT, pos=goal)
    else:
        picture_at_rest(screen)
    assert screen.tool.ruler_editor.ruler == RulerFinder(race, 0).aim(screen.view.point_at(goal.toPointF())).ruler
    assert not screen.tool.motion.touched
    QTest.mouseRelease(port, LEFT, pos=goal)


@pytest.mark.parametrize("drift", [False, True])
@pytest.mark.parametrize("middle", [Vec(4, 0), Vec(32, -6)], ids=["in the open", "by the minimap"])
def test_a_drag_repaints_all_that_it_has_drawn_on(window, sit, drift, middle):
    screen = sit(grand_prix(car(speed=8)))
    press(Key.Key_X, times=drift)
    view = screen.view
    view.look(middle, 14)
    picture_at_rest(screen)
    QTest.mousePress(view.viewport(), LEFT, pos=pixel(view, Vec(0, 0)))
    for step in range(12):
        QTest.mouseMove(view.viewport(), pixel(view, Vec(7 + 5 * math.sin(step), 11 * math.sin(step / 2))))
        settle()
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        afresh = window.grab().toImage()
        area = view.geometry().translated(view.parentWidget().mapTo(window, window.rect().topLeft()))
        assert on_screen.convertToFormat(afresh.format()).copy(area) == afresh.copy(area), step
    QTest.mouseRelease(view.viewport(), LEFT)


@pytest.mark.parametrize("then", ["rests", "lets go", "stays on the ruler"])
def test_a_panel_that_a_slow_frame_passed_over_catches_up(sit, monkeypatch, then):
    monkeypatch.setattr(plot, "_SLOW_AIM", 0.0)
    monkeypatch.setattr(plot, "_PANEL_LAG", math.inf)
    screen = sit(Table(car(speed=8)).race)
    port = screen.view.viewport()
    bill = screen.tool.panel.bill
    goal = pixel(screen.view, Vec(6, 4))
    QTest.mousePress(port, LEFT, pos=pixel(screen.view, Vec(0, 0)))
    QTest.mouseMove(port, goal)
    assert bill.cost != screen.tool.motion.cost
    if then == "rests":
        picture_at_rest(screen)
    elif then == "lets go":
        QTest.mouseRelease(port, LEFT, pos=goal)
    else:
        screen.tool.drag(screen.view.point_at(goal.toPointF()))
    assert bill.cost == screen.tool.motion.cost
    QTest.mouseRelease(port, LEFT, pos=goal)


def test_prices_that_would_overlap_are_added_up():
    charges = [Charge("cone", 1, Vec(x, 0), 0) for x in (0, 0.3, 0.6, 4)]
    assert prices(charges, apart=1) == {Vec(0, 0): 3, Vec(4, 0): 1}


@pytest.mark.parametrize("marker", [None, [6, 5]], ids=["driving", "skidding"])
def test_what_a_slow_machine_leaves_for_later_comes_to_the_same_picture(sit, monkeypatch, marker):
    mover = car(0, 2, 30, 6) if marker is None else car(0, 2, 0, marker=marker, state="skidding")
    race = Table(mover, car(-8, 0, speed=6)).race

    def pictures():
        screen = sit(race, yellow=[5, 1], green=[3])
        plotting = picture_at_rest(screen)
        screen.confirm()
        return plotting, screen.grab().toImage(), picture_at_rest(screen)

    plotting, _, rolled = pictures()
    monkeypatch.setattr(spare_time, "AT_ONCE", 0.0)
    later_plotting, at_first, later_rolled = pictures()
    assert at_first != rolled
    assert (later_plotting, later_rolled) == (plotting, rolled)
