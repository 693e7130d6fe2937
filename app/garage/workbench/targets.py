"""What is under the pointer on the bench. Points are in dots."""

from PySide6.QtCore import QPointF

from app.art.chassis import CORNERS, stands_above, wheel_box
from app.garage.workbench.drags import dot_at
from core.car.design import CarDesign
from core.plane import Vec


def parts_at(design: CarDesign, point: Vec) -> list[int]:
    """The indexes of the parts there, the topmost first."""
    dot = dot_at(point)
    return [index for index, piece in reversed(design.pieces) if dot in piece.dots]


def wheel_at(design: CarDesign, point: Vec) -> tuple[int, int] | None:
    """The end and the side of a wheel that shows there."""
    for end, side in CORNERS:
        shows = stands_above(design.axles[end]) or dot_at(point) not in design.plate
        if shows and wheel_box(design, end, side).contains(QPointF(*point)):
            return end, side
    return None
