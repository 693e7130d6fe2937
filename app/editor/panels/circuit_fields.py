"""The properties of the whole circuit, shown while nothing is selected."""

from dataclasses import replace
from functools import partial
from typing import Literal

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from app.editor.editor_state import EditorState
from app.editor.panels.fields import PropertyNumber, field
from app.editor.panels.look_fields import ThemePicker
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import column, plain_tip
from app.widgets.greying import enable_if
from app.widgets.theme import TIGHT
from app.widgets.toggle_row import ToggleRow
from core.files.kinds import MAX_ABOUT
from core.track.circuit import Pit
from core.track.editing import road, selection, stages
from core.track.file import MAX_LAP, MAX_LAPS, WIDTHS

Side = Literal["", "left", "right"]
_PITS: dict[Side, tuple[str, str]] = {
    "": ("None", "No pit"),
    "left": ("Left", "A pit behind the start line, on the drivers' left"),
    "right": ("Right", "A pit behind the start line, on the drivers' right"),
}
_SHAPES = {
    False: ("Loop", "A closed road, raced for laps (Shift+J)"),
    True: ("Stage", "An open road from a start to a finish, raced once (Shift+J)"),
}


class CircuitFields(QWidget):
    def __init__(self, state: EditorState, name: QLineEdit, switch: QAction) -> None:
        super().__init__()
        self.state = state
        self.name = name
        self.about = QLineEdit(maxLength=MAX_ABOUT, placeholderText="A few words, if you like")
        self.about.setAccessibleName("About")
        self.about.setToolTip(plain_tip("Shown with the circuit in the gallery"))
        self.about.textEdited.connect(self._set_about)
        tip = "How many laps a race here has, unless the players choose otherwise"
        self.laps = PropertyNumber("Laps", tip, (1, MAX_LAPS), self._set_laps, decimals=0)
        tip = "Units along the middle of the road. A new length scales the whole track; the road keeps its width."
        self.length = PropertyNumber(
            "Lap length", tip, (0, MAX_LAP), self._set_length, decimals=0, step=10, suffix=" units"
        )
        tip = "The usual width, in units; a standard car is 1 wide. Bottlenecks keep their share of it."
        self.road_width = PropertyNumber("Road width", tip, WIDTHS, self._set_width, step=0.5)
        tip = "Units along the road, from its first point to the start line"
        self.start = PropertyNumber("Start line", tip, (-MAX_LAP, MAX_LAP), self._set_start)
        tip = "Units from the finish line to the end of the road, in which cars can stop"
        self.finish = PropertyNumber("Run-out", tip, (0, MAX_LAP), self._set_finish)
        self._finish = field("Run-out", self.finish)
        self._finish.hide()
        self.shape = ToggleRow(_SHAPES, partial(self._set_shape, switch))
        self.pit = ToggleRow(_PITS, self._set_pit)
        self.pit_length = PropertyNumber("Pit length", "The pit's length, in units", road.PIT_LENGTHS, self._size_pit)
        self.pit_width = PropertyNumber("Pit width", "The pit's width, in units", road.PIT_WIDTHS, self._size_pit)
        self._pit_size = field("Pit size", self.pit_length, self.pit_width)
        self._pit_side = field("Pit", self.pit)
        self.theme = ThemePicker(self._set_theme)
        rows = [field("Name", name), field("About", self.about), field("Theme", self.theme)]
        rows += [field(each.accessibleName(), each) for each in (self.laps, self.length, self.road_width, self.start)]
        heading = field("Circuit", self.shape, look="strong")
        self.setLayout(column(heading, *rows, self._finish, self._pit_side, self._pit_size, gap=TIGHT))

    def refresh(self) -> None:
        circuit = self.state.circuit
        centre_line = self.state.centre_line
        if tidy_name(self.about.text(), MAX_ABOUT) != circuit.about:
            self.about.setText(circuit.about)
            self.about.setCursorPosition(0)
        self.theme.show_theme(self.state.circuit.theme)
        self.laps.show_value(circuit.laps)
        self.length.show_value(centre_line.length)
        self.road_width.show_value(self.state.width)
        self.start.show_value(circuit.start)
        self.finish.show_value(circuit.finish)
        self.shape.show_value(circuit.stage)
        self._pit_side.setHidden(circuit.stage)
        self._pit_size.setHidden(circuit.stage)
        self._finish.setVisible(circuit.stage)
        for control in (self.length, self.start, self.finish):
            enable_if(control, circuit.closed, "Finish drawing the road first.")
        enable_if(self.laps, not circuit.stage, "A stage is raced once.")
        enable_if(self.pit, centre_line.closed, "A pit needs a closed loop.")
        self.pit.show_value(circuit.pit.side if circuit.pit else "")
        enable_if(self._pit_size, circuit.pit is not None, "Choose a side for the pit first.")
        self.pit_length.show_value((circuit.pit or Pit()).length)
        self.pit_width.show_value((circuit.pit or Pit()).width)

    def _set_shape(self, switch: QAction, stage: bool) -> None:
        if stage != self.state.circuit.stage:
            switch.trigger()
        self.refresh()

    def _set_about(self, typed: str) -> None:
        self.state.edit("Describe", lambda: replace(self.state.circuit, about=tidy_name(typed, MAX_ABOUT)), "about")

    def _set_laps(self, laps: float) -> None:
        self.state.edit("Change the laps", lambda: replace(self.state.circuit, laps=round(laps)), "laps")

    def _set_length(self, length: float) -> None:
        circuit = self.state.circuit
        factor = length / (self.state.centre_line.length or 1)
        if self.state.edit("Scale", lambda: selection.scaled(circuit, selection.everything(circuit), factor), "length"):
            self.state.fit_wanted.emit()

    def _set_width(self, width: float) -> None:
        self.state.new_width = width
        self.state.edit("Change the width", lambda: road.with_usual_width(self.state.circuit, width), "width")

    def _set_start(self, along: float) -> None:
        self.state.edit("Move the start line", lambda: road.with_start(self.state.circuit, along), "start")

    def _set_finish(self, run_out: float) -> None:
        self.state.edit("Move the finish", lambda: stages.with_finish(self.state.circuit, run_out), "finish")

    def _set_pit(self, side: Side) -> None:
        pit = replace(self.state.circuit.pit or Pit(), side=side) if side else None
        self.state.edit("Put in a pit" if pit else "Remove the pit", lambda: road.with_pit(self.state.circuit, pit))
        self.refresh()

    def _size_pit(self, _: float) -> None:
        pit = replace(self.state.circuit.pit or Pit(), length=self.pit_length.value(), width=self.pit_width.value())
        self.state.edit("Resize the pit", lambda: road.with_pit(self.state.circuit, pit), "pit")

    def _set_theme(self, theme: str) -> None:
        self.state.edit("Change the theme", lambda: replace(self.state.circuit, theme=theme))
