"""Tools that leave the circuit as it is: the tape measure, a car for scale, and moving the picture to trace."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import vec
from app.art.signs import DARK, paint_chip
from app.editor.painting import overlays
from app.editor.reference_cars import car_for_scale
from app.editor.tools.base import Cursor, Pointer, Tool
from app.editor.underlay import Underlay
from core.plane import Pose, Vec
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
        if centre_line.closed and first.on_road and last.on_road:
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


class PictureTool(Tool):
    _held: tuple[Pointer, Underlay] | None = None

    def hint(self) -> str:
        if self.state.underlay is None:
            return "There is no picture: choose File > Trace a picture, or drop one on the map."
        return "Drag the picture into place, or its corner to scale it. Then trace it with Sketch or Points."

    def cursor(self) -> Cursor:
        return Cursor.SizeAllCursor

    def press(self, pointer: Pointer) -> None:
        self._held = (pointer, self.state.underlay) if self.state.underlay else None

    def move(self, pointer: Pointer | None) -> None:
        if pointer and self._held:
            pressed, before = self._held
            if pressed.near(vec(before.box.topRight()), 13):
                factor = math.dist(pointer.at, before.at) / max(math.dist(pressed.at, before.at), pressed.pixel_size)
                self.state.set_underlay(replace(before, width=max(1.0, before.width * factor)))
            else:
                self.state.set_underlay(replace(before, at=before.at + pointer.at - pressed.at))

    def release(self, pointer: Pointer) -> None:
        self._held = None

    def cancel(self) -> bool:
        held = self._held
        self._held = None
        if held:
            self.state.set_underlay(held[1])
        return held is not None

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.state.underlay:
            box = self.state.underlay.box
            corners = [vec(corner) for corner in (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())]
            overlays.paint_line(painter, corners, overlays.SELECTED, 3, 3, closed=True)
            overlays.paint_knob(painter, corners[1], "track-scale")
