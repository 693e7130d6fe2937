"""A layer of the map that is drawn once, and then copied at each frame."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from app.widgets.map_view import MapView

_AHEAD = QMargins(100, 100, 100, 100)  # pixels beyond what is wanted, so that a drag seldom has to draw more


class KeptPicture:
    """It is drawn only as far as it is wanted, and afresh for another view or another subject."""

    def __init__(self, view: MapView, draw: Callable[[QPainter, QRectF], None]) -> None:
        self._view = view
        self._draw = draw
        self._pixmap = QPixmap()
        self._shows: object = None
        self._drawn = QRect()

    def paint(self, painter: QPainter, area: QRectF, *subject: object) -> None:
        """Paints at least this area of the view. `subject` is all that the drawing depends on."""
        view = self._view
        page = view.viewport().rect()
        ratio = view.devicePixelRatioF()
        if self._shows != (shows := (view.viewportTransform(), page, ratio, subject)):
            self._shows = shows
            self._drawn = QRect()
            self._pixmap = QPixmap(page.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
        wanted = view.viewportTransform().mapRect(area).toAlignedRect() & page
        if not self._drawn.contains(wanted):
            self._draw_as_far_as((self._drawn | wanted + _AHEAD) & page)
        place = painter.transform()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._pixmap)
        painter.setTransform(place)

    def _draw_as_far_as(self, pixels: QRect) -> None:
        place = self._view.viewportTransform()
        missing = QRegion(pixels) - QRegion(self._drawn)
        with QPainter(self._pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRegion(missing)
            painter.setTransform(place)
            self._draw(painter, place.inverted()[0].mapRect(QRectF(missing.boundingRect())))
        self._drawn = pixels
