"""A paragraph in a box of a fixed size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

_SIZES = (13, 12, 11, 10, 9)  # pixels
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class FittedLabel(QLabel):
    """Takes whatever room it is given, and sets its text in the largest type that fits."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def fitted_font(self) -> QFont:
        font = self.font()
        for size in _SIZES:
            font.setPixelSize(size)
            if QFontMetrics(font).boundingRect(self.rect(), _WRAPPED, self.text()).height() <= self.height():
                break
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setFont(self.fitted_font())
        painter.drawText(self.rect(), _WRAPPED, self.text())
        painter.end()
