"""A message that floats over the window and stops nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from app.widgets.basic import button, label, row, styled
from app.widgets.theme import GAP, PAD

_WIDTH = 720
_MOST_LINES = 8


class Notice(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = label(wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = button("", self.hide, icon="close", tip="Dismiss")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row = row(self.words, close, gap=PAD, margin=GAP)
        self._row.setContentsMargins(PAD, GAP, GAP, GAP)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self._topic: object = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, *, alarm: bool, topic: object = None) -> None:
        """Shows a message. An alarm stays until it is dismissed, or its topic is withdrawn."""
        self._topic = topic
        lines = text.splitlines()
        more = [f"…and {len(lines) - _MOST_LINES} more."] * (len(lines) > _MOST_LINES)
        self.words.setText("\n".join([*lines[:_MOST_LINES], *more]))
        styled(self, "alarm" if alarm else "notice")
        self._timer.stop()
        if not alarm:
            self._timer.start(2500 + 40 * len(text))
        self.place()
        self.show()
        self.raise_()

    def withdraw(self, topic: object) -> None:
        """Hides the message if it is about this topic."""
        if topic is self._topic:
            self.hide()

    def place(self) -> None:
        if parent := self.parentWidget():
            wanted = self.words.fontMetrics().size(0, self.words.text()).width() + 6 * PAD
            width = min(_WIDTH, wanted, parent.width() - 2 * PAD)
            self.setGeometry((parent.width() - width) // 2, 76, width, self._row.totalHeightForWidth(width))
