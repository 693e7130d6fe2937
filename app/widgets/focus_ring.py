"""Shows where Tab has led, on the views and lists that do not show it themselves."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from app.widgets.theme import theme

WANTS_RING = "floorit-ring"  # a property, for a widget that needs one and is no scroll area
_WIDTH = 2


class FocusRing(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._put_away)

    def surround(self, widget: QWidget) -> None:
        """Draws the ring round a widget until the focus moves on."""
        widget.installEventFilter(self)
        self.setGeometry(QRect(widget.mapTo(self.window(), QPoint()), widget.size()))
        inside = self.rect().adjusted(_WIDTH, _WIDTH, -_WIDTH, -_WIDTH)
        self.setMask(QRegion(self.rect()).subtracted(QRegion(inside)))  # so that it costs a moving view nothing
        self.raise_()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The ring keeps to a widget that moves or grows."""
        reshaped = event.type() in (QEvent.Type.Move, QEvent.Type.Resize)
        if reshaped and self.isVisible() and isinstance(watched, QWidget) and watched.hasFocus():
            self.surround(watched)
        return False

    def _put_away(self) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), theme().ink)
        painter.end()
