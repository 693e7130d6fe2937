"""The base classes of the tools, and the pointer that they are given."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.editor.editor_state import EditorState
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing.limits import Refused
from core.track.editing.reshaping import RoadEdit
from core.track.editing.selection import NOTHING, Selection, everything
from core.track.race_length import shortest_lap

Cursor = Qt.CursorShape
Dragged = tuple[Circuit | RoadEdit, str]  # the result of a drag, and a figure to show beside the pointer
_REACH = 9  # pixels from a handle that still count as on it
_CLICK_SLOP = 4  # pixels that the pointer may move in a click before it is a drag


class Pointer(NamedTuple):
    at: Vec
    pixel_size: float  # the size of a pixel, in units
    step: float = 0.0  # of the grid, if it snaps
    shift: bool = False

    def near(self, point: Vec, pixels: float = _REACH) -> bool:
        return math.dist(self.at, point) <= pixels * self.pixel_size

    def stayed(self, since: "Pointer") -> bool:
        return self.near(since.at, _CLICK_SLOP)

    def rounded(self, length: float) -> float:
        """Rounds to the grid, or else to no more decimals than the zoom can show."""
        step = self.step or (0.1 if self.pixel_size > 0.04 else 0.01)
        return round(round(length / step) * step, 3) + 0.0

    def snap(self, point: Vec) -> Vec:
        return Vec(self.rounded(point.x), self.rounded(point.y))

    @property
    def snapped(self) -> Vec:
        return self.snap(self.at)


class Tool:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.pointer: Pointer | None = None

    def hint(self) -> str:
        """For the status line: what the tool would do now."""
        return ""

    def cursor(self) -> Cursor:
        return Cursor.CrossCursor

    def shows_findings(self) -> bool:
        return not self.state.document.dragging

    def race_distance(self) -> float:
        """How long a race would be, with whatever the tool is drawing."""
        state = self.state
        return shortest_lap(state.last_exact if state.circuit.branches else state.circuit) * state.circuit.laps

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer

    def press(self, pointer: Pointer) -> None:
        """The left button went down. `move` has been called first."""

    def release(self, pointer: Pointer) -> None:
        """The left button came up, perhaps with no press before it."""

    def double_click(self, pointer: Pointer) -> None:
        """Called in place of the second press."""

    def tap(self, pointer: Pointer) -> None:
        """The space bar was pressed."""
        self.press(pointer)
        self.release(pointer)

    def right_click(self) -> None:
        """Called just before the context menu opens."""

    def finish(self) -> None:
        """Enter was pressed."""

    def cancel(self) -> bool:
        """Escape was pressed. Returns False if there was nothing to cancel."""
        return False

    def forget(self) -> None:
        """The circuit was edited, or an edit undone: what the tool held on to may be gone."""

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        """Paints the tool's own marks, over everything else."""


class DragTarget(NamedTuple):
    """Something under the pointer that can be dragged."""

    hint: str
    text: str  # of the undo step
    drag: Callable[[Pointer], Dragged]
    at: Vec | None = None  # where it lights up
    part: Selection = NOTHING
    on_double_click: Callable[[], object] | None = None  # on a double click
    cursor: Cursor = Cursor.SizeAllCursor
    of_selection: bool = False  # it is there only while the selection is, so a click on it keeps that
    carry: Callable[[Pointer], tuple[Vec, str]] | None = None  # for a plain move: how far, and the figure


class DragTool(Tool):
    """A tool that drags the target under the pointer. A whole drag is one step of undo."""

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.target: DragTarget | None = None
        self.pressed: Pointer | None = None
        self.dragged = False
        self._carries = False  # the whole track, which is too much to edit at every move of the pointer
        self.figure = ""  # shown beside the pointer

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        raise NotImplementedError

    def cursor(self) -> Cursor:
        return self.target.cursor if self.target else Cursor.ArrowCursor

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if self.pressed is None:
            self.target = self.target_at(pointer) if pointer else None
        elif pointer and (self.dragged or not pointer.stayed(self.pressed)):
            self.drag_to(pointer)

    def drag_to(self, pointer: Pointer) -> None:
        if not self.dragged:
            state = self.state
            drawn = state.dropped is not None or (state.analysis.art and state.analysis.circuit == state.circuit)
            self._carries = bool(drawn and state.selection == everything(state.circuit))
        self.dragged = True
        if self._carries and self.target and self.target.carry:
            by, self.figure = self.target.carry(pointer)
            self.state.carry(by)
        else:
            self._edit_to(pointer)

    def _edit_to(self, pointer: Pointer) -> None:
        if self.target:
            try:
                result, self.figure = self.target.drag(pointer)
                self.state.drag(result)
            except Refused as refusal:
                self.figure = str(refusal)

    def press(self, pointer: Pointer) -> None:
        self.pressed = pointer

    def release(self, pointer: Pointer) -> None:
        if self.state.carried is not None:
            slid = self.state.slid
            self._edit_to(pointer)
            if not self.state.document.dragging:  # so the figure is a refusal
                self.state.refused.emit(self.figure)
            elif self.state.circuit != self.state.analysis.circuit:
                self.state.dropped = slid
        if self.target and self.state.document.dragging:
            self.state.settle()
            self.state.document.edit(self.state.circuit, self.target.text)
        self.forget()
        self.move(pointer)

    def cancel(self) -> bool:
        held = self.pressed is not None
        self.forget()
        self.state.document.cancel_drag()
        return held

    def forget(self) -> None:
        self.target = self.pressed = None
        self.state.carry(None)
        self.dragged = False
        self.figure = ""

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if self.pointer and self.figure:
            paint_chip(painter, self.figure, self.pointer.at, DARK, Vec(14, 18))
