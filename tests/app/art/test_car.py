from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from app.art.car import WHOLE, Wear
from app.art.pictures import car_picture
from core.car.building import new_part
from core.car.catalogue import catalogue
from core.car.design import CarDesign
from core.documents import open_document
from tests.core.car.cars import RELEASED, car, part

SIZE = QSize(220, 110)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].astype(int)


def drawn(design, wear=WHOLE):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(0x555555)
    with QPainter(image) as painter:
        painter.drawPixmap(0, 0, car_picture(design, SIZE, wear))
    return pixels(image)


def test_a_car_of_format_1_looks_as_the_release_drew_it(qapp):
    design = open_document(RELEASED / "mudlark.yaml").content
    wears = [WHOLE, Wear((0, 1), 2, 3, 1), Wear((), 0, 2, 1, upside_down=True), Wear(burnt=True)]
    then = pixels(QImage(str(Path(__file__).with_name("released-mudlark.png"))))
    now = np.hstack([drawn(design, wear) for wear in wears])
    assert (abs(now - then) > 24).mean() < 0.001  # edges may be smoothed differently by another Qt


def test_a_higher_part_casts_more_shadow(qapp):
    light = [drawn(car(part("plate-2x2", 4, 1, level=level))).sum() for level in range(4)]
    assert light[0] > light[1] > light[2] > light[3]


def test_decoration_falls_with_its_base_and_a_gun_settles(qapp):
    engine = part("cylinders", 3, 1)
    lost = Wear((0,))
    assert (drawn(car(engine, part("beacon", 4, 1, level=1)), lost) == drawn(car(engine), lost)).all()
    on_top, on_chassis = (drawn(car(engine, part("gun", 3, 1, level=level)), lost) for level in (1, 0))
    assert (on_top == on_chassis).all() and (on_top != drawn(car(engine), lost)).any()


def test_lettering_is_never_in_mirror_writing(qapp):
    plain, mirrored = (drawn(car(part("lettering", 3, 1, color="#ffffff", mirrored=each))) for each in (False, True))
    assert abs(plain - mirrored).max() <= 8 < abs(plain - drawn(car())).max()


@pytest.mark.parametrize("cut", [(), ((9, 0),)])
def test_every_part_of_the_catalogue_shows(qapp, cut):
    bare = CarDesign("Bare", chassis=(10, 6), cut=cut)
    empty = drawn(bare)
    for name in catalogue():
        assert (drawn(replace(bare, parts=(replace(new_part(name, "#00ff00"), level=len(cut)),))) != empty).any(), name
