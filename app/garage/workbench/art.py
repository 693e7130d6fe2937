"""How the bench looks: the floor, the car on it, and the marks round its parts. Lengths are in dots unless named."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QRadialGradient, QTransform

from app.art import bricks
from app.art.car import paint_raised_part, paint_shadow
from app.art.chassis import paint_plate, paint_wheels, plate_path, wheel_box
from app.art.shapes import NO_PEN, Color, disc, faded, fill, ink_on, polygon, posed, stroke, vec
from app.art.sprites import paint_sprite
from app.garage.workbench.drags import CutDrag, Fit, PartDrag
from app.widgets.icons import icon
from app.widgets.painted_widget import CENTRE, write
from app.widgets.theme import theme, theme_name
from core.car.design import Box, CarDesign, Part
from core.plane import DOTS_PER_UNIT, Pose, Vec

_LARGEST_DOT = 72  # pixels
_MATS = {"dark": ("#525b6b", "#2e343f"), "light": ("#f3f5f8", "#cfd6df")}  # at the middle and at the rim
# These are drawn on a dark edge, so they are the same in either theme.
FITS = "#5fd48a"
REFUSED = "#ff7a6e"
OFF = "#a3abb9"


class BenchTransform(NamedTuple):
    """Where the chassis's rear right corner is in the widget, and how many pixels a dot takes."""

    x: float
    y: float
    dot: float

    @staticmethod
    def of(design: CarDesign, room: QRectF) -> "BenchTransform":
        """A little overhang does not move the car."""
        world = QRectF(0, 0, *design.chassis).adjusted(-2.2, -1.5, 2.2, 1.5) | rect(design.bounds).adjusted(
            -1, -1, 1, 1
        )
        dot = max(2, min(_LARGEST_DOT, int(room.width() / world.width()), int(room.height() / world.height())))
        middle = room.center() + QPointF(-world.center().x(), world.center().y()) * dot
        return BenchTransform(round(middle.x()), round(middle.y()), dot)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.dot, 0, 0, -self.dot, self.x, self.y)

    def point_at(self, pixel: QPointF) -> Vec:
        return vec(self.transform.inverted()[0].map(pixel))

    def pixels(self, box: Box) -> QRectF:
        return self.transform.mapRect(rect(box))


def rect(box: Box) -> QRectF:
    return QRectF(box[0], box[1], box[2] - box[0], box[3] - box[1])


def paint_floor(painter: QPainter, view: BenchTransform, size: QRect) -> None:
    """A mat, light enough for tires to show, ruled in dots."""
    light = QRadialGradient(QRectF(size).center(), 0.6 * max(size.width(), size.height()))
    light.setStops([(0, QColor(_MATS[theme_name()][0])), (1, QColor(_MATS[theme_name()][1]))])
    painter.resetTransform()
    painter.setPen(NO_PEN)
    painter.setBrush(light)
    painter.drawRoundedRect(size, 10, 10)
    step = int(view.dot)
    ink = faded(theme().ink, 0.06)
    for x in range(int(view.x) % step, size.width(), step):
        painter.fillRect(x, 0, 1, size.height(), ink)
    for y in range(int(view.y) % step, size.height(), step):
        painter.fillRect(0, y, size.width(), 1, ink)


def paint_car_shadow(painter: QPainter, design: CarDesign) -> None:
    with posed(painter, Pose(vec(rect(design.bounds).center()), 0), DOTS_PER_UNIT):
        paint_shadow(painter, design)


def paint_pieces(painter: QPainter, pieces: Iterable[Part], car_color: str) -> None:
    for piece in sorted(pieces, key=lambda piece: piece.level):
        paint_raised_part(painter, piece, car_color)


def paint_ghosts(painter: QPainter, pieces: Iterable[Part], car_color: str) -> None:
    """Parts in hand, from sprites."""
    for piece in sorted(pieces, key=lambda piece: piece.level):
        _paint_ghost(painter, piece, car_color)


def _paint_ghost(painter: QPainter, piece: Part, car_color: str) -> None:
    home = replace(piece, at=(0, 0))
    with posed(painter, Pose(Vec(*piece.at), 0)):
        bounds = rect(home.box).adjusted(-1, -1, 1, 1)
        paint_sprite(painter, (home, car_color), bounds, lambda each: paint_raised_part(each, home, car_color))


def paint_quick_chassis(painter: QPainter, design: CarDesign, corner: Vec, pixels: float) -> None:
    """One stud is painted and then tiled, which keeps even the largest chassis quick to drag."""
    side = round(pixels)
    stud = QPixmap(side, side)
    stud.fill(Qt.GlobalColor.transparent)
    with QPainter(stud) as small:
        small.setRenderHint(QPainter.RenderHint.Antialiasing)
        small.setTransform(BenchTransform(0, side, side).transform)
        bricks.stud(small, design.color, 0.5, 0.5)
    studs = QBrush(stud)
    studs.setTransform(QTransform.fromScale(1 / side, -1 / side))
    with posed(painter, Pose(corner, 0)):
        paint_wheels(painter, design, above=False)
        paint_plate(painter, design, design.color)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.fillPath(plate_path(design), studs)
        paint_wheels(painter, design, above=True)


def paint_cuts(painter: QPainter, design: CarDesign) -> None:
    """The dots that are cut away, as places to click."""
    stroke(painter, faded(theme().ink, 0.55), 0.03, 3, 3)
    for x, y in design.cut:
        painter.drawRoundedRect(QRectF(x + 0.08, y + 0.08, 0.84, 0.84), 0.12, 0.12)


