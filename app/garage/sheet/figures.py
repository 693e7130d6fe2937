"""The sheet's figures and its plot of hits by distance, for the screen and for paper."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import faded, fill, polygon, stroke
from app.garage.captions import percent
from app.widgets.painted_widget import CENTRE, RIGHT, write
from app.widgets.theme import Theme
from core.burning_rubber.analysis.car_sheet import DISTANCES, RAM_GAP, CarSheet
from core.burning_rubber.constants import PIPS

HITS_TIP = (
    "Mean hits in a turn of driving straight, by the distance in units between the two cars' markers: "
    "with the best weapon, no cover, and before the target jinks."
)


class SheetFigure(NamedTuple):
    name: str
    words: str
    share: float  # of about the best that a car can have
    color: str  # of the dice that it comes from
    tip: str


def figures(sheet: CarSheet) -> list[SheetFigure]:
    """The rows of the car's sheet."""
    speed = "In units a turn. A car may go faster, but risks its engine."
    gain = "The most speed that it can gain in one turn on a straight, as a mean over all rolls."
    tough = "The most hits that it survives, fire aside. The next one wrecks it."
    ram = (
        f"The mean hits that it deals in a ram, with the markers {RAM_GAP} units apart. A contact weapon adds to them."
    )
    bend = "The chance that a Yellow or a White shows the {} pips that a bend of {} costs, with no braking."
    return [
        SheetFigure("Top speed", str(sheet.top_speed), sheet.top_speed / 16, "green", speed),
        SheetFigure(
            "Acceleration", f"{sheet.acceleration:+.1f}".replace("-", "−"), sheet.acceleration / 7, "green", gain
        ),
        *(
            SheetFigure(f"Holds {clicks}", percent(chance), chance, "yellow", bend.format(pips, clicks))
            for number, (chance, pips) in enumerate(zip(sheet.holds, PIPS[1:], strict=True), 1)
            for clicks in [f"{number} click{'s' * (number > 1)}"]
        ),
        SheetFigure("Hits it can take", str(sheet.hits_taken), sheet.hits_taken / 20, "plain", tough),
        SheetFigure("Hits in a ram", f"{sheet.ram_hits:.1f}", sheet.ram_hits / 5, "red", ram),
    ]


def plot_area(box: QRectF) -> QRectF:
    return box.adjusted(20, 6, -8, -16)


def paint_hits(
    painter: QPainter, box: QRectF, colors: Theme, own: Sequence[float], other: Sequence[float] = ()
) -> None:
    """Plots mean hits by distance. The other car's line is dashed."""
    area = plot_area(box)
    top = max(6, 2 * math.ceil(max(*own, *other) / 2))

    def at(distance: float, hits: float) -> tuple[float, float]:
        return area.left() + area.width() * distance / DISTANCES[-1], area.bottom() - area.height() * hits / top

    for hits in (0, top // 2, top):
        x, y = at(0, hits)
        stroke(painter, colors.line, 1)
        painter.drawLine(QPointF(x, y), QPointF(area.right(), y))
        write(painter, QRectF(box.left(), y - 7, 15, 14), str(hits), colors.muted, 10, RIGHT)
    for distance in DISTANCES[::5]:
        write(
            painter, QRectF(at(distance, 0)[0] - 12, area.bottom() + 2, 24, 14), str(distance), colors.muted, 10, CENTRE
        )
    if any(own):
        line = [at(distance, hits) for distance, hits in enumerate(own)]
        fill(painter, faded(colors.bad, 0.25))
        painter.drawPolygon(polygon([at(0, 0), *line, at(DISTANCES[-1], 0)]))
        stroke(painter, colors.bad, 2)
        painter.drawPolyline(polygon(line))
    if any(other):
        stroke(painter, colors.ink, 1.5, 3, 3)
        painter.drawPolyline(polygon(at(distance, hits) for distance, hits in enumerate(other)))
    elif not any(own):
        write(painter, area.adjusted(0, 0, 0, -area.height() / 2), "No ranged weapon", colors.muted, 12, CENTRE)
