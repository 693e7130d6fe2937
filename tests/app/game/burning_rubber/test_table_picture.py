"""What the race table shows, pixel by pixel."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.plane import Vec
from tests.app.hands import picture_at_rest, pixel
from tests.app.race_helpers import open_scenario

CONE = Vec(6, 3)
TRACK = """{name: Box, width: 12, smooth: false, start: 30, points: [[-50, 0], [50, 0], [50, 50], [-50, 50]],
  objects: [{object: cone, at: [6, 3]}]}"""


def open_table(window, tmp_path):
    return open_scenario(window, tmp_path / "s.yaml", f"track: {TRACK}\ncars: [{{car: hornet, at: [0, -3]}}]")


def test_a_cone_that_is_moved_leaves_no_trace_and_shows_in_exports(window, tmp_path):
    screen = open_table(window, tmp_path)
    view = screen.view
    view.look(CONE, 30)
    race = screen.board.display.race
    elsewhere = CONE + Vec(3, 0)

    def colors():
        image = picture_at_rest(view)
        return [image.pixelColor(pixel(view, at)).name() for at in (CONE, elsewhere)]

    cone, road = colors()
    assert cone != road
    screen.board.display.set_race(replace(race, things=(replace(race.things[0], at=elsewhere),)))
    assert colors() == [road, cone]
    export = QImage(30, 30, QImage.Format.Format_RGB32)
    export.fill(QColor(road))
    with QPainter(export) as painter:
        view.scene().render(painter, QRectF(export.rect()), QRectF(elsewhere.x - 0.5, elsewhere.y - 0.5, 1, 1))
    assert export.pixelColor(15, 15).name() != road


def test_nothing_shows_through_the_minimap(window, tmp_path):
    ground = open_table(window, tmp_path).minimap.ground.toImage()
    inside = ground.rect().adjusted(4, 4, -4, -4)
    across = range(inside.left(), inside.right(), 3)
    assert {ground.pixelColor(x, y).alpha() for x in across for y in range(inside.top(), inside.bottom(), 3)} == {255}
