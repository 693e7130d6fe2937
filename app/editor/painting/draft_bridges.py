"""A plain likeness of the bridges, for whatever has changed since the last analysis."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.art.bridges import PARAPET_WIDTH
from app.art.shapes import around, pen, polygon
from app.art.themes.looks import LOOKS
from core.track.circuit import Circuit
from core.track.editing.branches import drawn_lines
from core.track.editing.reshaping import Overpass
from core.track.geometry.levels import RAMP

_FLATTEST = 0.25  # the sine of a crossing's angle, below which its deck is drawn no longer
_STEPS = 4  # from a deck's middle to each end


def paint_decks(painter: QPainter, area: QRectF, circuit: Circuit, overpasses: Iterable[Overpass]) -> None:
    """Each is the upper road from ramp to ramp, between its parapets."""
    look = LOOKS[circuit.theme]
    for (branch, over), (_, under) in overpasses:
        angle = math.radians(over.pose.heading - under.pose.heading)
        reach = under.width / 2 / max(abs(math.sin(angle)), _FLATTEST) + RAMP
        if around([over.pose.at], reach + over.width).intersects(area):
            line = drawn_lines(circuit)[branch]
            middle = polygon(line.pose(over.along + reach * step / _STEPS).at for step in range(-_STEPS, _STEPS + 1))
            for color, width in ((look.parapet, over.width + 2 * PARAPET_WIDTH), (look.deck, over.width)):
                flat_ended = pen(color, width)
                flat_ended.setCapStyle(Qt.PenCapStyle.FlatCap)
                painter.setPen(flat_ended)
                painter.drawPolyline(middle)
