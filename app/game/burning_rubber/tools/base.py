"""What the race's tools share: two layers to draw on, a ghost of the car, and pictures of a move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QPainter, QRegion

from app.art.pictures import car_bounds
from app.art.shapes import around, polygon, stroke
from app.art.signs import BAD, LIGHT, chip_width, paint_burst, paint_chip, pixel
from app.game.burning_rubber import glossary
from app.game.burning_rubber.pieces import (
    CARS,
    LOW_PLOT,
    PLOT,
    SIGNS,
    UNDER_BRIDGES,
    RacePieces,
    bridges_overhead,
    wear_of,
    worn_painter,
)
from app.game.burning_rubber.tools.move_labels import (
    label_place,
    paint_note,
    paint_prices,
    paint_slide,
    paint_slide_label,
    points_along,
    slide_words,
)
from app.game.burning_rubber.tools.proposals import Proposals
from app.game.burning_rubber.tools.spare_time import SpareTimeWork
from app.game.burning_rubber.tools.way_back import paint_way_back
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.effects import EVERYWHERE
from app.game.table.view.table_view import TableView
from app.game.table.view.tool import Tool
from core.burning_rubber.analysis.drifting import SlidePath, slide_after
from core.burning_rubber.analysis.intent import Intent
from core.burning_rubber.off_course import way_back
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Pose, Vec
from core.track.circuit import rectangle
from core.track.geometry.levels import RAMP

# In pixels: round the ghost, besides a label's own width; round the ruler's far end; and along the ruler.
_LABEL_ROOM = Vec(45, 110)
_END_LABEL_ROOM = Vec(130, 35)
_CHIP_ROOM = Vec(30, 35)
_STEERING = ("braking", "shift", "straight", "steering")


@dataclass
class ToolContext:
    """What the board lends to each tool, and what one tool leaves for the next."""

    view: TableView
    pieces: RacePieces
    coaching: bool  # show the odds, and offer suggestions
    proposals: Proposals
    intents: dict[tuple[int, int], Intent] = field(default_factory=dict)  # by seat and round
    peaceful: frozenset[int] = frozenset()  # the seats of computer drivers that never shoot


class RaceTool(Tool):
    terms = glossary.WORDS
    may_retire = False  # the player may retire instead of answering

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__()
        self.spare_time = SpareTimeWork(self)
        self.context = context
        self.question = question
        self.race = question.state
        self.seat = question.seat
        self.car = self.race.cars[self.seat]
        self.design = self.race.design(self.seat)
        self.way_back = way_back(self.race, self.car)
        self.ghost: Pose | None = None
        self.ghost_color = LIGHT
        self.slide: SlidePath | None = None  # next turn's, after a drift
        self._drawn = EVERYWHERE
        self._kept_in_view: list[Vec] = []
        self._cars = [car.at for car in self.race.cars if car.on_track]
        scene = context.view.scene()
        self._layers = [
            DrawnItem(scene, self._under, EVERYWHERE, PLOT),
            DrawnItem(scene, self._over, EVERYWHERE, SIGNS),
        ]
        self._bridges = bridges_overhead(self.race.road.levels, self.car)
        self._ghost_is_beneath = False
        self._beneath = QRegion()  # in units: where the lower layer is painted below the bridges, as the car is
        margin = QMarginsF(*[RAMP + max(self.design.size)] * 4)
        for box in self._bridges:
            self._beneath += (box + margin).toAlignedRect()
        if self._bridges:
            self._layers.append(DrawnItem(scene, self._under_bridges, QRectF(self._beneath.boundingRect()), LOW_PLOT))
        paint_ghost = worn_painter(self.design, wear_of(self.design, self.car)._replace(upside_down=False))
        self._ghost = DrawnItem(scene, paint_ghost, car_bounds(self.design), CARS)
        self._ghost.setOpacity(0.62)
        self._ghost.hide()

    def begin(self) -> None:
        self.refresh()
        self._kept_in_view = self.essentials()

    def update_preview(self) -> None:
        """Brings the ghost, the controls and the words up to date with the choice so far."""

    def refresh(self) -> None:
        """Updates the preview, and redraws."""
        self.update_preview()
        self._ghost.setVisible(self.ghost is not None)
        if self.ghost:
            self._ghost.setPos(*self.ghost.at)
            self._ghost.setRotation(self.ghost.heading)
            self._ghost_is_beneath = any(box.intersects(self._ghost.sceneBoundingRect()) for box in self._bridges)
            self._ghost.setZValue((UNDER_BRIDGES if self._ghost_is_beneath else CARS) - 0.5)
        self.repaint()
        self.update_panel()

    def update_panel(self) -> None:
        self.changed.emit()

    def drawn_area(self) -> QRectF:
        """Where it draws, so that a drag repaints only there."""
        return EVERYWHERE

    def area_of_move(self, hinges: Sequence[Vec], labels: Sequence[str], catches: float | None) -> QRectF:
        """What a ruler may cover, with its ghost and these labels beside the ghost."""
        view = self.context.view

        def room_round(points: Sequence[Vec], pixels: Vec) -> QRectF:
            across, up = pixels * (1 / view.zoom)
            return around(points, max(self.design.size) / 2).adjusted(-across, -up, across, up)

        widest = max(map(chip_width, [*labels, slide_words(self.slide, catches)] if self.slide else labels))
        area = room_round(hinges, _CHIP_ROOM)
        to_units = view.viewportTransform().inverted()[0]
        for points, room in ((self.essentials(), _LABEL_ROOM + Vec(widest, 0)), (hinges[-1:], _END_LABEL_ROOM)):
            box = room_round(points, room)
            area |= box
            for overlay in view.covered():  # a label that would lie under one is put beside it
                if to_units.mapRect(overlay).intersects(box):
                    area |= to_units.mapRect(overlay.adjusted(-room.x, -room.y, room.x, room.y))
        return area

    def repaint(self) -> None:
        area = self.drawn_area()
        self._layers[0].update(area | self._drawn)
        self._drawn = area

    def press(self, point: Vec) -> None:
        self.drag(point)

    def set_slide(self, motion: Motion, speed: int) -> None:
        self.slide = slide_after(self.race, self.seat, motion, speed) if motion.swing else None

    def essentials(self) -> list[Vec]:
        """The points that the choice so far has put on the table."""
        return [self.ghost.at if self.ghost else self.car.at, *([self.slide.marker] if self.slide else [])]

    def focus(self) -> list[Vec]:
        return [self.car.at, *self.essentials()]

    def keep_in_view(self) -> None:
        """Moves the camera if the latest choice has put something out of sight. Never call it during a drag."""
        essentials = self.essentials()
        if essentials != self._kept_in_view and not self.context.view.shows(essentials):
            self.context.view.watch(self.focus())
        self._kept_in_view = essentials

    def close(self) -> None:
        self.spare_time.stop()
        self.keys.clear()  # a button that was never shown holds them from Qt's side, and they would hold this for ever
        for item in (*self._layers, self._ghost):
            item.remove()

    def paint_under(self, painter: QPainter) -> None:
        """Paints on the road, beneath the cars."""

    def paint_over(self, painter: QPainter) -> None:
        """Paints above the cars."""

    def paint_motion(
        self,
        painter: QPainter,
        motion: Motion,
        words: str,
        color: str,
        notes: Sequence[tuple[str, str]] = (),
        catches: float | None = None,
    ) -> list[QRectF]:
        """Marks what a move runs over and what it hits, and says beside the ghost how it ends.

        `notes` are smaller labels, with their colours, and `catches` is the chance of catching a drift's skid.
        Returns the pixels that the labels cover.
        """
        paint_prices(painter, [charge for charge in motion.charges if charge.reason not in _STEERING])
        if motion.contact:
            paint_burst(painter, motion.contact.at, max(0.55, 13 * pixel(painter)))
        if self.slide:
            paint_slide(painter, self.slide, self.design.color, catches)
        if not words:
            return []
        in_the_way = [*self._cars, *(points_along(self.slide) if self.slide else [])]
        in_the_way += [motion.contact.at] if motion.contact else []
        away = label_place(painter, words, motion.end, self.design.size, in_the_way)
        side = away.resized(1)
        labels = [paint_chip(painter, words, motion.end.at, color, away)]
        for note, note_color in notes:
            labels += paint_note(painter, note, note_color, side, labels)
        if self.slide:
            labels.append(paint_slide_label(painter, self.slide, labels, catches))
        return labels

    def _under(self, painter: QPainter) -> None:
        if self._bridges:
            everywhere = painter.transform().inverted()[0].mapRect(QRectF(painter.window())).toAlignedRect()
            painter.setClipRegion(QRegion(everywhere) - self._beneath, Qt.ClipOperation.IntersectClip)
        self._paint_on_the_road(painter)

    def _under_bridges(self, painter: QPainter) -> None:
        painter.setClipRegion(self._beneath, Qt.ClipOperation.IntersectClip)
        self._paint_on_the_road(painter)

    def _paint_on_the_road(self, painter: QPainter) -> None:
        if self.way_back:
            paint_way_back(painter, self.way_back)
        self.paint_under(painter)

    def _over(self, painter: QPainter) -> None:
        if self.ghost:
            width = (2.5 if self.ghost_color == BAD else 1.6) * pixel(painter)
            stroke(painter, self.ghost_color, width, *(2, 3) * self._ghost_is_beneath)
            painter.drawPolygon(polygon(rectangle(self.ghost, *self.design.size)))
        self.paint_over(painter)
