"""A plain likeness of the roads, for drafts and for whatever has changed since the last analysis."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from app.art.shapes import around, fill, pen, polygon, polygon_of
from app.art.signs import pixel
from app.art.themes.looks import LOOKS
from app.editor.painting.draft_start import StartMarks
from core.track.circuit import Circuit
from core.track.editing.branches import drawn_lines
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.samples import Floats

_EDGE_REACH = 2.0  # of the widest pavement or snowbank
_FLAW = 0.25  # pixels by which an outline may cut across a bend


def paint_road(painter: QPainter, area: QRectF, circuit: Circuit, marks: StartMarks) -> None:
    look = LOOKS[circuit.theme]
    edge = look.verge or look.bands[-1]
    start_shows = marks.bounds.intersects(area)
    ribbons = _Ribbons([line.rows for line in drawn_lines(circuit) if len(line.rows)], area, pixel(painter))
    for color, floor, reach in ((edge.color, edge.color, edge.reach), (look.road, look.pit, 0.0)):
        if start_shows and marks.pit:
            fill(painter, floor)
            if reach:
                painter.setPen(pen(color, 2 * reach))
            painter.drawPolygon(polygon(marks.pit))
        ribbons.paint(painter, color, reach)
    if start_shows:
        marks.paint(painter)


class _Ribbons:
    """The stretches of some lines that reach into an area, as outlines: a wide pen is many times slower.

    An outline is traced by the ends of a bar that slides along the line, and swings round in steps at each turn.
    Places are complex numbers here.
    """

    def __init__(self, lines: Sequence[Floats], area: QRectF, pixel_size: float) -> None:
        """Each line is rows of x, y and width."""
        self._pixel_size = pixel_size
        x, y, widths = np.concatenate([np.empty((0, 3)), *lines]).T
        reach = widths.max(initial=0) / 2 + _EDGE_REACH
        near = area.adjusted(-reach, -reach, reach, reach)
        ends = (line[end].tolist() for line in lines for end in (0, -1))
        self._ends = [(QPointF(*at), width) for *at, width in ends if near.contains(*at)]

        beyond = np.array([x < near.left(), x > near.right(), y < near.top(), y > near.bottom()])
        seen = np.zeros(len(x) + 1, dtype=bool)  # for each row, whether the segment that leads to it is
        seen[1:-1] = ~(beyond[:, :-1] & beyond[:, 1:]).any(axis=0)
        seen[list(accumulate(map(len, lines)))] = False  # from one line to the next
        rows = np.flatnonzero(seen[:-1] | seen[1:])
        places = x + 1j * y
        steps = places[1:] - places[:-1]
        arriving = steps[rows - seen[rows]]  # a stretch's first and last rows have one segment for both
        turns = np.angle(steps[rows - ~seen[rows + 1]] / arriving)

        swing = math.sqrt(8 * _FLAW * pixel_size / reach)
        counts = (np.abs(turns) // swing).astype(int) + 1  # of the bar's positions at each row
        firsts = counts.cumsum() - counts
        owners = np.repeat(np.arange(len(rows)), counts)
        shares = (np.arange(len(owners)) - firsts[owners] + 0.5) / counts[owners]
        self._middles = places[rows[owners]]
        self._widths = widths[rows[owners]]
        self._lefts = 1j * np.exp(1j * (np.angle(arriving)[owners] + turns[owners] * shares))
        self._cuts = [*firsts[~seen[rows]].tolist(), len(owners)]

    def paint(self, painter: QPainter, color: str, reach: float) -> None:
        """Paints the roads, and as far as `reach` beyond their edges."""
        reach -= self._pixel_size / 2  # which the hairline adds
        aside = self._lefts * np.maximum(self._widths / 2 + reach, 0)
        left = self._middles + aside
        right = self._middles - aside
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)  # so all must go round the same way as a disc
        for first, last in pairwise(self._cuts):
            outline = np.concatenate([right[first:last], left[first:last][::-1], right[first : first + 1]])
            path.addPolygon(polygon_of(outline.view(float).reshape(-1, 2)))
        for middle, width in self._ends:
            radius = max(width / 2 + reach, 0)
            path.addEllipse(middle, radius, radius)
        # A jagged fill with a smooth hairline round it looks like a smooth fill, and is four times as fast.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(path, QColor(color))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(path, QPen(QColor(color), 0))


def changed_road(old: CentreLine | None, new: CentreLine | None) -> QRectF:
    """Round all that differs between two lines. None is a road that is not there."""
    if old is new:
        return QRectF()
    rows = np.concatenate([line.rows_unlike(other) for line, other in ((old, new), (new, old)) if line is not None])
    if not len(rows):
        return QRectF()
    *corner, widest = rows.max(axis=0).tolist()
    return around([rows.min(axis=0).tolist(), corner], widest / 2 + _EDGE_REACH)
