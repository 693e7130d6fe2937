"""A message that floats over the window and stops nothing."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFrame, QLineEdit, QWidget

from app.widgets.basic import button, label, row, styled
from app.widgets.theme import GAP, PAD

_WIDTH = 720
_TOP = 76
_MOST_LINES = 8


class Notice(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = label(wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._dismiss = button("", self.hide, icon="close", tip="Dismiss")
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row = row(self.words, self._dismiss, gap=PAD, margin=GAP)
        self._row.setContentsMargins(PAD, GAP, GAP, GAP)
        self.words.setMinimumHeight(2 * PAD)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self._topic: object = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, *, alarm: bool, topic: object = None) -> None:
        """Shows a message. An alarm stays until it is dismissed, or its topic is withdrawn.

        Any other goes by itself, and lets clicks through.
        """
        self._topic = topic
        self._dismiss.setVisible(alarm)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not alarm)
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
        QTimer.singleShot(0, self, self.place)  # a screen that has just opened is not laid out yet

    def stay(self, text: str) -> None:
        """Shows a message that is no alarm, until it is hidden."""
        self.say(text, alarm=False)
        self._timer.stop()

    def withdraw(self, topic: object) -> None:
        """Hides the message if it is about this topic."""
        if topic is self._topic:
            self.hide()

    def place(self) -> None:
        """In the middle, as high as it can be without covering a control."""
        if parent := self.parentWidget():
            wanted = self.words.fontMetrics().size(0, self.words.text()).width() + 6 * PAD
            width = min(_WIDTH, wanted, parent.width() - 2 * PAD)
            box = QRect((parent.width() - width) // 2, _TOP, width, self._row.totalHeightForWidth(width))
            controls = self._controls_in(parent)
            places = (box.translated(0, down) for down in range(0, parent.height() - box.bottom(), GAP))
            self.setGeometry(next((each for each in places if not any(map(each.intersects, controls))), box))

    def _controls_in(self, parent: QWidget) -> list[QRect]:
        return [
            QRect(each.mapTo(parent, QPoint()), each.size())
            for each in parent.findChildren(QWidget)
            if isinstance(each, QAbstractButton | QComboBox | QLineEdit)
            and each.isVisible()
            and each.window() is parent
            and each is not self._dismiss
        ]
