"""The plain road of a drag covers the true one: no holes in a hairpin, and nothing beyond its edges."""

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.art.themes.looks import LAWN
from app.editor.painting.draft_road import paint_road
from app.editor.painting.draft_start import StartMarks
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.centre_line import drawn_line

ZOOM = 8
SIDE = 400
SHAPES = {
    "a hairpin": [(-20, 10), (25, 20), (27, 21), (25, 22), (10, 24)],
    "a knot": [(10, 10), (30, 30), (31, 28), (29, 29), (32, 31), (10, 35), (35, 10)],
    "out of view and back": [(10, 10), (200, 10), (200, 30), (20, 30), (20, -90)],
    "there and back": [(10, 25), (40, 25), (10, 25)],
    "a point": [(25, 25)],
}


@pytest.mark.parametrize("smooth", [True, False])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_plain_road_lies_where_the_road_does(qapp, shape, smooth):
    circuit = Circuit("", tuple(RoadPoint(x, y, 8) for x, y in SHAPES[shape]), smooth=smooth, closed=False)
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.scale(ZOOM, ZOOM)
        paint_road(painter, QRectF(0, 0, SIDE / ZOOM, SIDE / ZOOM), circuit, StartMarks(circuit))
    asphalt = np.frombuffer(image.constBits(), np.uint32) == QColor(LAWN.road).rgb()
    rows = drawn_line(circuit).rows[:, :2]
    middle = shapely.LineString([rows[0], *rows])
    y, x = (np.divmod(np.arange(SIDE * SIDE), SIDE) + np.array(0.5)) / ZOOM
    inside, near = (shapely.intersects_xy(middle.buffer(4 + pixels / ZOOM), x, y) for pixels in (-1.5, 1))
    assert inside.any() and asphalt[inside].all() and not asphalt[~near].any()
