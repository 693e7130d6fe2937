"""A drag cuts corners to keep up with the pointer, and leaves no sign of it."""

import math

import pytest
from PySide6.QtTest import QTest

from core.burning_rubber.analysis import aiming
from core.burning_rubber.analysis.aiming import RulerFinder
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
