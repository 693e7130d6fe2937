"""Marks the player's own cars and tracks in a list, with a tag like the gallery's."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.art.shapes import fill
from app.shell.documents.offer import tag_for
from app.widgets.theme import GAP, TIGHT, theme

_WIDTH = 50
_HEIGHT = 18
_LIST_WIDTH = 260  # of a combo box's list: room for a picture, a name and a tag


class OwnTags(QStyledItemDelegate):
    """For rows whose data is a key of an `Offer`. Only those in view cost anything."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if not (words := tag_for(index.data(Qt.ItemDataRole.UserRole) or "")):
            super().paint(painter, option, index)
            return
        row = QStyleOptionViewItem(option)
        self.initStyleOption(row, index)
        style = row.widget.style()
        tag = QRect(row.rect.right() - _WIDTH - GAP, row.rect.center().y() - _HEIGHT // 2 + 1, _WIDTH, _HEIGHT)
        if row.rect.height() >= 3 * _HEIGHT:  # there is room under the name
            tag.moveBottom(row.rect.bottom() - TIGHT)
        else:
            name = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, row, row.widget)
            room = tag.left() - name.left() - TIGHT
            row.text = row.fontMetrics.elidedText(row.text, Qt.TextElideMode.ElideRight, room)
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, row, painter, row.widget)
        _paint_tag(painter, tag, words, QFont(row.font))


def _paint_tag(painter: QPainter, tag: QRect, words: str, font: QFont) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    fill(painter, theme().accent)
    painter.drawRoundedRect(tag, _HEIGHT / 2, _HEIGHT / 2)
    font.setPixelSize(11)
    painter.setFont(font)
    painter.setPen(QColor(theme().on_accent))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, words)
    painter.restore()


def tag_own(box: QComboBox) -> None:
    """Tags the player's own designs in the combo box's list."""
    box.setItemDelegate(OwnTags(box))
    box.view().setMinimumWidth(_LIST_WIDTH)
