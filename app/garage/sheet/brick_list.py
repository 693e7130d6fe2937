"""The list of bricks on a car's printed sheet."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.art.shapes import stroke
from app.widgets.painted_widget import write
from app.widgets.theme import THEMES
from core.car.bricks.model import Lot
from core.car.bricks.stock import BrickColor

COLUMN = 210  # pixels; a box that is wider has more columns
_PAPER = THEMES["light"]
_SIZES = (11, 10, 9, 8)  # of the letters: the first at which all fits
_SPACING = 1.22
_INDENT = 14
_GUTTER = 6


class _Line(NamedTuple):
    words: str
    swatch: BrickColor | None = None  # on the first line of each colour


def paint_brick_list(painter: QPainter, box: QRectF, lots: list[Lot]) -> None:
    """A paragraph for each colour. If even small letters cannot hold them all, the last line says where they are."""
    columns = int(box.width() // COLUMN)
    width = box.width() / columns
    for size in _SIZES:
        lines = _lines(lots, size, width - _INDENT - _GUTTER)
        rows = int(box.height() / (_SPACING * size))
        if len(lines) <= rows * columns:
            break
    else:
        lines[rows * columns - 1 :] = [_Line("And more: export a CSV for the whole list.")]
    for place, line in enumerate(lines):
        column, row = divmod(place, rows)
        left = box.left() + column * width
        top = box.top() + row * _SPACING * size
        write(painter, QRectF(left + _INDENT, top, width - _INDENT, _SPACING * size), line.words, _PAPER.ink, size)
        if line.swatch:
            stroke(painter, _PAPER.muted, 0.6)
            painter.setBrush(QColor(line.swatch.value))
            painter.drawRoundedRect(QRectF(left, top + 1, 10, size - 1), 2, 2)


def _lines(lots: list[Lot], size: int, width: float) -> list[_Line]:
    """No lot is split between two lines."""
    font = QFont()
    font.setPixelSize(size)
    metrics = QFontMetricsF(font)
    lines = []
    for color, same in groupby(lots, lambda lot: lot.color):
        lines.append(_Line(f"{color.name}:", color))
        for lot in same:
            entry = f"{lot.quantity} {lot.item.name.lower()},"
            if metrics.horizontalAdvance(longer := f"{lines[-1].words} {entry}") <= width:
                lines[-1] = lines[-1]._replace(words=longer)
            else:
                lines.append(_Line(entry))
        lines[-1] = lines[-1]._replace(words=lines[-1].words.removesuffix(","))
    return lines
