"""A note over the table that tells a player what happened to them while the others moved."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from app.game.table.view.table_view import TableView
from app.widgets.basic import styled
from app.widgets.theme import GAP

_WIDEST = 560
_PADDING = 28  # what the look adds to the text's width


class RecapBanner(QLabel):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        styled(self, "recap").hide()
        view.resized.connect(self._place)

    def tell(self, text: str) -> None:
        """No text hides it."""
        self.setText(text)
        self._place()
        self.setVisible(bool(text))

    def _place(self) -> None:
        width = min(_WIDEST, self._view.width() * 3 // 5, self.fontMetrics().horizontalAdvance(self.text()) + _PADDING)
        self.setGeometry(self._view.width() - width - GAP, GAP, width, self.heightForWidth(width))
