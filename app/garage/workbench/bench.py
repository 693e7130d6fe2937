"""The workbench: it finds what is under the pointer, and hands a drag to its tool."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from app.garage.captions import axle_words, part_words
from app.garage.part_pictures import part_picture
from app.garage.workbench.drags import (
    FRONT,
    LEFT,
    BoxDrag,
    ChassisDrag,
    CutDrag,
    Drag,
    Fit,
    PartDrag,
    WheelDrag,
    dot_at,
)
from app.garage.workbench.targets import parts_at, wheel_at
from app.garage.workbench.view import BenchView
from app.garage.workshop import Workshop
from app.widgets.basic import label
from app.widgets.focus_ring import WANTS_RING
from app.widgets.key_names import native_keys
from core.car.design import Dot, Part
from core.car.stacking import is_hidden, with_riders
from core.plane import Vec

_EDGE = 6  # pixels either side of the chassis's edge that take hold of it
_EDGE_TIP = "Drag to resize the chassis. A double-click adds a dot; with Shift, it takes one away."
_CUTTING = "Click or drag over dots to cut them away, or to put them back. The car stays as big on the track."
_MODIFIER = Qt.KeyboardModifier
_CURSOR = Qt.CursorShape


class Bench(BenchView):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__(workshop)
        self._pointer = QPointF()
        self._waiting: tuple[QPointF, Callable[[], Drag]] | None = None  # a press that may become a drag
        self._clicked: int | None = None  # the part that is selected if it does not
        self._dragged_picture = label()  # the part, while it is carried outside the bench
        self._dragged_picture.setParent(self)
        self._dragged_picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Workbench")
        self.setProperty(WANTS_RING, True)
        self.setMouseTracking(True)
        workshop.changed.connect(self.cancel)  # whatever is in hand belongs to the car as it was
        workshop.refused.connect(self.bubble.refuse)
        workshop.remarked.connect(self.bubble.say)

    def start_drag(self, part: Part) -> None:
        """Starts dragging a new part. `drag_to` then moves it, and `drop` puts it down."""
        self.setFocus()
        self.set_cutting(False)
        self.workshop.select(None)
        self.tool = PartDrag(self.workshop, (), [part])

    def set_cutting(self, on: bool) -> None:
        """While it is on, the pointer and the arrow keys cut the chassis, and leave the parts alone."""
        if on != bool(self.cut_cursor):
            self.cut_cursor = (0, 0) if on else None
            self.workshop.select(None)
            self.workshop.changed.emit()

    def nudge(self, way: Dot) -> None:
        if self.cut_cursor:
            self._point_at((self.cut_cursor[0] + way[0], self.cut_cursor[1] + way[1]))
        else:
            self.workshop.nudge(way)

    def _point_at(self, dot: Dot) -> None:
        length, width = self.workshop.design.chassis
        self.cut_cursor = min(max(dot[0], 0), length - 1), min(max(dot[1], 0), width - 1)
        self.update()

    def drag_to(self, pixel: QPointF) -> None:
        if self.tool:
            self._glide.stop()
            self._pointer = pixel
            self.tool.move(self.view.point_at(pixel), on_bench=QRectF(self.rect()).contains(pixel))
            self.show_tool()

    def turn_dragged(self, degrees: int = -90) -> bool:
        if isinstance(self.tool, PartDrag):
            self.tool.turn(degrees)
            self.show_tool()
        return self.tool is not None

    def mirror_dragged(self) -> bool:
        if isinstance(self.tool, PartDrag):
            self.tool.mirror()
            self.show_tool()
        return self.tool is not None

    def drop(self) -> None:
        tool = self.tool
        self.cancel()
        if tool:
            tool.finish()

    def cancel(self) -> None:
        self.tool = self._waiting = self._clicked = None
        if self.workshop.selection or self.workshop.axle is not None:
            self.cut_cursor = None
        self.show_tool()

    def show_tool(self) -> None:
        tool = self.tool
        design = self.workshop.design
        if tool:
            self.bubble.say(tool.words, refusal=tool.fit == Fit.REFUSED)
        elif self.cut_cursor:
            self.bubble.say(_CUTTING)
        else:
            self.bubble.say("" if design.parts else "Drag a part from the left onto the chassis, or double-click one.")
        carried = tool.parts[0] if isinstance(tool, PartDrag) and not tool.on_bench else None
        if carried:
            dot = min(self.view.dot, 28)
            width, height = (round((side + 1) * dot) for side in carried.footprint)
            self._dragged_picture.setParent(self.parentWidget())  # the whole screen
            self._dragged_picture.setPixmap(part_picture(replace(carried, at=(0, 0)), design.color, width, height, dot))
            corner = self.mapToParent(self._pointer) - QPointF(width, height) / 2
            self._dragged_picture.setGeometry(round(corner.x()), round(corner.y()), width, height)
        self._dragged_picture.setVisible(carried is not None)
        self.update()

    def _part_at(self, pixel: QPointF) -> int | None:
        return next(iter(parts_at(self.workshop.design, self.view.point_at(pixel))), None)

    def _wheel_at(self, pixel: QPointF) -> tuple[int, int] | None:
        on_handle = any(self.handle(edge).contains(pixel) for edge in range(4))
        covered = on_handle or self._part_at(pixel) is not None
        return None if covered else wheel_at(self.workshop.design, self.view.point_at(pixel))

    def _edge_at(self, pixel: QPointF) -> int | None:
        if self._part_at(pixel) is not None or self._wheel_at(pixel):
            return None
        length, width = self.workshop.design.chassis
        lines = (0, 0, 0, width), (0, 0, length, 0), (length, 0, length, width), (0, width, length, width)
        for edge, line in enumerate(lines):
            if any(
                box.adjusted(-_EDGE, -_EDGE, _EDGE, _EDGE).contains(pixel)
                for box in (self.handle(edge), self.view.pixels(line))
            ):
                return edge
        return None

    def _on_chassis(self, pixel: QPointF) -> bool:
        return self.view.pixels((0, 0, *self.workshop.design.chassis)).contains(pixel)

    def tip_at(self, pixel: QPointF) -> str:
        design = self.workshop.design
        if self.cut_cursor:
            return ""
        if stack := [design.parts[index] for index in parts_at(design, self.view.point_at(pixel))]:
            how = native_keys("Ctrl+click selects the next one down.")
            below = f"\nUnder it: {', '.join(part.label for part in stack[1:])}. {how}"
            return part_words(stack[0], self.workshop.prices) + below * (len(stack) > 1)
        if wheel := self._wheel_at(pixel):
            return f"{axle_words(design, wheel[0])}. Drag to move them, or click to change their size."
        return "" if self._edge_at(pixel) is None else _EDGE_TIP

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        workshop = self.workshop
        if event.button() != Qt.MouseButton.LeftButton:
            self.turn_dragged()
            return
        point = self.view.point_at(pixel)
        if self.cut_cursor:
            self.tool = CutDrag(workshop, point)
            self.show_tool()
        elif stack := parts_at(workshop.design, point):
            self._press_part(stack, event)
        elif wheel := self._wheel_at(pixel):
            workshop.select_axle(wheel[0])
            self._waiting = pixel, lambda: WheelDrag(workshop, *wheel, point)
        elif (edge := self._edge_at(pixel)) is not None:
            self._waiting = pixel, lambda: ChassisDrag(workshop, edge, point)
        else:
            kept = workshop.selection if event.modifiers() & _MODIFIER.ShiftModifier else ()
            if not kept and not self._on_chassis(pixel):  # a double-click on a free dot needs the selection
                workshop.select(None)
            self._waiting = pixel, lambda: BoxDrag(workshop, point, kept)

    def _press_part(self, stack: list[int], event: QMouseEvent) -> None:
        """A press within the selection keeps it, so that a group or a hidden part can be dragged."""
        workshop = self.workshop
        point = self.view.point_at(event.position())
        chosen = [place for place, index in enumerate(stack) if index in workshop.selection]
        if event.modifiers() & _MODIFIER.ShiftModifier:
            workshop.toggle(stack[0])
            self._waiting = event.position(), lambda: BoxDrag(workshop, point, workshop.selection)
            return
        if event.modifiers() & _MODIFIER.ControlModifier:
            workshop.select(stack[(max(chosen, default=0) + 1) % len(stack)])
        elif chosen and (chosen[0] == 0 or self._is_hidden(stack[chosen[0]])):
            self._clicked = stack[0]
        else:
            workshop.select(stack[0])
        self._waiting = event.position(), lambda: self._lift(point, point)

    def _is_hidden(self, index: int) -> bool:
        return is_hidden(self.workshop.design, self.workshop.design.parts[index])

    def _lift(self, point: Vec, held_at: Vec | None) -> PartDrag:
        """Picks up the selection and what stands on it. Of a pair, the half on the side of `point` is in hand."""
        design = self.workshop.design
        indexes = with_riders(design, self.workshop.selection)
        parts = [
            min(design.halves(design.parts[i]), key=lambda half: abs(half.box[1] + half.box[3] - 2 * point.y))
            for i in indexes
        ]
        return PartDrag(self.workshop, indexes, parts, held_at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._waiting and (pixel - self._waiting[0]).manhattanLength() >= QApplication.startDragDistance() / 2:
            self.tool = self._waiting[1]()
            self._waiting = self._clicked = None
        if self.tool:
            self.drag_to(pixel)
            return
        if self.cut_cursor:
            self.setCursor(_CURSOR.CrossCursor)
            self._point_at(dot_at(self.view.point_at(pixel)))
            return
        edge = self._edge_at(pixel)
        movable = self._part_at(pixel) is not None or self._wheel_at(pixel)
        over_part = _CURSOR.OpenHandCursor if movable else _CURSOR.ArrowCursor
        self.setCursor(over_part if edge is None else (_CURSOR.SizeHorCursor, _CURSOR.SizeVerCursor)[edge % 2])
        self._highlight(edge)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._waiting = None
            if self.tool:
                self.drop()
            elif self._clicked is not None:
                self.workshop.select(self._clicked)
            self._clicked = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.cut_cursor and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.workshop.cut([self.cut_cursor], away=self.cut_cursor not in self.workshop.design.cut)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a part it turns that, on an edge it moves that, and on a free dot it brings the selected part there."""
        pixel = event.position()
        workshop = self.workshop
        picking = self._part_at(pixel) is not None and event.modifiers() != _MODIFIER.NoModifier
        if event.button() != Qt.MouseButton.LeftButton or self.cut_cursor or picking or self._wheel_at(pixel):
            self.mousePressEvent(event)
        elif self._part_at(pixel) is not None:
            workshop.turn()
        elif (edge := self._edge_at(pixel)) is not None:
            outward = (edge in (FRONT, LEFT)) != bool(event.modifiers() & _MODIFIER.ShiftModifier)
            rear, right, front, left = ((1 if outward else -1) * (each == edge) for each in range(4))
            workshop.grow((rear, right, front, left))
        elif workshop.selection:
            self.tool = self._lift(self.view.point_at(pixel), None)
            self.drag_to(pixel)  # the release then drops it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.tool:  # a dialog or another window would swallow the release
            self.cancel()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight(None)

    def _highlight(self, edge: int | None) -> None:
        if edge != self._highlighted_edge:
            self._highlighted_edge = edge
            self.update()
