"""Every way to finish a plan whose top pyramid is chosen, so that one click stacks the other two."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.art.pyramids import paint_pyramid
from app.game.drag_race.layout import ROWS
from app.game.drag_race.text import pyramid_names
from app.widgets.basic import Button, clear
from core.drag_race.pyramids import Plan, Pyramid
from core.plane import Vec

_LARGEST = 46  # pixels that a large pyramid is high


class EndingTile(Button):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan
        self.setAccessibleName(pyramid_names(plan))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # typing a plan is quicker than tabbing to it
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size = min(_LARGEST, self.height() - 4, self.width() / 2.1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center() + QPointF(0, size / 2))
            painter.scale(size, -size)
            for x, pyramid in zip((-0.5, 0.5), self.plan[1:], strict=True):
                paint_pyramid(painter, pyramid, Vec(x, 0))


class Endings(QWidget):
    """A column for each middle pyramid, and a row for each colour of the bottom one."""

    chosen = Signal(object)  # a whole plan
    pointed = Signal(object)  # the plan under the pointer, or none

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[EndingTile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)

    def offer(self, top: Pyramid, hand: Sequence[Pyramid]) -> None:
        """Lays out the plans that this hand can make under `top`."""
        if self.tiles and self.tiles[0].plan[0] == top:
            return
        clear(self._grid)
        self.tiles = []
        rest = sorted((each for each in hand if each.size != top.size), key=lambda p: (-p.size, ROWS.index(p.color)))
        for column, middle in enumerate(rest):
            for row, bottom in enumerate(each for each in rest if each.size != middle.size):
                tile = EndingTile((top, middle, bottom))
                tile.clicked.connect(partial(self._choose, tile.plan))
                tile.installEventFilter(self)
                self._grid.addWidget(tile, row, column)
                self.tiles.append(tile)

    def _choose(self, plan: Plan, _checked: bool = False) -> None:
        self.chosen.emit(plan)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, EndingTile) and event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.pointed.emit(watched.plan if event.type() == QEvent.Type.Enter else ())
        return False
