"""Pictures for the rows of a list, drawn only once they are in view."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QAbstractItemView

from app.shell.jobs import Steps, TakingTurns

_KEY = Qt.ItemDataRole.UserRole
_DRAWN = _KEY + 1


def blank_icon(size: QSize) -> QIcon:
    """Keeps the room for a picture that is still to come."""
    blank = QPixmap(size)
    blank.fill(Qt.GlobalColor.transparent)
    return QIcon(blank)


class RowPictures(QObject):
    """Draws one picture at a time, between other events.

    `draw` is given the row's key, which is its user data. So is `prepare`, whose steps are taken first.
    """

    def __init__(
        self,
        view: QAbstractItemView,
        draw: Callable[[str], QIcon | None],
        prepare: Callable[[str], Steps] = lambda _: iter(()),
    ) -> None:
        super().__init__(view)
        self._view = view
        self._draw = draw
        self._prepare = prepare
        self._turns = TakingTurns(self)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and not self._turns.busy:
            self._turns.add_steps(self._drawing_those_in_view())
        return False

    def _drawing_those_in_view(self) -> Steps:
        model = self._view.model()
        while (index := QPersistentModelIndex(self._first_undrawn())).isValid():
            yield from self._prepare(index.data(_KEY))
            if index.isValid():  # its row may have gone meanwhile
                model.setData(index, True, _DRAWN)
                if picture := self._draw(index.data(_KEY)):
                    model.setData(index, picture, Qt.ItemDataRole.DecorationRole)
            yield

    def _first_undrawn(self) -> QModelIndex:
        view = self._view
        index = view.indexAt(view.viewport().rect().topLeft() + QPoint(8, 8))
        while index.isValid() and view.visualRect(index).top() < view.viewport().height():
            if not index.data(_DRAWN):
                return index
            index = index.siblingAtRow(index.row() + 1)
        return QModelIndex()
