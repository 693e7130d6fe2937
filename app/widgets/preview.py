"""A picture of some part of the table, in a form or a dialog."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.art.ground import paint_baseplate
from app.art.pictures import frame
from app.widgets.theme import GAP, PAD

Painting = Callable[[QPainter, QRectF], object]


class Preview(QWidget):
    """Fits a part of the world into whatever room it has. Until it is given one, it is bare grass."""

    def __init__(self, name: str = "Preview") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.set_picture()

    def set_picture(self, world: QRectF | None = None, painting: Painting = paint_baseplate) -> None:
        self._world = world or QRectF(0, 0, 90, 60)
        self._painting = painting
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if min(self.width(), self.height()) > PAD:
            with QPainter(self) as painter:
                rounded = QPainterPath()
                rounded.addRoundedRect(self.rect(), GAP, GAP)
                painter.setClipPath(rounded)
                self._painting(painter, frame(painter, QRectF(self.rect()), self._world))
