"""A picture that can be written in any format, and the page sizes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

DPI = 96
PIXELS_PER_MM = DPI / 25.4


class Paper(NamedTuple):
    """A sheet, in millimetres."""

    name: str
    width: float
    height: float

    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    @property
    def size(self) -> QSizeF:
        """In a drawing's pixels."""
        return QSizeF(self.width, self.height) * PIXELS_PER_MM


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
A4 = PAPERS["a4"].size
A4_LANDSCAPE = A4.transposed()


class Drawing(NamedTuple):
    title: str
    size: QSizeF  # in pixels, 96 to the printed inch
    paint: Callable[[QPainter], None]  # on white, from the top left corner with y down; set fonts by pixel size
    design: str = ""  # the YAML of the car or track that it shows, which a PNG or an SVG carries
