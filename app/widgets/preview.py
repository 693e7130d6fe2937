"""A picture of some part of the table, in a form or a dialog."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.art.ground import paint_baseplate
from app.art.pictures import frame
from app.widgets.theme import GAP, PAD, theme

Painting = Callable[[QPainter, QRectF], object]
_BANDS = 6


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
        if self._drawn_for != self._wanted():
            list(self.drawing(self._world, self._painting, bands=1))

    def drawing(self, world: QRectF, painting: Painting, bands: int = _BANDS) -> Iterator[None]:
        """`set_picture` for a slow one: it is drawn a band at each step, and shown when it is whole."""
        wanted = self._wanted()
        box = self.rect()
        picture = QPixmap()
        if min(box.width(), box.height()) > PAD:
            picture = QPixmap(box.size() * self.devicePixelRatioF())
            picture.setDevicePixelRatio(self.devicePixelRatioF())
            picture.fill(Qt.GlobalColor.transparent)
            rounded = QPainterPath()
            rounded.addRoundedRect(box, GAP, GAP)
            for top, bottom in pairwise(box.height() * band // bands for band in range(bands + 1)):
                band = QRect(0, top, box.width(), bottom - top)
                with QPainter(picture) as painter:
                    painter.setClipPath(rounded)
                    painter.setClipRect(band, Qt.ClipOperation.IntersectClip)
                    frame(painter, QRectF(box), world)
                    painting(painter, painter.transform().inverted()[0].mapRect(QRectF(band)))
                yield
        self._world = world
        self._painting = painting
        self._picture = picture
        self._drawn_for = wanted

    def _wanted(self) -> object:
        return self.size(), self.devicePixelRatioF(), theme()


def drawing_previews(screen: QWidget) -> Iterator[None]:
    """Draws those that show, one at each step."""
    for preview in screen.findChildren(Preview):
        if preview.isVisible():
            preview.draw()
            yield
