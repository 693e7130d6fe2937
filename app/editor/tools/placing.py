"""Tools that put objects on the map."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.objects import paint_object
from app.art.signs import LIGHT
from app.editor.captions import noun
from app.editor.editor_state import EditorState
from app.editor.painting import draft_objects, overlays
from app.editor.tools.base import Cursor, Pointer, Tool
from core.plane import ZERO, Vec
from core.track.circuit import SCENERY, TrackObject, encloses
from core.track.editing import objects
from core.track.editing.limits import Refused
from core.track.editing.selection import of_objects


class PlaceTool(Tool):
    """Each click puts down an object of the standard shape."""

    def __init__(self, state: EditorState, kind: str) -> None:
        super().__init__(state)
        self.kind = kind

    def hint(self) -> str:
        return f"Click to put down a {noun(self.kind)}, as often as you like. Escape goes back to selecting."

    def _made(self, pointer: Pointer) -> TrackObject:
        """A blockade lies across the road, and a patch along it."""
        heading = round(self.state.centre_line.section_near(pointer.at).pose.heading) + 90 * (self.kind == "blockade")
        return objects.ready_made(self.kind, pointer.snapped, heading)

    def put(self, make: Callable[[], TrackObject]) -> bool:
        state = self.state
        if done := state.edit(f"Add {noun(self.kind)}", lambda: objects.added(state.circuit, make())):
            state.select(of_objects(len(state.circuit.objects) - 1))
        return done

    def press(self, pointer: Pointer) -> None:
        self.put(lambda: self._made(pointer))

    def _ghosts(self, pointer: Pointer) -> list[TrackObject]:
        """What would be put down now."""
        return [self._made(pointer)]

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        try:
            ghosts = self._ghosts(self.pointer) if self.pointer else []
        except Refused:
            return
        painter.setOpacity(0.75)
        for ghost in ghosts:
            paint_object(painter, ghost)
        painter.setOpacity(1.0)


class RowTool(PlaceTool):
    """A click puts down a cone or a tire stack, and a drag lays a row of them."""

    _pressed: Pointer | None = None
    _stroke: tuple[Vec, ...] = ()

    def hint(self) -> str:
        if self._stroke:
            return "Let go to lay the row. Shift keeps it straight, and Escape cancels."
        return f"Click to put down a {noun(self.kind)}, or drag to lay a row. Escape goes back to selecting."

    def press(self, pointer: Pointer) -> None:
        self._pressed = pointer

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._pressed and (self._stroke or not pointer.stayed(self._pressed)):
            start = self._pressed.snapped
            straight = pointer.shift or pointer.step
            self._stroke = (start, pointer.snapped) if straight else (*(self._stroke or [start]), pointer.at)

    def release(self, pointer: Pointer) -> None:
        state = self.state
        pressed = self._pressed
        drawn = self._stroke
        self.cancel()
        before = len(state.circuit.objects)
        if not drawn:
            if pressed:
                super().press(pressed)
        elif state.edit("Lay a row", lambda: objects.added(state.circuit, *objects.row_along(self.kind, drawn))):
            state.select(of_objects(*range(before, len(state.circuit.objects))))

    def cancel(self) -> bool:
        busy = self._pressed is not None
        self._pressed = None
        self._stroke = ()
        return busy

    def _ghosts(self, pointer: Pointer) -> list[TrackObject]:
        return objects.row_along(self.kind, self._stroke) if self._stroke else super()._ghosts(pointer)


class SceneryTool(PlaceTool):
    """Its `kind` is whichever was last chosen in the palette."""

    def __init__(self, state: EditorState) -> None:
        super().__init__(state, next(iter(SCENERY)))

    def hint(self) -> str:
        return (
            f"Click beside the road to put down a {self.kind}. Colour and label it on the right. It is only for looks."
        )


class CarryTool(PlaceTool):
    """Holds what is being dragged from the palette."""

    def hint(self) -> str:
        return f"Let go to put the {noun(self.kind)} down. Escape cancels."

    def cursor(self) -> Cursor:
        return Cursor.ClosedHandCursor


class OutlineTool(PlaceTool):
    """Clicks give corners. A drag gives a building as a box, and a patch freehand."""

    _corners: tuple[Vec, ...] = ()
    _stroke: tuple[Vec, ...] = ()
    _pressed: Pointer | None = None

    def hint(self) -> str:
        if self._corners:
            return "Click the next corner. Click the first one, or press Enter, to finish. Escape cancels."
        drag = "Drag a box for a building" if self.kind == "building" else f"Draw round the {self.kind}"
        return f"{drag}, or click out its corners."

    def press(self, pointer: Pointer) -> None:
        self._pressed = pointer

    def move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._pressed and not self._corners and (self._stroke or not pointer.stayed(self._pressed)):
            self._stroke = (*(self._stroke or [self._pressed.at]), pointer.at)

    def _box(self, pressed: Pointer, pointer: Pointer) -> tuple[Vec, ...]:
        one = pressed.snapped
        other = pointer.snapped
        return one, Vec(other.x, one.y), other, Vec(one.x, other.y)

    def release(self, pointer: Pointer) -> None:
        pressed = self._pressed
        drawn = self._stroke
        self._pressed = None
        self._stroke = ()
        if pressed is None:
            return
        if drawn and self.kind == "building":
            self._put_outline(self._box(pressed, pointer))
        elif drawn:
            if self.put(lambda: objects.freehand(self.kind, drawn, 1.5 * pointer.pixel_size)):
                self.state.tool_wanted.emit("select")
        elif len(self._corners) > 2 and pointer.near(self._corners[0]):
            self.finish()
        elif pointer.snapped not in self._corners:
            self._corners += (pointer.snapped,)

    def double_click(self, pointer: Pointer) -> None:
        self.finish()

    def finish(self) -> None:
        if self._corners:
            self._put_outline(self._corners)

    def _put_outline(self, corners: tuple[Vec, ...]) -> None:
        if not encloses(corners):
            self.state.refused.emit(
                "an outline needs three or more corners, in order round it; add more, or press Escape"
            )
        elif self.put(lambda: objects.with_outline(self.kind, corners)):
            self._corners = ()
            self.state.tool_wanted.emit("select")

    def cancel(self) -> bool:
        busy = bool(self._corners or self._pressed)
        self._corners = ()
        self._stroke = ()
        self._pressed = None
        return busy

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        corners = self._stroke or (*self._corners, *([self.pointer.snapped] if self.pointer else []))
        if self._stroke and self.kind == "building" and self._pressed and self.pointer:
            corners = self._box(self._pressed, self.pointer)
        painter.setOpacity(0.75)
        draft_objects.paint_plain(painter, TrackObject(self.kind, ZERO, outline=corners))
        painter.setOpacity(1.0)
        overlays.paint_line(painter, list(corners), LIGHT)
        overlays.paint_dots(painter, [] if self._stroke else list(corners), LIGHT, 4.5, square=True)
