"""The chance of holding the ruler at each speed, as a row of bars that can be clicked."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from app.art.shapes import faded, fill, stroke
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import theme
from core.burning_rubber.analysis.odds import SpeedOdds
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.reporting.narration import count

SURE = 0.85
LIKELY = 0.5


def percent(chance: float) -> str:
    """A chance as a percentage. Only what is certain reads 100%, and only what is impossible 0%."""
    return f"{round(100 * chance) if chance < 1e-9 or chance > 1 - 1e-9 else min(99, max(1, round(100 * chance)))}%"


def odds_words(odds: SpeedOdds, *, nudges: bool = False) -> str:
    lines = [
        f"Speed {odds.speed} costs {count(odds.motion.cost, 'pip')}.",
        f"Your dice allow it {percent(odds.offered)} of the time, and also pay for it {percent(odds.holds)}.",
    ]
    lines += ["It ends in a nudge, which hurts nobody." if nudges else "It ends in a crash."] * (
        odds.motion.ending == Ending.CRASH
    )
    return "\n".join(lines + [f"It has a {percent(odds.engine)} chance of costing an engine die."] * bool(odds.engine))


class OddsStrip(PaintedWidget):
    chosen = Signal(int)

    def __init__(self, now: int) -> None:
        super().__init__()
        self.odds: Sequence[SpeedOdds] = ()
        self.nudges: Container[int] = ()  # the speeds whose crash is only a nudge
        self._now = now
        self._speed = now
        self.setFixedHeight(30)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_odds(self, odds: Sequence[SpeedOdds], speed: int, nudges: Container[int]) -> None:
        self.odds = odds
        self.nudges = nudges
        self._speed = speed
        self.update()

    def box(self, index: int) -> QRectF:
        pitch = min(34.0, self.width() / max(1, len(self.odds)))
        return QRectF(index * pitch, 1, pitch - 2, self.height() - 2)

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        font = self.font()
        for index, odds in enumerate(self.odds):
            box = self.box(index)
            nudge = odds.speed in self.nudges
            crash = odds.motion.ending == Ending.CRASH and not nudge
            sure = odds.holds >= SURE and not odds.engine and not nudge
            color = (
                colors.bad if crash else colors.good if sure else colors.warn if odds.holds >= LIKELY else colors.bad
            )
            fill(painter, colors.back)
            painter.drawRoundedRect(box, 3, 3)
            fill(painter, faded(color, 0.38))
            painter.drawRoundedRect(box.adjusted(0, box.height() * (0 if crash else 1 - odds.holds), 0, 0), 3, 3)
            chance = "×" if crash else percent(odds.holds)[: None if box.width() > 27 else -1]
            narrow = box.width() < 17
            for text, size, top in ((str(odds.speed), 11 - 2 * narrow, 0), (chance, 9 - narrow, 13)):
                font.setPixelSize(size)
                font.setBold(not top)
                font.setUnderline(not top and odds.speed == self._now)
                painter.setFont(font)
                painter.setPen(QColor(colors.ink))
                painter.drawText(
                    QRectF(box.x() - 2, box.y() + top, box.width() + 4, 15), Qt.AlignmentFlag.AlignCenter, text
                )
            if odds.speed == self._speed:
                stroke(painter, colors.ink, 1.5)
                painter.drawRoundedRect(box, 3, 3)

    def _at(self, x: float) -> SpeedOdds | None:
        return next(
            (odds for n, odds in enumerate(self.odds) if self.box(n).left() <= x <= self.box(n).right() + 2), None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if odds := self._at(event.position().x()):
            self.chosen.emit(odds.speed)

    def tip_at(self, pixel: QPointF) -> str:
        odds = self._at(pixel.x())
        return odds_words(odds, nudges=odds.speed in self.nudges) if odds else ""
