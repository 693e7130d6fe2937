"""Tools that leave the circuit as it is: the tape measure, a car for scale, and a test drive from any place."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.editor.painting import overlays
from app.editor.reference_cars import car_for_scale
from app.editor.tools.base import Cursor, Pointer, Tool
from core.plane import Pose, Vec
from core.track.editing.branches import pose_on_road
from core.track.real_size import on_the_floor


class MeasureTool(Tool):
    _ends: tuple[Vec, Vec] | None = None
    _held = False

    def hint(self) -> str:
        if self._ends is None:
            return "Drag between two places to measure the distance."
        way = self._ends[1] - self._ends[0]
        centre_line = self.state.centre_line
        text = f"{way.length:.2f} units at {way.heading:.0f}°, which is {on_the_floor(way.length)} on a real floor."
        first, last = (centre_line.section_near(end) for end in self._ends)
        onward = centre_line.closed or first.along <= last.along
        if self.state.has_road and onward and first.on_road and last.on_road:
            text += (
                f" By road, in the direction of the race: {(last.along - first.along) % centre_line.length:.1f} units."
            )
        return text

    def press(self, pointer: Pointer) -> None:
        self._ends = (pointer.snapped, pointer.snapped)
        self._held = True

    def move(self, pointer: Pointer | None) -> None:
        if pointer and self._ends and self._held:
            self._ends = self._ends[0], pointer.snapped

    def release(self, pointer: Pointer) -> None:
        self._held = False

    def tap(self, pointer: Pointer) -> None:
        (self.release if self._held else self.press)(pointer)

    def cancel(self) -> bool:
        self._held = False
        shown = self._ends is not None
        self._ends = None
        return shown

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self._ends:
            first, last = self._ends
            overlays.paint_line(painter, [first, last], overlays.SELECTED)
            overlays.paint_dots(painter, [first, last], overlays.SELECTED, 4)
            paint_chip(painter, f"{math.dist(first, last):.2f} units", (first + last) * 0.5, DARK, Vec(0, 10))


class CarTool(Tool):
    def hint(self) -> str:
        length, width = (self.state.car or car_for_scale()).size
        return f"This car is {length:g} × {width:g} units. Click to leave it there, and click it to take it away."

    def _pose(self, pointer: Pointer) -> Pose:
        return Pose(pointer.at, self.state.centre_line.section_near(pointer.at).pose.heading)

    def press(self, pointer: Pointer) -> None:
        parked = self.state.parked
        self.state.parked = (
            None if parked and pointer.near(parked.at, 6 + 1 / pointer.pixel_size) else self._pose(pointer)
        )

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.pointer:
            overlays.paint_parked(painter, self.state.car or car_for_scale(), self._pose(self.pointer))


class DriveTool(Tool):
    def hint(self) -> str:
        return "Click on the road to start a test drive there, from a standstill."

    def cursor(self) -> Cursor:
        return Cursor.PointingHandCursor

    def release(self, pointer: Pointer) -> None:
        self.state.drive_wanted.emit(pointer.at)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        car = self.state.car or car_for_scale()
        if self.pointer and (pose := pose_on_road(self.state.circuit, self.pointer.at, car.size)):
            overlays.paint_parked(painter, car, pose)
            paint_chip(painter, "Drive from here", self.pointer.at, DARK, Vec(14, 18))
