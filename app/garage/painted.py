"""What the garage's hand-painted widgets and its printed sheet share."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from app.art.car import paint_part
from app.art.pictures import picture
from app.art.shapes import Color
from app.shell.widgets import plain_tip
from core.car.design import Part

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def write(
    painter: QPainter, box: QRectF, text: str, color: Color, size: int = 12, align: int = LEFT, *, bold: bool = False
) -> None:
    """One line is cut short to fit its box."""
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(color))
    if not align & Qt.TextFlag.TextWordWrap:
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()) + 1)
    painter.drawText(box, align, text)


def part_box(part: Part) -> QRectF:
    return QRectF(*part.at, *part.footprint)


@lru_cache(maxsize=256)
def part_picture(part: Part, car_color: str, width: int, height: int, dot: float) -> QPixmap:
    """`dot` is the most pixels that a dot may take."""
    world = QRectF(0, 0, max(part.footprint[0] + 0.6, width / dot), max(part.footprint[1] + 0.4, height / dot))
    world.moveCenter(part_box(part).center())
    return picture(QSize(width, height), world, lambda painter, _: paint_part(painter, part, car_color))


class Painted(QWidget):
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
