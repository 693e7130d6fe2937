"""What is drawn over the table to explain a move: the ruler, markers, arrows and labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTransform

from app.art.shapes import Color, disc, faded, fill, ink_on, pen, polygon, posed, qpoint, shade, vec
from app.art.sprites import paint_in_pixels, paint_sprites
from core.plane import ZERO, Pose, Vec

GOOD = "#3ecf7a"
RISKY = "#ffb02e"
BAD = "#ff4d3d"
DARK = "#1b1d22"
LIGHT = "#ffffff"
RULER = ("#ffe27a", "#f2c230")
_RULER_WIDTH = 0.34
_STRAIGHT = 1e-6  # units that a hinge may lie off the middle of its neighbours
_BURST = polygon(Vec(0.5 if n % 2 else 1 - n % 3 * 0.12, 0).turned(22.5 * n) for n in range(16))
_HINGE = QRectF(-0.7, -0.7, 1.4, 1.4)  # in widths of the ruler
_overlays: ContextVar[Sequence[QRectF]] = ContextVar("overlays", default=())


def pixel(painter: QPainter) -> float:
    """How many units one pixel is."""
    return float(abs(painter.transform().determinant()) ** -0.5)


@contextmanager
def in_pixels(painter: QPainter, at: Vec) -> Iterator[None]:
    """Draws round a point of the table at a size that no zoom changes, with y down."""
    spot = painter.transform().map(qpoint(at))
    painter.save()
    painter.setTransform(QTransform.fromTranslate(spot.x(), spot.y()))
    try:
        yield
    finally:
        painter.restore()


def paint_chip(
    painter: QPainter,
    text: str,
    at: Vec,
    color: Color,
    away: Vec | None = None,
    size: int = 12,
    clear_of: Sequence[QRectF] = (),
) -> QRectF:
    """A label on a point or, with `away`, beside it: that many pixels off, as seen on the table.

    Returns the pixels that it covers: none, if it was left out for not being `clear_of` other labels.
    """
    covered = chip_box(painter, text, at, away, size)
    if any(map(covered.intersects, clear_of)):
        return QRectF()
    paint = QColor(color)
    paint_in_pixels(painter, (text, paint.rgba(), size), covered, partial(_draw_chip, text, paint, size))
    return covered


def _draw_chip(text: str, color: QColor, size: int, painter: QPainter, box: QRectF) -> None:
    painter.setPen(pen(faded(ink_on(color), 0.7), 1))  # to some eyes, red on the lawn has no other edge
    painter.setBrush(color)
    painter.drawRoundedRect(box, size / 2, size / 2)
    painter.setPen(ink_on(color))
    painter.setFont(_chip_font(size))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=256)
def chip_width(text: str, size: int = 12) -> float:
    """In pixels."""
    return _chip_metrics(size).horizontalAdvance(text) + size


@cache
def _chip_metrics(size: int) -> QFontMetricsF:
    return QFontMetricsF(_chip_font(size))


def _chip_font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return font


def chip_box(painter: QPainter, text: str, at: Vec, away: Vec | None = None, size: int = 12) -> QRectF:
    """The pixels that `paint_chip` would cover. A label for what shows is never cut off, nor under an overlay."""
    x, y = vec(painter.transform().map(qpoint(at)))
    width = chip_width(text, size)
    height = size * 1.6
    left = x - width / 2
    top = y - height / 2
    if away is not None and (way := away.resized(1)):
        left += away.x + way.x * width / 2
        top -= away.y + way.y * height / 2
    device = painter.device()
    right = device.width()
    bottom = device.height()
    if not (0 <= x <= right and 0 <= y <= bottom):
        return QRectF(left, top, width, height)
    box = QRectF(max(2, min(left, right - width - 2)), max(2, min(top, bottom - height - 2)), width, height)
    for overlay in filter(box.intersects, _overlays.get()):
        beside = [Vec(overlay.right() - box.left() + 2, 0), Vec(overlay.left() - box.right() - 2, 0)]
        beside += [Vec(0, overlay.bottom() - box.top() + 2), Vec(0, overlay.top() - box.bottom() - 2)]
        steps = (step for step in beside if QRectF(0, 0, right, bottom).contains(box.translated(*step)))
        box.translate(*min(steps, key=lambda step: step.length, default=ZERO))
    return box


@contextmanager
def labels_clear_of(overlays: Sequence[QRectF]) -> Iterator[None]:
    """Keeps the labels that are painted meanwhile out from under these boxes of pixels."""
    before = _overlays.set(overlays)
    try:
        yield
    finally:
        _overlays.reset(before)


def paint_ruler(painter: QPainter, hinges: Sequence[Vec], clicks: Sequence[int], reached: int) -> None:
    """`hinges` begins with the car's centre. The ruler is faint beyond hinge `reached`."""
    width = max(_RULER_WIDTH, 5 * pixel(painter))
    driven = _straights(hinges[: reached + 1])
    stripes = [QLineF(*hinges[n], *hinges[n + 1]) for n in range(1, min(reached, len(hinges) - 1), 2)]
    beyond = _straights(hinges[reached:])
    for last in (beyond or driven)[-1:]:
        last.setLength(last.length() + width / 2)
    for lines, color, share in (
        (beyond, faded(RULER[0], 0.3), 1.0),
        (driven, shade(RULER[1], 0.6), 1.3),
        (driven, QColor(RULER[0]), 1.0),
        (stripes, QColor(RULER[1]), 1.0),
    ):
        # Qt draws flat-ended lines several times as fast as a polyline, and the hinges hide where they meet.
        painter.setPen(QPen(color, width * share, c=Qt.PenCapStyle.FlatCap))
        painter.drawLines(lines)
    size = round(width / pixel(painter)) * pixel(painter)  # in whole pixels, so that a zoom needs few stamps
    alike = defaultdict[tuple[float, str], list[Vec]](list)
    for number, (x, y) in enumerate(hinges[1:], 1):
        bend = abs(clicks[number - 1]) if number <= len(clicks) else 0
        look = 1.0 if number <= reached else 0.5, "" if not bend else RISKY if bend < 3 else BAD
        alike[look].append(Vec(x / size, y / size))
    with posed(painter, Pose(ZERO, 0), size):
        for look, spots in alike.items():
            paint_sprites(painter, ("hinge", look), _HINGE, partial(_draw_hinge, *look), spots, stamped=True)


