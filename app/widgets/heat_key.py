"""The key to a heat map's colours."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from app.art.heat import HeatArt
from app.art.shapes import fill
from app.widgets.painted_widget import CENTRE, RIGHT, write
from app.widgets.theme import GAP, theme


def paint_heat_key(painter: QPainter, line: QRectF, art: HeatArt, ramp_width: int = 140) -> None:
    """A ramp of the colours in the middle of a line of text, with what each end of it means."""
    layer = art.layer
    if not art.images:
        write(painter, line, f"There was not one {layer.noun}.", theme().muted, 11, CENTRE)
        return
    ramp = QRectF(line.center().x() - ramp_width / 2, line.center().y() - 4, ramp_width, 8)
    gradient = QLinearGradient(ramp.topLeft(), ramp.topRight())
    gradient.setStops([(stop / (len(layer.colors) - 1), QColor(color)) for stop, color in enumerate(layer.colors)])
    fill(painter, theme().line)
    painter.drawRoundedRect(ramp.adjusted(-1, -1, 1, 1), 5, 5)
    painter.setBrush(gradient)
    painter.drawRoundedRect(ramp, 4, 4)
    write(painter, line.adjusted(0, 0, ramp.left() - GAP - line.right(), 0), art.ends[0], theme().muted, 11, RIGHT)
    write(painter, line.adjusted(ramp.right() + GAP, 0, 0, 0), art.ends[1], theme().muted, 11)
