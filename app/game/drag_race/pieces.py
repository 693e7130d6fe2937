"""What stands on the strip: the drivers, their tire marks and the start light."""

from itertools import pairwise

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.art.pyramids import paint_driver
from app.art.shapes import around, faded, polygon, posed, stroke
from app.art.strip import paint_start_light
from app.game.drag_race.layout import DRIVERS, HEADINGS, MATS, TRAILS, TableLayout, centre_of
from app.game.table.view.board import Player
from app.game.table.view.drawn_item import DrawnItem
from core.drag_race.state import Driver
from core.plane import ZERO, Pose, Vec


class DriverPiece:
    def __init__(self, scene: QGraphicsScene, layout: TableLayout, seat: int, player: Player) -> None:
        self._player = player
        self.heading = HEADINGS[seat]
        self.pose = Pose(ZERO, self.heading)
        self.size = 3.0
        self._flame = 0.0
        self.trail: list[Vec] = []
        self._item = DrawnItem(scene, self._paint, around([ZERO]), DRIVERS)
        self._marks = DrawnItem(scene, self._paint_trail, layout.art.bounds, TRAILS, cached=True)

    def stand(self, driver: Driver) -> None:
        self.place(centre_of(driver), 0.0, driver.size)

    def place(self, at: Vec, turned: float, size: float, flame: float = 0.0) -> None:
        self.pose = Pose(at, self.heading + turned)
        self.size = size
        self._flame = flame
        self._item.redraw(around([at], 0.75 + flame))

    def set_trail(self, trail: list[Vec]) -> None:
        self.trail = trail
        self._marks.redraw()

    def _paint(self, painter: QPainter) -> None:
        paint_driver(painter, self.pose, self.size, self._player.number, self._player.color, self._flame)

    def _paint_trail(self, painter: QPainter) -> None:
        stroke(painter, faded(self._player.color, 0.5), 0.05)
        painter.drawPolyline(polygon(self.trail))
        stroke(painter, faded("#101114", 0.22), 0.09)
        for start, end in pairwise(self.trail):
            for side in (-0.22, 0.22):
                aside = (end - start).left * side
                painter.drawPolyline(polygon([start + aside, end + aside]))


class StartLight:
    def __init__(self, scene: QGraphicsScene, layout: TableLayout) -> None:
        self._layout = layout
        self.lit: int | None = None
        self._item = DrawnItem(scene, self._paint, around([layout.light], 1.8 * layout.scale), MATS)

    def set_lit(self, lamp: int | None) -> None:
        self.lit = lamp
        self._item.redraw()

    def _paint(self, painter: QPainter) -> None:
        with posed(painter, Pose(self._layout.light, 0), self._layout.scale):
            paint_start_light(painter, self.lit)
