"""A mark on the ground. Once it is finished the view paints it with the ground, so hundreds cost a frame nothing."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget


class GroundMark(QGraphicsPathItem):
    """It stays in the scene, for films and exports."""

    laid = False

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if widget is None or not self.laid:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(self.path(), self.pen())
