"""Where things lie on the table: the strip, and two mats for each player, one for the plan and one for the hand."""

from PySide6.QtCore import QRectF

from app.art.shapes import around, vec
from app.art.strip import StripArt
from core.drag_race.constants import SEATS
from core.drag_race.pyramids import PYRAMIDS, SLOT_NAMES, Color, Pyramid
from core.drag_race.state import Driver
from core.plane import Vec
from core.track.strip import Strip

HEADINGS = (0.0, 180.0)
TRAILS, MATS, SIGNS, DRIVERS, CARRIED, BANNER = range(6)  # from the lowest layer up
MAT = QRectF(0, 0, 4.0, 4.5)  # in a mat's own units, as are the boxes below
ROWS = (Color.GREEN, Color.YELLOW, Color.RED, Color.BLUE)
HAND_SCALE = 0.84
_COLUMNS = {3: (1.34, 1.0), 2: (2.34, 0.84), 1: (3.18, 0.72)}
_GAP = 0.14
_VIEW_SHAPE = 1.94  # width over height, in the smallest window


def slot_box(slot: int) -> QRectF:
    return QRectF(0.14, 2.58 - 1.22 * slot, 3.72, 1.14)


def row_box(color: Color) -> QRectF:
    return QRectF(0.1, 3.42 - 0.96 * ROWS.index(color), 3.8, 0.96)


def cell_box(pyramid: Pyramid) -> QRectF:
    row = row_box(pyramid.color)
    (left, width) = _COLUMNS[pyramid.size]
    return QRectF(left, row.y(), width, row.height())


def foot_of(box: QRectF) -> Vec:
    """Where the base of a pyramid stands in this box."""
    return Vec(box.center().x(), box.y() + 0.07)


def centre_of(driver: Driver) -> Vec:
    """The middle of the square that a driver is on."""
    return Vec(driver.file - 0.5, driver.rank - 0.5)


class TableLayout:
    """The mats go at the ends of the strip or, if that leaves the squares larger, in a row under it."""

    def __init__(self, strip: Strip) -> None:
        self.art = StripArt(strip)
        road = self.art.bounds
        self.middle = vec(road.center())
        wide = MAT.width() + _GAP
        high = MAT.height() + _GAP
        beside = max(road.height() / (2 * high), road.width() / (2 * high * _VIEW_SHAPE - 2 * wide))
        under = max((road.height() + 0.3) / (high - 0.5), road.width() / (2 * high * _VIEW_SHAPE))
        self.scale = scale = min(beside, under)  # squares to a mat's unit
        if beside <= under:
            lefts = road.left() - wide * scale, road.right() + _GAP * scale
            self._plans = [Vec(x, self.middle.y + _GAP * scale / 2) for x in lefts]
            self._hands = [corner - Vec(0, high * scale) for corner in self._plans]
        else:
            y = road.top() - high * scale
            self._plans = [Vec(self.middle.x + x * scale, y) for x in (-wide - 0.2, _GAP + 0.2)]
            self._hands = [corner + Vec(x * scale, 0) for corner, x in zip(self._plans, (-wide, wide), strict=True)]
        self.light = Vec(self.middle.x, strip.lanes + 0.16 + 0.31 * scale)
        self.extent = road | around([self.light], 0.31 * scale)
        for seat in SEATS:
            self.extent |= self.plan_mat(seat) | self.hand_mat(seat)

    def plan_mat(self, seat: int) -> QRectF:
        return QRectF(*self._plans[seat], MAT.width() * self.scale, MAT.height() * self.scale)

    def hand_mat(self, seat: int) -> QRectF:
        return QRectF(*self._hands[seat], MAT.width() * self.scale, MAT.height() * self.scale)

    def slot_foot(self, seat: int, slot: int) -> Vec:
        return self._plans[seat] + foot_of(slot_box(slot)) * self.scale

    def cell_foot(self, seat: int, pyramid: Pyramid) -> Vec:
        return self._hands[seat] + foot_of(cell_box(pyramid)) * self.scale

    def slot_at(self, seat: int, point: Vec) -> int | None:
        local = (point - self._plans[seat]) * (1 / self.scale)
        boxes = (slot_box(slot).adjusted(-0.14, -0.05, 0.14, 0.05) for slot in range(len(SLOT_NAMES)))
        return next((slot for slot, box in enumerate(boxes) if box.contains(*local)), None)

    def pyramid_at(self, seat: int, point: Vec) -> Pyramid | None:
        local = (point - self._hands[seat]) * (1 / self.scale)
        return next((pyramid for pyramid in PYRAMIDS if cell_box(pyramid).contains(*local)), None)
