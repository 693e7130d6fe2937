"""The review's chart: the chance of winning, turn by turn."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from app.art.shapes import disc, faded, fill, polygon, stroke
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, PAD, legible, theme
from core.drag_race.advice import PlanReview, TurnReview
from core.drag_race.constants import SEATS

SLIP = 0.02  # the chance of winning that a plan gives away, beside the best plan
_BLUNDER = 0.08


def verdict(plan: PlanReview) -> str:
    lost = plan.best_worth - plan.worth
    return "blunder" if lost >= _BLUNDER else "slip" if lost >= SLIP else ""


class WinChanceChart(PaintedWidget):
    """The first player's chance of winning, before the game and after each turn."""

    chosen = Signal(int)

    def __init__(self, names: Sequence[str], colors: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._colors = colors
        self._chances = [0.5]
        self._marked = 0
        self.setFixedHeight(140)
        self.setAccessibleName("The chances, turn by turn")

    def set_turns(self, turns: Sequence[TurnReview]) -> None:
        self._chances = [0.5, *(turn.plans[0].after for turn in turns)]
        self.update()

    def mark(self, row: int) -> None:
        self._marked = row + 1
        self.update()

    def _point(self, index: int, chance: float) -> tuple[float, float]:
        x = GAP + (self.width() - 2 * GAP) * index / max(1, len(self._chances) - 1)
        return x, GAP + (self.height() - 2 * GAP) * (1 - chance)

    def paint(self, painter: QPainter) -> None:
        last = len(self._chances) - 1
        line = [self._point(*each) for each in enumerate(self._chances)]
        for seat in SEATS:
            half = QRectF(0, seat * self.height() / 2, self.width(), self.height() / 2)
            painter.setClipRect(half)
            painter.fillRect(half, faded(legible(self._colors[seat]), 0.1))
            fill(painter, faded(legible(self._colors[seat]), 0.6))
            painter.drawPolygon(polygon([*line, self._point(last, 0.5), self._point(0, 0.5)]))
        painter.setClipping(False)
        stroke(painter, theme().muted, 1, 4, 4)
        painter.drawLine(QPointF(*self._point(0, 0.5)), QPointF(*self._point(last, 0.5)))
        stroke(painter, theme().ink, 2)
        painter.drawPolyline(polygon(line))
        for name, side in zip(self._names, (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom), strict=True):
            painter.drawText(QRectF(self.rect()).adjusted(PAD, 12, 0, -12), side, f"{name} is winning")
        disc(painter, theme().ink, *line[min(self._marked, last)], 5)

    def tip_at(self, pixel: QPointF) -> str:
        return f"The higher the line, the likelier {self._names[0]} was to win. Click to find a turn."

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn = round((event.position().x() - GAP) / (self.width() - 2 * GAP) * (len(self._chances) - 1))
        self.chosen.emit(max(0, turn - 1))
