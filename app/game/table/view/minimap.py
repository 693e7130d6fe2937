"""The whole table in a corner: where everyone is, and what the view shows. Click it to look there."""

from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from app.art.car import paint_number
from app.art.pictures import frame, picture
from app.art.shapes import qpoint, vec
from app.art.signs import pixel
from app.art.sprites import paint_in_pixels
from app.game.table.view.board import Board, Player
from app.widgets.theme import GAP

_MAX_SIZE = QSize(176, 124)
_BACK = QColor("#1f2b22")
_RIM = QColor("#6d7a70")
_PIN = QRectF(-6, -6, 12, 12)


def _draw_pin(player: Player, painter: QPainter, box: QRectF) -> None:
    paint_number(painter, player.number, player.color, vec(box.center()), box.width() / 2)


class Minimap(QWidget):
    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.view)
        self._board = board
        self._view = board.view
        margin = max(board.extent.width(), board.extent.height()) * 0.04
        self._world = board.extent.adjusted(-margin, -margin, margin, margin)
        size = self._world.size().scaled(_MAX_SIZE.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio).toSize()
        self.setFixedSize(size.expandedTo(QSize(48, 48)))
        self._to_world = QTransform()
        self.move(GAP, GAP)
        self._view.overlays.append(self)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("The whole track. Click or drag to look at a part of it.")
        self._view.moved.connect(self.update)

    @cached_property
    def ground(self) -> QPixmap:
        return picture(self.size(), self._world, self._paint_ground)

    def _paint_ground(self, painter: QPainter, area: QRectF) -> None:
        corner = GAP * pixel(painter)
        rim = pixel(painter) / 2
        painter.setPen(QPen(_RIM, 2 * rim))
        painter.setBrush(_BACK)
        painter.drawRoundedRect(area.adjusted(rim, rim, -rim, -rim), corner, corner)
        self._board.paint_ground(painter, area, small=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self.ground)
        frame(painter, QRectF(self.rect()), self._world)
        self._to_world = painter.transform().inverted()[0]
        dot = pixel(painter)
        painter.setPen(QPen(QColor(255, 255, 255, 170), dot))
        painter.drawRect(self._view.shown() & self._world.adjusted(dot, dot, -dot, -dot))
        for player, at in self._board.pins():
            pin = _PIN.translated(painter.transform().map(qpoint(at)))
            paint_in_pixels(painter, player, pin, partial(_draw_pin, player))
        painter.end()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.pan_by((vec(self._to_world.map(event.position())) - self._view.centre) * self._view.zoom)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
