"""The Select tool, which selects and drags whatever is under the pointer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import around, faded
from app.art.signs import LIGHT, pixel
from app.editor.painting import overlays
from app.editor.tools import drag_targets, start_targets
from app.editor.tools.base import DragTarget, DragTool, Pointer
from app.widgets.key_names import native_keys
from core.plane import Vec
from core.track.editing.selection import NOTHING, boxed, extent, handles_in

_EDGE = "#7fd4ff"


class SelectTool(DragTool):
    _selected_before = NOTHING  # when the button went down

    def hint(self) -> str:
        if self.dragged:
            return native_keys("Escape cancels. Ctrl switches snapping, and Shift keeps a move level or upright.")
        if self.target:
            return self.target.hint
        if self.state.selection:
            return "Arrow keys nudge the selection, and Delete removes it. Click the ground to select nothing."
        return "Drag a point, the road or an object, or a box round several. The right button drags the map."

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        state = self.state
        if (
            target := drag_targets.frame(state, pointer)
            or drag_targets.corner(state, pointer)
            or drag_targets.edge(state, pointer)
        ):
            return target._replace(of_selection=True)
        return (
            drag_targets.point(state, pointer)
            or drag_targets.bridge(state, pointer)
            or drag_targets.track_object(state, pointer, outlines=False)
            or start_targets.start_line(state, pointer)
            or start_targets.finish_line(state, pointer)
            or drag_targets.track_object(state, pointer, outlines=True)
            or start_targets.pit(state, pointer)
            or drag_targets.bare_road(state, pointer)
        )

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        selected = self.state.selection
        part = self.target.part if self.target else NOTHING
        self._selected_before = selected
        if part and not selected & part:
            self.state.select(selected | part if pointer.shift else part)

    def drag_to(self, pointer: Pointer) -> None:
        super().drag_to(pointer)
        if self.target is None and self.pressed:
            box = boxed(self.state.circuit, self.pressed.at, pointer.at)
            self.state.select(self._selected_before | box if self.pressed.shift else box)

    def release(self, pointer: Pointer) -> None:
        if self.pressed and not self.dragged:
            part = self.target.part if self.target else NOTHING
            if pointer.shift:
                self.state.select(self._selected_before ^ part)
            elif not (self.target and self.target.of_selection):
                self.state.select(part)
        super().release(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if self.target and self.target.on_double_click and not pointer.shift:
            self.target.on_double_click()
        else:
            self.press(pointer)

    def right_click(self) -> None:
        if self.target and self.target.part and not self.state.selection & self.target.part:
            self.state.select(self.target.part)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        state = self.state
        if state.carried is not None:  # its knobs would stay behind
            super().paint(painter, shown)
            return
        pixel_size = pixel(painter)
        lit = self.target.at if self.target and not self.dragged else None
        for branch, index in drag_targets.lone_point(state):
            line = state.lines[branch]
            overlays.paint_line(painter, ends := drag_targets.edge_spots(line, index), _EDGE)
            overlays.paint_dots(painter, ends, _EDGE, 5)
            handle = line.handles[index]
            overlays.paint_dots(painter, [handle.at], overlays.SELECTED, 6.5, square=handle.sharp)
        corners, middles = drag_targets.outline_spots(state)
        overlays.paint_dots(painter, middles, _EDGE, 3)
        overlays.paint_dots(painter, corners, _EDGE, 4.5, square=True)
        if state.centre_line.closed and state.circuit.pit:
            overlays.paint_dots(
                painter, [start_targets.pit_knob(state.circuit, state.circuit.pit)], _EDGE, 4.5, square=True
            )
        if self.target and lit:
            held = [handle for handle in handles_in(state.circuit, self.target.part) if handle.at == lit]
            sharp = any(handle.sharp for handle in held)
            overlays.paint_dots(painter, [lit], overlays.SELECTED, 7.5 if held else 5.5, square=sharp)
        if self.target and (unselected := self.target.part.objects - state.selection.objects):
            overlays.paint_halos(painter, state, unselected, LIGHT)
        knobs = {} if self.dragged else drag_targets.frame_knobs(state, pixel_size)
        if len(state.selection) > 1 and knobs:
            _paint_box(painter, *extent(state.circuit, state.selection), 10 * pixel_size)
        if state.has_road:
            knobs["flag"] = start_targets.start_knob(state.circuit, pixel_size)
        if state.has_road and state.circuit.stage:
            knobs["track-finish"] = start_targets.finish_knob(state.circuit, pixel_size)
        for index, bridge in enumerate(state.circuit.bridges):
            at = drag_targets.bridge_knob(bridge, pixel_size)
            overlays.paint_knob(painter, at, "track-bridge", highlighted=at == lit or index in state.selection.bridges)
        for name, at in knobs.items():
            overlays.paint_knob(painter, at, name, highlighted=lit is not None and (at - lit).length < pixel_size)
        if self.dragged and self.target is None and self.pressed and self.pointer:
            painter.fillRect(around([self.pressed.at, self.pointer.at]), faded(overlays.SELECTED, 0.15))
            _paint_box(painter, self.pressed.at, self.pointer.at, 0)
        super().paint(painter, shown)


def _paint_box(painter: QPainter, low: Vec, high: Vec, margin: float) -> None:
    (left, bottom) = low - Vec(margin, margin)
    (right, top) = high + Vec(margin, margin)
    corners = [Vec(left, bottom), Vec(right, bottom), Vec(right, top), Vec(left, top)]
    overlays.paint_line(painter, corners, overlays.SELECTED, 3, 3, closed=True)
