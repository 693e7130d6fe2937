"""The arrow: it selects, and drags whatever it is on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import around, faded
from app.art.signs import LIGHT, pixel
from app.editor.canvas import overlays
from app.editor.tools import grips, start_grips
from app.editor.tools.base import Grip, GripTool, Pointer
from core.plane import Vec
from core.track.editing.selection import NOTHING, boxed, extent

_EDGE = "#7fd4ff"


class SelectTool(GripTool):
    _chosen_before = NOTHING  # when the button went down

    def hint(self) -> str:
        if self.dragged:
            return "Escape cancels. Ctrl switches snapping, and Shift keeps a move level or upright."
        if self.grip:
            return self.grip.hint
        if self.desk.selection:
            return "Arrow keys nudge the selection, and Delete removes it. Click the grass to select nothing."
        return "Drag a point, the road or an object. Drag a box to select several. The right button drags the map."

    def grip_at(self, pointer: Pointer) -> Grip | None:
        desk = self.desk
        if grip := grips.frame(desk, pointer) or grips.corner(desk, pointer) or grips.edge(desk, pointer):
            return grip._replace(of_selection=True)
        return (
            grips.point(desk, pointer)
            or grips.thing(desk, pointer, outlines=False)
            or start_grips.start_line(desk, pointer)
            or grips.thing(desk, pointer, outlines=True)
            or start_grips.pit(desk, pointer)
            or grips.bare_road(desk, pointer)
        )

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        chosen = self.desk.selection
        part = self.grip.part if self.grip else NOTHING
        self._chosen_before = chosen
        if part and not chosen & part:
            self.desk.select(chosen | part if pointer.shift else part)

    def drag_to(self, pointer: Pointer) -> None:
        super().drag_to(pointer)
        if self.grip is None and self.pressed:
            box = boxed(self.desk.circuit, self.pressed.at, pointer.at)
            self.desk.select(self._chosen_before | box if self.pressed.shift else box)

    def release(self, pointer: Pointer) -> None:
        if self.pressed and not self.dragged:
            part = self.grip.part if self.grip else NOTHING
            if pointer.shift:
                self.desk.select(self._chosen_before ^ part)
            elif not (self.grip and self.grip.of_selection):
                self.desk.select(part)
        super().release(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if self.grip and self.grip.twice and not pointer.shift:
            self.grip.twice()
        else:
            self.press(pointer)

    def right_click(self) -> None:
        if self.grip and self.grip.part and not self.desk.selection & self.grip.part:
            self.desk.select(self.grip.part)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        desk = self.desk
        dot = pixel(painter)
        lit = self.grip.at if self.grip and not self.dragged else None
        if len(desk.selection) == 1 and desk.course.length:
            for index in desk.selection.points:
                overlays.paint_line(painter, ends := grips.edge_spots(desk.course, index), _EDGE)
                overlays.paint_dots(painter, ends, _EDGE, 5)
                handle = desk.course.handles[index]
                overlays.paint_dots(painter, [handle.at], overlays.CHOSEN, 6.5, square=handle.sharp)
        corners, middles = grips.outline_spots(desk)
        overlays.paint_dots(painter, middles, _EDGE, 3)
        overlays.paint_dots(painter, corners, _EDGE, 4.5, square=True)
        if desk.course.closed and desk.circuit.pit:
            overlays.paint_dots(
                painter, [start_grips.pit_knob(desk.circuit, desk.circuit.pit)], _EDGE, 4.5, square=True
            )
        if self.grip and lit:
            sharp = any(desk.course.handles[index].sharp for index in self.grip.part.points)
            overlays.paint_dots(painter, [lit], overlays.CHOSEN, 7.5 if self.grip.part else 5.5, square=sharp)
        for index in self.grip.part.objects - desk.selection.objects if self.grip else ():
            overlays.paint_halo(painter, desk, index, LIGHT)
        knobs = {} if self.dragged else grips.frame_knobs(desk, dot)
        if len(desk.selection) > 1 and knobs:
            _paint_box(painter, *extent(desk.circuit, desk.selection), 10 * dot)
        if desk.course.closed:
            knobs["flag"] = start_grips.start_knob(desk.circuit, dot)
        for name, at in knobs.items():
            overlays.paint_knob(painter, at, name, hot=lit is not None and (at - lit).length < dot)
        if self.dragged and self.grip is None and self.pressed and self.pointer:
            painter.fillRect(around([self.pressed.at, self.pointer.at]), faded(overlays.CHOSEN, 0.15))
            _paint_box(painter, self.pressed.at, self.pointer.at, 0)
        super().paint(painter, shown)


def _paint_box(painter: QPainter, low: Vec, high: Vec, margin: float) -> None:
    (left, bottom) = low - Vec(margin, margin)
    (right, top) = high + Vec(margin, margin)
    corners = [Vec(left, bottom), Vec(right, bottom), Vec(right, top), Vec(left, top)]
    overlays.paint_line(painter, corners, overlays.CHOSEN, 3, 3, closed=True)
