"""Races in the window as a newcomer would: point down the road, and take what is proposed."""

from PySide6.QtCore import Qt

from app.game.burning_rubber.tools.plot import PlotTool
from app.game.plugins import PLUGINS
from core.documents import open_document
from tests.app.hands import click, drag, press

Key = Qt.Key


def open_scenario(window, path, text):
    path.write_text("kind: scenario\ngame: burning-rubber\n" + text)
    document = open_document(path)
    assert document.problems == []
    window.push(PLUGINS["burning-rubber"].table_screen(window, document.content))
    return window.current


def point_down_the_road(screen):
    race, seat = screen.match.state, screen.match.question.seat
    car = race.cars[seat]
    lane = (seat % 2 * 2 - 1) * 1.6 * (len(race.cars) > 1)
    ahead = race.road.line.pose(car.progress + min(car.speed + 4, 9))
    drag(screen.view, car.at, ahead.place(type(car.at)(0, lane)))


def decide_by_mouse(screen):
    if screen.pages.currentWidget() is screen.cover:
        click(screen.cover.ready)
        return
    if isinstance(screen.tool, PlotTool):
        point_down_the_road(screen)
    click(screen.panel.main)


def play_until(screen, done, decide=decide_by_mouse, most=400):
    for count in range(most):
        if done():
            return count
        decide(screen)
    raise AssertionError("it never got there")


def decide_by_enter(_):
    press(Key.Key_Return)
