"""The ruler on the table while it is plotted, with the top speed and the reach of the best roll."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import faded, qpoint, stroke
from app.art.signs import BAD, DARK, paint_chip, paint_ruler, pixel
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from core.plane import Pose, Vec, toward


def paint_plotted_ruler(painter: QPainter, editor: RulerEditor, hinges: Sequence[Pose], top: int) -> None:
    """Paints the ruler, and a bar across it at the `top` speed if the dice could pass that."""
    paint_ruler(painter, [pose.at for pose in hinges], editor.ruler, editor.length)
    if not editor.skid and top < editor.reach[-1]:
        across = (hinges[top].at - hinges[top - 1].at).left * 0.6
        stroke(painter, BAD, 2.5 * pixel(painter))
        painter.drawLine(qpoint(hinges[top].at + across), qpoint(hinges[top].at - across))


def paint_best_roll(
    painter: QPainter, editor: RulerEditor, end: Pose, cars: Sequence[Vec], labels: list[QRectF]
) -> None:
    """Labels the ruler's far end, unless the ghost or a car is in the way."""
    beyond = end.place(Vec(50 * pixel(painter), 0))
    clear = all(math.dist(at, beyond) > 1 + 45 * pixel(painter) for at in cars)
    if clear and editor.length < editor.reach[-1] - 1:
        words = f"best roll: speed {editor.reach[-1]}"
        paint_chip(painter, words, end.at, faded(DARK, 0.6), toward(end.heading) * 8, 10, labels)
