"""A note over the table that tells a player what happened to them while the others moved."""

from typing import Any

from PySide6.QtCore import QMargins, QRect, Qt, QTimer
from PySide6.QtWidgets import QLabel

from app.game.table.view.board import Board
from app.widgets.basic import styled
from app.widgets.theme import GAP

_WIDEST = 560
_REST = 60  # milliseconds for which the camera stops before the note looks for a better corner
_ELBOW_ROOM = QMargins(70, 70, 70, 70)
_PADDING = 28  # what the look adds to the text's width


class RecapBanner(QLabel):
    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.view)
        self._board = board
        self._view = board.view
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        styled(self, "recap").hide()
        self._view.overlays.append(self)
        self._view.resized.connect(self._place)
        self._camera_rest = QTimer(self, singleShot=True, interval=_REST)
        self._camera_rest.timeout.connect(self._place_after_move)
        self._view.moved.connect(self._note_move)

    def tell(self, text: str) -> None:
        """No text hides it."""
        self.setText(text)
        self._place()
        if self.isHidden() == bool(text):
            self.setVisible(bool(text))
            self._view.viewport().update()  # labels keep clear of it

    def _note_move(self) -> None:
        if self.text():
            self._camera_rest.start()

    def _place_after_move(self) -> None:
        before = self.geometry()
        self._place()
        if self.geometry() != before:
            self._view.viewport().update()  # labels keep clear of it

    def _place(self) -> None:
        """Takes the corner that hides least of the move and the players. The minimap has the top left."""
        if not self.text():
            return
        view = self._view
        width = min(_WIDEST, view.width() * 3 // 5, self.fontMetrics().horizontalAdvance(self.text()) + _PADDING)
        height = self.heightForWidth(width)
        right = view.width() - width - GAP
        bottom = view.height() - height - GAP
        corners = [QRect(x, y, width, height) for x, y in ((right, GAP), (right, bottom), (GAP, bottom))]
        points = [*(view.tool.focus() if view.tool else ()), *(at for _, at in self._board.pins())]
        pixels = [view.pixel_of(point).toPoint() for point in points]
        self.setGeometry(min(corners, key=lambda box: sum(map(box.marginsAdded(_ELBOW_ROOM).contains, pixels))))
