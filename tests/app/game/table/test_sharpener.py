"""However a zoom goes, the table ends up as if it had been opened at that zoom, and then does nothing."""

import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from app.art.shapes import disc
from app.art.sprites import paint_sprite
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.ground_mark import GroundMark
from app.game.table.view.table_view import TableView
from core.plane import Vec

BOUNDS = QRectF(-2, -2, 4, 4)


def paint_ground(painter, area):
    painter.fillRect(area, QColor("green"))
    paint_sprite(painter, "test pond", BOUNDS, lambda own: disc(own, "blue", 0, 0, 1.9))


def paint_piece(painter):
    paint_sprite(painter, "test piece", BOUNDS, lambda own: disc(own, "red", 1, 1, 0.8))


def idle(view):
    return view.sharp and not any(timer.isActive() for timer in view.findChildren(QTimer))


@pytest.fixture
def open_table(qtbot):
    def opened(zoom):
        qtbot.addWidget(view := TableView())
        view.paint_ground = paint_ground
        view.extent = QRectF(-40, -5, 80, 10)
        view.piece = DrawnItem(view.scene(), paint_piece, BOUNDS, 1, cached=True)
        view.resize(300, 200)
        view.span = view.viewport().height() / zoom
        view.show()
        view.look(Vec(0, 0), zoom)
        view.grab()
        qtbot.waitUntil(lambda: idle(view))
        return view

    return opened


def by_hand(view):
    view.zoom_by(40 / view.zoom)


def by_the_camera(view):
    view.glide_time = 60
    view.glide(Vec(0, 0), 40)


def by_hand_during_a_glide(view):
    view.glide(Vec(9, 9), 5)
    view.zoom_by(40 / view.zoom)


@pytest.mark.parametrize("zoom", [by_hand, by_the_camera, by_hand_during_a_glide])
def test_a_zoom_ends_sharp_and_idle(open_table, qtbot, zoom):
    view = open_table(10)
    zoom(view)
    qtbot.waitUntil(lambda: not view.sharp)
    qtbot.waitUntil(lambda: view.zoom == 40 and idle(view))
    assert view.grab().toImage() == open_table(40).grab().toImage()


def test_a_mark_looks_the_same_once_it_is_laid_shows_in_exports_and_can_be_removed(open_table):
    def on_the_mark():
        return view.viewport().grab().toImage().pixelColor(view.pixel_of(Vec(7, 0)).toPoint()).name()

    view = open_table(10)
    bare = view.grab().toImage()
    path = QPainterPath()
    path.moveTo(5, 0)
    path.lineTo(9, 0)
    view.scene().addItem(mark := GroundMark(path))
    mark.setPen(QPen(QColor(0, 0, 0, 128), 1))
    assert on_the_mark() == "#004000"
    view.lay(mark)
    assert on_the_mark() == "#004000"
    export = QImage(1, 1, QImage.Format.Format_RGB32)
    export.fill(QColor("green"))
    with QPainter(export) as painter:
        view.scene().render(painter, QRectF(0, 0, 1, 1), QRectF(7, 0, 0.1, 0.1))
    assert export.pixelColor(0, 0).name() == "#004000"
    view.remove_mark(mark)
    assert view.grab().toImage() == bare
