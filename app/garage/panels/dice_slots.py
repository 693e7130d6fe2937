"""The six dice slots, beside what every car gets free."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from app.art import bricks
from app.art.car import PAINTS
from app.art.dice import paint_die
from app.art.shapes import disc, pen, stroke, vec
from app.garage.captions import part_words
from app.garage.part_pictures import part_picture
from app.garage.workshop import Workshop
from app.widgets.painted_widget import CENTRE, PaintedWidget, write
from app.widgets.theme import PAD, TIGHT, theme
from core.burning_rubber.constants import WHEELS
from core.car.budget import BUDGET, cost, dice_spent
from core.car.catalogue import Role
from core.car.design import POINTS_PER_BODY_PART

_TOP = 22
_FREE_TIP = "Free with every car: its Whites, which can do the job of any die, and four wheels with their tires."


class DiceSlots(PaintedWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.setFixedHeight(_TOP + 50)
        workshop.changed.connect(self.update)

    @property
    def heading(self) -> str:
        spent = dice_spent(self.workshop.design, self.workshop.prices)
        return f"{spent} of {BUDGET} dice spent" + ": over budget" * (spent > BUDGET)

    @property
    def _pitch(self) -> float:
        return min(52, (self.width() - 2 * PAD) / 11)

    def _slots(self, first: float, count: float = 1) -> QRectF:
        left = (self.width() - 11 * self._pitch) / 2 + first * self._pitch
        return QRectF(left, _TOP, count * self._pitch - TIGHT, self._pitch - TIGHT)

    def filled(self) -> Iterator[tuple[int, QRectF]]:
        """Each part that is within the budget, and the slots that it fills."""
        used = 0
        for index, part in enumerate(self.workshop.design.parts):
            if (price := cost(part, self.workshop.prices)) and used < BUDGET:
                yield index, self._slots(used, min(price, BUDGET - used))
            used += price

    def _index_at(self, pixel: QPointF) -> int | None:
        return next((index for index, box in self.filled() if box.contains(pixel)), None)

    def tip_at(self, pixel: QPointF) -> str:
        if (index := self._index_at(pixel)) is not None:
            return part_words(self.workshop.design.parts[index], self.workshop.prices)
        budget = f"A car has {BUDGET} dice to spend. A d6 or a body part costs 1, and a d8 costs 2."
        return _FREE_TIP if pixel.x() > self._slots(7).left() else budget

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event.position())) is not None:
            self.workshop.select(index)

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        design = self.workshop.design
        over = dice_spent(design, self.workshop.prices) - BUDGET
        heading = self._slots(0, 7)
        heading.setRect(heading.x(), 0, heading.width(), _TOP - TIGHT)
        write(painter, heading, self.heading, colors.bad if over > 0 else colors.ink, 13, bold=True)
        write(painter, heading.translated(7 * self._pitch, 0), "Free", colors.muted, 13)
        for slot in range(BUDGET + over, BUDGET):
            stroke(painter, colors.faint, 1.2, 3, 3)
            painter.drawRoundedRect(self._slots(slot), 8, 8)
        if over > 0:
            write(painter, self._slots(BUDGET), f"+{over}", colors.bad, 17, CENTRE, bold=True)
        for index, box in self.filled():
            chosen = index in self.workshop.selection
            painter.setPen(pen(colors.focus, 2) if chosen else pen(colors.line, 1))
            painter.setBrush(QColor(colors.wash if chosen else colors.raised))
            painter.drawRoundedRect(box, 8, 8)
            self._paint_filling(painter, index, box)
        for number, sides in enumerate(design.white_dice):
            paint_die(painter, self._slots(7 + 0.85 * number).adjusted(0, 5, -10, -5), "white", sides)
        for wheel in range(WHEELS):
            box = self._slots(8.75 + 0.56 * wheel, 0.6)
            for color, share in ((colors.faint, 0.52), ("#15161a", 0.48), (PAINTS["steel"], 0.26), ("#15161a", 0.08)):
                disc(painter, color, *vec(box.center()), box.width() * share)

    def _paint_filling(self, painter: QPainter, index: int, box: QRectF) -> None:
        design = self.workshop.design
        part = design.parts[index]
        side = round(box.height() - 10)
        square = QRectF(box.center().x() - side / 2, box.top() + 5, side, side)
        if part.role.color:
            if part.sides == 8 and box.width() > 1.5 * box.height():
                square.moveLeft(box.left() + 8)
                write(painter, box.adjusted(side + 8, 0, 0, 0), "d8", theme().ink, 15, CENTRE, bold=True)
            paint_die(painter, square, part.role.color, part.sides)
        elif part.role == Role.BODY:
            bricks.tile(painter, PAINTS["steel"], square.adjusted(2, 4, -2, -2), 2)
            write(painter, square, f"+{POINTS_PER_BODY_PART}", PAINTS["dark"], 14, CENTRE, bold=True)
        else:
            painter.drawPixmap(square.topLeft(), part_picture(part, design.color, side, side, side))
