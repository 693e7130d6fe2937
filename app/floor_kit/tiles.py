"""A track at full size, on pages that are joined edge to edge. Pages that would be blank are left out."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

import shapely
from PySide6.QtCore import QPointF, QRectF

from app.art.shapes import stroke
from app.export.drawing import Drawing, Paper
from app.floor_kit.line_art import LineArt, placing
from app.floor_kit.sheet import FAINT, MARGIN, MIDDLE, MUTED, RIGHT, Sheet, letters, page
from core.track.circuit import Circuit
from core.track.editing.limits import Refused
from core.track.geometry.outline import polygons
from core.track.real_size import MM_PER_UNIT, floor_size, on_the_floor
from core.track.strip import Strip

MAX_TILES = 600
_NEEDS_NO_KEY = 4  # tiles
_BLEED = 1.5  # millimetres drawn past the frame, so that a crooked cut leaves no gap
_JOIN = "#d1248c"
_JOINING = "Cut along the top and left of the frame, and lay it over its neighbours so that the circles meet."

Cell = tuple[int, int]  # row and column, from the top left


def tile_pages(track: Circuit | Strip, paper: Paper) -> list[Drawing]:
    """A key and then the tiles, whichever way up takes fewer. Raises `Refused` past MAX_TILES."""
    art = LineArt(track)
    tiling = min((_Tiling(track, art, each) for each in (paper, paper.turned())), key=lambda each: len(each.cells))
    if len(tiling.cells) > MAX_TILES:
        raise Refused(f"{track.name} would take over {MAX_TILES} pages; print its plan, or fit it to your room")
    title = f"{track.name}: tiles"
    key_paper = paper.turned() if art.bounds.width() >= art.bounds.height() else paper
    key = [page(title, key_paper, tiling.paint_key)] * (len(tiling.cells) > _NEEDS_NO_KEY)
    return key + [page(title, tiling.paper, partial(tiling.paint_tile, cell)) for cell in tiling.cells]


def _name(cell: Cell) -> str:
    return f"{letters(cell[0])}{cell[1] + 1}"


class _Tiling:
    def __init__(self, track: Circuit | Strip, art: LineArt, paper: Paper) -> None:
        self._track = track
        self._art = art
        self.paper = paper
        self._frame = QRectF(0, 0, *((side - 2 * MARGIN) // 10 * 10 for side in (paper.width, paper.height)))
        self._frame.moveCenter(QPointF(paper.width / 2, paper.height / 2))
        self._size = self._frame.size() / MM_PER_UNIT
        self._rows = math.ceil(art.bounds.height() / self._size.height())
        self._columns = math.ceil(art.bounds.width() / self._size.width())
        self._floor = QRectF(0, 0, self._columns * self._size.width(), self._rows * self._size.height())
        self._floor.moveCenter(art.bounds.center())
        self.cells = list(islice(self._covered(), MAX_TILES + 1))

    def _area(self, cell: Cell) -> QRectF:
        """On the floor, where y is up."""
        left = self._floor.left() + cell[1] * self._size.width()
        return QRectF(QPointF(left, self._floor.bottom() - (cell[0] + 1) * self._size.height()), self._size)

    def _covered(self) -> Iterator[Cell]:
        left = self._floor.left()
        for row in range(self._rows):
            area = self._area((row, 0))
            columns: set[int] = set()
            band = shapely.box(left, area.top(), self._floor.right(), area.bottom())
            for piece in polygons(self._art.ground.intersection(band)):
                first, last = ((x - left) / self._size.width() for x in piece.bounds[::2])
                columns.update(range(max(0, math.floor(first)), min(self._columns, math.ceil(last))))
            yield from ((row, column) for column in sorted(columns))

    def paint_key(self, sheet: Sheet) -> None:
        sheet.heading(self._track.name, f"{len(self.cells)} tiles, {on_the_floor(*floor_size(self._track))}")
        box = sheet.body.adjusted(0, 0, 0, -2)
        box.setTop(sheet.introduction(f"Lay the tiles out like this, row by row from the top left. {_JOINING}"))
        place = placing(box, self._floor)
        self._art.paint(sheet, place, self._floor)
        for cell in self.cells:
            area = place.mapRect(self._area(cell))
            stroke(sheet.painter, _JOIN, 0.12)
            sheet.painter.drawRect(area)
            size = min(3, area.width() / 4)
            sheet.tag(area.topLeft() + QPointF(1.5 * size, size), _name(cell), size, _JOIN, bold=True)
        sheet.size_check()

    def paint_tile(self, cell: Cell, sheet: Sheet) -> None:
        frame = self._frame
        area = self._area(cell)
        sheet.painter.save()
        sheet.painter.setClipRect(frame.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED))
        self._art.paint(sheet, placing(frame, area), area.adjusted(-0.2, -0.2, 0.2, 0.2))
        sheet.painter.restore()
        stroke(sheet.painter, FAINT, 0.15)
        sheet.painter.drawRect(frame)
        sheet.tag(frame.topLeft() + QPointF(12, 5), f"Tile {_name(cell)}", 4.5, _JOIN, bold=True)
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if (neighbour := (cell[0] + down, cell[1] + right)) in self.cells:
                self._paint_join(sheet, QPointF(right, down), _name(neighbour))
        sheet.text(frame.left(), frame.top() - 5, _JOINING, 2.6, color=MUTED, most=frame.width())
        check = f"Print at 100%: the frame is {frame.width() / 10:g} × {frame.height() / 10:g} cm."
        sheet.text(frame.left(), frame.bottom() + 5.5, check, 2.6, color=MUTED)
        sheet.text(frame.right(), frame.bottom() + 5.5, self._track.name, 2.6, RIGHT, MUTED, most=frame.width() / 2)

    def _paint_join(self, sheet: Sheet, way: QPointF, neighbour: str) -> None:
        """Two crossed circles astride one side of the frame, and the name of the tile that lies that way."""
        frame = self._frame
        middle = frame.center() + QPointF(way.x() * frame.width(), way.y() * frame.height()) / 2
        along = QPointF(way.y() * frame.width(), way.x() * frame.height())
        for at in (middle + along * 0.35, middle - along * 0.35):
            stroke(sheet.painter, _JOIN, 0.2)
            sheet.painter.drawEllipse(at, 2.2, 2.2)
            sheet.line(at.x() - 3.2, at.y(), at.x() + 3.2, at.y(), _JOIN)
            sheet.line(at.x(), at.y() - 3.2, at.x(), at.y() + 3.2, _JOIN)
        inside = middle - QPointF(8 * way.x(), 3 * way.y())
        sheet.text(inside.x(), inside.y(), f"joins {neighbour}", 2.6, MIDDLE, _JOIN)
