import random
import statistics
from itertools import product

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from app.art.themes.looks import LOOKS
from app.art.themes.surfaces import paint_ground
from app.game.table.view.ground_cache import GroundCache

SIZE = QSize(300, 100)
pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def ground():
    """Red to the left of x = 0, and blue to the right. It notes the areas that it is asked for."""

    def paint(painter, area):
        cache.areas.append(area)
        painter.fillRect(area, cache.right)
        painter.fillRect(QRectF(-1000, -1000, 1000, 2000), QColor("red"))

    cache = GroundCache(paint)
    cache.areas = []
    cache.right = QColor("blue")
    return cache


def shown(zoom, x, y=50):
    return QRectF(-x / zoom, (y - SIZE.height()) / zoom, SIZE.width() / zoom, SIZE.height() / zoom)


def picture(paint, zoom, x, y=50, ratio=1):
    """With the table's origin at this pixel."""
    image = QImage(SIZE * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.setTransform(QTransform(zoom, 0, 0, -zoom, x, y))
        paint(painter, shown(zoom, x, y))
    return image


def middle_row(paint, zoom, origin):
    image = picture(paint, zoom, origin)
    return [image.pixelColor(x, 50).name() for x in range(SIZE.width())]


def test_a_pan_finds_the_ground_ready_if_it_has_had_a_step_for_each_frame(ground):
    middle_row(ground.paint_sharp, 10, -600)
    list(ground.spare_steps(shown(10, -600)))
    for origin in range(-580, 300, 20):
        ground.areas.clear()
        red = max(0, origin)
        assert middle_row(ground.paint_sharp, 10, origin) == ["#ff0000"] * red + ["#0000ff"] * (300 - red)
        assert ground.areas == []
        next(ground.spare_steps(shown(10, origin)), None)
        assert len(ground.areas) <= 1


def test_ground_that_is_left_far_behind_is_forgotten(ground):
    for origin in (0, 2000):
        middle_row(ground.paint_sharp, 10, origin)
        list(ground.spare_steps(shown(10, origin)))
    ground.areas.clear()
    middle_row(ground.paint_sharp, 10, 0)
    assert ground.areas


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_no_pan_leaves_anything_bare_or_out_of_place(ratio):
    def chequers(painter, area):
        painter.fillRect(area, QColor("blue"))
        for x, y in product(range(-147, 150, 21), repeat=2):
            painter.fillRect(QRectF(x, y, 7, 7), QColor("red"))

    panned = GroundCache(chequers)
    luck = random.Random(1)
    x = y = 0
    for _ in range(15):
        x += 4 * luck.choice((-70, -17, -5, 0, 5, 16, 70))
        y += 4 * luck.choice((-17, -9, 0, 9, 16))
        assert picture(panned.paint_sharp, 4, x, y, ratio) == picture(chequers, 4, x, y, ratio)


def test_zooming_out_draws_nothing_and_leaves_nothing_bare(ground):
    middle_row(ground.paint_sharp, 10, 150)
    list(ground.overview_steps(QRectF(-20, -20, 40, 40)))
    ground.areas.clear()
    row = middle_row(ground.paint_stretched, 2.7, 150)
    assert row[:148] + row[152:] == ["#ff0000"] * 148 + ["#0000ff"] * 148
    assert ground.areas == []


@pytest.mark.parametrize("zoom", [10, 9, 3])
def test_a_change_shows_at_every_zoom_and_only_it_is_drawn_again(ground, zoom):
    middle_row(ground.paint_sharp, 10, 150)
    list(ground.overview_steps(QRectF(-20, -20, 40, 40)))
    ground.areas.clear()
    ground.right = QColor("lime")
    ground.note_change(QRectF(4, -2, 4, 4))
    row = middle_row(ground.paint_sharp if zoom == 10 else ground.paint_stretched, zoom, 150)
    assert [row[150 + x * zoom] for x in (2, 6, 10)] == ["#0000ff", "#00ff00", "#0000ff"]
    assert all(area.width() < 6 for area in ground.areas)


@pytest.mark.parametrize("theme", LOOKS)
def test_the_ground_that_a_zoom_lays_bare_has_the_tone_and_grain_of_the_rest(theme):
    def tone_and_grain(zoom, origin):
        image = picture(cache.paint_stretched, zoom, origin)
        greens = [image.pixelColor(x, y).green() for x in range(0, 300, 7) for y in range(0, 100, 3)]
        return statistics.mean(greens), statistics.pstdev(greens)

    cache = GroundCache(lambda painter, area: paint_ground(painter, area, LOOKS[theme]))
    picture(cache.paint_sharp, 20, 150)
    list(cache.overview_steps(QRectF(-40, -30, 80, 60)))
    tone, grain = tone_and_grain(19, 150)
    for origin in (-900, -9000):  # in the overview, and beyond it
        other_tone, other_grain = tone_and_grain(19, origin)
        assert other_tone == pytest.approx(tone, abs=5 if theme == "floor" else 1.5)  # boards differ
        assert other_grain > grain / 2
