"""Two people at one screen: the card that says whose plan it is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art import bricks
from app.art.shapes import ink_on
from app.game.drag_race.layout import TableLayout
from app.game.drag_race.text import paint_text
from core.drag_race.state import DragRace


def paint_handover(painter: QPainter, layout: TableLayout, race: DragRace, seat: int) -> None:
    """Paints "Pass to…" over the seat's empty plan, where it hides nothing of the last turn."""
    color = race.setup.colors[seat]
    ink = ink_on(color)
    other = race.name(1 - seat)
    painter.save()
    painter.translate(layout.plan_mat(seat).topLeft())
    painter.scale(layout.scale, layout.scale)
    bricks.tile(painter, color, QRectF(0.1, 0.1, 3.8, 3.66), 0.06)
    paint_text(painter, f"Pass to {race.name(seat)}", QRectF(0.3, 2.15, 3.4, 1.4), 0.52, ink)
    paint_text(
        painter, f"{other} is locked in" if seat else f"{other}, look away", QRectF(0.3, 1.2, 3.4, 0.95), 0.36, ink
    )
    paint_text(painter, "Click your first pyramid when you are ready", QRectF(0.3, 0.3, 3.4, 0.8), 0.25, ink)
    painter.restore()
