"""Labels on the table stay in sight, and hide no car."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from app.art.signs import DARK, chip_box, labels_clear_of, paint_chip
from app.game.burning_rubber.tools.move_labels import label_place, paint_note
from core.plane import Pose, Vec

WORDS = "Speed 12, 3 pips, 98% likely"
PAGE = QRectF(0, 0, 800, 400)


@pytest.fixture
def painter(window):
    """Ten pixels to a unit, with the origin at the bottom left."""
    image = QImage(800, 400, QImage.Format.Format_RGB32)
    with QPainter(image) as made:
        made.translate(0, 400)
        made.scale(10, -10)
        yield made


@pytest.mark.parametrize("at", [Vec(20, 36), Vec(5, 35), Vec(10, 27)])
def test_a_label_keeps_out_from_under_the_minimap(painter, at):
    minimap = QRectF(8, 8, 176, 124)
    assert chip_box(painter, WORDS, at, Vec(0, 12)).intersects(minimap)
    with labels_clear_of([minimap]):
        box = paint_chip(painter, WORDS, at, DARK, Vec(0, 12))
    assert not box.intersects(minimap) and PAGE.contains(box)


def test_a_note_on_a_label_at_the_top_goes_under_it(painter):
    label = paint_chip(painter, WORDS, Vec(40, 39), DARK, Vec(0, 12))
    (note,) = paint_note(painter, WORDS, DARK, Vec(0, 1), [label])
    assert PAGE.contains(note) and note.top() > label.bottom()


def test_the_ghosts_label_finds_a_place_between_cars_on_both_sides(painter):
    cars = [Vec(38, 22.5), Vec(38, 17.5)]
    ghost = Pose(Vec(40, 20), 0)
    box = chip_box(painter, WORDS, ghost.at, label_place(painter, WORDS, ghost, (2.5, 1.2), cars))
    assert not any(box.contains(painter.transform().map(QPointF(*at))) for at in cars)
