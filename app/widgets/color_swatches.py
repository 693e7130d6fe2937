"""A row of brick colours to pick from."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QColorDialog

from app.art import bricks
from app.art.shapes import disc, ink_on, stroke, vec
from app.widgets.icons import icon
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import theme
from core.car.colors import BRICK_COLORS

_OTHER = "other"
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Swatches(PaintedWidget):
    """The last opens a dialog for any other colour. With `usual`, the first stands for no colour of one's own."""

    picked = Signal(object)

    def __init__(self, name: str, *, usual: bool = False) -> None:
        super().__init__()
        self.color: str | None = None
        self._names: dict[str | None, str] = {None: "Its usual colour"} if usual else {}
        self._names.update((color, name) for name, color in BRICK_COLORS.items())
        self._names[_OTHER] = "Another colour… (Enter)"
        self.setFixedHeight(24)
        self.setMinimumWidth(16 * len(self._names))
        self.setMaximumWidth(24 * len(self._names))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(name)

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def show_color(self, color: str | None) -> None:
        self.color = color
        self.update()

    def box(self, color: str | None) -> QRectF:
        pitch = self.width() / len(self._names)
        return QRectF(list(self._names).index(color) * pitch, 0, pitch, self.height())

    def _color_at(self, pixel: QPointF) -> str | None:
        return min(self._names, key=lambda color: abs(self.box(color).center().x() - pixel.x()))

    def tip_at(self, pixel: QPointF) -> str:
        return self._names[self._color_at(pixel)]

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        chosen = self.color if self.color in self._names else _OTHER
        for color in self._names:
            middle = self.box(color).center()
            radius = self.box(color).width() / 2 - 2
            paint = self.color if color == chosen else None if color == _OTHER else color
            disc(painter, colors.faint, *vec(middle), radius + 0.6)
            if paint:
                bricks.dome(painter, paint, *vec(middle), radius)
            else:
                disc(painter, colors.raised, *vec(middle), radius - 0.4)
            if sign := "check" if color == chosen else {None: "again", _OTHER: "more"}.get(color):
                ink = ink_on(paint or colors.raised).name()
                icon(sign, ink).paint(painter, QRectF(middle.x() - 6, middle.y() - 6, 12, 12).toRect())
        if self.hasFocus():
            stroke(painter, colors.ink, 1.5)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11, 11)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self._color_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ready = list(self._names)[:-1]
        if step := _STEPS.get(Qt.Key(event.key())):
            self._pick(ready[((ready.index(self.color) if self.color in ready else -1) + step) % len(ready)])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._pick(_OTHER)
        else:
            super().keyPressEvent(event)

    def _pick(self, color: str | None) -> None:
        if color != _OTHER:
            self.picked.emit(color)
        elif (chosen := QColorDialog.getColor(QColor(self.color or "#ffffff"), self, "Choose a colour")).isValid():
            self.picked.emit(chosen.name())
