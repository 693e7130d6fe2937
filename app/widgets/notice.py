"""A message that floats over the window and stops nothing."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFrame, QLabel, QLineEdit, QWidget

from app.widgets.basic import button, label, row, styled
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, PAD

_WIDTH = 720
_NARROWEST = 440  # that a notice is wrapped to, so as to pass between a screen's side panels
_TOP = 76
_CLEARANCE = 12
_MOST_LINES = 8
_TALLEST_STRIP = 160  # pixels: a painted widget up to this is a row of dice or the like, and no canvas
_CONTROL_WEIGHT = 100  # against 1 for words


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
        self._alarm = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    @property
    def shows_alarm(self) -> bool:
        return self._alarm and self.isVisible()

    def say(self, text: str, *, alarm: bool, topic: object = None) -> None:
        """Shows a message. An alarm stays until it is dismissed, or its topic is withdrawn.

        Any other goes by itself, and lets clicks through.
        """
        self._topic = topic
        self._alarm = alarm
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
        """In the middle, at the highest place that covers no control and no words, or else least of them."""
        if parent := self.parentWidget():
            wanted = self.words.fontMetrics().size(0, self.words.text()).width() + (6 if self._alarm else 3) * PAD
            listed = self._alarm and "\n" in self.words.text()  # wrapped, several problems would fill the window
            room = parent.width() - 2 * PAD if listed else max(_NARROWEST, parent.width() * 2 // 5)
            width = min(_WIDTH, wanted, room)
            box = QRect((parent.width() - width) // 2, _TOP, width, self._row.totalHeightForWidth(width))
            in_the_way = self._in_the_way(parent, box.adjusted(0, 0, 0, parent.height()))
            places = [box.translated(0, down) for down in range(0, parent.height() - box.bottom(), GAP)]
            self.setGeometry(min(places, key=partial(_hidden_by, in_the_way), default=box))

    def _in_the_way(self, parent: QWidget, lane: QRect) -> list[tuple[QRect, int]]:
        """What shows of each widget in the lane, and how much it matters."""
        found = []
        for each in parent.findChildren(QWidget):
            if (
                each.isVisible()
                and (weight := _weight(each))
                and each.window() is parent
                and not self.isAncestorOf(each)
            ):
                box = each.visibleRegion().boundingRect().translated(each.mapTo(parent, QPoint()))
                found += [(box.adjusted(0, 0, 0, _CLEARANCE), weight)] * box.intersects(lane)
        return found


def _weight(widget: QWidget) -> int:
    """How bad it is to cover. A map, a list or a large picture can spare a corner."""
    if isinstance(widget, QAbstractButton | QComboBox | QLineEdit):
        return _CONTROL_WEIGHT
    if isinstance(widget, QLabel):
        return bool(widget.text())
    return isinstance(widget, PaintedWidget) and widget.height() <= _TALLEST_STRIP


def _hidden_by(in_the_way: Sequence[tuple[QRect, int]], place: QRect) -> int:
    overlaps = ((box & place, weight) for box, weight in in_the_way if box.intersects(place))
    return sum(overlap.width() * overlap.height() * weight for overlap, weight in overlaps)
