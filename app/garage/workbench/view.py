"""The picture on the workbench: the car, and what a drag would do to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent

from app.art.shapes import around, faded
from app.garage.workbench import art
from app.garage.workbench.art import BenchTransform
from app.garage.workbench.drags import BoxDrag, ChassisDrag, CutDrag, Drag, Fit, PartDrag, WheelDrag
from app.garage.workbench.drop_hint import DropHint
from app.garage.workbench.layers import Layers
from app.garage.workshop import Workshop
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, PAD, theme
from core.car.design import CarDesign, Dot, Part
from core.car.placing import misplaced
from core.car.stacking import is_hidden
from core.plane import ZERO, Vec

_FEW = 4  # parts that are quick enough to draw afresh in every frame


class BenchView(PaintedWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.bubble = DropHint(self)
        self.tool: Drag | None = None
        self.cut_cursor: Dot | None = None  # the dot that the keys would cut; None unless the chassis is being cut
        self.view = self._old_view = BenchTransform(0, 0, 1)
        self._faulty: list[int] = []
        self._highlighted_edge: int | None = None
        self._layers = Layers(self, lambda: self.view)
        self._glide = self._animation(220)
        self._pulse = self._animation(350)
        self.setMinimumSize(300, 200)
        workshop.changed.connect(self._follow)
        workshop.landed.connect(self._pulse.start)

    def pixel_of(self, point: Vec) -> QPointF:
        return self.view.transform.map(QPointF(*point))

    def handle(self, edge: int) -> QRectF:
        """Where an edge's handle is drawn: clear of the wheels, and of whatever overhangs."""
        design = self.workshop.design
        chassis = self.view.pixels((0, 0, *self.workshop.design.chassis))
        whole = self.view.pixels(design.bounds)
        if isinstance(self.tool, ChassisDrag):
            chassis = self.view.pixels(self.tool.box)
            whole = self.view.pixels(self.tool.outcome.bounds).translated(
                chassis.bottomLeft() - self.pixel_of(Vec(0, 0))
            )
        whole.adjust(-PAD, -PAD, PAD, PAD)
        middle = chassis.center()
        xs = (whole.left(), middle.x(), whole.right(), middle.x())
        ys = (middle.y(), whole.bottom(), middle.y(), whole.top())
        box = QRectF(0, 0, 44, 12) if edge % 2 else QRectF(0, 0, 12, 44)
        box.moveCenter(QPointF(xs[edge], ys[edge]))
        return box

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view = self._fitted()
        self.bubble.place()

    def _fitted(self) -> BenchTransform:
        return BenchTransform.of(self.workshop.design, QRectF(self.rect()).adjusted(PAD, 2 * PAD, -PAD, -3 * PAD))

    def _animation(self, milliseconds: int) -> QVariantAnimation:
        animation = QVariantAnimation(self, duration=milliseconds, startValue=0.0, endValue=1.0)
        animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        animation.valueChanged.connect(lambda _: self.update())
        return animation

    def _follow(self) -> None:
        design = self.workshop.design
        self._faulty = [index for problem in misplaced(design) if isinstance(index := problem.key[-1], int)]
        if (view := self._fitted()) != self.view and self.isVisible():
            self._old_view = self.view
            self._glide.stop()
            self._glide.start()
        self.view = view
        self.update()

    def preparing(self) -> Iterator[QPixmap]:
        """Draws the layers one by one, which the first paint would all at once."""
        yield self._layers.chassis(self.workshop.design)
        yield self._layers.parts(self.workshop.design)
        yield self.grab()

    def paint(self, painter: QPainter) -> None:
        tool = self.tool
        view = self.view
        outcome = tool.outcome if tool else self.workshop.design
        painter.drawPixmap(
            0, 0, self._layers.layer("floor", None, lambda each: art.paint_floor(each, view, self.rect()))
        )
        art.paint_size(painter, QRectF(PAD, GAP, self.width() - 2 * PAD, 20), outcome)
        if self._glide.state() == QVariantAnimation.State.Running:
            between = BenchTransform(
                *(a + (b - a) * self._glide.currentValue() for a, b in zip(self._old_view, view, strict=True))
            )
            painter.setTransform(view.transform.inverted()[0] * between.transform)
        corner = Vec(*tool.box[:2]) if isinstance(tool, ChassisDrag) else ZERO
        if isinstance(tool, ChassisDrag | WheelDrag) or self.cut_cursor:
            self._paint_chassis_work(painter, self.workshop.design if self.cut_cursor else outcome, corner)
        else:
            shown = tool.rest if isinstance(tool, PartDrag) else outcome
            painter.drawPixmap(0, 0, self._layers.car(shown))
        outline = view.pixels(outcome.bounds).translated(corner.x * view.dot, -corner.y * view.dot)
        art.paint_outline(painter, outline, outcome)
        if isinstance(tool, PartDrag):
            self._paint_ghosts(painter, tool)
        elif isinstance(tool, CutDrag):
            art.paint_cutting(painter, view, tool)
        elif isinstance(tool, BoxDrag):
            self._paint_rings(painter, tool.caught, theme().accent)
            box = view.transform.mapRect(around(tool.corners))
            painter.fillRect(box, faded(theme().accent, 0.15))
            art.paint_frames(painter, [box], theme().accent)
        else:
            self._paint_marks(painter, outcome)
        if self.workshop.symmetric:
            chassis = view.pixels((0, 0, *outcome.chassis)).translated(corner.x * view.dot, -corner.y * view.dot)
            art.paint_centre_line(painter, chassis.center().y(), self.width())

    def _paint_chassis_work(self, painter: QPainter, design: CarDesign, corner: Vec) -> None:
        """The chassis as a drag makes it, under parts that stay still. While it is being cut, they are faint."""

        def paint_chassis(each: QPainter) -> None:
            art.paint_quick_chassis(each, design, corner, self.view.dot * self.devicePixelRatio())

        def paint_cut_chassis(each: QPainter) -> None:
            paint_chassis(each)
            art.paint_cuts(each, design)

        painter.save()
        if self.cut_cursor:
            painter.drawPixmap(0, 0, self._layers.layer("cut", design, paint_cut_chassis))
        else:
            painter.setTransform(self.view.transform, combine=True)
            paint_chassis(painter)
        painter.restore()
        painter.setOpacity(0.22 if self.cut_cursor else 1)
        painter.drawPixmap(0, 0, self._layers.parts(self.workshop.design))
        painter.setOpacity(1)

    def _paint_ghosts(self, painter: QPainter, tool: PartDrag) -> None:
        if not tool.on_bench:
            return
        color = self.workshop.design.color
        painter.save()
        painter.setOpacity(1 if tool.fit == Fit.FITS else 0.6)
        if len(tool.ghosts) <= _FEW:
            painter.setTransform(self.view.transform, combine=True)
            art.paint_ghosts(painter, tool.ghosts, color)
        else:  # drawn once, at the chassis's corner, and then slid about
            rear, right, _, _ = tool.box
            held = tool.shape
            layer = self._layers.layer("held", (held, color), lambda each: art.paint_ghosts(each, held, color))
            painter.drawPixmap(QPointF(rear, -right) * self.view.dot, layer)
            in_hand = {part.box for part in tool.parts}
            images = (self.view.pixels(ghost.box) for ghost in tool.ghosts if ghost.box not in in_hand)
            art.paint_frames(painter, images, art.OFF)
        painter.restore()
        art.paint_verdict(painter, self.view, tool)

    def _boxes(self, indexes: Iterable[int]) -> list[QRectF]:
        design = self.workshop.design
        return [self.view.pixels(half.box) for index in indexes for half in design.halves(design.parts[index])]

    def _paint_rings(self, painter: QPainter, indexes: Iterable[int], color: str) -> None:
        boxes = self._boxes(indexes)
        if len(boxes) > 2 * _FEW:
            art.paint_frames(painter, boxes, color)
            return
        for box in boxes:
            art.paint_ring(painter, box, color)

    def _paint_marks(self, painter: QPainter, design: CarDesign) -> None:
        workshop = self.workshop
        color = theme().accent if self.hasFocus() else "#ffffff"
        if self.cut_cursor:
            x, y = self.cut_cursor
            art.paint_ring(painter, self.view.pixels((x, y, x + 1, y + 1)), color)
            return
        for edge in range(4):
            art.paint_handle(painter, self.handle(edge), lit=edge == self._highlighted_edge)
        for box in self._boxes(self._faulty):
            art.paint_ring(painter, box, art.REFUSED, dashed=True)
            art.paint_badge(painter, box.topRight(), "warning", art.REFUSED)
        if isinstance(self.tool, ChassisDrag):
            return
        if workshop.axle is not None:
            art.paint_wheel_rings(painter, self.view, design, workshop.axle, color)
        if part := workshop.part:
            self._paint_through(painter, part)
        for box in self._boxes(workshop.builder.partners(workshop.selection).values()):
            art.paint_ring(painter, box, color, dashed=True)
        self._paint_rings(painter, workshop.selection, color)
        if self._pulse.state() == QVariantAnimation.State.Running:
            share = self._pulse.currentValue()
            for box in self._boxes(workshop.selection)[:_FEW]:
                grown = box.adjusted(*(side * 14 * share for side in (-1, -1, 1, 1)))
                art.paint_ring(painter, grown, faded("#ffffff", 1 - share))

    def _paint_through(self, painter: QPainter, part: Part) -> None:
        """Shows the selected part through whatever hides all of it."""
        design = self.workshop.design
        if is_hidden(design, part):
            painter.save()
            painter.setTransform(self.view.transform, combine=True)
            painter.setOpacity(0.6)
            art.paint_pieces(painter, design.halves(part), design.color)
            painter.restore()