def _draw_hinge(strength: float, bent_color: str, painter: QPainter) -> None:
    disc(painter, faded(DARK, strength), 0, 0, 0.62 if bent_color else 0.28)
    if bent_color:
        disc(painter, faded(bent_color, strength), 0, 0, 0.44)


def _straights(hinges: Sequence[Vec]) -> list[QLineF]:
    """The lines from each bent hinge to the next."""
    bent = [
        at
        for before, at, after in zip(hinges, hinges[1:], hinges[2:], strict=False)
        if abs(before.x + after.x - 2 * at.x) + abs(before.y + after.y - 2 * at.y) > _STRAIGHT
    ]
    return [QLineF(*start, *end) for start, end in pairwise([*hinges[:1], *bent, *hinges[1:][-1:]])]


def paint_arrow(painter: QPainter, start: Vec, end: Vec, color: Color, width: float, *dashes: float) -> None:
    way = (end - start).resized(width * 3.2)
    shaft = pen(color, width, *dashes)
    if dashes:
        shaft.setCapStyle(Qt.PenCapStyle.SquareCap)  # round ones cost five times as much, and are too small to see
    painter.setPen(shaft)
    painter.drawLine(qpoint(start), qpoint(end - way))
    fill(painter, color)
    painter.drawPolygon(polygon([end, end - way + way.left * 0.6, end - way - way.left * 0.6]))


def paint_marker(painter: QPainter, at: Vec, color: Color, size: float) -> None:
    """A car's marker: a diamond in its colour."""
    x, y = at
    painter.setPen(QPen(ink_on(color), size * 0.18))  # a pale one needs a dark edge on snow or sand
    painter.setBrush(QColor(color))
    painter.drawPolygon(polygon([(x + size, y), (x, y + size), (x - size, y), (x, y - size)]))


def paint_burst(painter: QPainter, at: Vec, radius: float, twist: float = 0.0) -> None:
    with posed(painter, Pose(at, twist), radius):
        for share, color in ((1.0, BAD), (0.62, "#ffe873")):
            painter.scale(share, share)
            fill(painter, color)
            painter.drawPolygon(_BURST)


def paint_handle(painter: QPainter, at: Vec, way: Vec, *, live: bool = True) -> None:
    """A round button with an arrow, at a size that no zoom changes."""
    with in_pixels(painter, at):
        disc(painter, faded(DARK, 0.8 if live else 0.3), 0, 0, 13)
        disc(painter, faded(LIGHT, 1.0 if live else 0.4), 0, 0, 11.5)
        tip = Vec(way.x, -way.y).resized(8)
        fill(painter, faded(DARK, 1.0 if live else 0.4))
        painter.drawPolygon(polygon([tip, tip.turned(138), tip * -0.3, tip.turned(-138)]))
