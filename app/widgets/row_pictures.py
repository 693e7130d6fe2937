"""Pictures for the rows of a list, drawn only once they are in view."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QAbstractItemView

_KEY = Qt.ItemDataRole.UserRole
_DRAWN = _KEY + 1


def blank_icon(size: QSize) -> QIcon:
    """Keeps the room for a picture that is still to come."""
    blank = QPixmap(size)
    blank.fill(Qt.GlobalColor.transparent)
    return QIcon(blank)


class RowPictures(QObject):
    """Draws one picture at a time, between other events. `draw` is given the row's key, which is its user data."""

    def __init__(self, view: QAbstractItemView, draw: Callable[[str], QIcon | None]) -> None:
        super().__init__(view)
        self._view = view
        self._draw = draw
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._draw_next)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._soon.start()
        return False

    def draw_now(self, index: QModelIndex) -> None:
        if index.isValid() and not index.data(_DRAWN):
            self._view.model().setData(index, True, _DRAWN)
            if picture := self._draw(index.data(_KEY)):
                self._view.model().setData(index, picture, Qt.ItemDataRole.DecorationRole)

    def _draw_next(self) -> None:
        view = self._view
        index = view.indexAt(view.viewport().rect().topLeft() + QPoint(8, 8))
        while index.isValid() and view.visualRect(index).top() < view.viewport().height():
            if not index.data(_DRAWN):
                self.draw_now(index)
                self._soon.start()
                return
            index = index.siblingAtRow(index.row() + 1)
