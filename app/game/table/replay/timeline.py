"""A game from start to end: everyone's place round by round, the crashes and the changes of lead. Drag to scrub."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF

from app.art.car import paint_number
from app.art.shapes import stroke
from app.art.signs import paint_burst
from app.game.table.view.board import Player
from app.widgets.icons import icon
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import theme
from core.engine.history import Moment, lead_changes, round_starts
from core.plane import Vec

_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 18, 27, 23  # pixels round the chart
_LANE = 13  # pixels for each place
_NEAR = 7  # pixels within which a click takes a mark


class Timeline(PaintedWidget):
    chosen = Signal(int)

    def __init__(self, moments: Sequence[Moment[Any]], players: Sequence[Player]) -> None:
        super().__init__()
        self._moments = moments
        self._players = players
        self._rounds = round_starts(moments)
        self.crashes = [index for index, moment in enumerate(moments) if moment.crash]
        self.leads = lead_changes(moments)
        self._index = 0
        self.setFixedHeight(_TOP + _BOTTOM + _LANE * max(2, len(players) - 1))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Timeline, with each player's place round by round")

    def set_index(self, index: int) -> None:
        self._index = index
        self.update()

    def x_of(self, index: int) -> float:
        return _LEFT + (self.width() - _LEFT - _RIGHT) * index / max(1, len(self._moments) - 1)

    def _y_of(self, place: int) -> float:
        return _TOP + (self.height() - _TOP - _BOTTOM) * (place - 1) / max(1, len(self._players) - 1)

    def _index_at(self, spot: QPointF) -> int:
        marks = [n for n in (*self.crashes, *self.leads) if spot.y() < _TOP and abs(self.x_of(n) - spot.x()) < _NEAR]
        return min(marks or range(len(self._moments)), key=lambda index: abs(self.x_of(index) - spot.x()))

    def paint(self, painter: QPainter) -> None:
        self._paint_scales(painter)
        for seat, player in enumerate(self._players if self._moments[0].places else ()):
            self._paint_places(painter, seat, player)
        for index in self.crashes:
            paint_burst(painter, Vec(self.x_of(index), 11), 7)
        for index in self.leads:
            icon("flag", theme().ink).paint(painter, round(self.x_of(index)) - 3, 3, 15, 15)
        x = self.x_of(self._index)
        stroke(painter, theme().focus, 2)
        painter.drawLine(QPointF(x, 2), QPointF(x, self.height() - 8))
        painter.setBrush(QColor(theme().accent))
        painter.drawEllipse(QPointF(x, self.height() - 8), 6, 6)

    def _paint_scales(self, painter: QPainter) -> None:
        font = self.font()
        free = 0.0
        font.setPixelSize(10)
        painter.setFont(font)
        painter.setPen(QColor(theme().muted))
        for y, words in ((self._y_of(1), "First"), (self._y_of(max(2, len(self._players))), "Last")):
            painter.drawText(QRectF(0, y - 7, _LEFT - 12, 14), Qt.AlignmentFlag.AlignRight, words)
        painter.drawText(QRectF(0, self.height() - 15, _LEFT - 12, 14), Qt.AlignmentFlag.AlignRight, "Round")
        for index in self._rounds[:-1]:
            if (x := self.x_of(index)) >= free:
                stroke(painter, theme().line, 1)
                painter.drawLine(QPointF(x, _TOP - 6), QPointF(x, self.height() - 3))
                painter.setPen(QColor(theme().muted))
                painter.drawText(QPointF(x + 8, self.height() - 4), str(self._moments[index].round))
                free = x + 34

    def _paint_places(self, painter: QPainter, seat: int, player: Player) -> None:
        points = []
        for index in self._rounds:
            places = self._moments[index].places
            level = [other for other, place in enumerate(places) if place == places[seat]]
            spread = (level.index(seat) - (len(level) - 1) / 2) * 5  # so that neither line hides the other
            points.append(QPointF(self.x_of(index), self._y_of(places[seat]) + spread))
        for color, width in ((theme().muted, 3.6), (player.color, 2.4)):
            stroke(painter, color, width)
            painter.drawPolyline(QPolygonF(points))
        for point in (points[0], points[-1]):
            paint_number(painter, player.number, player.color, Vec(point.x(), point.y()), 7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._index_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event.position())) != self._index:
            self.chosen.emit(index)

    def tip_at(self, pixel: QPointF) -> str:
        index = self._index_at(pixel)
        news = ["A crash."] * (index in self.crashes) + ["The lead changes."] * (index in self.leads)
        return "\n".join([self._moments[index].words, *news])
