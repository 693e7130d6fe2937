"""A paragraph in a box of a fixed size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

_SIZES = (13, 12, 11, 10, 9)  # pixels
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class FittedLabel(QLabel):
    """Takes whatever room it is given, and sets its text in the largest type that fits."""

    def __init__(self, text: str = "", largest: int = _SIZES[0]) -> None:
        super().__init__(text)
        self._sizes = [size for size in _SIZES if size <= largest]
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def fitted_font(self) -> QFont:
        font = self.font()
        for size in self._sizes:
            font.setPixelSize(size)
            if QFontMetrics(font).boundingRect(self.rect(), _WRAPPED, self.text()).height() <= self.height():
                break
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setFont(self.fitted_font())
        painter.drawText(self.rect(), Qt.TextFlag.TextWordWrap | self.alignment(), self.text())
        painter.end()
