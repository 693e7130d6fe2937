"""The gallery's grid of cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem
from shiboken6 import isValid

from app.art.shapes import fill, pen
from app.shell.documents.authors import card_tag
from app.shell.documents.shelf import DesignFile
from app.shell.jobs import Job, Steps, TakingTurns
from app.widgets.basic import plain_tip
from app.widgets.icons import icon
from app.widgets.theme import GAP, PAD, theme, theme_name

_PICTURE = QSize(236, 132)
_CARD = QSize(_PICTURE.width() + 4 * GAP + PAD, _PICTURE.height() + 116)
_WIDEST_TAG = 96
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def _fault_of(entry: DesignFile) -> str:
    if error := entry.error:
        return f"Line {error.line}: {error.message}"
    fault = entry.kind.fault(entry.design)
    return fault and f"Cannot race: {fault}"


def _preparing(entry: DesignFile) -> Steps:
    return iter(()) if entry.error else entry.kind.preparing(entry.design)


def _examine(entry: DesignFile) -> str:
    """Its fault, with all that is slow about its picture done."""
    list(_preparing(entry))
    return _fault_of(entry)


class DesignCard(QListWidgetItem):
    """One design in the gallery. Its file is read, checked and drawn only when it is chosen or comes into view."""

    def __init__(self, name: str, read: Callable[[], DesignFile]) -> None:
        super().__init__(name)
        self.read_file = read
        self.ready = False  # to be painted in full

    @cached_property
    def entry(self) -> DesignFile:
        return self.read_file()

    @property
    def title(self) -> str:
        return self.entry.name

    @cached_property
    def tag(self) -> str:
        entry = self.entry
        return card_tag(entry.design.author if entry.design else "", entry.text, shipped=entry.shipped)

    @cached_property
    def picture(self) -> QPixmap:
        return self.entry.kind.thumbnail(self.entry.design, _PICTURE)

    @cached_property
    def fault(self) -> str:
        return _fault_of(self.entry)

    @cached_property
    def words(self) -> str:
        return self.fault or self.entry.kind.caption(self.entry.design)

    @property
    def tip(self) -> str:
        return plain_tip(f"{self.entry.name}\n{self.tag}\n{self.words}\n{self.entry.path}")


class CardGrid(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_CardPainter(self))
        self.setGridSize(_CARD)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)  # so that a dropped file reaches the gallery
        self.setUniformItemSizes(True)
        self._turns = TakingTurns(self)
        self._preparing = False  # some card

    def card(self, row: int) -> DesignCard | None:
        item = self.item(row)
        return item if isinstance(item, DesignCard) else None

    def prepare(self, card: DesignCard) -> None:
        """Reads, checks and draws the card, unless it is another's turn. The repaint that follows asks for the next."""
        if not self._preparing:
            self._preparing = True
            # On a thread, since a file of thousands of objects is slow to read.
            Job(card.read_file, partial(self._check, card), daemon=True)

    def _check(self, card: DesignCard, entry: DesignFile) -> None:
        if isValid(self):
            card.entry = entry
            self._turns.add_steps(self._checking(card, entry))

    def _checking(self, card: DesignCard, entry: DesignFile) -> Steps:
        if entry.shipped or entry.error:  # which is known to be quick, and often cached
            yield from _preparing(entry)
            self._turns.add(partial(self._draw, card, entry, _fault_of(entry)))
        else:
            # A copy has a road of its own: shapely's geometry is not safe in two threads at once.
            copy = replace(entry, design=replace(entry.design, author="\0"))
            Job(partial(_examine, copy), partial(self._examined, card, copy), daemon=True)

    def _examined(self, card: DesignCard, entry: DesignFile, fault: str) -> None:
        if isValid(self):
            self._turns.add(partial(self._draw, card, entry, fault))

    def _draw(self, card: DesignCard, entry: DesignFile, fault: str) -> None:
        card.fault = fault
        if not entry.error:
            card.picture = entry.kind.thumbnail(entry.design, _PICTURE)
        card.ready = True
        self._preparing = False
        if isValid(card):  # the gallery may have been refreshed meanwhile
            card.setToolTip(card.tip)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - PAD  # with or without the scroll bar
        self.setGridSize(QSize(room // max(1, room // _CARD.width()), _CARD.height()))
        self.verticalScrollBar().setSingleStep(PAD)
        super().resizeEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: CardGrid) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._cards.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if (card := self._cards.card(index.row())) is None:
            return
        colors = theme()
        box = option.rect.adjusted(GAP, GAP, -GAP, -GAP)
        chosen, hovered = (
            option.state & QStyle.StateFlag.State_Selected,
            option.state & QStyle.StateFlag.State_MouseOver,
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colors.focus, 3) if chosen else pen(colors.muted if hovered else colors.line, 1))
        painter.setBrush(QColor(colors.raised if chosen else colors.panel))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        inner = box.adjusted(PAD, PAD - 4, -PAD, -GAP)
        if not card.ready:
            self._cards.prepare(card)
            painter.setPen(QColor(colors.muted))
            painter.drawText(inner, Qt.AlignmentFlag.AlignCenter, card.text())
            painter.restore()
            return
        if card.entry.error:
            icon("warning", colors.bad).paint(painter, QRect(inner.center().x() - 20, inner.top(), 40, 40))
            inner.setTop(inner.top() + 40 + GAP)
        else:
            fill(painter, colors.line if theme_name() == "dark" else colors.back)  # dark things show on it
            painter.drawRoundedRect(
                QRect(box.x() + GAP, box.y() + GAP, box.width() - PAD, _PICTURE.height() + GAP), 6, 6
            )
            painter.drawPixmap(inner.center().x() - _PICTURE.width() // 2, inner.top(), card.picture)
            inner.setTop(inner.top() + _PICTURE.height() + PAD - 4)
        _paint_words(painter, card, inner, option.font)
        painter.restore()


def _paint_words(painter: QPainter, card: DesignCard, box: QRect, font: QFont) -> None:
    colors = theme()
    shipped = card.entry.shipped
    small = QFont(font)
    large = QFont(font)
    small.setPixelSize(11)
    large.setPixelSize(15)
    large.setBold(True)
    painter.setFont(small)
    tag_words = painter.fontMetrics().elidedText(card.tag, Qt.TextElideMode.ElideRight, _WIDEST_TAG)
    tag_width = max(58, painter.fontMetrics().horizontalAdvance(tag_words) + 14) * bool(card.tag)
    tag = QRect(box.right() + 2 - tag_width, box.top() + 1, tag_width, 18)
    if card.tag:
        fill(painter, colors.back if shipped else colors.accent)
        painter.drawRoundedRect(tag, 9, 9)
        painter.setPen(QColor(colors.muted if shipped else colors.on_accent))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, tag_words)
    painter.setFont(large)
    painter.setPen(QColor(colors.ink))
    name = painter.fontMetrics().elidedText(card.title, Qt.TextElideMode.ElideRight, box.width() - tag_width - 6)
    painter.drawText(box, Qt.AlignmentFlag.AlignTop, name)
    small.setPixelSize(12)
    painter.setFont(small)
    painter.setPen(QColor(colors.bad if card.fault else colors.muted))
    box = box.adjusted(0, 24, 0, 0)
    words = card.words[:500]
    while " " in words and painter.boundingRect(box, _WRAPPED, words).height() > box.height():
        words = words.rpartition(" ")[0] + "…"
    painter.drawText(box, _WRAPPED, words)
