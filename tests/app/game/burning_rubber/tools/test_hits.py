"""Each player is asked once for an event's hits, and not at all when nothing hangs on them."""

import pytest
from PySide6.QtCore import Qt

from app.game.burning_rubber.tools.hits.jink import JinkTool
from app.game.burning_rubber.tools.plot import PlotTool
from core.burning_rubber.drivers.what_if import with_car
from core.plane import Vec
from tests.app.hands import click, click_at, drag, press, words
from tests.core.burning_rubber.table import Table, car

Key = Qt.Key
GUN = 3


def ram(sit, body, hits=1, ask_always=False):
    race = Table(car(speed=7), car(7, speed=1)).race
    race = with_car(with_car(race, 0, body=body), 1, body=body)
    screen = sit(race, yellow=[6, 6], green=[1], crash=[6] * hits, rammed=[6] * hits)
    if ask_always:
        screen.commands["ask-always"].trigger()
    drag(screen.view, Vec(0, 0), Vec(7, 0))
    press(Key.Key_Return, times=2)
    return screen


def asked_until_the_next_plot(screen):
    seats = []
    while not isinstance(screen.tool, PlotTool):
        seats.append(screen.tool.seat)
        click(screen.panel.main)
    return seats


@pytest.mark.parametrize(
    ("body", "hits", "ask_always", "asked"), [(4, 1, False, []), (4, 1, True, [0, 1]), (1, 2, False, [0, 1])]
)
def test_the_prompts_of_a_ram(sit, body, hits, ask_always, asked):
    screen = ram(sit, body, hits, ask_always)
    assert asked_until_the_next_plot(screen) == asked
    race = screen.match.state
    assert [each.hits for each in race.cars] == [hits, hits] and len(race.things) == 2 * hits


def test_losses_and_debris_are_chosen_on_one_prompt_and_undone_together(sit):
    screen = ram(sit, body=0, hits=2)
    for loss in (GUN, "white"):
        click(screen.tool.tiles.tiles[loss])
    assert "You lose the gun and 1 White." in words(screen)
    click_at(screen.view, screen.tool.car.at + Vec(0, 2))
    click(screen.panel.main)
    press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert screen.tool.seat == 0 and "You lose 2 tires: top speed 9." in words(screen)
    press(Key.Key_1)
    click_at(screen.view, screen.tool.car.at + Vec(0, -2))
    assert asked_until_the_next_plot(screen) == [0, 1]
    race = screen.match.state
    one = race.cars[0]
    assert (one.lost, one.tires, one.whites) == ((GUN,), 3, 2)
    assert race.things[0].was == "gun" and race.things[0].at.y < one.at.y - 0.5


def test_a_volley_is_one_prompt_for_the_jink_and_the_losses(sit):
    race = with_car(Table(car(speed=5), car(15, speed=5)).race, 1, body=0)
    screen = sit(race, yellow=[6, 6], green=[1], red=[6], shot=[6, 6, 6])
    press(Key.Key_T)
    press(Key.Key_Return, times=3)
    assert isinstance(screen.tool, JinkTool) and "3 hits coming" in words(screen)
    click(screen.tool.tiles.tiles[GUN])
    controls = screen.tool.controls
    assert controls.sizeHint().height() <= controls.height()
    assert asked_until_the_next_plot(screen) == [1]
    assert (screen.match.state.cars[1].lost, screen.match.state.cars[1].tires) == ((GUN,), 3)
