"""A picture that does not yet know its format, and the search for the module that draws some content."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from app import export

DPI = 96
PIXELS_PER_MM = DPI / 25.4
A4 = QSizeF(210, 297) * PIXELS_PER_MM
A4_LANDSCAPE = A4.transposed()


class Drawing(NamedTuple):
    title: str
    size: QSizeF  # in pixels, 96 to the printed inch
    paint: Callable[[QPainter], None]  # on white, from the top left corner with y down; set fonts by pixel size


def drawing_of(content: object) -> Drawing | None:
    for module in pkgutil.iter_modules(export.__path__):
        draw = getattr(importlib.import_module(f"{export.__name__}.{module.name}"), "draw", None)
        drawing: Drawing | None = draw(content) if draw else None
        if drawing is not None:
            return drawing
    return None
