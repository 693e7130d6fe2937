"""Small pictures of parts, cached between repaints."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPixmap

from app.art.car import paint_part
from app.art.pictures import picture
from core.car.design import Part


def part_box(part: Part) -> QRectF:
    return QRectF(*part.at, *part.footprint)


@lru_cache(maxsize=256)
def part_picture(part: Part, car_color: str, width: int, height: int, dot: float) -> QPixmap:
    """`dot` is the most pixels that a dot may take."""
    world = QRectF(0, 0, max(part.footprint[0] + 0.6, width / dot), max(part.footprint[1] + 0.4, height / dot))
    world.moveCenter(part_box(part).center())
    return picture(QSize(width, height), world, lambda painter, _: paint_part(painter, part, car_color))
