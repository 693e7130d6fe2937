"""What every tool has, and the dragging that several share."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.editor.editor_state import Desk
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing.limits import Refused
from core.track.editing.selection import NOTHING, Selection

Cursor = Qt.CursorShape
_REACH, _SLIP = 9, 4  # pixels: how near is on a handle, and how far a click may slip


class Pointer(NamedTuple):
    at: Vec
    dot: float  # the size of a pixel, in units
    step: float = 0.0  # of the grid, if it snaps
    shift: bool = False

    def near(self, point: Vec, pixels: float = _REACH) -> bool:
        return math.dist(self.at, point) <= pixels * self.dot

    def stayed(self, since: "Pointer") -> bool:
        return self.near(since.at, _SLIP)

    def rounded(self, length: float) -> float:
        """To the grid, or else to no more decimals than the zoom can show."""
        step = self.step or (0.1 if self.dot > 0.04 else 0.01)
        return round(round(length / step) * step, 3) + 0.0

    def snap(self, point: Vec) -> Vec:
        return Vec(self.rounded(point.x), self.rounded(point.y))

    @property
    def snapped(self) -> Vec:
        return self.snap(self.at)


class Tool:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.pointer: Pointer | None = None

    def hint(self) -> str:
        """For the status line: what the tool would do now."""
        return ""

    def cursor(self) -> Cursor:
        return Cursor.CrossCursor

    def shows_findings(self) -> bool:
        return not self.desk.document.dragging

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer

    def press(self, pointer: Pointer) -> None:
        """The left button; `move` has been called first."""

    def release(self, pointer: Pointer) -> None:
        """It may come with no press before it."""

    def double_click(self, pointer: Pointer) -> None:
        """In place of the second press."""

    def tap(self, pointer: Pointer) -> None:
        """The space bar."""
        self.press(pointer)
        self.release(pointer)

    def right_click(self) -> None:
        """Just before the menu opens."""

    def finish(self) -> None:
        """Enter."""

    def cancel(self) -> bool:
        """Escape. False if there was nothing to give up."""
        return False

    def forget(self) -> None:
        """The circuit was edited, or an edit undone: what the tool held on to may be gone."""

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        """Over everything else."""


class Grip(NamedTuple):
    """Something under the pointer that can be dragged."""

    hint: str
    text: str  # of the undo step
    drag: Callable[[Pointer], tuple[Circuit, str]]  # the result, and a figure to show beside the pointer
    at: Vec | None = None  # where it lights up
    part: Selection = NOTHING
    twice: Callable[[], object] | None = None  # on a double click
    cursor: Cursor = Cursor.SizeAllCursor
    of_selection: bool = False  # it is there only while the selection is, so a click on it keeps that


class GripTool(Tool):
    """A whole drag is one step of undo."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.grip: Grip | None = None
        self.pressed: Pointer | None = None
        self.dragged = False
        self._figure = ""

    def grip_at(self, pointer: Pointer) -> Grip | None:
        raise NotImplementedError

    def cursor(self) -> Cursor:
        return self.grip.cursor if self.grip else Cursor.ArrowCursor

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if self.pressed is None:
            self.grip = self.grip_at(pointer) if pointer else None
        elif pointer and (self.dragged or not pointer.stayed(self.pressed)):
            self.drag_to(pointer)

    def drag_to(self, pointer: Pointer) -> None:
        self.dragged = True
        if self.grip:
            try:
                circuit, self._figure = self.grip.drag(pointer)
            except Refused as refusal:
                self._figure = str(refusal)
            else:
                self.desk.document.drag(circuit)

    def press(self, pointer: Pointer) -> None:
        self.pressed = pointer

    def release(self, pointer: Pointer) -> None:
        if self.grip and self.desk.document.dragging:
            self.desk.document.edit(self.desk.circuit, self.grip.text)
        self.forget()
        self.move(pointer)

    def cancel(self) -> bool:
        held = self.pressed is not None
        self.forget()
        self.desk.document.cancel_drag()
        return held

    def forget(self) -> None:
        self.grip = self.pressed = None
        self.dragged = False
        self._figure = ""

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.pointer and self._figure:
            paint_chip(painter, self._figure, self.pointer.at, DARK, Vec(14, 18))
