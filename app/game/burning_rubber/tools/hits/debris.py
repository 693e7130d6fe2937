"""Putting a piece down: a thrown tire, or a cone that was knocked aside."""

from functools import partial

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from app.art.shapes import faded, path_of, polygon, posed, qpoint, stroke
from app.art.signs import LIGHT, pixel
from app.game.burning_rubber.things import paint_thing
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.widgets.basic import STRETCH, column, label
from core.burning_rubber.analysis.proposals import out_of_the_way
from core.burning_rubber.constants import Section
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.reporting.narration import count, noun
from core.burning_rubber.state import Race, SmallObject
from core.engine.match import Question
from core.plane import ZERO, Pose, Vec

Key = Qt.Key
_ROOM = "#ffc61a"


def corners_of(room: BaseGeometry) -> list[Vec]:
    """Two opposite corners of a box round the legal spots."""
    left, bottom, right, top = room.bounds
    return [] if room.is_empty else [Vec(left, bottom), Vec(right, top)]


def paint_room(painter: QPainter, room: BaseGeometry) -> None:
    """Marks the legal spots for a piece."""
    painter.fillPath(path_of(room), faded(_ROOM, 0.22))
    stroke(painter, _ROOM, 2 * pixel(painter), 2, 2)
    for line in shapely.get_parts(room if room.area == 0 else room.boundary):
        painter.drawPolyline(polygon(shapely.get_coordinates(line).tolist()))


def paint_piece(painter: QPainter, piece: SmallObject, at: Vec) -> None:
    with posed(painter, Pose(at, 0)):
        paint_thing(painter, piece)
        stroke(painter, LIGHT, 2 * pixel(painter))
        painter.drawEllipse(qpoint(ZERO), *[max(0.45, 11 * pixel(painter))] * 2)


class DebrisTool(RaceTool):
    rule = Section.DAMAGE
    routine = True

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        step = question.step
        assert isinstance(step, PutDebris)
        self._step = step
        self._piece = step.piece(self.race)
        self._room = step.room(self.race)
        self.spot = out_of_the_way(self.race, step)
        self._moved = False
        left = len(self.car.loose)
        self.prompt = f"Put down {noun(self._piece.kind)}"
        where = "anywhere within the blast" if step.blasted else "anywhere touching your car"
        self.hint = f"Click {where}, or use the arrow keys. Whoever runs over it pays a pip."
        words = f"{count(left, 'piece').capitalize()} to put down. The proposed place is out of your way."
        self.controls.setLayout(column(label(words, wrap=True), STRETCH))
        self.keys = {Key.Key_Left: partial(self._nudge, 20, 0), Key.Key_Right: partial(self._nudge, -20, 0)}
        self.keys |= {Key.Key_Up: partial(self._nudge, 0, 0.5), Key.Key_Down: partial(self._nudge, 0, -0.5)}

    def begin(self) -> None:
        super().begin()
        self.context.pieces.cars[self.seat].tag.hide()  # it sits just where debris usually goes

    def _nudge(self, degrees: float, outward: float) -> None:
        offset = (self.spot - self.car.at).turned(degrees)
        self.drag(self.car.at + offset.resized(offset.length + outward))

    def update_preview(self) -> None:
        self.verb = "Put it here" if self._moved else "Accept"

    def drag(self, point: Vec) -> None:
        self.spot = self._step.spot(self.race, point)
        self._moved = True
        self.refresh()

    def confirm(self) -> None:
        self.answered.emit(self.spot)

    def focus(self) -> list[Vec]:
        return [self.car.at, *corners_of(self._room)]

    def paint_under(self, painter: QPainter) -> None:
        paint_room(painter, self._room)

    def paint_over(self, painter: QPainter) -> None:
        paint_piece(painter, self._piece, self.spot)
