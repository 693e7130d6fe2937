"""The picture on the workbench: the car, and what a drag would do to it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent

from app.art.shapes import faded
from app.garage import bench_art as art
from app.garage.bench_art import BenchTransform
from app.garage.drags import ChassisDrag, PartDrag
from app.garage.drop_hint import DropHint
from app.garage.workshop import Workshop
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, PAD, theme
from core.car.design import CarDesign
from core.car.placing import misplaced
from core.plane import Vec


class BenchView(PaintedWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.bubble = DropHint(self)
        self.tool: PartDrag | ChassisDrag | None = None
        self.view = self._old_view = BenchTransform(0, 0, 1)
        self._faulty: list[int] = []
        self._highlighted_edge: int | None = None
        self._layers: dict[str, tuple[object, QPixmap]] = {}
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
        self._faulty = [index for problem in misplaced(design) if isinstance(index := problem.key[1], int)]
        if (view := self._fitted()) != self.view and self.isVisible():
            self._old_view = self.view
            self._glide.stop()
            self._glide.start()
        self.view = view
        self.update()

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
        design = self.workshop.design
        tool = self.tool
        view = self.view
        outcome = tool.outcome if tool else design
        shown = tool.rest if isinstance(tool, PartDrag) else design
        painter.drawPixmap(0, 0, self._layer("floor", None, lambda each: art.paint_floor(each, view, self.rect())))
        art.paint_size(painter, QRectF(PAD, GAP, self.width() - 2 * PAD, 20), outcome)
        if self._glide.state() == QVariantAnimation.State.Running:
            between = BenchTransform(
                *(a + (b - a) * self._glide.currentValue() for a, b in zip(self._old_view, view, strict=True))
            )
            painter.setTransform(view.transform.inverted()[0] * between.transform)
        outline = view.pixels(outcome.bounds)
        if isinstance(tool, ChassisDrag):
            painter.save()
            painter.setTransform(view.transform, combine=True)
            art.paint_stretched_chassis(painter, tool, view.dot * self.devicePixelRatio())
            painter.restore()
            painter.drawPixmap(0, 0, self._layer("parts", shown, lambda each: art.paint_parts(each, shown)))
            outline.translate(tool.box[0] * view.dot, -tool.box[1] * view.dot)
        else:
            painter.drawPixmap(0, 0, self._layer("car", shown, lambda each: art.paint_whole_car(each, shown)))
        art.paint_outline(painter, outline, outcome)
        if isinstance(tool, PartDrag):
            if tool.on_bench:
                art.paint_ghost(painter, view, tool, design.color)
        else:
            self._paint_marks(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        for edge in range(4):
            art.paint_handle(painter, self.handle(edge), lit=edge == self._highlighted_edge)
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
