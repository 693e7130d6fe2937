"""The drag targets of the start line and the pit."""

from dataclasses import replace

from app.editor.editor_state import EditorState
from app.editor.tools.base import Cursor, DragTarget, Pointer
from app.editor.tools.drag_targets import KNOB, Dragged
from core.plane import Vec
from core.track.circuit import Circuit, Pit
from core.track.editing import road
from core.track.geometry.centre_line import drawn_line


def start_knob(circuit: Circuit, pixel_size: float) -> Vec:
    """Where the start line's knob is: beside the line, across the road from the pit."""
    line = drawn_line(circuit).section_at(circuit.start + 1e-6)
    side = 1 if circuit.pit and circuit.pit.side == "right" else -1
    return line.beside(side * (line.width / 2 + 19 * pixel_size))


def sliding(circuit: Circuit, ahead: float = 0.0) -> DragTarget:
    """Puts the start line this far ahead of the pointer's place on the road."""
    centre_line = drawn_line(circuit)
    near = circuit.start - ahead

    def drag(to: Pointer) -> Dragged:
        nonlocal near
        near = centre_line.section_near(to.at, near).along
        return road.with_start(circuit, to.rounded(near + ahead)), ""

    return DragTarget("Drag the start line along the road. The grid and the pit follow.", "Move the start line", drag)


def start_line(state: EditorState, pointer: Pointer) -> DragTarget | None:
    if not state.centre_line.closed:
        return None
    line = state.centre_line.section_at(state.circuit.start + 1e-6)
    knob = start_knob(state.circuit, pointer.pixel_size)
    ahead, aside = line.pose.local(pointer.at)
    if pointer.near(knob, KNOB):
        return sliding(state.circuit)._replace(at=knob)
    on_line = -3 * pointer.pixel_size <= ahead <= 1.5 + 3 * pointer.pixel_size and abs(aside) <= line.width / 2
    return sliding(state.circuit, -ahead)._replace(at=knob) if on_line else None


def pit_knob(circuit: Circuit, pit: Pit) -> Vec:
    """The pit's far corner, by which it is resized."""
    back = drawn_line(circuit).section_at(circuit.start - pit.length)
    return back.beside((1 if pit.side == "left" else -1) * (back.width / 2 + pit.width))


def pit(state: EditorState, pointer: Pointer) -> DragTarget | None:
    before = state.circuit
    centre_line = state.centre_line
    if (bay := before.pit) is None or not centre_line.closed:
        return None

    def place(to: Pointer) -> tuple[Pit, float]:
        """The pit whose far corner is at the pointer, and how far behind the line that is."""
        section = centre_line.section_near(to.at, before.start - bay.length / 2)
        behind = (before.start - section.along + centre_line.length / 2) % centre_line.length - centre_line.length / 2
        return Pit(
            "left" if section.offset > 0 else "right", to.rounded(behind), abs(section.offset) - section.width / 2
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
