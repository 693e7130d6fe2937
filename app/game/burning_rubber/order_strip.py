"""This round's order of play, as a row of the cars' numbers."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.car import paint_number
from app.art.shapes import disc
from app.widgets.painted_widget import PaintedWidget, write
from app.widgets.theme import GAP, TIGHT, theme
from core.burning_rubber.reporting.narration import listed
from core.burning_rubber.state import Race
from core.plane import Vec

_HEIGHT = 30
_CAPTION = 88
_STEP = 24


class OrderStrip(PaintedWidget):
    def __init__(self, race: Race) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.set_race(race, None)

    def set_race(self, race: Race, mover: int | None) -> None:
        """`mover` is the seat whose turn it is."""
        self._race = race
        self.mover = mover
        self.order = [seat for seat in race.order if race.cars[seat].in_race or seat == mover]
        self.update()

    def paint(self, painter: QPainter) -> None:
        if not self.order:
            return
        write(painter, QRectF(GAP + TIGHT, TIGHT, _CAPTION, _HEIGHT - TIGHT), "Order of play", theme().muted, 11)
        done = self.order.index(self.mover) if self.mover in self.order else 0
        for turn, seat in enumerate(self.order):
            at = Vec(_CAPTION + GAP + TIGHT + _STEP * (turn + 0.5), (_HEIGHT + TIGHT) / 2)
            painter.setOpacity(0.3 if turn < done else 1.0)
            if seat == self.mover:
                disc(painter, theme().focus, *at, 12)
            paint_number(painter, seat + 1, self._race.design(seat).color, at, 9.5)

    def tip_at(self, pixel: QPointF) -> str:
        names = listed(map(self._race.name, self.order))
        return f"This round: {names}.\nThe order is set as each round opens, with the car in front first."
