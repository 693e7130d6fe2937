"""The workbench: it shows the car, and hands the pointer to whichever tool is dragging."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication

from app.art.shapes import faded
from app.garage import bench_art as art
from app.garage.bench_art import View
from app.garage.bubble import Bubble
from app.garage.painted import Painted, part_picture
from app.garage.tools import FRONT, LEFT, Carry, Fit, Stretch
from app.garage.words import part_words
from app.garage.workshop import Workshop
from app.shell.theme import GAP, PAD, theme
from app.shell.widgets import label
from core.car.design import CarDesign, Part
from core.car.placing import misplaced
from core.plane import Vec

_EDGE = 6  # pixels either side of the chassis's edge that take hold of it
_EDGE_TIP = "Drag to resize the chassis. A double-click adds a dot; with Shift, it takes one away."
_CURSOR = Qt.CursorShape


class Bench(Painted):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop, self.bubble = workshop, Bubble(self)
        self.tool: Carry | Stretch | None = None
        self.view = self._old_view = View(0, 0, 1)
        self._pointer, self._faulty = QPointF(), list[int]()
        self._waiting: tuple[QPointF, Callable[[], Carry | Stretch]] | None = None  # a press that may become a drag
        self._lit_edge: int | None = None
        self._layers: dict[str, tuple[object, QPixmap]] = {}
        self._in_hand = label()  # the part, while it is carried outside the bench
        self._in_hand.setParent(self)
        self._in_hand.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._in_hand.hide()
        self._glide, self._pulse = self._animation(220), self._animation(350)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Workbench")
        self.setMouseTracking(True)
        self.setMinimumSize(300, 200)
        workshop.changed.connect(self._follow)
        workshop.landed.connect(self._pulse.start)
        workshop.refused.connect(self.bubble.refuse)
        workshop.remarked.connect(self.bubble.say)
        self._follow()

    def carry(self, part: Part) -> None:
        """Takes a new part in hand. `drag_to` then moves it, and `let_go` drops it."""
        self.setFocus()
        self.tool = Carry(self.workshop, None, part)

    def drag_to(self, pixel: QPointF) -> None:
        if self.tool:
            self._glide.stop()
            self._pointer = pixel
            self.tool.move(self.view.point_at(pixel), on_bench=QRectF(self.rect()).contains(pixel))
            self.show_tool()

    def turn_in_hand(self, degrees: int = -90) -> bool:
        if isinstance(self.tool, Carry):
            self.tool.turn(degrees)
            self.show_tool()
        return self.tool is not None

    def mirror_in_hand(self) -> bool:
        if isinstance(self.tool, Carry):
            self.tool.mirror()
            self.show_tool()
        return self.tool is not None

    def let_go(self) -> None:
        tool = self.tool
        self.cancel()
        if tool:
            tool.finish()

    def cancel(self) -> None:
        self.tool = self._waiting = None
        self.show_tool()

    def show_tool(self) -> None:
        tool, design = self.tool, self.workshop.design
        if tool:
            self.bubble.say(tool.words, refusal=tool.fit == Fit.REFUSED)
        else:
            self.bubble.say("" if design.parts else "Drag a part from the left onto the chassis, or double-click one.")
        if isinstance(tool, Carry) and not tool.on_bench:
            dot = min(self.view.dot, 28)
            width, height = (round((side + 1) * dot) for side in tool.part.footprint)
            self._in_hand.setParent(self.parentWidget())  # the whole screen
            self._in_hand.setPixmap(part_picture(replace(tool.part, at=(0, 0)), design.color, width, height, dot))
            corner = self.mapToParent(self._pointer) - QPointF(width, height) / 2
            self._in_hand.setGeometry(round(corner.x()), round(corner.y()), width, height)
        self._in_hand.setVisible(isinstance(tool, Carry) and not tool.on_bench)
        self.update()

    def pixel_of(self, point: Vec) -> QPointF:
        return self.view.transform.map(QPointF(*point))

    def handle(self, edge: int) -> QRectF:
        """Clear of the wheels, and of whatever overhangs."""
        design, chassis = self.workshop.design, self.view.pixels((0, 0, *self.workshop.design.chassis))
        whole = self.view.pixels(design.bounds)
        if isinstance(self.tool, Stretch):
            chassis = self.view.pixels(self.tool.box)
            whole = self.view.pixels(self.tool.outcome.bounds).translated(
                chassis.bottomLeft() - self.pixel_of(Vec(0, 0))
            )
        whole.adjust(-PAD, -PAD, PAD, PAD)
        middle = chassis.center()
        xs, ys = (
            (whole.left(), middle.x(), whole.right(), middle.x()),
            (middle.y(), whole.bottom(), middle.y(), whole.top()),
        )
        box = QRectF(0, 0, 44, 12) if edge % 2 else QRectF(0, 0, 12, 44)
        box.moveCenter(QPointF(xs[edge], ys[edge]))
        return box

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
        pixel, workshop = event.position(), self.workshop
        if event.button() != Qt.MouseButton.LeftButton:
            self.turn_in_hand()
            return
        point = self.view.point_at(pixel)
        if (index := self._part_at(pixel)) is not None:
            workshop.select(index)
            self._waiting = pixel, lambda: Carry(workshop, index, workshop.design.parts[index], point)
        elif (edge := self._edge_at(pixel)) is not None:
            self._waiting = pixel, lambda: Stretch(workshop, edge, point)
        elif not self._on_chassis(pixel):
            workshop.select(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._waiting and (pixel - self._waiting[0]).manhattanLength() >= QApplication.startDragDistance() / 2:
            self.tool, self._waiting = self._waiting[1](), None
        if self.tool:
            self.drag_to(pixel)
            return
        edge = self._edge_at(pixel)
        over_part = _CURSOR.ArrowCursor if self._part_at(pixel) is None else _CURSOR.OpenHandCursor
        self.setCursor(over_part if edge is None else (_CURSOR.SizeHorCursor, _CURSOR.SizeVerCursor)[edge % 2])
        self._light(edge)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._waiting = None
            if self.tool:
                self.let_go()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a part it turns that, on an edge it moves that, and on a free dot it brings the selected part there."""
        pixel, workshop = event.position(), self.workshop
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif self._part_at(pixel) is not None:
            workshop.turn()
        elif (edge := self._edge_at(pixel)) is not None:
            outward = (edge in (FRONT, LEFT)) != bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            rear, right, front, left = ((1 if outward else -1) * (each == edge) for each in range(4))
            workshop.grow((rear, right, front, left))
        elif workshop.part:
            self.tool = Carry(workshop, workshop.selected, workshop.part)
            self.drag_to(pixel)  # the release then drops it

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view = self._fitted()
        self.bubble.place()

    def _light(self, edge: int | None) -> None:
        if edge != self._lit_edge:
            self._lit_edge = edge
            self.update()

    def _fitted(self) -> View:
        return View.of(self.workshop.design, QRectF(self.rect()).adjusted(PAD, 2 * PAD, -PAD, -3 * PAD))

    def _animation(self, milliseconds: int) -> QVariantAnimation:
        animation = QVariantAnimation(self, duration=milliseconds, startValue=0.0, endValue=1.0)
        animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        animation.valueChanged.connect(lambda _: self.update())
        return animation

    def _follow(self) -> None:
        design = self.workshop.design
        self._faulty = [index for problem in misplaced(design) if isinstance(index := problem.key[1], int)]
        if (view := self._fitted()) != self.view and self.isVisible():
            self._old_view = self.view
            self._glide.stop()
            self._glide.start()
        self.view = view
        self.cancel()  # whatever is in hand belongs to the car as it was

    def _layer(self, name: str, design: CarDesign | None, paint: Callable[[QPainter], None]) -> QPixmap:
        """The part of the picture that stays the same from one frame of a drag to the next."""
        key = design, self.view, self.size(), self.devicePixelRatio(), theme()
        if name not in self._layers or self._layers[name][0] != key:
            pixmap = QPixmap(self.size() * self.devicePixelRatio())
            pixmap.setDevicePixelRatio(self.devicePixelRatio())
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self.view.transform)
                paint(painter)
            self._layers[name] = key, pixmap
        return self._layers[name][1]

    def paint(self, painter: QPainter) -> None:
        design, tool, view = self.workshop.design, self.tool, self.view
        outcome, shown = tool.outcome if tool else design, tool.rest if isinstance(tool, Carry) else design
        art.paint_size(painter, QRectF(PAD, GAP, self.width() - 2 * PAD, 20), outcome)
        if self._glide.state() == QVariantAnimation.State.Running:
            between = View(
                *(a + (b - a) * self._glide.currentValue() for a, b in zip(self._old_view, view, strict=True))
            )
            painter.setTransform(view.transform.inverted()[0] * between.transform)
        floor = view.transform.inverted()[0].mapRect(QRectF(self.rect()).adjusted(0, 2 * PAD + view.dot, 0, 0))
        painter.drawPixmap(0, 0, self._layer("floor", None, lambda each: art.paint_floor(each, floor, view.dot)))
        outline = view.pixels(outcome.bounds)
        if isinstance(tool, Stretch):
            painter.save()
            painter.setTransform(view.transform, combine=True)
            art.paint_stretched_chassis(painter, tool, view.dot * self.devicePixelRatio())
            painter.restore()
            painter.drawPixmap(0, 0, self._layer("parts", shown, lambda each: art.paint_parts(each, shown)))
            outline.translate(tool.box[0] * view.dot, -tool.box[1] * view.dot)
        else:
            painter.drawPixmap(0, 0, self._layer("car", shown, lambda each: art.paint_whole_car(each, shown)))
        art.paint_outline(painter, outline, outcome)
        if isinstance(tool, Carry):
            if tool.on_bench:
                art.paint_ghost(painter, view, tool, design.color)
        else:
            self._paint_marks(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        for edge in range(4):
            art.paint_handle(painter, self.handle(edge), lit=edge == self._lit_edge)
        for index in self._faulty:
            box = self.view.pixels(self.workshop.design.parts[index].box)
            art.paint_ring(painter, box, art.REFUSED, dashed=True)
            art.paint_badge(painter, box.topRight(), "warning", art.REFUSED)
        if part := self.workshop.part:
            box = self.view.pixels(part.box)
            art.paint_ring(painter, box, theme().accent if self.hasFocus() else "#ffffff")
            if self._pulse.state() == QVariantAnimation.State.Running:
                share = self._pulse.currentValue()
                art.paint_ring(
                    painter, box.adjusted(*(side * 14 * share for side in (-1, -1, 1, 1))), faded("#ffffff", 1 - share)
                )
