"""The ruler's hinges on the table: which one is under the pointer, and the arrows that bend the chosen one."""

import math

from PySide6.QtGui import QPainter

from app.art.shapes import qpoint, stroke
from app.art.signs import LIGHT, paint_handle, pixel
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.table.view.table_view import TableView
from core.burning_rubber.constants import MAX_CLICKS
from core.plane import Vec

_HANDLE_OFFSET = 28  # pixels from a hinge to its arrows
_HANDLE_REACH = 14  # pixels within which a click takes an arrow
_HINGE_REACH = 9  # and a hinge


class HingeHandles:
    def __init__(self, editor: RulerEditor, view: TableView) -> None:
        self._editor = editor
        self._view = view
        self.hovered: int | None = None

    def _arrows(self) -> dict[int, Vec]:
        if not (hinge := self._editor.hinge):
            return {}
        before, at = (pose.at for pose in self._editor.hinges()[hinge - 1 : hinge + 1])
        return {way: at + (at - before).left * (way * _HANDLE_OFFSET / self._view.zoom) for way in (1, -1)}

    def arrow_at(self, point: Vec) -> int:
        """1 for the arrow that bends left, -1 for right, and 0 for neither."""
        near = _HANDLE_REACH / self._view.zoom
        return next((way for way, at in self._arrows().items() if math.dist(at, point) <= near), 0)

    def hinge_at(self, point: Vec) -> int | None:
        if self._editor.locked:
            return None
        distances = {index: math.dist(pose.at, point) for index, pose in enumerate(self._editor.hinges()) if index}
        near = [hinge for hinge, far in distances.items() if far <= max(0.3, _HINGE_REACH / self._view.zoom)]
        return min(near, key=lambda hinge: distances[hinge], default=None)

    def paint(self, painter: QPainter) -> None:
        editor = self._editor
        for hinge in filter(None, {self.hovered, editor.hinge}):
            middle = editor.hinges()[hinge].at
            stroke(painter, LIGHT, 2 * pixel(painter))
            painter.drawEllipse(qpoint(middle), *[max(0.3, 8 * pixel(painter))] * 2)
            for way, at in self._arrows().items() if hinge == editor.hinge else ():
                paint_handle(painter, at, at - middle, live=editor.clicks(hinge) * way < MAX_CLICKS)
