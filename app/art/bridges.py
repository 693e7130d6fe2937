"""Bridges: a paler deck between brick parapets, which casts a shadow on the road beneath."""

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from app.art.shapes import SHADOW_FALL, faded, path_of, shade, tint
from app.art.themes.looks import Look
from core.track.geometry.levels import OVER, UNDER, Flyover

PARAPET_WIDTH = 0.6
_STUD_PITCH = 0.75
_DASH = 0.5
_SHADOW_STEPS = (3, 6, 9, 12)  # times as far as a brick's shadow falls
_SEE_THROUGH = 0.4  # the deck's opacity over a car that is under it


class BridgeArt:
    def __init__(self, flyover: Flyover, look: Look) -> None:
        self._look = look
        deck = flyover.decks[OVER]
        walls = deck.strip.buffer(PARAPET_WIDTH, quad_segs=4).difference(deck.strip) & flyover.around
        whole = walls | deck.area
        # The ramps' feet are on the ground, so only the span has a shadow.
        span = whole & flyover.crossing.buffer(2.5)
        self.outline = path_of(deck.area)
        self._span = path_of(deck.area & flyover.crossing.buffer(PARAPET_WIDTH))
        self._below = [
            (path_of(_shifted(span, step).difference(whole)), faded("#000000", 0.11)) for step in _SHADOW_STEPS
        ]
        self._below.append((path_of(walls.buffer(0.5, quad_segs=2) & span.buffer(0.5)), faded("#000000", 0.12)))
        # Paler by steps, as it rises.
        self._deck = [
            (path_of(deck.area & flyover.crossing.buffer(reach)), faded(look.deck, 0.5)) for reach in (4, 3, 2, 1)
        ]
        # The lower road's edges go on under the deck, where a car can still hit them.
        self._deck.append((_dashes(flyover.decks[UNDER].strip.boundary & deck.area), faded("#000000", 0.4)))
        middle = deck.strip.buffer(PARAPET_WIDTH / 2, quad_segs=4).boundary & flyover.around.buffer(-0.35)
        self._parapets = [
            (path_of(walls.buffer(0.07, quad_segs=2)), shade(look.parapet, 0.45)),
            (path_of(walls), QColor(look.parapet)),
            (_studs(middle), tint(look.parapet, 0.25)),
        ]
        self.bounds: QRectF = path_of(whole).boundingRect().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter) -> None:
        """Paints the bridge over the roads, hiding the lower road's markings."""
        for path, paint in (*self._below, (self.outline, QColor(self._look.road)), *self._deck, *self._parapets):
            painter.fillPath(path, paint)

    def paint_veil(self, painter: QPainter) -> None:
        """Paints it faintly again, over what is beneath it, which then shows through."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(self._span, faded(self._look.deck, _SEE_THROUGH))
        painter.setOpacity(0.75)
        self.paint_parapets(painter)
        painter.restore()

    def paint_parapets(self, painter: QPainter) -> None:
        for path, paint in self._parapets:
            painter.fillPath(path, paint)


def _shifted(area: BaseGeometry, steps: int) -> BaseGeometry:
    return shapely.transform(area, lambda points: points + SHADOW_FALL * steps)


def _dashes(lines: BaseGeometry) -> QPainterPath:
    dashes = [
        substring(line, step * _DASH, (step + 1) * _DASH)
        for line in shapely.get_parts(shapely.line_merge(lines))
        for step in range(1, int(line.length / _DASH), 2)
    ]
    return path_of(shapely.GeometryCollection(dashes).buffer(0.07, cap_style="flat"))


def _studs(lines: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for line in shapely.get_parts(shapely.line_merge(lines)):
        count = max(1, round(line.length / _STUD_PITCH))
        spots = shapely.line_interpolate_point(line, [step / count for step in range(count + 1)], normalized=True)
        for x, y in shapely.get_coordinates(spots).tolist():
            path.addEllipse(QRectF(x - 0.17, y - 0.17, 0.34, 0.34))
    return path
