"""A base for widgets that paint themselves, and text drawing for them and for printed sheets."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from app.art.shapes import Color
from app.widgets.basic import plain_tip

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def write(
    painter: QPainter, box: QRectF, text: str, color: Color, size: int = 12, align: int = LEFT, *, bold: bool = False
) -> None:
    """Draws text in a box. A single line is shortened to fit."""
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(color))
    if not align & Qt.TextFlag.TextWordWrap:
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()) + 1)
    painter.drawText(box, align, text)


class PaintedWidget(QWidget):
    """A subclass paints itself in `paint`, and says in `tip_at` what lies under the pointer."""

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def tip_at(self, pixel: QPointF) -> str:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            self.paint(painter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)
