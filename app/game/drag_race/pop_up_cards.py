"""The cards that rise over the strip: a pair of pyramids meeting, and the result of a game."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art.pyramids import HEIGHTS, paint_pyramid
from app.art.shapes import disc, faded, pen, posed, tint
from app.art.signs import paint_burst
from app.game.drag_race.layout import BANNER, TableLayout
from app.game.drag_race.mats import paint_lid
from app.game.drag_race.text import INK, MUTED, paint_text, result_words
from app.game.table.view.animator import ease
from app.game.table.view.drawn_item import DrawnItem
from app.widgets.theme import legible
from core.drag_race.constants import SEATS
from core.drag_race.events import Compared
from core.drag_race.narration import reason_words, score_words
from core.drag_race.pyramids import SLOT_NAMES
from core.drag_race.state import WINS, DragRace
from core.plane import Pose, Vec

_PAIR_CARD = QRectF(-3.6, -2.35, 7.2, 4.7)
_CARD = "#121419"
_LARGE = 2.0
_APART = 1.75
_FLOOR = -0.55


def _paint_card(painter: QPainter, box: QRectF, rim: str) -> None:
    painter.setPen(pen(legible(rim, _CARD), 0.05))
    painter.setBrush(faded(_CARD, 0.93))
    painter.drawRoundedRect(box, 0.3, 0.3)


def winner_of(event: Compared) -> int | None:
    """The seat whose pyramid beat the other, even if it is a blue that then does nothing."""
    return int(event.pyramids[1].size > event.pyramids[0].size) if event.reason == "larger" else None


class PairCard:
    """A pair meeting, in four phases from 0 to 1: the lids fly in, come off, the pyramids meet, the card fades."""

    def __init__(self, scene: QGraphicsScene, layout: TableLayout, race: DragRace, event: Compared) -> None:
        self._layout = layout
        self._race = race
        self._event = event
        self._phases = [0.0] * 4
        self._item = DrawnItem(scene, self._paint, layout.extent.adjusted(-2, -2, 2, 2), BANNER)

    def play(self, phase: int, share: float) -> None:
        self._phases[phase] = share
        self._item.redraw() if self._phases[-1] < 1 else self._item.remove()

    def _paint(self, painter: QPainter) -> None:
        flown, _, met, gone = self._phases
        winner = winner_of(self._event)
        with posed(painter, Pose(self._layout.middle, 0), self._layout.scale):
            painter.setOpacity(min(flown, 1 - gone))
            _paint_card(
                painter, _PAIR_CARD, "#59606e" if winner is None or met < 0.4 else self._race.setup.colors[winner]
            )
            paint_text(painter, f"{SLOT_NAMES[self._event.slot].upper()} PAIR", QRectF(-3, 1.8, 6, 0.4), 0.26, MUTED)
            for seat in SEATS:
                paint_text(
                    painter,
                    self._race.name(seat),
                    QRectF(3.5 * seat - 3.35, -1.1, 3.2, 0.44),
                    0.28,
                    tint(self._race.setup.colors[seat], 0.45),
                )
            painter.setOpacity(1 - gone)
            for seat in sorted(SEATS, key=lambda seat: seat == winner):
                self._paint_side(painter, seat, winner)
            if 0.3 < met < 0.8:
                paint_burst(painter, Vec(0, _FLOOR + 0.5), 1.5 * math.sin((met - 0.3) * 2 * math.pi) ** 2, 90 * met)
            painter.setOpacity(min(max(0, 3 * met - 1), 1 - gone))
            paint_text(painter, reason_words(self._race, self._event), QRectF(-3.4, -2.25, 6.8, 1.1), 0.34, INK)

    def _paint_side(self, painter: QPainter, seat: int, winner: int | None) -> None:
        flown, opened, met, _ = self._phases
        layout = self._layout
        pyramid = self._event.pyramids[seat]
        side = 2 * seat - 1
        home = (layout.slot_foot(seat, self._event.slot) - layout.middle) * (1 / layout.scale)
        foot = home + (Vec(side * _APART, _FLOOR) - home) * ease(flown) + Vec(0, 0.8 * math.sin(math.pi * flown))
        scale = 1 + (_LARGE - 1) * ease(flown)
        painter.save()
        if opened:
            charge = min(1.0, met / 0.35) ** 2
            after = ease(max(0.0, (met - 0.35) / 0.65))
            at = foot - Vec(side * (_APART - HEIGHTS[pyramid.size]) * (charge - after), 0)
            if seat == winner or self._event.ways[seat]:
                for ring in (1.0, 0.8, 0.6):
                    disc(
                        painter,
                        faded(legible(self._race.setup.colors[seat], _CARD), 0.14),
                        at.x,
                        at.y + 0.95,
                        1.3 * ring * after,
                    )
                paint_pyramid(painter, pyramid, at, scale * (1 + 0.1 * after))
            else:
                painter.setOpacity(painter.opacity() * (1 - 0.5 * after))
                knock = after * (1.0 if winner is not None else 0.3)
                paint_pyramid(painter, pyramid, at + Vec(0.3 * side, 0.3) * knock, scale, -28 * side * knock)
        if opened < 1:
            painter.setOpacity(1 - opened**2)
            paint_lid(painter, foot + Vec(0, 1.6 * ease(opened)), self._race.setup.colors[seat], scale)
        painter.restore()


class ResultBanner:
    """A game's result. It stays up between games, clear of the drivers' lanes where it can be."""

    def __init__(self, scene: QGraphicsScene, layout: TableLayout) -> None:
        self._layout = layout
        self._risen = 0.0
        self._race: DragRace | None = None
        self._item = DrawnItem(scene, self._paint, layout.extent, BANNER)
        self._item.hide()

    def show(self, race: DragRace, risen: float = 1.0) -> None:
        self._race = race
        self._risen = risen
        self._item.setVisible(race.result is not None)
        self._item.redraw()

    def _paint(self, painter: QPainter) -> None:
        if (race := self._race) is None or not self._risen:
            return
        series = race.rules.first_to > 1
        road = self._layout.art.bounds
        scale = self._layout.scale
        places = (road.top() + 0.6 + 0.8 * scale, road.center().y(), road.bottom() - 0.6 - 0.8 * scale)
        y = max(places, key=lambda y: min(abs(y - driver.rank + 0.5) for driver in race.drivers))
        with posed(painter, Pose(Vec(road.center().x(), y), 0), scale * ease(self._risen)):
            rim = race.setup.colors[WINS.index(race.result)] if race.result in WINS else MUTED
            _paint_card(painter, QRectF(-2.9, -0.75, 5.8, 1.5), rim)
            paint_text(painter, result_words(race), QRectF(-2.7, -0.45 + 0.25 * series, 5.4, 0.9), 0.56, INK)
            if series:
                paint_text(painter, score_words(race, race.score), QRectF(-2.7, -0.6, 5.4, 0.44), 0.28, MUTED)
