"""The workbench: it finds what is under the pointer, and hands a drag to its tool."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from app.garage.bench_view import BenchView
from app.garage.captions import part_words
from app.garage.drags import FRONT, LEFT, ChassisDrag, Fit, PartDrag
from app.garage.part_pictures import part_picture
from app.garage.workshop import Workshop
from app.widgets.basic import label
from app.widgets.focus_ring import WANTS_RING
from core.car.design import Part

_EDGE = 6  # pixels either side of the chassis's edge that take hold of it
_EDGE_TIP = "Drag to resize the chassis. A double-click adds a dot; with Shift, it takes one away."
_CURSOR = Qt.CursorShape


class Bench(BenchView):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__(workshop)
        self._pointer = QPointF()
        self._waiting: tuple[QPointF, Callable[[], PartDrag | ChassisDrag]] | None = (
            None  # a press that may become a drag
        )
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
        self.workshop.select(None)
        self.tool = PartDrag(self.workshop, None, part)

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
        self.tool = self._waiting = None
        self.show_tool()

    def show_tool(self) -> None:
        tool = self.tool
        design = self.workshop.design
        if tool:
            self.bubble.say(tool.words, refusal=tool.fit == Fit.REFUSED)
        else:
            self.bubble.say("" if design.parts else "Drag a part from the left onto the chassis, or double-click one.")
        if isinstance(tool, PartDrag) and not tool.on_bench:
            dot = min(self.view.dot, 28)
            width, height = (round((side + 1) * dot) for side in tool.part.footprint)
            self._dragged_picture.setParent(self.parentWidget())  # the whole screen
            self._dragged_picture.setPixmap(
                part_picture(replace(tool.part, at=(0, 0)), design.color, width, height, dot)
            )
            corner = self.mapToParent(self._pointer) - QPointF(width, height) / 2
            self._dragged_picture.setGeometry(round(corner.x()), round(corner.y()), width, height)
        self._dragged_picture.setVisible(isinstance(tool, PartDrag) and not tool.on_bench)
        self.update()

    def _part_at(self, pixel: QPointF) -> int | None:
        parts = enumerate(self.workshop.design.parts)
        return max((index for index, part in parts if self.view.pixels(part.box).contains(pixel)), default=None)

    def _edge_at(self, pixel: QPointF) -> int | None:
        if self._part_at(pixel) is not None:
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
        if (index := self._part_at(pixel)) is not None:
            return part_words(self.workshop.design.parts[index], self.workshop.prices)
        return "" if self._edge_at(pixel) is None else _EDGE_TIP

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        workshop = self.workshop
        if event.button() != Qt.MouseButton.LeftButton:
            self.turn_dragged()
            return
        point = self.view.point_at(pixel)
        if (index := self._part_at(pixel)) is not None:
            workshop.select(index)
            self._waiting = pixel, lambda: PartDrag(workshop, index, workshop.design.parts[index], point)
        elif (edge := self._edge_at(pixel)) is not None:
            self._waiting = pixel, lambda: ChassisDrag(workshop, edge, point)
        elif not self._on_chassis(pixel):
            workshop.select(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._waiting and (pixel - self._waiting[0]).manhattanLength() >= QApplication.startDragDistance() / 2:
            self.tool = self._waiting[1]()
            self._waiting = None
        if self.tool:
            self.drag_to(pixel)
            return
        edge = self._edge_at(pixel)
        over_part = _CURSOR.ArrowCursor if self._part_at(pixel) is None else _CURSOR.OpenHandCursor
        self.setCursor(over_part if edge is None else (_CURSOR.SizeHorCursor, _CURSOR.SizeVerCursor)[edge % 2])
        self._highlight(edge)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._waiting = None
            if self.tool:
                self.drop()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a part it turns that, on an edge it moves that, and on a free dot it brings the selected part there."""
        pixel = event.position()
        workshop = self.workshop
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif self._part_at(pixel) is not None:
            workshop.turn()
        elif (edge := self._edge_at(pixel)) is not None:
            outward = (edge in (FRONT, LEFT)) != bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            rear, right, front, left = ((1 if outward else -1) * (each == edge) for each in range(4))
            workshop.grow((rear, right, front, left))
        elif workshop.part:
            self.tool = PartDrag(workshop, workshop.selected, workshop.part)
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
