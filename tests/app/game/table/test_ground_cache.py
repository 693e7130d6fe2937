import random
from itertools import product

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


def test_a_pan_draws_only_now_and_then_and_only_a_strip(ground):
    middle_row(ground.paint_sharp, 10, -95)
    ground.areas.clear()
    for origin in range(-75, 100, 20):
        red = max(0, origin)
        assert middle_row(ground.paint_sharp, 10, origin) == ["#ff0000"] * red + ["#0000ff"] * (100 - red)
    assert len(ground.areas) == 4
    assert all(area.width() < 5 for area in ground.areas)


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_no_pan_leaves_anything_bare_or_out_of_place(ground, ratio):
    def picture(cache, x, y):
        image = QImage(SIZE * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor("black"))
        with QPainter(image) as painter:
            painter.setTransform(QTransform(4, 0, 0, -4, x, y))
            cache.paint_sharp(painter, SIZE)
        return image

    def chequers(painter, area):
        painter.fillRect(area, QColor("blue"))
        for x, y in product(range(-150, 150, 14), repeat=2):
            painter.fillRect(QRectF(x, y, 7, 7), QColor("red"))

    panned = GroundCache(chequers)
    luck = random.Random(1)
    x = y = 0
    for _ in range(25):
        x += 4 * luck.choice((-70, -17, -5, 0, 5, 16, 70))
        y += 4 * luck.choice((-17, -9, 0, 9, 16))
        assert picture(panned, x, y) == picture(GroundCache(chequers), x, y)


def test_zooming_out_draws_nothing_and_leaves_nothing_bare(ground):
    middle_row(ground.paint_sharp, 10, 50)
    list(ground.overview_steps(QRectF(-20, -20, 40, 40)))
    ground.areas.clear()
    row = middle_row(ground.paint_stretched, 2, 50)
    assert row[:48] + row[52:] == ["#ff0000"] * 48 + ["#0000ff"] * 48
    assert ground.areas == []
