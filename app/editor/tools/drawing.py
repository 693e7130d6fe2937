"""Two ways to draw the road: freehand, and point by point."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import faded, polygon, stroke
from app.art.signs import DARK, LIGHT, paint_chip
from app.art.track import ASPHALT
from app.editor.painting import overlays
from app.editor.tools import drag_targets
from app.editor.tools.base import Pointer, Tool
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import road, strokes
from core.track.editing.limits import Refused
from core.track.editing.selection import NOTHING, of_points
from core.track.geometry.centre_line import drawn_line


class SketchTool(Tool):
    _stroke: tuple[Vec, ...] = ()

    def hint(self) -> str:
        if self._stroke:
            return "Come round to where you began, and let go. Escape cancels."
        replaces = " It replaces this road, and Undo brings that back." * bool(self.state.circuit.points)
        return f"Hold the button down and draw a loop, in the direction of the race.{replaces}"

    def press(self, pointer: Pointer) -> None:
        self._stroke = (pointer.at,)

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._stroke and not pointer.near(self._stroke[-1], 2):
            self._stroke += (pointer.at,)

    def release(self, pointer: Pointer) -> None:
        state = self.state
        drawn = self._stroke
        self._stroke = ()
        anew = bool(state.circuit.points)
        if drawn and state.edit(
            "Sketch a loop", lambda: strokes.with_stroke(state.circuit, drawn, state.width)[0], anew=anew
        ):
            state.select(NOTHING)
            state.tool_wanted.emit("select")

    def cancel(self) -> bool:
        drawn = self._stroke
        self._stroke = ()
        return bool(drawn)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self._stroke:
            stroke(painter, faded(ASPHALT, 0.55 if self.state.underlay else 0.9), self.state.width)
            painter.drawPolyline(polygon(self._stroke))
            overlays.paint_line(painter, list(self._stroke), LIGHT)
            overlays.paint_knob(painter, self._stroke[0], "flag")
        elif not self.state.circuit.points and not self.state.underlay:
            overlays.paint_empty_hint(painter, shown)


class PointsTool(Tool):
    def hint(self) -> str:
        if self.state.centre_line.closed:
            return "Click to add a point to the nearest stretch."
        if self._closes():
            return "Click to close the loop."
        ending = " Click the first point, or press Enter, to close the loop." * (
            len(self.state.centre_line.handles) > 2
        )
        return f"Click out the road, point by point. Shift+click makes a sharp corner.{ending}"

    def shows_findings(self) -> bool:
        return self.state.centre_line.closed

    def _closes(self) -> bool:
        handles = self.state.centre_line.handles
        return len(handles) > 2 and self.pointer is not None and self.pointer.near(handles[0].at, 14)

    def _longer(self, pointer: Pointer) -> Circuit:
        state = self.state
        if state.centre_line.closed:
            return road.inserted(state.circuit, state.centre_line.section_near(pointer.at).along, pointer.snapped)[0]
        return road.appended(state.circuit, pointer.snapped, state.width, sharp=pointer.shift)

    def press(self, pointer: Pointer) -> None:
        state = self.state
        centre_line = self.state.centre_line
        if not centre_line.closed and self._closes():
            self.finish()
        elif (index := drag_targets.handle_under(centre_line, pointer._replace(at=pointer.snapped))) is not None:
            state.select(of_points(index))
        elif centre_line.closed:
            drag_targets.add_point(state, centre_line.section_near(pointer.at), pointer.snapped)
        else:
            state.edit("Add a point", lambda: self._longer(pointer))

    def double_click(self, pointer: Pointer) -> None:
        if len(self.state.centre_line.handles) > 2:
            self.finish()

    def finish(self) -> None:
        if not self.state.centre_line.closed and self.state.edit(
            "Close the loop", lambda: road.joined(self.state.circuit)
        ):
            self.state.tool_wanted.emit("select")

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        centre_line = self.state.centre_line
        if not centre_line.closed and len(centre_line.handles) > 2:
            overlays.paint_knob(painter, centre_line.handles[0].at, "flag", highlighted=self._closes())
        if self.pointer is None:
            return
        if not centre_line.closed and self._closes():
            overlays.paint_line(
                painter, [centre_line.handles[-1].at, centre_line.handles[0].at], overlays.SELECTED, 3, 3
            )
            paint_chip(painter, "Close the loop", centre_line.handles[0].at, DARK, Vec(14, 18))
            return
        try:
            ghost = drawn_line(self._longer(self.pointer))
        except Refused:
            return
        overlays.paint_line(painter, [Vec(x, y) for x, y, _ in ghost.rows.tolist()], overlays.SELECTED, 3, 3)
        overlays.paint_dots(painter, [self.pointer.snapped], overlays.SELECTED, 5.5, square=self.pointer.shift)
