"""A race on a track with a bridge, on the table."""

import json

from app.game.burning_rubber.pieces import BRIDGES
from core.plane import Vec
from tests.app.hands import drag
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
