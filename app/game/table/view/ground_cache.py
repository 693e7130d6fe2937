"""The ground under the pieces, kept as a bitmap. It takes longer than a frame to draw, so a zoom only stretches it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

Painting = Callable[[QPainter, QRectF], object]
_OVERVIEW_SIDE = 1400  # pixels
_OVERVIEW_MARGIN = 0.35  # round the board, as a share of its longer side


class _Picture(NamedTuple):
    pixmap: QPixmap
    place: QTransform  # from the table to the pixmap, in the window's pixels

    @property
    def area(self) -> QRectF:
        return self.place.inverted()[0].mapRect(QRectF(QPointF(), self.pixmap.deviceIndependentSize()))


class GroundCache:
    """Each method takes a `place`: the unturned transform from the table to the view."""

    def __init__(self, paint: Painting) -> None:
        self._paint = paint
        self._latest: _Picture | None = None
        self._earlier: _Picture | None = None
        self._overview: _Picture | None = None

    @property
    def can_stretch(self) -> bool:
        return self._overview is not None and self._latest is not None

    def prepare_overview(self, extent: QRectF) -> None:
        """Draws the whole board coarsely, once. It fills the edges that zooming out lays bare."""
        if self._overview is None and not extent.isEmpty():
            margin = _OVERVIEW_MARGIN * max(extent.width(), extent.height())
            area = extent.adjusted(-margin, -margin, margin, margin)
            zoom = _OVERVIEW_SIDE / max(area.width(), area.height())
            place = QTransform(zoom, 0, 0, -zoom, -area.left() * zoom, area.bottom() * zoom)
            self._overview = self._drawn(place, (area.size() * zoom).toSize(), 1.0)

    def prepare(self, place: QTransform, size: QSize, ratio: float) -> _Picture:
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

    def paint_stretched(self, painter: QPainter, size: QSize) -> None:
        """Makes do with the pictures that there are, the sharpest first."""
        place = painter.transform()
        bare = QRegion(QRect(0, 0, size.width(), size.height()))
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for picture in sorted(filter(None, (self._latest, self._earlier, self._overview)), key=_coarseness):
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

    def _drawn(self, place: QTransform, size: QSize, ratio: float) -> _Picture:
        picture = _Picture(QPixmap(size * ratio), place)
        picture.pixmap.setDevicePixelRatio(ratio)
        self._fill(picture, picture.pixmap.rect())
        return picture

    def _scrolled(self, picture: _Picture, place: QTransform) -> _Picture:
        pixmap = picture.pixmap
        ratio = pixmap.devicePixelRatio()
        across = round((place.dx() - picture.place.dx()) * ratio)
        down = round((place.dy() - picture.place.dy()) * ratio)
        if not (across or down):
            return picture
        pixmap.scroll(across, down, pixmap.rect())
        moved = _Picture(pixmap, picture.place * QTransform.fromTranslate(across / ratio, down / ratio))
        for strip in QRegion(pixmap.rect()) - QRegion(pixmap.rect().translated(across, down)):  # type: ignore[attr-defined]
            self._fill(moved, strip)
        return moved

    def _fill(self, picture: _Picture, pixels: QRect) -> None:
        ratio = picture.pixmap.devicePixelRatio()
        part = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(QRectF(pixels)).toAlignedRect()
        with QPainter(picture.pixmap) as painter:
            painter.setClipRect(part)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(picture.place)
            self._paint(painter, picture.place.inverted()[0].mapRect(QRectF(part.adjusted(-2, -2, 2, 2))))


def _coarseness(picture: _Picture) -> float:
    return 1 / picture.place.m11()
