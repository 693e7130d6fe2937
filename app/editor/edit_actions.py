"""The commands that change the drawing or the selection."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence

from app.editor.canvas.view import Canvas
from app.shell.actions import Command
from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml
from core.files.yaml_writer import Unwritable
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing import road, selection
from core.track.editing.limits import Refused
from core.track.editing.selection import NOTHING, Selection, everything, of_objects, of_points
from core.track.file import read_circuit
from core.track.writer import track_yaml

_KEY = QKeySequence.StandardKey
_TURN = 15
_BESIDE = Vec(2, -2)  # where a duplicate goes


class Edits:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.desk = canvas.desk

    def commands(self) -> list[Command]:
        desk = self.desk
        turn = partial(self._reshape, "Turn")
        right, left = (partial(selection.turned, degrees=degrees) for degrees in (-_TURN, _TURN))
        mirror, flip = (partial(self._reshape, "Mirror", partial(selection.mirrored, upright=u)) for u in (True, False))
        return [
            Command("cut", "Edit", "Cut", self._cut, (_KEY.Cut,)),
            Command("copy", "Edit", "Copy", self._copy, (_KEY.Copy,)),
            Command("paste", "Edit", "Paste", self._paste, (_KEY.Paste,)),
            Command("duplicate", "Edit", "Duplicate", self._duplicate, ("Ctrl+D",), "copy"),
            Command("delete", "Edit", "Delete", self._delete, ("Delete", "Backspace"), "trash"),
            Command("all", "Edit", "Select all", lambda: self._select(everything(desk.circuit)), (_KEY.SelectAll,)),
            Command("next", "Edit", "Select the next", partial(self._select_next, 1), ("N",)),
            Command("previous", "Edit", "Select the one before", partial(self._select_next, -1), ("Shift+N",)),
            Command("close-loop", "Track", "Close the loop", self._close_loop, ("J",)),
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

    def possible(self) -> dict[str, bool]:
        chosen = self.desk.selection
        circuit = self.desk.circuit
        return {
            **dict.fromkeys(("cut", "copy", "duplicate"), bool(chosen.objects)),
            **dict.fromkeys(("add-point", "corner"), bool(chosen.points)),
            **dict.fromkeys(("turn", "turn-back", "mirror", "flip"), bool(circuit.points or circuit.objects)),
            "delete": bool(chosen or (circuit.points and not circuit.closed)),
            "close-loop": not circuit.closed and len(self.desk.course.handles) > 2,
            "reverse": len(circuit.points) > 1,
        }

    def _select(self, chosen: Selection) -> None:
        self.desk.tool_wanted.emit("select")
        self.desk.select(chosen)

    def _select_next(self, step: int) -> None:
        """Through the points, and then through the objects."""
        desk = self.desk
        points = len(desk.course.handles)
        chosen = desk.selection
        if total := points + len(desk.circuit.objects):
            numbers = [*chosen.points, *(points + index for index in chosen.objects)]
            number = (max(numbers, default=min(-step, 0)) + step) % total
            self._select(of_points(number) if number < points else of_objects(number - points))
            self.canvas.bring_into_view(selection.middle(desk.circuit, desk.selection))

    def _reshape(self, text: str, change: Callable[[Circuit, Selection], Circuit]) -> None:
        """Of the selection or, if there is none, of the whole track."""
        desk = self.desk
        desk.edit(text, lambda: change(desk.circuit, desk.selection or everything(desk.circuit)))

    def _reverse(self) -> None:
        self.desk.select(of_objects(*self.desk.selection.objects))  # the points get other numbers
        self.desk.edit("Reverse", lambda: road.reversed_road(self.desk.circuit))

    def _close_loop(self) -> None:
        if self.desk.edit("Close the loop", lambda: road.joined(self.desk.circuit)):
            self.desk.tool_wanted.emit("select")

    def _add_point(self) -> None:
        desk = self.desk
        index = max(self.desk.selection.points)
        along = sum(desk.course.marks[index : index + 2]) / 2
        if not desk.course.closed and index == len(desk.course.handles) - 1:
            desk.tool_wanted.emit("points")
        elif desk.edit("Add a point", lambda: road.inserted(desk.circuit, along)[0]):
            desk.select(of_points(index + 1))

    def _switch_corner(self) -> None:
        desk = self.desk
        points = self.desk.selection.points
        sharp = not all(desk.course.handles[index].sharp for index in points)
        text = "Make a sharp corner" if sharp else "Make a curve"
        desk.edit(text, lambda: road.with_corners(desk.circuit, points, sharp))

    def _delete(self) -> None:
        """With nothing selected, it takes back the last point of a road that is being clicked out."""
        desk = self.desk
        chosen = desk.selection or of_points(len(desk.course.handles) - 1)
        desk.edit("Delete", lambda: selection.deleted(desk.circuit, chosen))

    def _copy(self) -> bool:
        try:
            QGuiApplication.clipboard().setText(track_yaml(selection.copied(self.desk.circuit, self.desk.selection)))
        except Unwritable:
            self.desk.refused.emit("that is too much to copy at once; select fewer objects")
            return False
        return True

    def _cut(self) -> None:
        desk = self.desk
        if self._copy():
            desk.edit("Cut", lambda: selection.deleted(desk.circuit, of_objects(*desk.selection.objects)))

    def _paste(self) -> None:
        try:
            copy = read_circuit(parse_yaml(QGuiApplication.clipboard().text(), Path("clipboard")), drafts=True)
        except FileError:
            copy = selection.copied(self.desk.circuit, NOTHING)
        self._put("Paste", copy, self.canvas.pointer.snapped if self.canvas.pointer else self.canvas.centre)

    def _duplicate(self) -> None:
        circuit = self.desk.circuit
        chosen = of_objects(*self.desk.selection.objects)
        self._put("Duplicate", selection.copied(circuit, chosen), selection.middle(circuit, chosen) + _BESIDE)

    def _put(self, text: str, copy: Circuit, at: Vec) -> None:
        def pasted() -> Circuit:
            if not copy.objects:
                raise Refused("there is nothing to paste; select some objects and copy them first")
            return selection.pasted(self.desk.circuit, copy, at)[0]

        before = len(self.desk.circuit.objects)
        if self.desk.edit(text, pasted):
            self._select(of_objects(*range(before, len(self.desk.circuit.objects))))
