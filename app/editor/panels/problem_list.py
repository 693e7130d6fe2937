"""The list widget for problems, used by the problems panel and the import dialog."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.art.shapes import fill, ink_on, pen
from app.widgets.theme import GAP, TIGHT, theme

_BADGE = 22
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_COLOR = Qt.ItemDataRole.UserRole


class ProblemRow(NamedTuple):
    text: str
    color: str = ""  # of its number; one with no colour has no mark on the map


class ProblemList(QListWidget):
    """Problems, numbered like their marks on the map."""

    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.problem_rows: Sequence[ProblemRow] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_RowDelegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.clicked.connect(lambda index: self.picked.emit(index.row()))
        self.activated.connect(lambda index: self.picked.emit(index.row()))

    def show_problems(self, problem_rows: Sequence[ProblemRow]) -> None:
        if problem_rows != self.problem_rows:
            self.problem_rows = problem_rows
            self.clear()
            for text, color in problem_rows:
                QListWidgetItem(text, self).setData(_COLOR, color)


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: ProblemList) -> None:
        super().__init__(view)
        self._view = view

    def _text_box(self, box: QRect) -> QRect:
        room = self._view.width() - 10  # with or without the scroll bar
        return QRect(box.x() + _BADGE + GAP + TIGHT, box.y() + TIGHT + 2, room - _BADGE - 2 * GAP, 10_000)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        text = self._view.fontMetrics().boundingRect(self._text_box(QRect()), _WRAPPED, index.data())
        return QSize(self._view.width() - 10, text.height() + GAP + TIGHT)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colors = theme()
        box = option.rect
        state = QStyle.StateFlag
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_Selected | state.State_MouseOver | state.State_HasFocus):
            fill(painter, colors.wash if option.state & state.State_Selected else colors.raised)
            if option.state & state.State_HasFocus:
                painter.setPen(pen(colors.focus, 1))
            painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        painter.setPen(QColor(colors.ink))
        painter.drawText(self._text_box(box), _WRAPPED, index.data())
        if color := index.data(_COLOR):
            badge = QRectF(box.x() + TIGHT, box.y() + TIGHT, _BADGE, 19)
            font = painter.font()
            fill(painter, color)
            painter.drawRoundedRect(badge, 6, 6)
            font.setBold(True)
            font.setPixelSize(12)
            painter.setFont(font)
            painter.setPen(ink_on(color))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(index.row() + 1))
        painter.restore()
