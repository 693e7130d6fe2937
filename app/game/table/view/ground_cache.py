"""The ground under the pieces, kept as a bitmap. It takes longer than a frame to draw, so a zoom only stretches it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

Painting = Callable[[QPainter, QRectF], object]
_OVERVIEW_SIDE = 1400  # pixels
_BAND = 140  # pixels
_OVERVIEW_MARGIN = 0.35  # round the board, as a share of its longer side


class Picture(NamedTuple):
    pixmap: QPixmap
    place: QTransform  # from the table to the pixmap, in the window's pixels

    @property
    def area(self) -> QRectF:
        return self.place.inverted()[0].mapRect(QRectF(QPointF(), self.pixmap.deviceIndependentSize()))


class GroundCache:
    """Each method takes a `place`: the unturned transform from the table to the view."""

    def __init__(self, paint: Painting) -> None:
        self._paint = paint
        self._latest: Picture | None = None
        self._earlier: Picture | None = None
        self._overview: Picture | None = None

    @property
    def can_stretch(self) -> bool:
        return self._overview is not None and self._latest is not None

    def overview_steps(self, extent: QRectF) -> Iterator[Callable[[], None]]:
        """Draws the whole board coarsely, a band to each step. It fills the edges that zooming out lays bare."""
        margin = _OVERVIEW_MARGIN * max(extent.width(), extent.height())
        area = extent.adjusted(-margin, -margin, margin, margin)
        zoom = _OVERVIEW_SIDE / max(area.width(), area.height(), 1)
        place = QTransform(zoom, 0, 0, -zoom, -area.left() * zoom, area.bottom() * zoom)
        picture = Picture(QPixmap((area.size() * zoom).toSize()), place)

        def finish() -> None:
            self._overview = picture

        for top in range(0, picture.pixmap.height(), _BAND):
            yield partial(self._fill, picture, QRegion(0, top, picture.pixmap.width(), _BAND))
        yield finish

    def prepare(self, place: QTransform, size: QSize, ratio: float) -> Picture:
        """Draws what a view of this size shows. After a pan, that is only the strips that have come into view."""
        latest = self._latest
        same_zoom = latest and latest.place.m11() == place.m11() and latest.pixmap.devicePixelRatio() == ratio
        if latest and same_zoom and latest.pixmap.size() == size * ratio:
            self._latest = self._scrolled(latest, place)
        else:
            self._earlier = latest
            self._latest = self._drawn(place, size, ratio)
        return self._latest

    def paint_sharp(self, painter: QPainter, size: QSize) -> None:
        picture = self.prepare(painter.transform(), size, painter.device().devicePixelRatioF())
        self._earlier = None
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, picture.pixmap)
        painter.restore()

    def paint_stretched(self, painter: QPainter, size: QSize, over: Picture | None = None) -> None:
        """Makes do with the pictures that there are: `over`, and then the sharpest first."""
        place = painter.transform()
        bare = QRegion(QRect(0, 0, size.width(), size.height()))
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        grounds = sorted(filter(None, (self._latest, self._earlier, self._overview)), key=_coarseness)
        for picture in filter(None, (over, *grounds)):
            target = place.mapRect(picture.area)
            covered = bare & QRegion(target.toAlignedRect().adjusted(1, 1, -1, -1))
            if not covered.isEmpty():
                painter.setClipRegion(covered)
                painter.drawPixmap(target, picture.pixmap, QRectF(picture.pixmap.rect()))
                bare -= covered
        if self._overview and not bare.isEmpty():
            painter.setClipRegion(bare)
            painter.fillRect(bare.boundingRect(), self._overview.pixmap.copy(0, 0, 1, 1).toImage().pixelColor(0, 0))
        painter.restore()

    def _drawn(self, place: QTransform, size: QSize, ratio: float) -> Picture:
        picture = Picture(QPixmap(size * ratio), place)
        picture.pixmap.setDevicePixelRatio(ratio)
        self._fill(picture, QRegion(picture.pixmap.rect()))
        return picture

    def _scrolled(self, picture: Picture, place: QTransform) -> Picture:
        pixmap = picture.pixmap
        ratio = pixmap.devicePixelRatio()
        across = round((place.dx() - picture.place.dx()) * ratio)
        down = round((place.dy() - picture.place.dy()) * ratio)
        if not (across or down):
            return picture
        pixmap.scroll(across, down, pixmap.rect())
        moved = Picture(pixmap, picture.place * QTransform.fromTranslate(across / ratio, down / ratio))
        self._fill(moved, QRegion(pixmap.rect()) - QRegion(pixmap.rect().translated(across, down)))
        return moved

    def _fill(self, picture: Picture, pixels: QRegion) -> None:
        ratio = picture.pixmap.devicePixelRatio()
        to_window = QTransform.fromScale(1 / ratio, 1 / ratio)
        part = QRegion()
        for strip in pixels:  # type: ignore[attr-defined]
            part += to_window.mapRect(QRectF(strip)).toAlignedRect()
        with QPainter(picture.pixmap) as painter:
            painter.setClipRegion(part)
            painter.fillRect(part.boundingRect(), Qt.GlobalColor.black)  # a new pixmap holds whatever was in memory
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(picture.place)
            self._paint(
                painter, picture.place.inverted()[0].mapRect(QRectF(part.boundingRect().adjusted(-2, -2, 2, 2)))
            )


def _coarseness(picture: Picture) -> float:
    return 1 / picture.place.m11()
