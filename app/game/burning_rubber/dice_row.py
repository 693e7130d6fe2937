"""A row of dice with a word under each: a car's own, or the hit dice of a crash."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from app.art.dice import paint_die
from app.art.shapes import pen
from app.art.signs import DARK
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, theme

_SIDE = 46
_CAPTION = 16
_MOST = 48
_BOOST = "#4fd8ff"


class ShownDie(NamedTuple):
    color: str
    sides: int
    face: int = 0
    caption: str = ""
    idle: bool = False
    tip: str = ""
    boost: int = 0  # added to its face


def hit_dice(faces: Sequence[int], hits_on: int, word: str = "hit") -> list[ShownDie]:
    """Rolled hit dice as they are shown: highest first, with the hits in red."""
    best = sorted(faces, reverse=True)[:_MOST]
    return [ShownDie("red", 6, face, word) if face >= hits_on else ShownDie("plain", 6, face) for face in best]


def _spoken(die: ShownDie) -> str:
    return f"{die.color} {die.face or 'die'}{f' +{die.boost}' * bool(die.boost)} {die.caption}"


def _paint_boost(painter: QPainter, die: QRectF, boost: int) -> None:
    badge = QRectF(die.right() - 15, die.bottom() - 13, 21, 14)
    painter.setPen(pen(DARK, 1))
    painter.setBrush(QColor(_BOOST))
    painter.drawRoundedRect(badge, 6, 6)
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, f"+{boost}")


class DiceRow(PaintedWidget):
    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[ShownDie] = ()
        self._share = 1.0
        self.setMinimumHeight(_SIDE + _CAPTION)

    def set_dice(self, dice: Sequence[ShownDie]) -> None:
        self.dice = dice
        self._share = 1.0
        self.setAccessibleName(", ".join(map(_spoken, dice)))
        self.update()

    def set_roll_progress(self, share: float) -> None:
        """Shows the dice this far through their roll, from 0 to 1."""
        self._share = share
        self.update()

    def box(self, index: int) -> QRectF:
        rows = 1 if len(self.dice) <= 12 else 2 if len(self.dice) <= 30 else 3
        columns = math.ceil(len(self.dice) / rows)
        pitch = min((_SIDE + GAP * 1.5) / (rows + 1) * 2, self.width() / columns)
        line, place = divmod(index, columns)
        return QRectF(place * pitch + pitch * 0.1, line * pitch, pitch * 0.8, pitch * 0.8)

    def paint(self, painter: QPainter) -> None:
        font = self.font()
        font.setPixelSize(9 if self.dice and self.box(0).width() < 36 else 10)  # a word must fit under eight dice
        font.setBold(True)
        painter.setFont(font)
        for index, die in enumerate(self.dice):
            box = self.box(index)
            left = max(0.0, 1 - self._share * (1.3 - 0.3 * (index + 1) / len(self.dice)))
            face = die.face if left < 0.08 else (int(left * 11) * 5 + index * 3) % die.sides + 1
            bounce = QPointF(150 * left * left, 40 * left * abs(math.sin(9 * left + index)))
            painter.setOpacity(0.4 if die.idle else 1.0)
            paint_die(painter, box.translated(bounce), die.color, die.sides, face, 620 * left * left)
            painter.setOpacity(1.0)
            if self._share >= 1 and die.boost:
                _paint_boost(painter, box, die.boost)
            if self._share >= 1 and len(self.dice) <= 12:
                under = QRectF(box.left() - box.width() / 8, box.bottom(), box.width() * 1.25, _CAPTION)
                words = painter.fontMetrics().elidedText(die.caption, Qt.TextElideMode.ElideRight, int(under.width()))
                painter.setPen(QColor(theme().faint if die.idle else theme().ink))
                painter.drawText(under, Qt.AlignmentFlag.AlignCenter, words)

    def _die_at(self, spot: QPointF) -> int | None:
        return next((n for n in range(len(self.dice)) if self.box(n).adjusted(0, 0, 0, _CAPTION).contains(spot)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._die_at(event.position())) is not None:
            self.clicked.emit(index)

    def tip_at(self, pixel: QPointF) -> str:
        index = self._die_at(pixel)
        return "" if index is None else self.dice[index].tip
