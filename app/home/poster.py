"""The picture beside the home screen's menu. It needs the geometry libraries, so it is drawn once the window is up."""

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.shell.jobs import Steps, TakingTurns
from app.shell.libraries import Importing

_REST = 30  # milliseconds without a change of size


def _load_painters() -> None:
    import app.home.backdrop  # noqa: F401
    from core.car.catalogue import catalogue

    catalogue()


class Poster(QWidget):
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture = QPixmap()
        self._wanted = QSize()  # of the picture that is there, or on its way
        self._loading = False
        self._loaded = False
        self._timer = QTimer(self, singleShot=True, interval=_REST)
        self._timer.timeout.connect(self._draw)
        self._turns = TakingTurns(self)

    def _draw(self) -> None:
        if self._loaded:
            self._turns.start_afresh(self._drawing())
        elif not self._loading:
            self._loading = True
            Importing(self, _load_painters, self._go_on)

    def _go_on(self) -> None:
        self._loaded = True
        self._timer.start(0)

    def _drawing(self) -> Steps:
        from app.home.backdrop import drawing_backdrop

        self.picture = yield from drawing_backdrop(self.size())
        self.update()
        self.drawn.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#4c9a48"))
            painter.drawPixmap(self.rect(), self.picture)
        if self._wanted != self.size():
            self._wanted = self.size()
            self._timer.start(_REST)
