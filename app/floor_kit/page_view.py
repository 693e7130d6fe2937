"""A preview of the pages that would be printed, one at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.export.drawing import Drawing
from app.export.formats import paint_page
from app.widgets.basic import STRETCH, button, label, row
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD, theme

_NOTCH = 120  # of a mouse wheel


class PageView(QWidget):
    """`pager` is its row of buttons, for the screen to place."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.pages: Sequence[Drawing] = ()
        self.index = 0
        self._wheel = 0
        self.earlier = button("", partial(self.turn, -1), icon="back", tip="The page before (Page Up)")
        self.later = button("", partial(self.turn, 1), icon="next", tip="The next page (Page Down)")
        self.count = label(look="muted")
        self.count.setMinimumWidth(120)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.pager = row(STRETCH, self.earlier, self.count, self.later, STRETCH, margin=GAP)

    def show_pages(self, pages: Sequence[Drawing]) -> None:
        """Stays on the same page if there are as many as before."""
        self.index *= len(pages) == len(self.pages)
        self.pages = pages
        self.turn(0)

    def turn(self, step: int) -> None:
        self.index = max(0, min(self.index + step, len(self.pages) - 1))
        self.count.setText(f"Page {self.index + 1} of {len(self.pages)}" if self.pages else "No pages")
        enable_if(self.earlier, self.index > 0, "There is no earlier page.")
        enable_if(self.later, self.index < len(self.pages) - 1, "There is no later page.")
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel -= event.angleDelta().y()
        notches = int(self._wheel / _NOTCH)
        self._wheel -= notches * _NOTCH
        self.turn(notches)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.pages:
            return
        page = self.pages[self.index]
        scale = min((self.width() - 2 * PAD) / page.size.width(), (self.height() - PAD) / page.size.height())
        paper = QRectF(QPointF(), page.size * scale)
        paper.moveCenter(QPointF(self.width() / 2, (self.height() + PAD) / 2 - 2))
        with QPainter(self) as painter:
            painter.fillRect(paper.adjusted(-1, -1, 1, 1), QColor(theme().line))
            painter.translate(paper.topLeft())
            paint_page(painter, page, scale)
