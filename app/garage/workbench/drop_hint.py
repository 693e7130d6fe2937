"""The line at the foot of the bench that says what a drop would do, or why it was refused."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from app.widgets.basic import label, row, styled
from app.widgets.theme import GAP, PAD


class DropHint(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = label(wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._row = row(self.words)
        self._row.setContentsMargins(PAD, GAP, PAD, GAP)
        self.setLayout(self._row)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def say(self, text: str, *, refusal: bool = False) -> None:
        if text != self.words.text():
            self.words.setText(text)
            styled(self, "alarm" if refusal else "card")
            self.place()
            self.setVisible(bool(text))

    def refuse(self, text: str) -> None:
        self.say(text, refusal=True)

    def place(self) -> None:
        if parent := self.parentWidget():
            width = min(
                self.words.fontMetrics().horizontalAdvance(self.words.text()) + 3 * PAD, parent.width() - 2 * PAD
            )
            height = self._row.totalHeightForWidth(width)
            self.setGeometry((parent.width() - width) // 2, parent.height() - height - GAP, width, height)
