"""The commands that change the drawing or the selection."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence

from app.editor.canvas import Canvas
from app.editor.tools.drag_targets import add_point
from app.widgets.actions import Command
from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml
from core.files.yaml_writer import Unwritable
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import bridges, mending, road, selection, stages
from core.track.editing.branches import RoadPlace, turned_round
from core.track.editing.limits import Refused
from core.track.editing.selection import NOTHING, Selection, everything, of_bridges, of_objects, of_points
from core.track.file import read_circuit
from core.track.geometry.route import MAIN
from core.track.writer import track_yaml

_KEY = QKeySequence.StandardKey
_TURN = 15
_BESIDE = Vec(2, -2)  # where a duplicate goes


class EditActions:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.state = canvas.state

    def commands(self) -> list[Command]:
        state = self.state
        turn = partial(self._reshape, "Turn")
        right, left = (partial(selection.turned, degrees=degrees) for degrees in (-_TURN, _TURN))
        mirror, flip = (partial(self._reshape, "Mirror", partial(selection.mirrored, upright=u)) for u in (True, False))
        return [
            Command("cut", "Edit", "Cut", self._cut, (_KEY.Cut,)),
            Command("copy", "Edit", "Copy", self._copy, (_KEY.Copy,)),
            Command("paste", "Edit", "Paste", self._paste, (_KEY.Paste,)),
            Command("duplicate", "Edit", "Duplicate", self._duplicate, ("Ctrl+D",), "copy"),
            Command("delete", "Edit", "Delete", self._delete, ("Delete",), "trash"),
            Command("all", "Edit", "Select all", lambda: self._select(everything(state.circuit)), (_KEY.SelectAll,)),
            Command("next", "Edit", "Select the next", partial(self._select_next, 1), ("N",)),
            Command("previous", "Edit", "Select the one before", partial(self._select_next, -1), ("Shift+N",)),
            Command("close-loop", "Track", "Close the loop", self._close_loop, ("J",)),
            Command("stage", "Track", "Switch between loop and stage", self._switch_stage, ("Shift+J",)),
            Command("ease", "Track", "Ease apart", self._ease_apart, ("Shift+E",)),
            Command("swap", "Track", "Put the bridge's other road on top", self._swap_roads, ("O",)),
            Command("add-point", "Track", "Add a point after this one", self._add_point, ("Insert", "Shift+P")),
            Command("corner", "Track", "Switch between curve and sharp corner", self._switch_corner, ("C",)),
            Command("turn", "Track", f"Turn {_TURN}° clockwise", partial(turn, right), ("R",), "track-turn"),
            Command(
                "turn-back",
                "Track",
                f"Turn {_TURN}° anticlockwise",
                partial(turn, left),
                ("Shift+R",),
                "track-turn-back",
            ),
            Command("mirror", "Track", "Mirror left for right", mirror, ("M",), "track-mirror"),
            Command("flip", "Track", "Mirror top for bottom", flip, ("Shift+M",), "track-flip"),
            Command("reverse", "Track", "Reverse the direction of the race", self._reverse, ("D",), "track-reverse"),
        ]

    def possible(self) -> dict[str, tuple[object, str]]:
        """By command: whether it has something to work on, and what to do if it has not."""
        selected = self.state.selection
        circuit = self.state.circuit
        anything = circuit.points or circuit.objects
        too_close = any(finding.fault == "run-together" for finding in self.state.analysis.findings)
        has_ends = not circuit.closed and len(self.state.centre_line.handles) > 2
        return {
            **dict.fromkeys(("cut", "copy", "duplicate"), (selected.objects, "Select an object first.")),
            **dict.fromkeys(("add-point", "corner"), (selected.road_points, "Select a point of the road first.")),
            **dict.fromkeys(("turn", "turn-back", "mirror", "flip"), (anything, "Draw a road first.")),
            "delete": (selected or (circuit.points and not circuit.closed), "Select something first."),
            "swap": (selected.bridges, "Select a bridge first."),
            "ease": (too_close, "No stretches of road run together."),
            "close-loop": (has_ends, "This is for an unfinished road of three points or more."),
            "reverse": (len(circuit.points) > 1, "Draw a road first."),
        }

    def _select(self, selected: Selection) -> None:
        self.state.tool_wanted.emit("select")
        self.state.select(selected)

    def _select_next(self, step: int) -> None:
        """Steps the selection through the points, then the objects, and then the bridges."""
        state = self.state
        whole = everything(state.circuit)
        parts = [of_points(index, branch=branch) for branch, index in whole.road_points]
        parts += [*map(of_objects, sorted(whole.objects)), *map(of_bridges, sorted(whole.bridges))]
        if parts:
            last = max((n for n, part in enumerate(parts) if part & state.selection), default=min(-step, 0))
            self._select(parts[(last + step) % len(parts)])
            self.canvas.bring_into_view(selection.middle(state.circuit, state.selection))

    def _reshape(self, text: str, change: Callable[[Circuit, Selection], Circuit]) -> None:
        """Changes the selection or, if there is none, the whole track."""
        state = self.state
        state.edit(text, lambda: change(state.circuit, state.selection or everything(state.circuit)))

    def _reverse(self) -> None:
        """With only points of branches selected, it reverses those branches."""
        state = self.state
        before = state.circuit
        which = state.selection.by_road
        state.select(of_objects(*state.selection.objects))  # the points get other numbers
        if which and MAIN not in which:
            state.edit("Reverse the branch", lambda: bridges.with_bridges_kept(before, turned_round(before, which)))
        else:
            state.edit("Reverse", lambda: road.reversed_road(before))

    def _close_loop(self) -> None:
        if self.state.edit("Close the loop", lambda: road.joined(self.state.circuit)):
            self.state.tool_wanted.emit("select")

    def _switch_stage(self) -> None:
        state = self.state
        text, switch = ("Make a loop", stages.as_loop) if state.circuit.stage else ("Make a stage", stages.as_stage)
        state.select(NOTHING)
        state.edit(text, lambda: switch(state.circuit))

    def _ease_apart(self) -> None:
        state = self.state
        state.wait_for_analysis()
        state.edit("Ease apart", lambda: mending.eased_apart(state.circuit))

    def _swap_roads(self) -> None:
        self.state.edit("Swap the roads", lambda: bridges.swapped(self.state.circuit, self.state.selection.bridges))

    def _add_point(self) -> None:
        state = self.state
        branch, index = state.selection.road_points[-1]
        line = state.lines[branch]
        if line.closed or index < len(line.handles) - 1:
            along = sum(line.handle_alongs[index : index + 2]) / 2
            add_point(state, RoadPlace(branch, line.section_at(along)))
        else:
            state.tool_wanted.emit("points")

    def _switch_corner(self) -> None:
        state = self.state
        sharp = not all(handle.sharp for handle in selection.handles_in(state.circuit, state.selection))
        text = "Make a sharp corner" if sharp else "Make a curve"
        state.edit(text, lambda: selection.with_corners(state.circuit, state.selection, sharp))

    def _delete(self) -> None:
        """With nothing selected, it takes back the last point of a road that is being clicked out."""
        state = self.state
        selected = state.selection or of_points(len(state.centre_line.handles) - 1)
        state.edit("Delete", lambda: selection.deleted(state.circuit, selected))

    def _copy(self) -> bool:
        try:
            QGuiApplication.clipboard().setText(track_yaml(selection.copied(self.state.circuit, self.state.selection)))
        except Unwritable:
            self.state.refused.emit("that is too much to copy at once; select fewer objects")
            return False
        return True

    def _cut(self) -> None:
        state = self.state
        if self._copy():
            state.edit("Cut", lambda: selection.deleted(state.circuit, of_objects(*state.selection.objects)))

    def _paste(self) -> None:
        try:
            copy = read_circuit(parse_yaml(QGuiApplication.clipboard().text(), Path("clipboard")), drafts=True)
        except FileError:
            copy = selection.copied(self.state.circuit, NOTHING)
        self._put("Paste", copy, self.canvas.pointer.snapped if self.canvas.pointer else self.canvas.centre)

    def _duplicate(self) -> None:
        circuit = self.state.circuit
        selected = of_objects(*self.state.selection.objects)
        self._put("Duplicate", selection.copied(circuit, selected), selection.middle(circuit, selected) + _BESIDE)

    def _put(self, text: str, copy: Circuit, at: Vec) -> None:
        def pasted() -> Circuit:
            if not copy.objects:
                raise Refused("there is nothing to paste; select some objects and copy them first")
            return selection.pasted(self.state.circuit, copy, at)[0]

        before = len(self.state.circuit.objects)
        if self.state.edit(text, pasted):
            self._select(of_objects(*range(before, len(self.state.circuit.objects))))
