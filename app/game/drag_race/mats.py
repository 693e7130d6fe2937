"""A player's two mats: the plan, and the pyramids in hand."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art import bricks
from app.art.car import paint_number
from app.art.pyramids import PAINTS, paint_gap, paint_pyramid, paint_spent
from app.art.shapes import Color as Paint
from app.art.shapes import faded, ink_on, letter, pen, posed, tint
from app.game.drag_race.layout import HAND_SCALE, MAT, MATS, ROWS, Layout, cell_box, foot_of, row_box, slot_box
from app.game.drag_race.text import INK, LEFT, MUTED, deed, listed, return_words, write
from app.game.table.view.board import Player
from app.game.table.view.drawn_item import DrawnItem
from app.widgets.basic import plain_tip
from core.drag_race.constants import TURNS_IN_CYCLE
from core.drag_race.pyramids import PYRAMIDS, SLOT_NAMES, Color, Pyramid
from core.plane import Pose, Vec

Slots = tuple[Pyramid | None, ...]
EMPTY: Slots = (None,) * len(SLOT_NAMES)
_FELT = "#23262e"
_WELL = "#16181d"
_MARK = "#ffc61a"


@dataclass(frozen=True)
class Laid:
    """What lies on the mats. A pyramid under a lid is not in here, so it cannot be drawn by mistake."""

    used: frozenset[Pyramid] = frozenset()
    turns: int = TURNS_IN_CYCLE  # until the used ones come back
    slots: Slots = EMPTY
    lids: tuple[int, ...] = ()  # the slots that are covered
    active: bool = False
    marked_slot: int | None = None
    marked: tuple[Pyramid, ...] = ()  # in the hand
    color: Color | None = None  # the row that a size key would take from
    shares: tuple[tuple[Pyramid, float], ...] = ()  # a hint: how often the ace would play each


def paint_lid(painter: QPainter, foot: Vec, color: Paint, scale: float = 1.0) -> None:
    """One size for all, or it would give the pyramid away."""
    with posed(painter, Pose(foot, 0), scale):
        for x in (-0.42, 0.14):
            bricks.tile(painter, color, QRectF(x, 0.8, 0.28, 0.18), 0.03)
        bricks.tile(painter, color, QRectF(-0.56, 0, 1.12, 0.87), 0.05)
        letter(painter, "?", (0, 0.44), 0.48, ink_on(color))


class Mats:
    def __init__(self, scene: QGraphicsScene, layout: Layout, seat: int, player: Player) -> None:
        self._layout = layout
        self._seat = seat
        self._player = player
        self.laid = Laid()
        rim = [0.1 * side * layout.scale for side in (-1, -1, 1, 1)]
        self._plan = DrawnItem(scene, self._paint_plan, layout.plan_mat(seat).adjusted(*rim), MATS, cached=True)
        self._hand = DrawnItem(scene, self._paint_hand, layout.hand_mat(seat).adjusted(*rim), MATS, cached=True)

    def lay(self, laid: Laid) -> None:
        if laid != self.laid:
            self.laid = laid
            self._plan.redraw()
            self._hand.redraw()
        name = self._player.name
        used = [pyramid for pyramid in PYRAMIDS if pyramid in laid.used]
        self._plan.setToolTip(plain_tip(f"{name}'s plan: one pyramid of each size, played from the top."))
        back = f"All come back {return_words(laid.turns)}."
        self._hand.setToolTip(plain_tip(f"{name}'s pyramids. Used: {listed(used)}.\n{back}"))

    def lift(self, slot: int) -> None:
        """What was under this lid has gone to meet its match."""
        self.lay(replace(self.laid, lids=tuple(lid for lid in self.laid.lids if lid != slot), marked_slot=slot))

    def _begin(self, painter: QPainter, mat: QRectF) -> None:
        painter.translate(mat.topLeft())
        painter.scale(self._layout.scale, self._layout.scale)
        bricks.tile(painter, _FELT, MAT, 0.06)
        if self.laid.active:
            _frame(painter, MAT, self._player.color, 0.0, 0.07)

    def _paint_plan(self, painter: QPainter) -> None:
        laid = self.laid
        player = self._player
        painter.save()
        self._begin(painter, self._layout.plan_mat(self._seat))
        paint_number(painter, player.number, player.color, Vec(0.42, 4.1), 0.25)
        write(painter, player.name, QRectF(0.8, 3.8, 3.05, 0.6), 0.32, INK, LEFT)
        for slot, (name, pyramid) in enumerate(zip(SLOT_NAMES, laid.slots, strict=True)):
            box = slot_box(slot)
            painter.setPen(pen(_MARK if slot == laid.marked_slot else _WELL, 0.045))
            painter.setBrush(QColor(_WELL))
            painter.drawRoundedRect(box, 0.12, 0.12)
            write(painter, name.capitalize(), QRectF(0.3, box.y() + 0.35, 1.1, 0.44), 0.23, MUTED, LEFT)
            if slot in laid.lids:
                paint_lid(painter, foot_of(box), player.color)
            elif pyramid:
                paint_pyramid(painter, pyramid, foot_of(box))
                ink = tint(PAINTS[pyramid.color], 0.35)
                write(painter, deed(pyramid), QRectF(2.55, box.y() + 0.35, 1.25, 0.44), 0.24, ink)
        painter.restore()

    def _paint_hand(self, painter: QPainter) -> None:
        laid = self.laid
        painter.save()
        self._begin(painter, self._layout.hand_mat(self._seat))
        for color in ROWS:
            box = row_box(color)
            if color == laid.color:
                _frame(painter, box, MUTED, 0.0, 0.025)
            name = deed(Pyramid(color, 1)).capitalize()
            ink = tint(PAINTS[color], 0.35)
            write(painter, name, QRectF(0.2, box.y() + 0.36, 1.25, 0.4), 0.235, ink, LEFT)
            write(painter, color.capitalize(), QRectF(0.2, box.y() + 0.1, 1.2, 0.34), 0.19, MUTED, LEFT)
        for pyramid in PYRAMIDS:
            if pyramid in laid.marked:
                _frame(painter, cell_box(pyramid), _MARK, 0.16, 0.035)
            paint = paint_spent if pyramid in laid.used else paint_gap if pyramid in laid.slots else paint_pyramid
            paint(painter, pyramid, foot_of(cell_box(pyramid)), HAND_SCALE)
        for pyramid, share in laid.shares:
            tag = QRectF(cell_box(pyramid).center().x() - 0.33, cell_box(pyramid).y() + 0.62, 0.66, 0.28)
            _frame(painter, tag, INK, 0.95, 0.01)
            write(painter, f"{share:.0%}", tag, 0.2, _WELL)
        write(painter, f"All back {return_words(laid.turns)}", QRectF(0.2, 0.1, 3.6, 0.38), 0.23, MUTED)
        painter.restore()


def _frame(painter: QPainter, box: QRectF, color: Paint, wash: float, width: float) -> None:
    painter.setPen(pen(color, width))
    painter.setBrush(faded(color, wash))
    painter.drawRoundedRect(box, 0.1, 0.1)
