"""Burning Rubber's hinged ruler, as paper links to cut out and pin together."""

from PySide6.QtCore import QPointF

from app.art.shapes import polygon, posed, stroke
from app.export.drawing import Drawing, Paper
from app.floor_kit.sheet import INK, MIDDLE, MUTED, Sheet, page
from core.burning_rubber.constants import CLICK, MAX_CLICKS, MAX_SPEED
from core.plane import Pose, Vec, toward
from core.track.real_size import MM_PER_UNIT

# In millimetres, from a link's rear hole
_TAIL = 7.5  # the pointer, which reads the dial on the link before
_NOSE = MM_PER_UNIT + 5.5
_HALF_WIDTH = 12.4
_HOLE = 1.5
_SIDE = [(0, 5.5), (9, _HALF_WIDTH), (MM_PER_UNIT - 2, _HALF_WIDTH), (_NOSE, 3)]
_OUTLINE = [(-_TAIL, 0), *_SIDE, *((x, -y) for x, y in reversed(_SIDE))]
_ACROSS = 4
_CLICK_INKS = (INK, "#1c8a45", "#9a7b00", "#d96a0b", "#c9241a")


def ruler_page(paper: Paper) -> Drawing:
    return page("Hinged ruler", paper, _paint)


def _paint(sheet: Sheet) -> None:
    sheet.heading("Hinged ruler", f"{MAX_SPEED} links of one unit")
    top = sheet.introduction(
        "Glue to card, cut out, and punch the holes. With split pins, fix each link's tail on top of the dial of the "
        f"link before. The tail then shows the bend, in clicks of {CLICK:g}°. Link 1's tail hole goes at your car's "
        "centre, and a link's number is the speed that reaches its dial."
    )
    for index in range(MAX_SPEED):
        row, column = divmod(index, _ACROSS)
        x = sheet.body.left() + _TAIL + column * sheet.body.width() / _ACROSS
        with posed(sheet.painter, Pose(Vec(x, top + _HALF_WIDTH + row * (2 * _HALF_WIDTH + 1.6)), 0)):
            _paint_link(sheet, index + 1)
    sheet.size_check()


def _paint_link(sheet: Sheet, number: int) -> None:
    stroke(sheet.painter, INK, 0.2)
    sheet.painter.drawPolygon(polygon(_OUTLINE))
    for hole in (0, MM_PER_UNIT):
        sheet.painter.drawEllipse(QPointF(hole, 0), _HOLE, _HOLE)
    sheet.line(-_TAIL, 0, -_HOLE, 0, INK, 0.35)
    sheet.text(11, 0, str(number), 6, MIDDLE, MUTED, bold=True)
    hinge = Vec(MM_PER_UNIT, 0)
    for clicks in range(-MAX_CLICKS, MAX_CLICKS + 1):
        way = toward(180 + clicks * CLICK)
        ink = _CLICK_INKS[abs(clicks)]
        start = hinge + way * (_TAIL - 2)
        end = hinge + way * (_TAIL + 2)
        label = hinge + way * (_TAIL + 4)
        sheet.line(start.x, start.y, end.x, end.y, ink, 0.3)
        sheet.text(label.x, label.y, str(abs(clicks)), 2.7, MIDDLE, ink, bold=True)
