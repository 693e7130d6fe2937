"""A picture of some part of the table, in a form or a dialog."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.art.ground import paint_baseplate
from app.art.pictures import frame
from app.widgets.theme import GAP, PAD, theme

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
        self._picture = QPixmap()
        self._drawn_for: object = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def draw(self) -> None:
        """Makes the picture now, if it is out of date, so that the next paint need not."""
        ratio = self.devicePixelRatioF()
        if self._drawn_for == (wanted := (self.size(), ratio, theme())):
            return
        self._drawn_for = wanted
        if min(self.width(), self.height()) <= PAD:
            self._picture = QPixmap()
            return
        self._picture = QPixmap(self.size() * ratio)
        self._picture.setDevicePixelRatio(ratio)
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            rounded = QPainterPath()
            rounded.addRoundedRect(self.rect(), GAP, GAP)
            painter.setClipPath(rounded)
            self._painting(painter, frame(painter, QRectF(self.rect()), self._world))


def drawing_previews(screen: QWidget) -> Iterator[None]:
    """Draws those that show, one at each step."""
    for preview in screen.findChildren(Preview):
        if preview.isVisible():
            preview.draw()
            yield
