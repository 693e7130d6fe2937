"""A race on a track with a bridge, on the table."""

import json

import pytest

from app.art.signs import RULER
from app.game.burning_rubber.pieces import BRIDGES
from core.plane import Vec
from tests.app.hands import drag, picture_at_rest, pixel
from tests.app.race_helpers import open_scenario
from tests.core.track.route_tracks import HILL_CLIMB


def test_a_car_under_a_bridge_shows_through_it_and_its_ruler_can_be_laid(window, tmp_path):
    cars = "[{car: hornet, at: [0, 0], speed: 6}, {car: ghost, at: [-30, 0]}]"
    screen = open_scenario(window, tmp_path / "s.yaml", f"track: {json.dumps(HILL_CLIMB)}\ncars: {cars}")
    under, behind = screen.board.display.pieces.cars
    assert under.body.zValue() < BRIDGES < behind.body.zValue()

    def color_at_the_car():
        return screen.view.viewport().grab().toImage().pixelColor(screen.view.pixel_of(Vec(-0.5, 0.3)).toPoint())

    with_the_car = color_at_the_car()
    under.body.hide()
    assert color_at_the_car() != with_the_car
    drag(screen.view, Vec(0, 0), Vec(8, 2))
    assert any(screen.tool.ruler_editor.ruler)


@pytest.mark.parametrize(("car", "beneath"), [("at: [-9, 0]", True), ("at: [0, 9], heading: -90", False)])
def test_a_ruler_and_its_ghost_go_under_a_bridge_or_over_it_as_their_car_would(window, tmp_path, car, beneath):
    text = f"track: {json.dumps(HILL_CLIMB)}\ncars: [{{car: hornet, {car}, speed: 10}}]"
    screen = open_scenario(window, tmp_path / "s.yaml", text)
    pose = screen.tool.car.pose
    screen.view.look(Vec(0, 0), 30)
    drag(screen.view, pose.at, pose.place(Vec(13, 0)))
    image = picture_at_rest(screen.view)
    before, at_the_bridge = (image.pixelColor(pixel(screen.view, pose.place(Vec(x, 0.12)))) for x in (2.5, 8.5))
    assert before.name() == RULER[0]
    assert (at_the_bridge != before) == beneath
    assert at_the_bridge.red() > at_the_bridge.blue() + 40  # it is still yellow
    drag(screen.view, pose.at, pose.place(Vec(9, 0)))
    assert (screen.tool._ghost.zValue() < BRIDGES) == beneath
