"""The cars, markers and small objects on the table, kept in step with the race that is shown."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from app.art.bridges import PARAPET_WIDTH
from app.art.car import Wear, paint_car, paint_number, paint_shadow
from app.art.objects import paint_flame
from app.art.pictures import car_bounds
from app.art.shapes import around, disc, faded, fill, ink_on, polygon, qpoint, stroke
from app.art.signs import DARK, LIGHT, RISKY, paint_arrow, paint_marker, pixel
from app.art.sprites import is_smooth, paint_sprite
from app.art.themes.looks import LOOKS, PALEST_ROAD
from app.game.burning_rubber.things import ThingLayer
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.table_view import TableView
from app.widgets.painted_widget import CENTRE, write
from app.widgets.theme import legible
from core.burning_rubber.constants import WHEELS
from core.burning_rubber.state import ON_WHEELS, Car, Race, SmallObject, State
from core.burning_rubber.towing import needs_tow
from core.car.design import CarDesign
from core.plane import ZERO, Pose, Vec
from core.players.colors import APART, difference
from core.track.geometry.levels import OVER, UNDER, Disc, Levels

# From the asphalt up. LOW_PLOT is for a ruler or an arrow that goes under a bridge.
MARKS, LITTER, LOW_PLOT, UNDER_BRIDGES, BRIDGES, THINGS, VECTORS, PLOT, CARS, FLAMES, TAGS, SIGNS = range(12)
Badge = tuple[str, str]  # the word under a car's number, and its colour
BOOST = "#4cc3ff"
_FINISHED_OPACITY = 0.6  # since others drive through it
_FLAME_SPOTS = (Vec(-0.3, 0.0), Vec(0.25, 0.15), Vec(0.0, -0.3))  # as shares of the car's length and width


def wear_of(design: CarDesign, car: Car) -> Wear:
    """The damage that a picture of this car should show."""
    upside_down = car.state == State.OVERTURNED
    burnt = car.state in (State.WRECKED, State.STRANDED)
    return Wear(car.lost, design.body_points - car.body, WHEELS - car.tires, WHEELS - car.wheels, upside_down, burnt)


@lru_cache(maxsize=64)
def worn_painter(design: CarDesign, wear: Wear) -> Callable[[QPainter], None]:
    """What paints this car from its sprite. Keep it from frame to frame: a design is slow to look up."""
    draw = partial(paint_car, design=design, wear=wear)
    return partial(paint_sprite, key=draw, bounds=car_bounds(design), draw=draw)


@cache
def _is_lost_on_asphalt(color: str) -> bool:
    """Whether the paint is black or a dark grey, or looks like some theme's road, if only in deuteranopia."""
    paint = QColor(color)
    chroma = paint.hsvSaturationF() * paint.valueF()
    like_a_road = any(difference(color, look.road) < APART for look in LOOKS.values())
    return like_a_road or (chroma < 0.2 and paint.lightnessF() < 0.6)


def bridges_overhead(levels: Levels, car: Car) -> list[QRectF]:
    """A box round each bridge that this car would pass beneath."""
    passes = zip(levels.flyovers.values(), levels.seen_from(car.at, car.level), strict=True)
    boxes = (flyover.crossing.bounds for flyover, level in passes if level == UNDER)
    return [around([box[:2], box[2:]], PARAPET_WIDTH) for box in boxes]


