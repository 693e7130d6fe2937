"""The board of a time trial, on which a ghost car drives an earlier run."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from app.art.car import WHOLE
from app.art.shapes import around, faded, fill, polygon, posed, qpoint, stroke
from app.art.signs import DARK
from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.pieces import THINGS, VECTORS, worn_painter
from app.game.table.view.animator import Beat, ease
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.table_view import TableView
from app.widgets.painted_widget import CENTRE, write
from core.burning_rubber import events as ev
from core.burning_rubber.state import Race
from core.car.design import CarDesign
from core.engine.steps import Event
from core.plane import ZERO, Pose
from core.time_trials.ghost import GhostMove
from core.time_trials.records import Run
from core.time_trials.timing import time_text

PALE = "#cfeeff"
_MOVE_TIME = 0.9  # seconds
_TAG = QRectF(-38, -40, 76, 16)  # pixels


class GhostCar:
    """A pale car, and the way that it goes in the coming round."""

    def __init__(self, scene: QGraphicsScene, run: Run, design: CarDesign) -> None:
        self._run = run
        self._design = design
        self.pose = run.ghost[0].poses[0]
        self._next: GhostMove | None = None
        self._way = DrawnItem(scene, self._paint_way, QRectF(), THINGS)
        self._body = DrawnItem(scene, self._paint_body, around([ZERO], math.hypot(*design.size)), VECTORS)
        self._tag = DrawnItem(scene, self._paint_tag, _TAG, VECTORS, True)
        self._tag.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)

    def show(self, round_: int, share: float) -> None:
        """Stands it where it was, this far through this round. Once it has finished, it waits at the line."""
        ghost = self._run.ghost
        move = ghost[min(round_, len(ghost)) - 1]
        share = share if round_ <= len(ghost) else 1.0
        self.pose = move.pose_at(ease(share))
        self._next = move if share < 1 else None
        self._way.redraw(around([pose.at for pose in move.poses], 1.0))
        self._body.setPos(*self.pose.at)
        self._body.redraw()
        self._tag.setPos(*self.pose.at)

    def _paint_way(self, painter: QPainter) -> None:
        if self._next:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            stroke(painter, faded(PALE, 0.75), 0.1, 1, 2.5)
            painter.drawPolyline(polygon(pose.at for pose in self._next.poses))
            stroke(painter, faded(PALE, 0.75), 0.1)
            painter.drawEllipse(qpoint(self._next.poses[-1].at), 0.4, 0.4)

    def _paint_body(self, painter: QPainter) -> None:
        length, width = self._design.size
        outline = QRectF(-length / 2, -width / 2, length, width)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with posed(painter, Pose(ZERO, self.pose.heading)):
            painter.setOpacity(0.45)
            worn_painter(self._design, WHOLE)(painter)
            fill(painter, PALE)
            painter.drawRoundedRect(outline, 0.2, 0.2)
            painter.setOpacity(0.9)
            stroke(painter, PALE, 0.07)
            painter.drawRoundedRect(outline, 0.2, 0.2)

    def _paint_tag(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(painter, faded(PALE, 0.85))
        painter.drawRoundedRect(_TAG, 8, 8)
        write(painter, _TAG, f"Best {time_text(self._run.time)}", DARK, 10, CENTRE, bold=True)


class GhostBoard(RaceBoard):
    """The ghost makes its move of each round while the player's car makes its own."""

    def __init__(self, view: TableView, race: Race, rival: Run | None) -> None:
        super().__init__(view, race)
        self._rival = rival
        self.ghost_car = GhostCar(view.scene(), rival, race.design(0)) if rival else None
        self._round = 1
        self._moved = False  # in this round

    @property
    def lead(self) -> float | None:
        """By how many units the player's car is ahead of the ghost; None without one, and before the first move."""
        rounds_done = self._round - 1 + self._moved
        if not self._rival or not rounds_done:
            return None
        ghost = self._rival.ghost
        return self.display.race.cars[0].progress - ghost[min(rounds_done, len(ghost)) - 1].progress

    def show(self, state: Race, events: Sequence[Event]) -> None:
        super().show(state, events)
        self._place_ghost(max(1, state.round), moved=state.over or bool(state.turn and state.turn.speed is not None))

    def animate(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, ev.RoundBegan):
            self._place_ghost(event.round, moved=False)
        sets_off = isinstance(event, ev.Moved) and not self._moved
        if sets_off and self.ghost_car:
            yield Beat(_MOVE_TIME, partial(self._drive_ghost, self._round), wait=False)
        yield from super().animate(event)
        self._moved |= sets_off

    def _drive_ghost(self, round_: int, share: float) -> None:
        if self.ghost_car and round_ == self._round:  # a short move of the player's can be over before the ghost's
            self.ghost_car.show(round_, share)

    def _place_ghost(self, round_: int, *, moved: bool) -> None:
        self._round = round_
        self._moved = moved
        self._drive_ghost(round_, float(moved))
