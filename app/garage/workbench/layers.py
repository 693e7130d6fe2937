"""The parts of the bench's picture that stay the same from one frame of a drag to the next."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from app.art.chassis import paint_chassis
from app.garage.workbench import art
from app.garage.workbench.art import BenchTransform
from app.widgets.theme import theme
from core.car.design import CarDesign, Part

_REACH = 2  # dots by which a part's picture, with its shadow, may pass its box


class Layers:
    def __init__(self, bench: QWidget, view: Callable[[], BenchTransform]) -> None:
        self._bench = bench
        self._view = view
        self._kept: dict[str, tuple[object, QPixmap]] = {}
        self._pieces: list[Part] = []  # on the layer of parts

    def layer(self, name: str, shown: object, paint: Callable[[QPainter], None]) -> QPixmap:
        """`paint` is called only when `shown`, or the view, is not what it was."""
        ratio = self._bench.devicePixelRatio()
        key = shown, self._view(), self._bench.size(), ratio, theme()
        if name not in self._kept or self._kept[name][0] != key:
            pixmap = QPixmap(self._bench.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._view().transform)
                paint(painter)
            self._kept[name] = key, pixmap
        return self._kept[name][1]

    def car(self, design: CarDesign) -> QPixmap:
        def paint(painter: QPainter) -> None:
            art.paint_car_shadow(painter, design)
            painter.resetTransform()
            painter.drawPixmap(0, 0, self.chassis(design))
            painter.drawPixmap(0, 0, self.parts(design))

        return self.layer("car", design, paint)

    def chassis(self, design: CarDesign) -> QPixmap:
        bare = replace(design, parts=())
        return self.layer("chassis", bare, lambda each: paint_chassis(each, bare))

    def parts(self, design: CarDesign) -> QPixmap:
        """It is painted again only round the pieces that have come or gone."""
        pixmap = self.layer("parts", design.color, lambda _: self._pieces.clear())
        pieces = [piece for _, piece in design.pieces]
        stale = QRegion()
        for piece in {*pieces} ^ {*self._pieces}:
            stale += self._pixels(piece)
        self._pieces = pieces
        if not stale.isEmpty():
            with QPainter(pixmap) as painter:
                painter.setClipRegion(stale)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                painter.fillRect(stale.boundingRect(), Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._view().transform)
                art.paint_pieces(
                    painter, (each for each in pieces if stale.intersects(self._pixels(each))), design.color
                )
        return pixmap

    def _pixels(self, piece: Part) -> QRect:
        rear, right, front, left = piece.box
        return self._view().pixels((rear - _REACH, right - _REACH, front + _REACH, left + _REACH)).toAlignedRect()
