"""The ground under the pieces, kept as a bitmap. It takes longer than a frame to draw, so a zoom only stretches it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform

from app.art.sprites import PutOff, making_do

Steps = Iterator[None]  # work that is done a few milliseconds at a time
Painting = Callable[[QPainter, QRectF], object]
_OVERVIEW_SIDE = 1280  # pixels
_BAND = 64  # pixels drawn in a step
_SPARE = 64  # pixels drawn beyond each side of the view, so that a pan needs at most one new strip a frame
_OVERVIEW_MARGINS = (0.35, 0.6)  # round the board, as shares of its longer side: the least and the most
_SCENERY_REACH = 36.0  # units from the board


class Picture(NamedTuple):
    pixmap: QPixmap
    place: QTransform  # from the table to the pixmap, in the window's pixels
    rough: list[tuple[QRect, PutOff]]  # the bands in which a sprite of another size stands in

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
        self._unfinished = list[Picture]()

    @property
    def can_stretch(self) -> bool:
        return self._overview is not None and self._latest is not None

    def overview_steps(self, extent: QRectF) -> Steps:
        """Draws the whole board coarsely. It fills the edges that zooming out lays bare."""
        least, most = (share * max(extent.width(), extent.height()) for share in _OVERVIEW_MARGINS)
        margin = max(least, min(most, _SCENERY_REACH))
        area = extent.adjusted(-margin, -margin, margin, margin)
        zoom = _OVERVIEW_SIDE / max(area.width(), area.height(), 1)
        place = QTransform(zoom, 0, 0, -zoom, -area.left() * zoom, area.bottom() * zoom)
        picture = Picture(QPixmap((area.size() * zoom).toSize()), place, [])
        yield from self._in_bands(picture)
        self._overview = picture
        yield from self._mending(picture)

    def view_steps(self, place: QTransform, size: QSize, ratio: float) -> Steps:
        """Draws what a view of this size will show, with the sprites that there are, unless a pan would get there."""
        if not self._pans_to(place, size, ratio):
            self._earlier = None
            picture = _blank(place, size, ratio)
            yield from self._in_bands(picture)
            self._earlier = self._latest
            self._latest = picture

    def mending_steps(self) -> Steps:
        """Draws the sprites that `view_steps` did without, and puts them in."""
        if self._latest:
            yield from self._mending(self._latest)

    def renew(self, area: QRectF) -> None:
        """Draws this part of the table again, in every picture."""
        for picture in filter(None, (self._latest, self._earlier, self._overview, *self._unfinished)):
            ratio = picture.pixmap.devicePixelRatio()
            pixels = (picture.place * QTransform.fromScale(ratio, ratio)).mapRect(area).toAlignedRect()
            if not (pixels := pixels.adjusted(-2, -2, 2, 2) & picture.pixmap.rect()).isEmpty():
                self._fill(picture, pixels)

    def paint_sharp(self, painter: QPainter, size: QSize) -> None:
        """After a pan, it draws only the strips that are coming into view."""
        place = painter.transform()
        ratio = painter.device().devicePixelRatioF()
        self._earlier = None
        if self._latest and not self._latest.rough and self._pans_to(place, size, ratio):
            picture = self._scrolled(self._latest, place)
        else:
            picture = _blank(place, size, ratio)
            self._fill(picture, picture.pixmap.rect())
        self._latest = picture
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(QPointF(_corner(picture, place)) / ratio, picture.pixmap)
        painter.restore()

    def paint_stretched(self, painter: QPainter, size: QSize, *, smooth: bool = True) -> None:
        """Makes do with the pictures that there are: the sharpest first."""
        place = painter.transform()
        bare = QRegion(QRect(0, 0, size.width(), size.height()))
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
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

    def _pans_to(self, place: QTransform, size: QSize, ratio: float) -> bool:
        if self._latest is None:
            return False
        pixmap, drawn_at, _ = self._latest
        return (
            drawn_at.m11() == place.m11()
            and pixmap.devicePixelRatio() == ratio
            and pixmap.size() == _grown(size, ratio)
        )

    def _in_bands(self, picture: Picture) -> Steps:
        self._unfinished.append(picture)
        try:
            for top in range(0, picture.pixmap.height(), _BAND):
                band = QRect(0, top, picture.pixmap.width(), _BAND)
                put_off: PutOff = {}
                with making_do(put_off):
                    self._fill(picture, band)
                if put_off:
                    picture.rough.append((band, put_off))
                yield
        finally:
            self._unfinished = [each for each in self._unfinished if each is not picture]

    def _mending(self, picture: Picture) -> Steps:
        while picture.rough:
            band, put_off = picture.rough[-1]
            for draw in put_off.values():
                draw()
                yield
            self._fill(picture, band)
            picture.rough.pop()
            yield

    def _scrolled(self, picture: Picture, place: QTransform) -> Picture:
        pixmap = picture.pixmap
        ratio = pixmap.devicePixelRatio()
        spare = round(_SPARE * ratio)
        corner = _corner(picture, place)
        across = corner.x() + spare
        down = corner.y() + spare
        # It is centred again along an axis that has run out, and along the worse one once that is half used up.
        least = min(spare, max(spare // 2, abs(across), abs(down)))
        across *= abs(across) >= least
        down *= abs(down) >= least
        if not (across or down):
            return picture
        pixmap.scroll(across, down, pixmap.rect())
        moved = picture._replace(place=picture.place * QTransform.fromTranslate(across / ratio, down / ratio))
        for strip in QRegion(pixmap.rect()) - QRegion(pixmap.rect().translated(across, down)):  # type: ignore[attr-defined]
            self._fill(moved, strip)
        return moved

    def _fill(self, picture: Picture, pixels: QRect) -> None:
        ratio = picture.pixmap.devicePixelRatio()
        part = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(QRectF(pixels)).toAlignedRect()
        with QPainter(picture.pixmap) as painter:
            painter.setClipRect(part)
            painter.fillRect(part, Qt.GlobalColor.black)  # a new pixmap holds whatever was in memory
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(picture.place)
            self._paint(painter, picture.place.inverted()[0].mapRect(QRectF(part.adjusted(-2, -2, 2, 2))))


def _grown(size: QSize, ratio: float) -> QSize:
    return size * ratio + QSize(2, 2) * round(_SPARE * ratio)


def _blank(place: QTransform, size: QSize, ratio: float) -> Picture:
    """For a view of this size, with some to spare all round."""
    spare = round(_SPARE * ratio) / ratio
    picture = Picture(QPixmap(_grown(size, ratio)), place * QTransform.fromTranslate(spare, spare), [])
    picture.pixmap.setDevicePixelRatio(ratio)
    return picture


def _corner(picture: Picture, place: QTransform) -> QPoint:
    """Where its top left corner lies in a view at its own zoom, in the screen's pixels."""
    offset = QPointF(place.dx() - picture.place.dx(), place.dy() - picture.place.dy())
    return (offset * picture.pixmap.devicePixelRatio()).toPoint()


def _coarseness(picture: Picture) -> float:
    return 1 / picture.place.m11()
