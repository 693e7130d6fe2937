"""The properties of what is selected."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.editor.captions import counted, noun
from app.editor.editor_state import EditorState
from app.editor.panels.fields import PropertyNumber, field
from app.editor.panels.look_fields import LookFields
from app.widgets.basic import STRETCH, button, column, label, row, tool_button
from app.widgets.greying import enable_if
from app.widgets.theme import TIGHT
from app.widgets.toggle_row import ToggleRow
from core.files.nodes import MAX_COORDINATE
from core.plane import Vec
from core.track.circuit import STANDING, Circuit
from core.track.editing import objects, selection
from core.track.editing.selection import Selection
from core.track.file import WIDTHS
from core.track.geometry.route import MAIN

T = TypeVar("T")
_CORNERS: dict[bool | None, tuple[str, str]] = {
    False: ("Curve", "The road sweeps through this point (C)"),
    True: ("Sharp", "The road turns on the spot here (C)"),
}
_HITS: dict[objects.Hit | None, tuple[str, str]] = {
    "stays": ("Stays", "It is solid: cars crash into it, and it gives cover"),
    "moves": ("Moves", "It costs pips, and the driver then puts it beside the car"),
    "breaks": ("Breaks", "It costs pips, and is destroyed"),
}
_MAP = (-MAX_COORDINATE, MAX_COORDINATE)


def _shared(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def _heading(circuit: Circuit, selected: Selection) -> str:
    for branch in selected.by_road.keys() - {MAIN}:
        if selected == selection.of_road(circuit, branch):
            return f"Branch {branch}"
    if len(selected) > 1:
        counts = {"point": selected.road_points, "object": selected.objects}
        return ", ".join(counted(len(each), name) for name, each in counts.items() if each) or "Bridges"
    for branch, index in selected.road_points:
        return f"Point {index + 1}" + f" of branch {branch}" * (branch != MAIN)
    return noun(circuit.objects[min(selected.objects)].kind).capitalize() if selected.objects else "Bridge"


class SelectionFields(QWidget):
    def __init__(self, state: EditorState, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.state = state
        self.heading = label(look="strong")
        self.at_x = PropertyNumber("x", "x of its middle, in units to the right", _MAP, lambda x: self._move(x=x))
        self.at_y = PropertyNumber("y", "y of its middle, in units up", _MAP, lambda y: self._move(y=y))
        tip = "The road's width here, in units; a standard car is 1 wide"
        self.road_width = PropertyNumber("Road width", tip, WIDTHS, self._set_width, step=0.5)
        self.corner = ToggleRow(_CORNERS, self._set_corner)
        self.hit = ToggleRow(_HITS, self._set_hit)
        self.hit.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; }")  # three words in little room
        tip = "The way that its length lies, in degrees anticlockwise from the right"
        self.facing = PropertyNumber("Heading", tip, (-360, 360), self._face, decimals=1, step=15, suffix="°")
        tip = "Type an angle to turn it by, anticlockwise"
        self.turn = PropertyNumber("Turn by", tip, (-360, 360), self._turn, decimals=1, step=15, suffix="°")
        tip = "Type a percentage of its present size. The road keeps its width."
        self.scale = PropertyNumber("Scale to", tip, (1, 1000), self._scale, decimals=1, step=10, suffix="%")
        self.swap = button("Swap the roads", commands["swap"].trigger, tip="Put the other road on top (O)")
        self._rows: dict[QWidget, QWidget] = {
            self.at_x: field("x, y", self.at_x, self.at_y),
            self.road_width: field("Road width", self.road_width),
            self.corner: field("Corner", self.corner),
            self.facing: field("Heading", self.facing),
            self.hit: field("When hit", self.hit),
            self.swap: field("On top", self.swap),
            self.turn: field("Turn by", self.turn),
            self.scale: field("Scale to", self.scale),
        }
        buttons = row(self.heading, STRETCH, *(tool_button(commands[name]) for name in ("duplicate", "delete")), gap=0)
        self.looks = LookFields(state)
        self.setLayout(column(buttons, self.looks, *self._rows.values(), gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        circuit = self.state.circuit
        selected = self.state.selection
        handles = selection.handles_in(circuit, selected)
        items = [circuit.objects[index] for index in sorted(selected.objects)]
        standing = [item for item in items if item.kind in STANDING]
        self.heading.setText(_heading(circuit, selected))
        x, y = selection.middle(circuit, selected)
        self.at_x.show_value(x)
        self.at_y.show_value(y)
        self.road_width.show_value(min((handle.width for handle in handles), default=1))
        self.corner.show_value(_shared(handle.sharp for handle in handles))
        self.facing.show_value(standing[0].heading if standing else 0)
        self.hit.show_value(_shared(objects.hit_of(item) for item in standing))
        enable_if(self.hit.buttons["stays"], any(item.kind != "cone" for item in standing), "A cone never stays.")
        self.looks.refresh()
        self.turn.show_value(0)
        self.scale.show_value(100)
        has_shape = len(selected) > 1 or len(items) > len(standing)
        for control, wanted in (
            (self.road_width, handles),
            (self.corner, handles),
            (self.facing, len(selected) == 1 and standing and standing[0].kind == "blockade"),
            (self.hit, standing),
            (self.swap, len(selected) == len(selected.bridges)),
            (self.turn, has_shape),
            (self.scale, has_shape),
        ):
            self._rows[control].setVisible(bool(wanted))

    def _edit(self, text: str, change: Callable[[Circuit, Selection], Circuit]) -> None:
        state = self.state
        state.edit(text, lambda: change(state.circuit, state.selection), (text, state.selection))
        self.refresh()  # an edit that changes nothing is not announced

    def _move(self, **place: float) -> None:
        middle = selection.middle(self.state.circuit, self.state.selection)
        way = Vec(**middle._asdict() | place) - middle
        self._edit("Move", lambda circuit, selected: selection.moved(circuit, selected, way))

    def _set_width(self, width: float) -> None:
        self._edit("Change the width", lambda circuit, selected: selection.with_width(circuit, selected, width))

    def _set_corner(self, sharp: bool | None) -> None:
        text = "Make a sharp corner" if sharp else "Make a curve"
        self._edit(text, lambda circuit, selected: selection.with_corners(circuit, selected, bool(sharp)))

    def _set_hit(self, hit: objects.Hit | None) -> None:
        if hit:
            self._edit(
                "Change what a hit does", lambda circuit, selected: objects.with_hit(circuit, selected.objects, hit)
            )

    def _face(self, heading: float) -> None:
        self._edit("Turn", lambda circuit, selected: objects.with_heading(circuit, selected.objects, heading))

    def _turn(self, degrees: float) -> None:
        self._edit("Turn", lambda circuit, selected: selection.turned(circuit, selected, degrees))

    def _scale(self, percent: float) -> None:
        self._edit("Scale", lambda circuit, selected: selection.scaled(circuit, selected, percent / 100))
