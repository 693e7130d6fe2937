"""What is drawn beside the ghost: its label, small notes, and the skid that follows a drift."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import polygon, vec
from app.art.signs import BAD, LIGHT, RISKY, chip_box, paint_arrow, paint_burst, paint_chip, paint_marker, pixel
from app.game.burning_rubber.tools.odds_strip import LIKELY, SURE, percent
from core.burning_rubber.analysis.drifting import SlidePath
from core.burning_rubber.events import Charge
from core.plane import Pose, Vec, toward

_FURTHER = 26  # pixels, for a label that has no room close to the ghost
_PRICE_ROOM = 30  # pixels, within which two prices would overlap


def label_place(painter: QPainter, words: str, ghost: Pose, size: Sequence[float], in_the_way: Sequence[Vec]) -> Vec:
    """How many pixels from the ghost its label goes: the first place that hides nothing, or else hides least."""
    unit = 1 / pixel(painter)
    ahead = toward(ghost.heading)
    side = ahead.turned(90)
    side = side if side.y > -0.2 else side * -1
    beside = size[1] / 2 * unit + 12
    places = [side * beside, side * -beside, ahead * (size[0] / 2 * unit + 12)]
    places += [way * (beside + _FURTHER) for way in (side, side * -1, Vec(0, 1), Vec(0, -1))]
    spots = painter.transform().map(polygon([ghost.at, *in_the_way])).toList()
    margin = 0.6 * unit
    hidden = {}
    for away in places:
        box = chip_box(painter, words, ghost.at, away).adjusted(-margin, -margin, margin, margin)
        hidden[away] = sum(map(box.contains, spots))
        if not hidden[away]:
            break
    return min(hidden, key=lambda away: hidden[away])


def prices(charges: Sequence[Charge], apart: float) -> dict[Vec, int]:
    """The pips to show at each place. A charge that falls less than `apart` from the last place is added to that."""
    found: dict[Vec, int] = {}
    last = None
    for charge in charges:
        if last is None or math.dist(last, charge.at) >= apart:
            last = charge.at
        found[last] = found.get(last, 0) + charge.pips
    return found


def paint_prices(painter: QPainter, charges: Sequence[Charge]) -> None:
    """Labels what a move runs over with what that costs."""
    for at, pips in prices(charges, _PRICE_ROOM * pixel(painter)).items():
        paint_chip(painter, f"+{pips}", at, RISKY, Vec(0, 6), 11)


def paint_note(painter: QPainter, words: str, color: str, side: Vec, labels: Sequence[QRectF]) -> list[QRectF]:
    """Stacks a small label on those that lie to one side of the ghost, and keeps it off the ghost too."""
    x = labels[0].center().x()
    away = None
    if abs(side.x) > 0.5:
        x = labels[0].left() if side.x > 0 else labels[0].right()
        away = Vec(side.x / 100, 0)
    heights = [min(box.top() for box in labels) - 11, max(box.bottom() for box in labels) + 11]
    to_table = painter.transform().inverted()[0]
    on_the_page = [y for y in heights if 10 < y < painter.device().height() - 10]
    for y in on_the_page if side.y > 0 else reversed(on_the_page):
        box = paint_chip(painter, words, vec(to_table.map(QPointF(x, y))), color, away, 11, labels)
        if not box.isEmpty():
            return [box]
    return []


def points_along(slide: SlidePath) -> list[Vec]:
    """Points of a slide's arrow, for a label to keep off."""
    return [slide.start + (slide.marker - slide.start) * share for share in (0.3, 0.55, 0.8, 1.0)]


def _slide_color(slide: SlidePath, catches: float | None) -> str:
    if catches is None:
        return LIGHT if slide.wall is None else RISKY
    return LIGHT if catches >= SURE else RISKY if catches >= LIKELY else BAD


def paint_slide(painter: QPainter, slide: SlidePath, car_color: str, catches: float | None) -> None:
    """Paints where a drift's skid will carry the car next turn. Labels go on top, so they are painted after."""
    start, marker, wall = slide
    size = max(0.3, 7 * pixel(painter))
    way = (marker - start).resized(1)
    paint_arrow(painter, start, marker - way * size, _slide_color(slide, catches), 2 * pixel(painter), 2, 2.5)
    paint_marker(painter, marker, car_color, size)
    if wall is not None:
        paint_burst(painter, wall, max(0.35, 8 * pixel(painter)))


def slide_words(slide: SlidePath, catches: float | None) -> str:
    words = "Then a skid to here" if slide.wall is None else "Then a skid toward the wall"
    return words if catches is None else f"{words}: {percent(catches)} to catch"


def paint_slide_label(painter: QPainter, slide: SlidePath, labels: Sequence[QRectF], catches: float | None) -> QRectF:
    """Labels a slide's marker, clear of `labels`."""
    words = slide_words(slide, catches)
    for away in ((slide.marker - slide.start).resized(14), Vec(0, -14), Vec(0, 14), Vec(0, -40)):
        box = paint_chip(painter, words, slide.marker, _slide_color(slide, catches), away, 11, labels)
        if not box.isEmpty():
            break
    return box
