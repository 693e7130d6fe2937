"""The ground at one scale, as square bitmaps that are each drawn once."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from app.art.sprites import PutOff, making_do

Steps = Iterator[None]  # work that is done a millisecond or two at a time
Painting = Callable[[QPainter, QRectF], object]
Key = tuple[int, int]  # a tile's column and row
SIDE = 256  # pixels
_WHOLE = QRect(0, 0, SIDE, SIDE)


class Tiles:
    """Pixels here are the screen's own. They are counted from the table's origin, with y down."""

    def __init__(self, paint: Painting, scale: float) -> None:
        self._paint = paint
        self.scale = scale  # pixels to a unit
        self._to_pixels = QTransform.fromScale(scale, -scale)
        self._pixmaps: dict[Key, QPixmap] = {}
        self._stale: dict[Key, QRect] = {}  # the part of a tile in which the ground has changed
        self._rough: dict[Key, PutOff] = {}  # the sprites for which one of another size stands in

    def __contains__(self, key: Key) -> bool:
        return key in self._pixmaps

    def keys(self, area: QRectF, margin: int = 0) -> list[Key]:
        """The tiles that cover this part of the table, and so many pixels round it."""
        box = self._to_pixels.mapRect(area).adjusted(-margin, -margin, margin, margin)
        columns = range(math.floor(box.left() / SIDE), math.ceil(box.right() / SIDE))
        rows = range(math.floor(box.top() / SIDE), math.ceil(box.bottom() / SIDE))
        return list(product(columns, rows))

    def drawn(self, columns: tuple[float, float], rows: tuple[float, float]) -> list[Key]:
        """The tiles that there are from the first to the last of these columns and rows."""
        return [(x, y) for x, y in self._pixmaps if columns[0] <= x <= columns[1] and rows[0] <= y <= rows[1]]

    def keep_only(self, keys: Iterable[Key]) -> None:
        for key in self._pixmaps.keys() - keys:
            del self._pixmaps[key]
            self._stale.pop(key, None)
            self._rough.pop(key, None)

    def note_change(self, area: QRectF) -> None:
        """This part of the table is drawn again when it is next wanted."""
        pixels = self._to_pixels.mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2)
        for key in filter(self.__contains__, self.keys(area, 2)):
            part = pixels.translated(QPoint(*key) * -SIDE) & _WHOLE
            self._stale[key] = self._stale.get(key, QRect()) | part

    def current(self, key: Key) -> QPixmap:
        """A tile that has been drawn, with any change put in. It may be rough."""
        if key in self._stale:
            self._fill(key, self._stale[key], None)
        return self._pixmaps[key]

    def finished(self, key: Key) -> QPixmap:
        """A tile as it should be, however long that takes."""
        if key not in self._pixmaps or key in self._rough:
            self._fill(key, _WHOLE, None)
            self._rough.pop(key, None)
        return self.current(key)

    def drawing(self, keys: Iterable[Key]) -> Steps:
        """Draws those that are missing, with the sprites that there are."""
        for key in keys:
            if key not in self._pixmaps:
                put_off: PutOff = {}
                self._fill(key, _WHOLE, put_off)
                if put_off:
                    self._rough[key] = put_off
                yield

    def mending(self) -> Steps:
        """Draws the sprites that `drawing` did without, and puts them in; and then any changes."""
        while (key := next(iter(self._rough or self._stale), None)) is not None:
            if put_off := self._rough.get(key):
                put_off.popitem()[1]()
            else:
                self.finished(key)
            yield

    def _fill(self, key: Key, part: QRect, put_off: PutOff | None) -> None:
        if key not in self._pixmaps:
            self._pixmaps[key] = QPixmap(SIDE, SIDE)
        self._stale.pop(key, None)
        column, row = key
        place = self._to_pixels * QTransform.fromTranslate(-column * SIDE, -row * SIDE)
        with QPainter(self._pixmaps[key]) as painter, making_do(put_off):
            painter.setClipRect(part)
            painter.fillRect(part, Qt.GlobalColor.black)  # a new pixmap holds whatever was in memory
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(place)
            self._paint(painter, place.inverted()[0].mapRect(QRectF(part.adjusted(-2, -2, 2, 2))))
