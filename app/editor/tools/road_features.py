"""Tools that work at a place along the road: its width, the start and finish lines, and the pit."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.editor.painting import overlays
from app.editor.painting.draft_start import pit_corners
from app.editor.tools import drag_targets, start_targets
from app.editor.tools.base import Cursor, DragTarget, DragTool, Pointer, Tool
from core.plane import Vec
from core.track.circuit import Circuit, Pit
from core.track.editing import road, stages
from core.track.editing.branches import road_at
from core.track.editing.limits import Refused
from core.track.geometry.centre_line import CrossSection, drawn_line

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
        if (place := road_at(circuit, pointer.at, 30 * pointer.pixel_size)) is None:
            return None
        self._branch, section = place
        centre_line = self.state.lines[self._branch]
        index = min(section.span, section.span + 1, key=lambda n: abs(centre_line.handle_alongs[n] - section.along))
        self._along = centre_line.handle_alongs[index]
        if abs(self._along - section.along) > _SAME_PLACE:
            try:
                (circuit, index) = road.inserted(circuit, section.along, branch=self._branch)
                self._along = section.along
            except Refused:
                return None
        else:
            index = index % len(centre_line.handles) if centre_line.closed else min(index, len(centre_line.handles) - 1)
        return drag_targets.widening(circuit, self._branch, index, pointer, 1 if section.offset >= 0 else -1)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.target and self.pointer:
            _paint_across(painter, section := self.state.lines[self._branch].section_at(self._along))
            if not self.dragged:
                paint_chip(painter, f"{section.width:.3g} wide", self.pointer.at, DARK, Vec(14, 18))
        super().paint(painter, shown)


class StartTool(DragTool):
    _icon = "flag"

    def hint(self) -> str:
        text = "Click or drag to put the start line on the road. The grid needs a straight behind it."
        return text if self.state.has_road else _NO_LOOP

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        if not self.state.has_road:
            return None
        there = road.with_start(self.state.circuit, self.state.centre_line.section_near(pointer.at).along)
        return start_targets.sliding_start(there)._replace(cursor=Cursor.PointingHandCursor)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self.drag_to(pointer)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.target and self.pointer and not self.dragged:
            _paint_across(painter, section := self.state.centre_line.section_near(self.pointer.at))
            overlays.paint_knob(painter, section.pose.at, self._icon, highlighted=True)


class FinishTool(StartTool):
    """On a loop, it first cuts the road open into a stage."""

    _icon = "track-finish"

    def hint(self) -> str:
        if self.state.circuit.stage and self.state.has_road:
            return "Click or drag to put the finish line on the road. Leave room to stop beyond it."
        text = "Click where the race should end. The loop becomes a stage, which is raced once and has no pit."
        return text if self.state.has_road else _NO_LOOP

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        if not self.state.has_road:
            return None
        try:
            stage = stages.as_stage(self.state.circuit)
        except Refused:
            return None
        line = drawn_line(stage)
        there = stages.with_finish_at(stage, line.length - line.section_near(pointer.at).along)
        return start_targets.sliding_finish(there)._replace(cursor=Cursor.PointingHandCursor)


class PitTool(Tool):
    def hint(self) -> str:
        if self.state.circuit.stage:
            return "A stage has no pit, since no car comes back to its start."
        text = "Click left or right of the road: the pit goes on that side, behind the start line."
        return text if self.state.centre_line.closed else _NO_LOOP

    def cursor(self) -> Cursor:
        return Cursor.PointingHandCursor

    def _with_pit(self, pointer: Pointer) -> Circuit:
        if not self.state.has_road:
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
            corners = pit_corners(self._with_pit(self.pointer))
            overlays.paint_line(painter, corners, overlays.SELECTED, 3, 3, closed=True)
            paint_chip(painter, "Pit", corners[3 * len(corners) // 4], overlays.SELECTED)
