"""The drag targets of the start line, a stage's finish line, and the pit."""

from collections.abc import Callable
from dataclasses import replace

from app.editor.editor_state import EditorState
from app.editor.tools.base import Cursor, Dragged, DragTarget, Pointer
from app.editor.tools.drag_targets import KNOB
from core.plane import Vec
from core.track.circuit import Circuit, Pit
from core.track.editing import road, stages
from core.track.geometry.centre_line import CrossSection, drawn_line


def _knob(circuit: Circuit, line: CrossSection, pixel_size: float) -> Vec:
    """Beside a line, across the road from the pit."""
    side = 1 if circuit.pit and circuit.pit.side == "right" else -1
    return line.beside(side * (line.width / 2 + 19 * pixel_size))


def _start(circuit: Circuit) -> CrossSection:
    return drawn_line(circuit).section_at(circuit.start + 1e-6)


def _finish(circuit: Circuit) -> CrossSection:
    return drawn_line(circuit).section_at(drawn_line(circuit).length - circuit.finish)


def start_knob(circuit: Circuit, pixel_size: float) -> Vec:
    return _knob(circuit, _start(circuit), pixel_size)


def finish_knob(circuit: Circuit, pixel_size: float) -> Vec:
    return _knob(circuit, _finish(circuit), pixel_size)


def _sliding(circuit: Circuit, near: float, put: Callable[[Pointer, float], Circuit]) -> Callable[[Pointer], Dragged]:
    """A drag that follows the road on from `near`, and gives `put` the pointer's distance along it."""

    def drag(to: Pointer) -> Dragged:
        nonlocal near
        near = drawn_line(circuit).section_near(to.at, near).along
        return put(to, near), ""

    return drag


def sliding_start(circuit: Circuit, ahead: float = 0.0) -> DragTarget:
    """Puts the start line this far ahead of the pointer's place on the road."""
    drag = _sliding(circuit, circuit.start - ahead, lambda to, at: road.with_start(circuit, to.rounded(at + ahead)))
    follows = "The grid follows." if circuit.stage else "The grid and the pit follow."
    return DragTarget(f"Drag the start line along the road. {follows}", "Move the start line", drag)


def sliding_finish(stage: Circuit, ahead: float = 0.0) -> DragTarget:
    """Puts a stage's finish line this far ahead of the pointer's place on the road."""
    end = drawn_line(stage).length - ahead
    drag = _sliding(stage, end - stage.finish, lambda to, at: stages.with_finish_at(stage, to.rounded(end - at)))
    return DragTarget("Drag the finish line along the road. Leave room to stop beyond it.", "Move the finish", drag)


def _line_target(
    circuit: Circuit, line: CrossSection, pointer: Pointer, sliding: Callable[[Circuit, float], DragTarget]
) -> DragTarget | None:
    knob = _knob(circuit, line, pointer.pixel_size)
    ahead, aside = line.pose.local(pointer.at)
    if pointer.near(knob, KNOB):
        return sliding(circuit, 0.0)._replace(at=knob)
    on_line = -3 * pointer.pixel_size <= ahead <= 1.5 + 3 * pointer.pixel_size and abs(aside) <= line.width / 2
    return sliding(circuit, -ahead)._replace(at=knob) if on_line else None


def start_line(state: EditorState, pointer: Pointer) -> DragTarget | None:
    return _line_target(state.circuit, _start(state.circuit), pointer, sliding_start) if state.has_road else None


def finish_line(state: EditorState, pointer: Pointer) -> DragTarget | None:
    is_stage = state.has_road and state.circuit.stage
    return _line_target(state.circuit, _finish(state.circuit), pointer, sliding_finish) if is_stage else None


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
