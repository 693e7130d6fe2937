from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from app.art import dice


@pytest.mark.parametrize("sides", [6, 8])
def test_idle_rolled_dice_can_be_told_apart_with_no_colour_at_all(qapp, monkeypatch, sides):
    def drawn(color):
        image = QImage(56, 56, QImage.Format_RGB32)
        image.fill(Qt.black)
        with QPainter(image) as painter:
            painter.setOpacity(0.4)
            dice.paint_die(painter, QRectF(4, 4, 46, 46), color, sides, 4)
        return np.array(image.constBits(), int)[::4]

    monkeypatch.setattr(dice, "DIE_COLORS", dict.fromkeys(dice.DIE_COLORS, "#888888"))
    for one, other in combinations(map(drawn, ("yellow", "green", "red", "white")), 2):
        assert (np.abs(one - other) > 200).sum() > 15
