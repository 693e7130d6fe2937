"""A plain likeness of the start and finish lines, the grid and the pit."""

import math
from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import around, faded, letter, polygon, posed, stroke
from app.art.track import LINE, chequered_line, start_line
from core.plane import Pose, Vec
from core.track.circuit import Circuit
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.finish_line import FinishLine, square_finish_line

_REACH = 3.0  # of the chequers and the grid's marks, from their middles
_UNMOVED = 0.02


def pit_corners(circuit: Circuit) -> list[Vec]:
    """The pit's outline: along the centre line from the start line back, then forward along the far side."""
    if (pit := circuit.pit) is None or not (centre_line := drawn_line(circuit)).closed:
        return []
    side = 1 if pit.side == "left" else -1
    spots = [centre_line.section_at(circuit.start - pit.length * step / 12 - 1e-6) for step in range(13)]
    return [*(spot.pose.at for spot in spots), *(s.beside(side * (s.width / 2 + pit.width)) for s in spots[::-1])]


def _same_places(before: Sequence[Vec], after: Sequence[Vec]) -> bool:
    return len(before) == len(after) and all(math.dist(*pair) <= _UNMOVED for pair in zip(before, after, strict=True))


class StartMarks:
    """Where they lie on one circuit. A road that is still open has none."""

    def __init__(self, circuit: Circuit, grid: Sequence[Vec] = (), finish: FinishLine | None = None) -> None:
        """`grid` and `finish` are an analysis's. Without `finish`, the line is square to the road."""
        self._circuit = circuit
        self._line = line = drawn_line(circuit)
        self._grid = grid
        self._finish = finish
        alongs = [circuit.start, line.length - circuit.finish] if circuit.stage else [circuit.start] * line.closed
        self._square_lines = [square_finish_line(line, along) for along in alongs if line.length]

    def carried_to(self, circuit: Circuit, changed_road: QRectF) -> "StartMarks":
        """The marks after an edit, which changed the road only in this area. These very ones, if it left them alone."""
        marks = StartMarks(circuit, self._grid)
        if _same_places(self._square_ends[-2:], marks._square_ends[-2:]):
            marks._finish = self._finish  # only an analysis can slant it in a sharp corner
        lines_stay = self._circuit.pit == circuit.pit and _same_places(self._square_ends, marks._square_ends)
        if lines_stay and (not changed_road.intersects(self.bounds) or _same_places(self._places, marks._places)):
            return self
        return marks

    @cached_property
    def _square_ends(self) -> list[Vec]:
        return [end for line in self._square_lines for end in line.ends]

    @cached_property
    def pit(self) -> list[Vec]:
        return pit_corners(self._circuit) if self._square_lines else []

    @cached_property
    def _boxes(self) -> list[Pose]:
        spots = [(self._line.section_at(self._circuit.start + box.x), box.y) for box in self._grid]
        return [Pose(spot.beside(offset), spot.pose.heading) for spot, offset in spots]

    @cached_property
    def _places(self) -> list[Vec]:
        if not self._square_lines:
            return []
        slanted = self._finish.ends if self._finish else []
        return [*self._square_ends, *slanted, *(box.at for box in self._boxes), *self.pit]

    @cached_property
    def bounds(self) -> QRectF:
        return around(self._places, _REACH) if self._places else QRectF()

    def paint(self, painter: QPainter) -> None:
        """Paints the lines and the grid. The pit is painted with the road."""
        start = start_line(self._square_lines[0]) if self._circuit.stage else []
        for path, color in (*start, *chequered_line(self._finish or self._square_lines[-1])):
            painter.fillPath(path, color)
        for place, box in enumerate(self._boxes, 1):
            with posed(painter, box):
                stroke(painter, faded(LINE, 0.75), 0.08)
                painter.drawPolyline(polygon([(0.4, 0.75), (1.4, 0.75), (1.4, -0.75), (0.4, -0.75)]))
                painter.rotate(-90)
                letter(painter, str(place), (0, 0), 0.6, faded(LINE, 0.45))
