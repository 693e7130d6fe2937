import random

import shapely
from PySide6.QtCore import QPointF, QRectF

from app.art.long_path import LongPath
from core.plane import toward


def test_a_long_path_fills_the_same_within_an_area_with_far_fewer_corners():
    road = shapely.LinearRing([toward(3.6 * n) * (300 + 40 * (n % 2)) for n in range(100)]).buffer(5)
    path = LongPath(road)
    luck = random.Random(1)
    for _ in range(40):
        side = luck.choice((3, 31, 60))
        area = QRectF(*toward(luck.uniform(0, 360)) * luck.choice((0, 300, 320)), side, side)
        near = path.within(area)
        assert near.elementCount() < shapely.get_num_coordinates(road) / 3
        for _ in range(20):
            spot = area.topLeft() + QPointF(luck.random(), luck.random()) * side
            assert near.contains(spot) == shapely.contains_xy(road, spot.x(), spot.y())
