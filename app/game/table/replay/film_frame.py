"""One picture of a film: the table from a still camera, over a caption and the running order."""

from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from app.art.car import paint_number
from app.art.pictures import frame
from app.game.table.view.board import Board
from app.widgets.painted_widget import RIGHT, write
from core.plane import Vec

SIZE = QSize(640, 420)
_TABLE = QRectF(0, 0, SIZE.width(), 364)
_BAR = QRectF(0, _TABLE.height(), SIZE.width(), SIZE.height() - _TABLE.height())
_PAD = 12
_BADGE = 9  # its radius


class Caption(NamedTuple):
    headline: str
    detail: str
    places: tuple[int, ...]  # by seat


class FilmFrame:
    def __init__(self, board: Board[Any], scene: QRectF) -> None:
        """`scene` is what the camera must take in."""
        self._board = board
        self._scene = scene
        self._ground = QImage(SIZE, QImage.Format.Format_RGB32)
        with QPainter(self._ground) as painter:
            board.paint_ground(painter, frame(painter, _TABLE, scene))

    def paint(self, caption: Caption) -> QImage:
        """The board as it is now."""
        picture = self._ground.copy()
        with QPainter(picture) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.save()
            area = frame(painter, _TABLE, self._scene)
            self._board.view.scene().render(painter, area, area)
            painter.restore()
            self._paint_caption(painter, caption)
        return picture

    def _paint_caption(self, painter: QPainter, caption: Caption) -> None:
        painter.fillRect(_BAR, QColor("#1b1d22"))
        upper = QRectF(_PAD, _BAR.top() + 5, _BAR.width() - 2 * _PAD, 24)
        lower = upper.translated(0, 23)
        write(painter, upper, caption.headline, "#ffffff", 16, bold=True)
        write(painter, lower, "Floor It", "#ffc61a", 13, RIGHT, bold=True)
        order = sorted(range(len(caption.places)), key=caption.places.__getitem__)
        pitch = 2 * _BADGE + 3
        left = lower.right() - 62 - pitch * len(order)
        for place, seat in enumerate(order):
            player = self._board.player(seat)
            paint_number(
                painter, player.number, player.color, Vec(left + pitch * (place + 0.5), lower.center().y()), _BADGE
            )
        lower.setRight(left - _PAD)
        write(painter, lower, caption.detail, "#c3c9d1", 13)
