"""A graphics item that a function draws."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from app.art.sprites import is_smooth


class DrawnItem(QGraphicsRectItem):
    """A rectangle item underneath, so that Qt finds its bounds without calling Python.

    Whoever makes one holds on to it until `remove`: Qt does not keep the Python object alive.
    """

    def __init__(
        self, scene: QGraphicsScene, draw: Callable[[QPainter], object], bounds: QRectF, z: float, cached: bool = False
    ) -> None:
        super().__init__(bounds)
        self._draw = draw
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(z)
        if cached:
            self.setCacheMode(QGraphicsRectItem.CacheMode.DeviceCoordinateCache)
        scene.addItem(self)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_smooth())
        self._draw(painter)

    def redraw(self, bounds: QRectF | None = None) -> None:
        if bounds is not None:
            self.setRect(bounds)
        self.update()

    def remove(self) -> None:
        if scene := self.scene():
            scene.removeItem(self)
        self._draw = lambda _: None  # or the item and its owner would keep each other alive
