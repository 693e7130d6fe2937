"""What is drawn beside the ghost: small notes, and the skid that follows a drift."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import vec
from app.art.signs import BAD, LIGHT, RISKY, paint_arrow, paint_burst, paint_chip, paint_marker, pixel
from app.game.burning_rubber.tools.odds_strip import LIKELY, SURE, percent
from core.burning_rubber.analysis.drifting import Slide
from core.plane import Vec


def paint_note(painter: QPainter, words: str, color: str, side: Vec, labels: Sequence[QRectF]) -> list[QRectF]:
    """Stacks a small label on those that lie to one side of the ghost, and keeps it off the ghost too."""
    x = labels[0].center().x()
    away = None
    if abs(side.x) > 0.5:
        x = labels[0].left() if side.x > 0 else labels[0].right()
        away = Vec(side.x / 100, 0)
    heights = [min(box.top() for box in labels) - 11, max(box.bottom() for box in labels) + 11]
    to_table = painter.transform().inverted()[0]
    for y in heights if side.y > 0 else reversed(heights):
        box = paint_chip(painter, words, vec(to_table.map(QPointF(x, y))), color, away, 11, labels)
        if not box.isEmpty():
            return [box]
    return []


def paint_slide(
    painter: QPainter, slide: Slide, car_color: str, labels: Sequence[QRectF], catches: float | None
) -> QRectF:
    """Paints where a drift's skid will carry the car next turn, with a label that is clear of `labels`."""
    start, marker, wall = slide
    words = "Then a skid to here" if wall is None else "Then a skid toward the wall"
    color = LIGHT if wall is None else RISKY
    if catches is not None:
        words += f": {percent(catches)} to catch"
        color = LIGHT if catches >= SURE else RISKY if catches >= LIKELY else BAD
    size = max(0.3, 7 * pixel(painter))
    way = (marker - start).resized(1)
    paint_arrow(painter, start, marker - way * size, color, 2 * pixel(painter), 2, 2.5)
    paint_marker(painter, marker, car_color, size)
    if wall is not None:
        paint_burst(painter, wall, max(0.35, 8 * pixel(painter)))
    for away in (Vec(0, -14), Vec(0, 14), Vec(0, -40)):
        if not (box := paint_chip(painter, words, marker, color, away, 11, labels)).isEmpty():
            break
    return box