class CarPiece:
    def __init__(self, scene: QGraphicsScene, design: CarDesign, car: Car, levels: Levels) -> None:
        self._levels = levels
        self._level = car.level
        self.design = design
        self._mark_color = legible(design.color, PALEST_ROAD)
        self.car = car
        self.pose = car.pose
        self.active = False
        self.stays = False  # in view, once it has finished
        self.badge: Badge | None = None
        self._roll = self._flicker = 0.0
        self._bounds = car_bounds(design).adjusted(-0.3, -0.3, 0.3, 0.3)
        self._wear = wear_of(design, car)
        self._paint_worn = worn_painter(design, self._wear)
        reach = math.hypot(*design.size) / 2 + 1.4
        # The painter is turned, not the item: Qt keeps no picture of an item that is turned.
        self.body = DrawnItem(scene, self._paint_body, QRectF(), CARS, True)
        self._flames = DrawnItem(scene, self._paint_flames, around([ZERO], reach), FLAMES)
        self._jets = DrawnItem(scene, self._paint_jets, around([ZERO], reach + 1.5), VECTORS)
        self._vector = DrawnItem(scene, self._paint_vector, QRectF(), VECTORS, True)
        self.tag = DrawnItem(scene, self._paint_tag, QRectF(-20, -14, 40, 42), TAGS, True)
        self.tag.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.show(car)

    @property
    def in_view(self) -> bool:
        return self.car.on_track or (self.stays and self.car.state == State.FINISHED)

    def show(self, car: Car) -> None:
        if (wear := wear_of(self.design, car)) != self._wear:
            self._wear = wear
            self._paint_worn = worn_painter(self.design, wear)
            self.body.redraw()
        self.car = car
        self._jets.setVisible(car.state in ON_WHEELS and car.boost > 0)
        for item in (self.body, self.tag):
            item.setVisible(self.in_view)
            item.setOpacity(1.0 if car.on_track or car.place == 1 else _FINISHED_OPACITY)
        self._flames.setVisible(car.on_track and car.flames > 0)
        self.set_pose(car.pose)
        self._set_level(car.level)
        self._vector.setVisible(car.running)
        self._vector.redraw(box := around([car.origin, car.at, car.marker], 2.0))
        beneath = any(map(box.intersects, bridges_overhead(self._levels, car)))
        self._vector.setZValue(LOW_PLOT if beneath else VECTORS)

    def set_pose(self, pose: Pose, roll: float = 0.0) -> None:
        """Moves only the drawing, as an animation needs. `roll` is in turns about the car's length."""
        if pose.heading != self.pose.heading or self.body.rect().isEmpty():
            self.body.redraw(QTransform().rotate(pose.heading).mapRect(self._bounds))
        level = self._levels.after(self._level, self.pose.at, pose.at)
        self.pose = pose
        self._set_level(level)
        self.body.setPos(*pose.at)
        self._flames.setPos(*pose.at)
        self._jets.setPos(*pose.at)
        self.tag.setPos(*pose.place(Vec(-self.design.size[0] / 2 - 0.35, 0)))
        self._vector.hide()
        if roll != self._roll:
            self._roll = roll
            self.body.redraw()
        self.flicker(pose.at.x + pose.at.y)

    def _set_level(self, level: int) -> None:
        self._level = level
        disc = Disc(self.pose.at, level, math.hypot(*self.design.size) / 2)
        self.body.setZValue(UNDER_BRIDGES if self._levels.of_disc(disc) == UNDER else CARS)

    def flicker(self, phase: float) -> None:
        self._flicker = phase
        self._flames.redraw()
        self._jets.redraw()

    def fade(self, opacity: float) -> None:
        for item in (self.body, self.tag):
            item.setVisible(opacity > 0)
            item.setOpacity(opacity)

    def set_active(self, active: bool) -> None:
        if active != self.active:
            self.active = active
            self.tag.redraw()
            self._vector.redraw()

    def set_badge(self, badge: Badge | None) -> None:
        if badge != self.badge:
            self.badge = badge
            self.tag.redraw()

    def _paint_body(self, painter: QPainter) -> None:
        upright = math.cos(self._roll * math.tau)
        painter.rotate(self.pose.heading)
        painter.scale(1, max(0.3, abs(upright)))
        if is_smooth():
            paint_shadow(painter, self.design, self.pose.heading)
        if _is_lost_on_asphalt(self.design.color):
            length, width = self.design.size
            stroke(painter, self._mark_color, 0.16)
            painter.drawRoundedRect(QRectF(-length / 2, -width / 2, length, width), 0.1, 0.1)
        if upright < 0:
            worn_painter(self.design, self._wear._replace(upside_down=True))(painter)
        else:
            self._paint_worn(painter)

    def _paint_flames(self, painter: QPainter) -> None:
        length, width = self.design.size
        for index, spot in enumerate(_FLAME_SPOTS[: self.car.flames]):
            at = Vec(spot.x * length, spot.y * width).turned(self.pose.heading)
            wave = self._flicker * 3 + index * 2
            paint_flame(painter, at - Vec(0, 0.2), 1.15 + 0.15 * math.sin(wave), 0.2 * math.cos(wave * 1.3))

    def _paint_jets(self, painter: QPainter) -> None:
        """A boost's blue flames, longer for each point of it."""
        length, width = self.design.size
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.rotate(self.pose.heading)
        for side in (-1, 1):
            root = Vec(0.1 - length / 2, side * width * 0.32)
            reach = 0.7 + 0.45 * self.car.boost + 0.12 * math.sin(self._flicker * 4 + side)
            for color, share in ((BOOST, 1.0), (LIGHT, 0.5)):
                outline = (Vec(0, 0.1), Vec(-0.3 * reach, 0.2), Vec(-reach, 0), Vec(-0.3 * reach, -0.2), Vec(0, -0.1))
                fill(painter, faded(color, 0.9))
                painter.drawPolygon(polygon(root + point * share for point in outline))

    def _paint_vector(self, painter: QPainter) -> None:
        dot = pixel(painter)
        car = self.car
        color = self._mark_color
        width = min(0.4, max(0.06, 1.6 * dot))
        size = min(1.5, max(0.3, 7 * dot))
        if is_smooth() and (car.origin - car.at).length > 1:
            stroke(painter, faded(color, 0.55), width)
            painter.drawEllipse(qpoint(car.origin), size * 0.55, size * 0.55)
        if car.speed:
            tip = car.marker - car.velocity.resized(size)
            paint_arrow(painter, car.at, tip, faded(color, 0.95 if self.active else 0.6), width, 2, 2.5)
            paint_marker(painter, car.marker, self.design.color, size)

    def _paint_tag(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.active:
            disc(painter, DARK, 0, 0, 13.5)
            disc(painter, "#ffc61a", 0, 0, 12.5)
        paint_number(painter, self.car.seat + 1, self.design.color, ZERO, 10 if self.active else 8.5)
        if self.badge:
            text, color = self.badge
            box = QRectF(-5 - 3.5 * len(text), 11, 10 + 7 * len(text), 14)
            fill(painter, color)
            painter.drawRoundedRect(box, 7, 7)
            write(painter, box, text, ink_on(color), 10, CENTRE, bold=True)


def _badge_of(race: Race, car: Car) -> Badge | None:
    if needs_tow(race, car.seat):
        return "tow", RISKY
    return (f"+{car.boost}", BOOST) if car.boost and car.running else None


class RacePieces:
    def __init__(self, view: TableView, race: Race) -> None:
        self.cars = [CarPiece(view.scene(), race.design(car.seat), car, race.road.levels) for car in race.cars]
        self.things: dict[int, SmallObject] = {}
        self._on_the_ground = ThingLayer(view, LITTER, laid=True)
        self._on_bridges = ThingLayer(view, THINGS, laid=False)
        self.show(race)

    def show(self, race: Race) -> None:
        for piece, car in zip(self.cars, race.cars, strict=True):
            piece.show(car)
            piece.set_badge(_badge_of(race, car))
        self.things = {thing.id: thing for thing in race.things}
        self._on_the_ground.set_things(thing for thing in race.things if thing.level != OVER)
        self._on_bridges.set_things(thing for thing in race.things if thing.level == OVER)

    def set_active(self, seat: int | None) -> None:
        for piece in self.cars:
            piece.set_active(piece.car.seat == seat)
