"""The ground under the pieces, kept as tiles. A pan finds the next ones ready, and a zoom only stretches them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBrush, QPainter, QPixmap, QRegion, QTransform

from app.game.table.view.tiles import SIDE, Painting, Steps, Tiles

_OVERVIEW_SCALE = 8.0  # pixels to a unit: just enough for studs, without which it would be of another tone
_OVERVIEW_SIDE = 1000  # pixels, at the least, for a small board
_OVERVIEW_PIXELS = 1_900_000  # at the most, before it is rounded up to whole tiles
_SCENERY_REACH = 40.0  # units from the board
# In pixels beyond each side of the view: what a frame may ask for, what is drawn ahead of a pan, and what is kept.
_EDGE = 4
_SPARE = 150
_KEPT = 180


class GroundCache:
    """An `area` is a part of the table. A painter comes with the unturned transform from the table to the view."""

    def __init__(self, paint: Painting) -> None:
        self._paint = paint
        self._latest: Tiles | None = None
        self._other: Tiles | None = None  # during a zoom: the one before, or the next while it is being drawn
        self._overview: Tiles | None = None
        self._beyond: QPixmap | None = None  # bare ground, to repeat round the overview once that is drawn

    @property
    def can_stretch(self) -> bool:
        return self._beyond is not None and self._latest is not None

    def overview_steps(self, extent: QRectF) -> Steps:
        """Draws the whole board coarsely. It fills the edges that zooming out lays bare."""
        margin = min(_SCENERY_REACH, max(extent.width(), extent.height(), 1))
        area = extent.adjusted(-margin, -margin, margin, margin)
        finest = math.sqrt(_OVERVIEW_PIXELS / area.width() / area.height())
        self._overview = tiles = Tiles(self._paint, min(finest, max(_OVERVIEW_SCALE, _OVERVIEW_SIDE / area.width())))
        yield from tiles.drawing(tiles.keys(area))
        far_off = tiles.keys(area.translated(2 * area.width(), 0))[0]
        self._beyond = Tiles(self._paint, tiles.scale).finished(far_off)
        yield from tiles.mending()

    def view_steps(self, scale: float, area: QRectF) -> Steps:
        """Draws what a view of this area will show, with the sprites that there are."""
        tiles = self._latest
        if tiles is None or tiles.scale != scale:
            self._other = tiles = Tiles(self._paint, scale)
        yield from tiles.drawing(tiles.keys(area, _EDGE))
        if tiles is self._other:
            self._latest, self._other = self._other, self._latest

    def mending_steps(self) -> Steps:
        """Draws the sprites that `view_steps` did without, and puts them in."""
        if self._latest:
            yield from self._latest.mending()

    def spare_steps(self, area: QRectF) -> Steps:
        """Draws the ground round a sharp view of this area, the nearest first, and forgets what is far from it."""
        if tiles := self._latest:
            tiles.keep_only(tiles.keys(area, _KEPT))
            for margin in range(_SPARE // 3, _SPARE + 1, _SPARE // 3):
                yield from tiles.drawing(tiles.keys(area, margin))
                yield from tiles.mending()
        if self._overview:
            yield from self._overview.mending()

    def note_change(self, area: QRectF) -> None:
        for tiles in filter(None, (self._latest, self._other, self._overview)):
            tiles.note_change(area)

    def paint_sharp(self, painter: QPainter, area: QRectF) -> None:
        """Any tile that is not ready is drawn now."""
        with _in_screen_pixels(painter) as place:
            if self._latest is None or self._latest.scale != place.m11():
                self._latest = Tiles(self._paint, place.m11())
            self._other = None
            left = round(place.dx())
            top = round(place.dy())
            for key in self._latest.keys(area):
                painter.drawPixmap(left + key[0] * SIDE, top + key[1] * SIDE, self._latest.finished(key))

    def paint_stretched(self, painter: QPainter, area: QRectF, *, smooth: bool = True) -> None:
        """Makes do with the tiles that there are: first those whose scale is the nearest."""
        with _in_screen_pixels(painter) as place:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
            bare = QRegion(place.mapRect(area).toAlignedRect())
            levels = filter(None, (self._latest, self._other, self._overview))
            for tiles in sorted(levels, key=lambda tiles: _misfit(tiles.scale / place.m11())):
                bare -= _stretch(painter, place, tiles, bare)
            if self._beyond and self._overview and not bare.isEmpty():
                side = min(2 * SIDE, math.ceil(SIDE * place.m11() / self._overview.scale))
                painter.setBrushOrigin(round(place.dx()), round(place.dy()))
                painter.setClipRegion(bare)
                painter.fillRect(bare.boundingRect(), QBrush(self._beyond.scaled(side, side)))


@contextmanager
def _in_screen_pixels(painter: QPainter) -> Iterator[QTransform]:
    """Gives the transform from the table to those pixels."""
    ratio = painter.device().devicePixelRatioF()
    place = painter.transform() * QTransform.fromScale(ratio, ratio)
    painter.save()
    painter.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    try:
        yield place
    finally:
        painter.restore()


def _misfit(fineness: float) -> float:
    """Tiles that are too fine by some factor look better than those that are too coarse by it."""
    return max(math.log(fineness) / 3, -math.log(fineness))


def _stretch(painter: QPainter, place: QTransform, tiles: Tiles, bare: QRegion) -> QRegion:
    """Paints what these tiles have of the bare pixels, and returns the pixels that they cover."""
    covered = QRegion()
    side = SIDE * place.m11() / tiles.scale
    left = place.dx()
    top = place.dy()
    for part in bare:  # type: ignore[attr-defined]
        painter.setClipRect(part)  # Qt stretches several times as fast within one rectangle
        columns = (part.x() - left) // side, (part.x() + part.width() - left) // side
        rows = (part.y() - top) // side, (part.y() + part.height() - top) // side
        for column, row in tiles.drawn(columns, rows):
            x = round(left + column * side)
            y = round(top + row * side)
            target = QRect(x, y, round(left + (column + 1) * side) - x, round(top + (row + 1) * side) - y)
            painter.drawPixmap(target, tiles.current((column, row)))
            covered += target
    return covered
