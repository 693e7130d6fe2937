import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from app.game.table.view.ground_cache import GroundCache

SIZE = QSize(100, 100)


@pytest.fixture
def ground(qapp):
    """Red to the left of x = 0, and blue to the right. It notes the areas that it is asked for."""

    def paint(painter, area):
        cache.areas.append(area)
        painter.fillRect(area, QColor("blue"))
        painter.fillRect(QRectF(-1000, -1000, 1000, 2000), QColor("red"))

    cache = GroundCache(paint)
    cache.areas = []
    return cache


def middle_row(paint, zoom, origin):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.setTransform(QTransform(zoom, 0, 0, -zoom, origin, 50))
        paint(painter, SIZE)
    return [image.pixelColor(x, 50).name() for x in range(SIZE.width())]


def test_a_pan_draws_only_the_new_strip(ground):
    middle_row(ground.paint_sharp, 10, 5)
    assert middle_row(ground.paint_sharp, 10, 25) == ["#ff0000"] * 25 + ["#0000ff"] * 75
    assert ground.areas[-1].width() < 3


def test_zooming_out_draws_nothing_and_leaves_nothing_bare(ground):
    middle_row(ground.paint_sharp, 10, 50)
    for step in ground.overview_steps(QRectF(-20, -20, 40, 40)):
        step()
    ground.areas.clear()
    row = middle_row(ground.paint_stretched, 2, 50)
    assert row[:48] + row[52:] == ["#ff0000"] * 48 + ["#0000ff"] * 48
    assert ground.areas == []
