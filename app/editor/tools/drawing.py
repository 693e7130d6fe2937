"""Two ways to draw the road: freehand, and point by point."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import faded, polygon, stroke
from app.art.signs import DARK, LIGHT, paint_chip
from app.art.track import ASPHALT
from app.editor.canvas import overlays
from app.editor.tools import grips
from app.editor.tools.base import Pointer, Tool
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import road
from core.track.editing.course import course_of
from core.track.editing.limits import Refused
from core.track.editing.selection import NOTHING, of_points


class SketchTool(Tool):
    _stroke: tuple[Vec, ...] = ()

    def hint(self) -> str:
        if self._stroke:
            return "Come round to where you began, and let go. Escape cancels."
        replaces = " It replaces this road, and Undo brings that back." * bool(self.desk.circuit.points)
        return f"Hold the button down and draw a loop, in the direction of the race.{replaces}"

    def press(self, pointer: Pointer) -> None:
        self._stroke = (pointer.at,)

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._stroke and not pointer.near(self._stroke[-1], 2):
            self._stroke += (pointer.at,)

    def release(self, pointer: Pointer) -> None:
        desk = self.desk
        drawn = self._stroke
        self._stroke = ()
        anew = bool(desk.circuit.points)
        if drawn and desk.edit("Sketch a loop", lambda: road.with_sketch(desk.circuit, drawn, desk.width), anew=anew):
            desk.select(NOTHING)
            desk.tool_wanted.emit("select")

    def cancel(self) -> bool:
        drawn = self._stroke
        self._stroke = ()
        return bool(drawn)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self._stroke:
            stroke(painter, faded(ASPHALT, 0.55 if self.desk.underlay else 0.9), self.desk.width)
            painter.drawPolyline(polygon(self._stroke))
            overlays.paint_line(painter, list(self._stroke), LIGHT)
            overlays.paint_knob(painter, self._stroke[0], "flag")
        elif not self.desk.circuit.points and not self.desk.underlay:
            overlays.paint_invitation(painter, shown)


class PointsTool(Tool):
    def hint(self) -> str:
        if self.desk.course.closed:
            return "Click to add a point to the nearest stretch."
        if self._closes():
            return "Click to close the loop."
        ending = " Click the first point, or press Enter, to close the loop." * (len(self.desk.course.handles) > 2)
        return f"Click out the road, point by point. Shift+click makes a sharp corner.{ending}"

    def shows_findings(self) -> bool:
        return self.desk.course.closed

    def _closes(self) -> bool:
        handles = self.desk.course.handles
        return len(handles) > 2 and self.pointer is not None and self.pointer.near(handles[0].at, 14)

    def _longer(self, pointer: Pointer) -> Circuit:
        desk = self.desk
        if desk.course.closed:
            return road.inserted(desk.circuit, desk.course.nearest(pointer.at).along, pointer.snapped)[0]
        return road.appended(desk.circuit, pointer.snapped, desk.width, sharp=pointer.shift)

    def press(self, pointer: Pointer) -> None:
        desk = self.desk
        course = self.desk.course
        if not course.closed and self._closes():
            self.finish()
        elif (index := grips.handle_under(course, pointer._replace(at=pointer.snapped))) is not None:
            desk.select(of_points(index))
        elif course.closed:
            grips.add_point(desk, course.nearest(pointer.at), pointer.snapped)
        else:
            desk.edit("Add a point", lambda: self._longer(pointer))

    def double_click(self, pointer: Pointer) -> None:
        if len(self.desk.course.handles) > 2:
            self.finish()

    def finish(self) -> None:
        if not self.desk.course.closed and self.desk.edit("Close the loop", lambda: road.joined(self.desk.circuit)):
            self.desk.tool_wanted.emit("select")

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        course = self.desk.course
        if not course.closed and len(course.handles) > 2:
            overlays.paint_knob(painter, course.handles[0].at, "flag", hot=self._closes())
        if self.pointer is None:
            return
        if not course.closed and self._closes():
            overlays.paint_line(painter, [course.handles[-1].at, course.handles[0].at], overlays.CHOSEN, 3, 3)
            paint_chip(painter, "Close the loop", course.handles[0].at, DARK, Vec(14, 18))
            return
        try:
            ghost = course_of(self._longer(self.pointer))
        except Refused:
            return
        overlays.paint_line(painter, [Vec(x, y) for x, y, _ in ghost.rows.tolist()], overlays.CHOSEN, 3, 3)
        overlays.paint_dots(painter, [self.pointer.snapped], overlays.CHOSEN, 5.5, square=self.pointer.shift)
