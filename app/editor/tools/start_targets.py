"""Taking hold of the start line and the pit."""

from dataclasses import replace

from app.editor.editor_state import EditorState
from app.editor.tools.base import Cursor, DragTarget, Pointer
from app.editor.tools.drag_targets import KNOB, Dragged
from core.plane import Vec
from core.track.circuit import Circuit, Pit
from core.track.editing import road
from core.track.editing.course import course_of


def start_knob(circuit: Circuit, pixel_size: float) -> Vec:
    """Beside the line, across the road from the pit."""
    line = course_of(circuit).at(circuit.start + 1e-6)
    side = 1 if circuit.pit and circuit.pit.side == "right" else -1
    return line.beside(side * (line.width / 2 + 19 * pixel_size))


def sliding(circuit: Circuit, ahead: float = 0.0) -> DragTarget:
    """Puts the start line this far ahead of the pointer's place on the road."""
    course = course_of(circuit)
    near = circuit.start - ahead

    def drag(to: Pointer) -> Dragged:
        nonlocal near
        near = course.nearest(to.at, near).along
        return road.with_start(circuit, to.rounded(near + ahead)), ""

    return DragTarget("Drag the start line along the road. The grid and the pit follow.", "Move the start line", drag)


def start_line(state: EditorState, pointer: Pointer) -> DragTarget | None:
    if not state.course.closed:
        return None
    line = state.course.at(state.circuit.start + 1e-6)
    knob = start_knob(state.circuit, pointer.pixel_size)
    ahead, aside = line.pose.local(pointer.at)
    if pointer.near(knob, KNOB):
        return sliding(state.circuit)._replace(at=knob)
    on_line = -3 * pointer.pixel_size <= ahead <= 1.5 + 3 * pointer.pixel_size and abs(aside) <= line.width / 2
    return sliding(state.circuit, -ahead)._replace(at=knob) if on_line else None


def pit_knob(circuit: Circuit, pit: Pit) -> Vec:
    """Its far corner."""
    back = course_of(circuit).at(circuit.start - pit.length)
    return back.beside((1 if pit.side == "left" else -1) * (back.width / 2 + pit.width))


def pit(state: EditorState, pointer: Pointer) -> DragTarget | None:
    before = state.circuit
    course = state.course
    if (bay := before.pit) is None or not course.closed:
        return None

    def place(to: Pointer) -> tuple[Pit, float]:
        """The pit whose far corner is at the pointer, and how far behind the line that is."""
        spot = course.nearest(to.at, before.start - bay.length / 2)
        behind = (before.start - spot.along + course.length / 2) % course.length - course.length / 2
        return Pit(
            "left" if spot.offset > 0 else "right", to.rounded(behind), abs(spot.offset) - spot.width / 2
        ), behind

    def resize(to: Pointer) -> Dragged:
        new = place(to)[0]
        result = road.with_pit(before, replace(new, width=to.rounded(new.width)))
        return result, f"{result.pit.length:g} × {result.pit.width:g}" if result.pit else ""

    def swap(to: Pointer) -> Dragged:
        return road.with_pit(before, replace(bay, side=place(to)[0].side)), ""

    if pointer.near(knob := pit_knob(before, bay)):
        return DragTarget("Drag to resize the pit.", "Resize the pit", resize, knob, cursor=Cursor.SizeFDiagCursor)
    here, behind = place(pointer)
    if here.side == bay.side and 0 <= behind <= bay.length and 0 < here.width <= bay.width:
        return DragTarget("Drag the pit across the road to put it on the other side.", "Move the pit", swap)
    return None
