"""Tools that work at a place along the road: its width, the start line and the pit."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.editor.painting import draft_art, overlays
from app.editor.tools import drag_targets, start_targets
from app.editor.tools.base import Cursor, DragTarget, DragTool, Pointer, Tool
from core.plane import Vec
from core.track.circuit import Circuit, Pit
from core.track.editing import road
from core.track.editing.limits import Refused
from core.track.geometry.centre_line import CrossSection

_NO_LOOP = "There is no closed road yet: sketch a loop, or click one out."
_SAME_PLACE = 2.5  # units: so near a point, its own width is changed and no point is added


def _paint_across(painter: QPainter, section: CrossSection) -> None:
    ends = [section.beside(side * section.width / 2) for side in (1, -1)]
    overlays.paint_line(painter, ends, overlays.SELECTED)
    overlays.paint_dots(painter, ends, overlays.SELECTED, 5)


class WidthTool(DragTool):
    def hint(self) -> str:
        text = "Drag the road's edge in to make a bottleneck, or out to widen it."
        return text if self.state.centre_line.length else _NO_LOOP

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        circuit = self.state.circuit
        centre_line = self.state.centre_line
        if (
            not centre_line.length
            or abs((section := centre_line.section_near(pointer.at)).offset)
            > section.width / 2 + 30 * pointer.pixel_size
        ):
            return None
        index = min(section.span, section.span + 1, key=lambda n: abs(centre_line.handle_alongs[n] - section.along))
        self._along = centre_line.handle_alongs[index]
        if abs(self._along - section.along) > _SAME_PLACE:
            try:
                (circuit, index) = road.inserted(circuit, section.along)
                self._along = section.along
            except Refused:
                return None
        else:
            index %= len(centre_line.handles)
        return drag_targets.widening(circuit, index, pointer, 1 if section.offset >= 0 else -1)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.target and self.pointer:
            _paint_across(painter, section := self.state.centre_line.section_at(self._along))
            if not self.dragged:
                paint_chip(painter, f"{section.width:.3g} wide", self.pointer.at, DARK, Vec(14, 18))
        super().paint(painter, shown)


class StartTool(DragTool):
    def hint(self) -> str:
        text = "Click or drag to put the start line on the road. The grid needs a straight behind it."
        return text if self.state.centre_line.closed else _NO_LOOP

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        if not self.state.centre_line.closed:
            return None
        there = road.with_start(self.state.circuit, self.state.centre_line.section_near(pointer.at).along)
        return start_targets.sliding(there)._replace(cursor=Cursor.PointingHandCursor)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self.drag_to(pointer)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.target and self.pointer and not self.dragged:
            _paint_across(painter, section := self.state.centre_line.section_near(self.pointer.at))
            overlays.paint_knob(painter, section.pose.at, "flag", highlighted=True)


class PitTool(Tool):
    def hint(self) -> str:
        text = "Click left or right of the road: the pit goes on that side, behind the start line."
        return text if self.state.centre_line.closed else _NO_LOOP

    def cursor(self) -> Cursor:
        return Cursor.PointingHandCursor

    def _with_pit(self, pointer: Pointer) -> Circuit:
        if not self.state.centre_line.closed:
            raise Refused("a pit needs a closed road; sketch a loop first")
        left = self.state.centre_line.section_near(pointer.at).offset > 0
        return road.with_pit(
            self.state.circuit, replace(self.state.circuit.pit or Pit(), side="left" if left else "right")
        )

    def press(self, pointer: Pointer) -> None:
        if self.state.edit("Put in a pit", lambda: self._with_pit(pointer)):
            self.state.tool_wanted.emit("select")

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.pointer and self.state.centre_line.closed:
            corners = draft_art.pit_corners(self._with_pit(self.pointer))
            overlays.paint_line(painter, corners, overlays.SELECTED, 3, 3, closed=True)
            paint_chip(painter, "Pit", corners[3 * len(corners) // 4], overlays.SELECTED)
