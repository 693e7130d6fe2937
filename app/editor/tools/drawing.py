"""Two ways to draw the road: freehand, and point by point."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import faded, polygon, stroke
from app.art.signs import DARK, LIGHT, paint_chip
from app.art.themes.looks import LAWN
from app.editor.painting import overlays
from app.editor.tools import drag_targets
from app.editor.tools.base import Pointer, Tool
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import road, strokes
from core.track.editing.branches import NEAR_ROAD, RoadPlace, drawn_lines, road_at
from core.track.editing.limits import Refused
from core.track.editing.sketch import stroke_length
from core.track.geometry.route import MAIN


def paint_stroke(painter: QPainter, points: Sequence[Vec], width: float) -> None:
    """A road that is being drawn."""
    stroke(painter, faded(LAWN.road, 0.8), width)
    painter.drawPolyline(polygon(points))
    overlays.paint_line(painter, list(points), LIGHT)


class SketchTool(Tool):
    _stroke: tuple[Vec, ...] = ()

    def hint(self) -> str:
        stage = self.state.circuit.stage
        if self._stroke and self._redraws():
            return "Let go on the road, to redraw the stretch between. Escape cancels."
        if self._stroke:
            return (
                f"{'Draw on to the finish' if stage else 'Come round to where you began'}, and let go. Escape cancels."
            )
        if self.state.has_road:
            other = "On from the road, for a new end." if stage else "A whole new loop replaces the road."
            return f"Draw from the road back to the road, to redraw that stretch. {other}"
        return f"Hold the button down and draw {'the road' if stage else 'a loop'}, in the direction of the race."

    def _redraws(self) -> bool:
        return self.state.has_road and road_at(self.state.circuit, self._stroke[0], NEAR_ROAD) is not None

    def race_distance(self) -> float:
        if not self._stroke or self._redraws():
            return super().race_distance()
        return stroke_length(self._stroke) * self.state.circuit.laps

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
        if not drawn:
            return
        try:
            circuit, whole = strokes.with_stroke(state.circuit, drawn, state.width)
        except Refused as refusal:
            state.refused.emit(str(refusal))
            return
        text = "Sketch the road" if whole else "Redraw a stretch"
        if state.edit(text, lambda: circuit, anew=whole and bool(state.circuit.points)) and whole:
            state.tool_wanted.emit("select")

    def cancel(self) -> bool:
        drawn = self._stroke
        self._stroke = ()
        return bool(drawn)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self._stroke:
            paint_stroke(painter, self._stroke, self.state.width)
            overlays.paint_knob(painter, self._stroke[0], "pencil" if self._redraws() else "flag")
        elif not (self.state.circuit.points or self.state.circuit.stage or self.state.underlay):
            overlays.paint_empty_hint(painter, shown, self.state.circuit.theme)


class PointsTool(Tool):
    def hint(self) -> str:
        if self.state.centre_line.closed:
            return "Click to add a point to the nearest stretch."
        if self.state.circuit.stage:
            return "Click to lengthen the stage, or on its road to add a point. Shift+click makes a sharp corner."
        if self._closes():
            return "Click to close the loop."
        ending = " Click the first point, or press Enter, to close the loop." * self._may_close()
        return f"Click out the road, point by point. Shift+click makes a sharp corner.{ending}"

    def shows_findings(self) -> bool:
        return self.state.circuit.closed

    def _may_close(self) -> bool:
        return not (self.state.circuit.closed or self.state.circuit.stage) and len(self.state.centre_line.handles) > 2

    def _closes(self) -> bool:
        handles = self.state.centre_line.handles
        return self._may_close() and self.pointer is not None and self.pointer.near(handles[0].at, 14)

    def _stretch(self, pointer: Pointer) -> RoadPlace | None:
        """Where a click adds a point between two others. With None, it adds one to the end of the road."""
        state = self.state
        if not state.has_road:
            return None
        place = road_at(state.circuit, pointer.at)
        if state.circuit.stage:
            return place if place and place.section.along < state.lines[place.branch].length else None
        return place or RoadPlace(MAIN, state.centre_line.section_near(pointer.at))

    def _longer(self, pointer: Pointer) -> Circuit:
        state = self.state
        if place := self._stretch(pointer):
            return road.inserted(state.circuit, place.section.along, pointer.snapped, place.branch)[0]
        return road.appended(state.circuit, pointer.snapped, state.width, sharp=pointer.shift)

    def press(self, pointer: Pointer) -> None:
        state = self.state
        if self._closes():
            self.finish()
        elif point := drag_targets.point(state, pointer._replace(at=pointer.snapped)):
            state.select(point.part)
        elif place := self._stretch(pointer):
            drag_targets.add_point(state, place, pointer.snapped)
        else:
            state.edit("Add a point", lambda: self._longer(pointer))

    def double_click(self, pointer: Pointer) -> None:
        if self._may_close() or self.state.circuit.stage:
            self.finish()

    def finish(self) -> None:
        state = self.state
        if state.centre_line.closed:
            return
        if state.circuit.stage or state.edit("Close the loop", lambda: road.joined(state.circuit)):
            state.tool_wanted.emit("select")

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        centre_line = self.state.centre_line
        if self._may_close():
            overlays.paint_knob(painter, centre_line.handles[0].at, "flag", highlighted=self._closes())
        if self.pointer is None:
            return
        if self._closes():
            overlays.paint_line(
                painter, [centre_line.handles[-1].at, centre_line.handles[0].at], overlays.SELECTED, 3, 3
            )
            paint_chip(painter, "Close the loop", centre_line.handles[0].at, DARK, Vec(14, 18))
            return
        place = self._stretch(self.pointer)
        try:
            ghost = drawn_lines(self._longer(self.pointer))[place.branch if place else MAIN]
        except Refused:
            return
        overlays.paint_line(painter, [Vec(x, y) for x, y, _ in ghost.rows.tolist()], overlays.SELECTED, 3, 3)
        overlays.paint_dots(painter, [self.pointer.snapped], overlays.SELECTED, 5.5, square=self.pointer.shift)
