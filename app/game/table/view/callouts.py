"""Words that rise over the table and fade, each clear of those that are already there."""

from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art.shapes import Color
from app.art.signs import paint_chip
from app.game.table.view import effects
from app.game.table.view.animator import Beat
from core.plane import Vec

_SECONDS = 1.5
_HEIGHTS = (24, 54, 84, 114, -40, -70, -100, -130, -160)  # pixels over the point; under it only for want of room


@dataclass(eq=False)
class _Callout:
    height: int = _HEIGHTS[0]
    box: QRectF = field(default_factory=QRectF)  # the pixels that it covered when it was last painted


class Callouts:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._showing: list[_Callout] = []  # the oldest first, as they are painted

    def beat(self, text: str, at: Vec, color: Color) -> Beat:
        """A beat that shows the text beside a point, while the next beats play."""
        callout = _Callout()
        self._showing.append(callout)

        def paint(painter: QPainter, share: float) -> None:
            painter.setOpacity(min(1.0, 4 * (1 - share)))
            taken = [older.box for older in self._showing[: self._showing.index(callout)]]
            for height in (callout.height, *_HEIGHTS):
                callout.box = paint_chip(painter, text, at, color, Vec(0, height + 16 * share), 16, taken)
                if not callout.box.isEmpty():
                    callout.height = height
                    return

        effect = effects.beat(self._scene, _SECONDS, paint)

        def show(share: float) -> None:
            if effect.show:
                effect.show(share)
            if share >= 1:
                self._showing.remove(callout)

        return effect._replace(show=show)
