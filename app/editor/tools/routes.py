"""Tools that draw a branch and build a bridge."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, LIGHT, paint_chip
from app.editor.painting import overlays
from app.editor.tools.base import Cursor, Pointer, Tool
from app.editor.tools.drawing import paint_stroke
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import branches, bridges
from core.track.editing.selection import of_road
from core.track.geometry.network import Crossing

_NARROWER = 0.75  # a new branch's share of the road's width
_ROOMY = 4.0  # and it is not made narrower than this


class BranchTool(Tool):
    """A drag draws the branch freehand. Clicks give its points, and the first that is on a road again ends it."""

    _spots: tuple[Vec, ...] = ()
    _sharp: tuple[Vec, ...] = ()
    _pressed: Pointer | None = None
    _freehand = False

    def hint(self) -> str:
        if not self.state.has_road:
            return "A branch needs a road to leave: sketch a loop first."
        if self._freehand:
            return "Let go on the road where the branch joins it. Escape cancels."
        if self._spots:
            return "Click the next point, with Shift for a sharp corner. A click on a road ends it. Escape cancels."
        return "Draw from one place on the road to another, or click out the points between."

    def _width(self) -> float:
        return max(min(self.state.width, _ROOMY), round(2 * _NARROWER * self.state.width) / 2)

    def _junction(self, pointer: Pointer) -> Vec | None:
        place = branches.road_at(self.state.circuit, pointer.at, branches.NEAR_ROAD)
        return place.section.pose.at if place else None

    def press(self, pointer: Pointer) -> None:
        self._pressed = pointer

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._pressed and not self._spots and not pointer.stayed(self._pressed):
            self._freehand = True
            self._spots = (self._pressed.at,)
        if pointer and self._freehand and not pointer.near(self._spots[-1], 2):
            self._spots += (pointer.at,)

    def release(self, pointer: Pointer) -> None:
        circuit = self.state.circuit
        spots = self._spots
        pressed = self._pressed
        self._pressed = None
        if pressed is None:
            return
        if self._freehand:
            self._add(lambda: branches.sketched(circuit, spots, self._width()))
        elif not spots and self._junction(pointer) is None:
            self.state.refused.emit("a branch begins on a road; click there first")
        elif spots and self._junction(pointer):
            self._add(lambda: branches.added(circuit, (*spots, pointer.snapped), self._width(), self._sharp))
        else:
            self._spots += (pointer.snapped,)
            self._sharp += (pointer.snapped,) * pointer.shift

    def _add(self, make: Callable[[], Circuit]) -> None:
        state = self.state
        done = state.edit("Add a branch", make)
        self.cancel()
        if done:
            state.tool_wanted.emit("select")
            state.select(of_road(state.circuit, len(state.circuit.branches)))

    def cancel(self) -> bool:
        busy = bool(self._spots or self._pressed)
        self._spots = ()
        self._sharp = ()
        self._pressed = None
        self._freehand = False
        return busy

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        junction = self._junction(self.pointer) if self.pointer else None
        if self._spots:
            ahead = [junction or self.pointer.snapped] if self.pointer else []
            paint_stroke(painter, [*self._spots, *ahead], self._width())
            overlays.paint_dots(painter, list(self._spots[:1] if self._freehand else self._spots), LIGHT, 4.5)
        if junction:
            overlays.paint_knob(painter, junction, "track-branch", highlighted=True)


class BridgeTool(Tool):
    """Each click on a crossing takes it one step on: a bridge, the other road on top, and level again."""

    def hint(self) -> str:
        if not self._crossings():
            return "A bridge goes where two roads cross, and none do. Draw the road, or a branch, across another."
        return "Click a crossing to bridge it, again to put the other road on top, and once more to make it level."

    def cursor(self) -> Cursor:
        return Cursor.PointingHandCursor

    def _crossings(self) -> list[Crossing]:
        network = bridges.drawn_network(self.state.circuit)
        return network.crossings if network else []

    def _aim(self, pointer: Pointer) -> Vec:
        """From far off, a crossing's knob is larger than the crossing."""
        return next((each.at for each in self._crossings() if pointer.near(each.at, 14)), pointer.at)

    def _next_step(self, at: Vec) -> tuple[str, Callable[[], Circuit]]:
        circuit = self.state.circuit
        crossing = bridges.crossing_at(circuit, at)
        index = bridges.bridge_at(circuit, crossing) if crossing else None
        if index is None:
            return "Build a bridge", lambda: bridges.built(circuit, at)
        if circuit.bridges[index].over == "second":
            return "Swap the roads", lambda: bridges.swapped(circuit, {index})
        return "Remove the bridge", lambda: bridges.without(circuit, {index})

    def press(self, pointer: Pointer) -> None:
        self.state.edit(*self._next_step(self._aim(pointer)))

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        aimed = bridges.crossing_at(self.state.circuit, self._aim(self.pointer)) if self.pointer else None
        for crossing in self._crossings()[: overlays.MOST_MARKS]:
            overlays.paint_knob(painter, crossing.at, "track-bridge", highlighted=crossing == aimed)
        if aimed:
            paint_chip(painter, self._next_step(aimed.at)[0], aimed.at, DARK, Vec(14, 18))
