"""A player's two mats: the plan, and the pyramids in hand."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art import bricks
from app.art.car import paint_number
from app.art.pyramids import PAINTS, paint_gap, paint_pyramid, paint_spent
from app.art.shapes import Color as Paint
from app.art.shapes import faded, ink_on, letter, pen, posed, tint
from app.art.sprites import paint_sprites
from app.game.drag_race.layout import HAND_SCALE, MAT, MATS, ROWS, TableLayout, cell_box, foot_of, row_box, slot_box
from app.game.drag_race.text import INK, LEFT, MUTED, action_word, paint_text, pyramid_names, return_words
from app.game.table.view.board import Player
from app.game.table.view.drawn_item import DrawnItem
from app.widgets.basic import plain_tip
from app.widgets.theme import legible
from core.drag_race.constants import TURNS_IN_CYCLE
from core.drag_race.pyramids import PYRAMIDS, SLOT_NAMES, Color, Pyramid
from core.plane import ZERO, Pose, Vec

Slots = tuple[Pyramid | None, ...]
EMPTY: Slots = (None,) * len(SLOT_NAMES)
_IN_HAND = QRectF(-0.6 * HAND_SCALE, -0.1 * HAND_SCALE, 1.3 * HAND_SCALE, 1.15 * HAND_SCALE)  # round a pyramid's foot
_MAT_COLOR = "#23262e"
_SLOT_COLOR = "#16181d"
_MARK = "#ffc61a"


@dataclass(frozen=True)
class MatContents:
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


def paint_lid(painter: QPainter, foot: Vec, color: str, scale: float = 1.0) -> None:
    """Paints the lid over a secret pyramid. All lids are one size, so that none gives its pyramid away."""
    paint = legible(color, _SLOT_COLOR)
    with posed(painter, Pose(foot, 0), scale):
        for x in (-0.42, 0.14):
            bricks.tile(painter, paint, QRectF(x, 0.8, 0.28, 0.18), 0.03)
        bricks.tile(painter, paint, QRectF(-0.56, 0, 1.12, 0.87), 0.05)
        letter(painter, "?", (0, 0.44), 0.48, ink_on(paint))


class Mats:
    def __init__(self, scene: QGraphicsScene, layout: TableLayout, seat: int, player: Player) -> None:
        self._layout = layout
        self._seat = seat
        self._player = player
        self.contents = MatContents()
        rim = [0.1 * side * layout.scale for side in (-1, -1, 1, 1)]
        self._plan = DrawnItem(scene, self._paint_plan, layout.plan_mat(seat).adjusted(*rim), MATS, cached=True)
        self._hand = DrawnItem(scene, self._paint_hand, layout.hand_mat(seat).adjusted(*rim), MATS, cached=True)

    def set_player(self, player: Player) -> None:
        self._player = player
        self._plan.redraw()
        self._hand.redraw()

    def set_contents(self, contents: MatContents) -> None:
        if contents != self.contents:
            self.contents = contents
            self._plan.redraw()
            self._hand.redraw()
        name = self._player.name
        used = [pyramid for pyramid in PYRAMIDS if pyramid in contents.used]
        self._plan.setToolTip(plain_tip(f"{name}'s plan: one pyramid of each size, played from the top."))
        back = f"All come back {return_words(contents.turns)}."
        self._hand.setToolTip(plain_tip(f"{name}'s pyramids. Used: {pyramid_names(used)}.\n{back}"))

    def lift(self, slot: int) -> None:
        """Takes the lid off a slot, as its pyramid goes to be compared."""
        self.set_contents(
            replace(self.contents, lids=tuple(lid for lid in self.contents.lids if lid != slot), marked_slot=slot)
        )

    def _begin(self, painter: QPainter, mat: QRectF) -> None:
        painter.translate(mat.topLeft())
        painter.scale(self._layout.scale, self._layout.scale)
        bricks.tile(painter, _MAT_COLOR, MAT, 0.06)
        if self.contents.active:
            _frame(painter, MAT, legible(self._player.color, _MAT_COLOR), 0.0, 0.07)

    def _paint_plan(self, painter: QPainter) -> None:
        contents = self.contents
        player = self._player
        painter.save()
        self._begin(painter, self._layout.plan_mat(self._seat))
        paint_number(painter, player.number, player.color, Vec(0.42, 4.1), 0.25)
        paint_text(painter, player.name, QRectF(0.8, 3.8, 3.05, 0.6), 0.32, INK, LEFT)
        for slot, (name, pyramid) in enumerate(zip(SLOT_NAMES, contents.slots, strict=True)):
            box = slot_box(slot)
            painter.setPen(pen(_MARK if slot == contents.marked_slot else _SLOT_COLOR, 0.045))
            painter.setBrush(QColor(_SLOT_COLOR))
            painter.drawRoundedRect(box, 0.12, 0.12)
            paint_text(painter, name.capitalize(), QRectF(0.3, box.y() + 0.35, 1.1, 0.44), 0.23, MUTED, LEFT)
            if slot in contents.lids:
                paint_lid(painter, foot_of(box), player.color)
            elif pyramid:
                paint_pyramid(painter, pyramid, foot_of(box))
                ink = tint(PAINTS[pyramid.color], 0.35)
                paint_text(painter, action_word(pyramid), QRectF(2.55, box.y() + 0.35, 1.25, 0.44), 0.24, ink)
        painter.restore()

    def _paint_hand(self, painter: QPainter) -> None:
        contents = self.contents
        painter.save()
        self._begin(painter, self._layout.hand_mat(self._seat))
        for color in ROWS:
            box = row_box(color)
            if color == contents.color:
                _frame(painter, box, MUTED, 0.0, 0.025)
            name = action_word(Pyramid(color, 1)).capitalize()
            ink = tint(PAINTS[color], 0.35)
            paint_text(painter, name, QRectF(0.2, box.y() + 0.36, 1.25, 0.4), 0.235, ink, LEFT)
            paint_text(painter, color.capitalize(), QRectF(0.2, box.y() + 0.1, 1.2, 0.34), 0.19, MUTED, LEFT)
        for pyramid in PYRAMIDS:
            if pyramid in contents.marked:
                _frame(painter, cell_box(pyramid), _MARK, 0.16, 0.035)
            paint = (
                paint_spent if pyramid in contents.used else paint_gap if pyramid in contents.slots else paint_pyramid
            )
            draw = partial(paint, pyramid=pyramid, foot=ZERO, scale=HAND_SCALE)
            paint_sprites(painter, (paint, pyramid), _IN_HAND, draw, [foot_of(cell_box(pyramid))])
        for pyramid, share in contents.shares:
            tag = QRectF(cell_box(pyramid).center().x() - 0.33, cell_box(pyramid).y() + 0.62, 0.66, 0.28)
            _frame(painter, tag, INK, 0.95, 0.01)
            paint_text(painter, f"{share:.0%}", tag, 0.2, _SLOT_COLOR)
        paint_text(painter, f"All back {return_words(contents.turns)}", QRectF(0.2, 0.1, 3.6, 0.38), 0.23, MUTED)
        painter.restore()


def _frame(painter: QPainter, box: QRectF, color: Paint, wash: float, width: float) -> None:
    painter.setPen(pen(color, width))
    painter.setBrush(faded(color, wash))
    painter.drawRoundedRect(box, 0.1, 0.1)
