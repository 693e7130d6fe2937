"""A player's number on their colour."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.art.car import paint_number
from app.game.table.view.board import Player
from core.plane import Vec


class Badge(QWidget):
    def __init__(self, side: int, player: Player | None = None) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self._player = player
        self.setToolTip("The number that this player carries on the table")

    def set_player(self, player: Player | None) -> None:
        self._player = player
        self.setVisible(player is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._player:
            painter = QPainter(self)
            half = self.width() / 2
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_number(painter, self._player.number, self._player.color, Vec(half, half), half - 0.5)
            painter.end()