def paint_cutting(painter: QPainter, view: BenchTransform, tool: CutDrag) -> None:
    """In pixels: the dots that a drag would cut away or put back."""
    rear, right, front, left = tool.box
    width = tool.workshop.design.chassis[1]
    color = FITS if tool.fit == Fit.FITS else REFUSED
    boxes = [tool.box, *[(rear, width - left, front, width - right)] * tool.workshop.symmetric]
    for box in boxes if tool.dots else ():
        painter.fillRect(view.pixels(box), faded("#101018" if tool.away else tool.workshop.design.color, 0.65))
        paint_ring(painter, view.pixels(box), color, dashed=tool.fit != Fit.FITS)


def paint_wheel_rings(painter: QPainter, view: BenchTransform, design: CarDesign, end: int, color: Color) -> None:
    for side in (0, 1):
        paint_ring(painter, view.transform.mapRect(wheel_box(design, end, side)), color)


def paint_frames(painter: QPainter, boxes: Iterable[QRectF], color: Color) -> None:
    """In pixels: plain frames round many parts, which are far quicker to draw than rings."""
    ink = QColor(color)
    for box in boxes:
        for edge in _edges(box):
            painter.fillRect(edge, ink)


def _edges(box: QRectF) -> list[QRect]:
    x, y, width, height = (round(value) for value in (box.x() - 1, box.y() - 1, box.width(), box.height()))
    return [
        QRect(x, y, width, 2),
        QRect(x, y + height, width + 2, 2),
        QRect(x, y, 2, height),
        QRect(x + width, y, 2, height),
    ]


def paint_ring(painter: QPainter, box: QRectF, color: Color, *, dashed: bool = False) -> None:
    """In pixels. Its dark edge shows it on a car of any colour."""
    box = box.adjusted(-1.5, -1.5, 1.5, 1.5)
    stroke(painter, QColor(16, 16, 24, 200 * QColor(color).alpha() // 255), 5.5)
    painter.drawRoundedRect(box, 5, 5)
    stroke(painter, color, 2.5, *(2.5, 2.5) * dashed)
    painter.drawRoundedRect(box, 5, 5)


def paint_badge(painter: QPainter, at: QPointF, name: str, color: str) -> None:
    disc(painter, "#101018", at.x(), at.y(), 12.5)
    disc(painter, color, at.x(), at.y(), 11)
    icon(name, ink_on(color).name()).paint(painter, QRectF(at.x() - 8, at.y() - 8, 16, 16).toRect())


def paint_verdict(painter: QPainter, view: BenchTransform, tool: PartDrag) -> None:
    """In pixels: a ring round the parts in hand, which says what letting go would do."""
    leaving = "trash" if tool.indexes else "plus"
    color, sign = {Fit.FITS: (FITS, "check"), Fit.REFUSED: (REFUSED, "close")}.get(tool.fit, (OFF, leaving))
    box = view.pixels(tool.box)
    paint_ring(painter, box, color, dashed=tool.fit != Fit.FITS)
    paint_badge(painter, box.topRight() + QPointF(4, -4), sign, color)


def paint_outline(painter: QPainter, box: QRectF, design: CarDesign) -> None:
    """In pixels: the rectangle that the car is on the track, where parts make that more than its chassis."""
    if (design.length, design.width) != design.chassis:
        for edge in _edges(box):
            _paint_dashes(painter, edge, QColor(theme().warn))


def paint_centre_line(painter: QPainter, y: float, width: int) -> None:
    """In pixels: the line that symmetry mirrors in."""
    _paint_dashes(painter, QRect(8, round(y) - 1, width - 16, 2), faded(theme().accent, 0.75))


def _paint_dashes(painter: QPainter, line: QRect, color: QColor) -> None:
    """A level or upright line. A dashed pen takes a fifth of a frame to draw one round the car."""
    level = line.width() > line.height()
    step = QPoint(14, 0) if level else QPoint(0, 14)
    dash = QRect(line.topLeft(), line.size().boundedTo(QSize(8, 8)))
    for number in range(max(line.width(), line.height()) // 14 + 1):
        painter.fillRect(dash.translated(step * number) & line, color)


def paint_size(painter: QPainter, box: QRectF, design: CarDesign) -> None:
    colors = theme()
    overhangs = (design.length, design.width) != design.chassis
    words = "Chassis {} × {} dots".format(*design.chassis)
    words += f"; on the track {design.length} × {design.width}, as the dashed line shows" * overhangs
    write(painter, box.adjusted(0, 0, -70, 0), words, colors.warn if overhangs else colors.muted)
    write(painter, QRectF(box.right() - 62, box.y(), 46, box.height()), "Front", colors.muted, align=CENTRE)
    fill(painter, colors.muted)
    tip = QPointF(box.right(), box.center().y())
    painter.drawPolygon(polygon([(0, 0), (-10, -6), (-10, 6)]).translated(tip))


def paint_handle(painter: QPainter, box: QRectF, *, lit: bool) -> None:
    colors = theme()
    fill(painter, colors.accent if lit else colors.muted)
    painter.drawRoundedRect(box, 6, 6)
    along = QPointF(7, 0) if box.width() > box.height() else QPointF(0, 7)
    for step in (-1, 0, 1):
        disc(painter, colors.on_accent if lit else colors.back, *vec(box.center() + along * step), 1.5)
