"""The screen for a circuit: tools on the left, the map in the middle, properties and problems on the right."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMenu

from app.editor.canvas import Canvas
from app.editor.captions import sentence
from app.editor.edit_actions import EditActions
from app.editor.editor_state import EditorState
from app.editor.import_actions import ImportActions
from app.editor.panels.fields import PropertyNumber
from app.editor.panels.heat_bar import HeatBar
from app.editor.panels.palette import TOOLS, Palette
from app.editor.panels.problems_panel import ProblemsPanel
from app.editor.panels.properties_panel import PropertiesPanel
from app.editor.panels.status_bar import StatusBar
from app.editor.reference_cars import car_for_scale
from app.editor.strip_editor import SIDE_WIDTH
from app.export.drawing import Drawing
from app.floor_kit.poster import track_drawing
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.shell.jobs import Steps
from app.widgets.actions import Command
from app.widgets.basic import button, column, frame, row, scrolling
from app.widgets.file_drops import accept_files
from app.widgets.greying import enable_if
from app.widgets.hints import first_use_hint
from app.widgets.theme import GAP
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.editing.branches import pose_on_road, road_at
from core.track.editing.selection import NOTHING

if TYPE_CHECKING:
    from app.shell.window import Window

_HINT = (
    "Sketch a loop on the ground, then drag its points into shape and drag objects onto it. "
    "The wheel zooms, and the right button drags the map. Test drive races it at once."
)
_CONTEXT = (
    *("cut", "copy", "paste", "duplicate", "delete"),
    *("close-loop", "add-point", "corner", "swap", "turn", "mirror", "all"),
)


class CircuitEditor(Editor[Circuit]):
    def __init__(self, shell: Window, document: OpenDocument[Circuit]) -> None:
        super().__init__(shell, document)
        self.state = state = EditorState(self, document)
        self._tools = {name: spec.make(state) for name, spec in TOOLS.items()}
        self.canvas = Canvas(state, self._tools["select"])
        self._edit_actions = EditActions(self.canvas)
        self._import_actions = ImportActions(self, self.canvas)
        self._add_commands()
        self.tiles = Palette(self.canvas, {name: self.commands[f"tool-{name}"] for name in TOOLS})
        self.properties = PropertiesPanel(self.canvas, self.name_field(), self.commands)
        self.problems = ProblemsPanel(self.canvas, self.commands)
        self.status = StatusBar(self.canvas, self.commands)
        self.heat = HeatBar(state)
        self._lay_out()
        self.setAcceptDrops(True)
        state.changed.connect(self._enable_commands)
        state.backdrop_changed.connect(self._enable_commands)
        state.drive_wanted.connect(self.drive_from)
        state.refused.connect(lambda message: shell.say(sentence(message)))
        state.tool_wanted.connect(self.use)
        self.canvas.menu_wanted.connect(self._show_menu)
        self.use("select" if state.circuit.closed else "points" if state.circuit.points else "sketch")
        state.changed.emit()
        state.backdrop_changed.emit()

    def _lay_out(self) -> None:
        drive = button("Test drive", self.test_drive, icon="flag", look="primary", tip="Race it as it is (F5)")
        drive.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.add_tools("floor-kit")
        self.add_tools("templates", "judge", text=True)
        self.tools.addSpacing(GAP)
        self.tools.addWidget(drive)
        left = frame(column(scrolling(self.tiles)), "panel")
        left.setFixedWidth(self.tiles.sizeHint().width() + GAP)
        panels = column(frame(column(self.properties), "bar"), gap=0)
        panels.addWidget(self.problems, 1)
        right = frame(panels, "side")
        right.setFixedWidth(SIDE_WIDTH)
        middle = column(first_use_hint("editor", _HINT), self.heat, self.canvas, gap=0)
        middle.setStretch(2, 1)
        work = column(row(left, middle, gap=0), self.status, gap=0)
        work.setStretch(0, 1)
        self.body.addLayout(row(work, right, gap=0))

    def _add_commands(self) -> None:
        tools = [
            Command(f"tool-{name}", "Draw", spec.caption, partial(self.use, name), (spec.key,), spec.icon, True)
            for name, spec in TOOLS.items()
        ]
        self.add_commands(
            [
                *self._import_actions.commands(),
                *self._edit_actions.commands(),
                Command("floor-kit", "File", "Print a floor kit…", self._print, ("Ctrl+P",), "print"),
                Command("escape", "Edit", "Cancel, or select nothing", self._escape, ("Escape",)),
                Command("fit", "View", "Show the whole track", self.canvas.fit_all, ("F", "Ctrl+0"), "fit"),
                *self.canvas.commands(),
                Command("snap", "View", "Snap to the grid", self._show_aids, ("G",), "track-snap", True),
                Command("bends", "View", "Show the clicks that bends need", self._show_aids, ("K",), checkable=True),
                Command("problem", "View", "Show the next problem", lambda: self.problems.show_next(), ("F8",)),
                Command("test-drive", "Track", "Test drive", self.test_drive, ("F5",), "flag"),
                Command("heat", "View", "Show the lab's heat map", self._show_heat, ("H",)),
                Command("judge", "Track", "Is this a good track?", self.judge, ("F6",), "bulb"),
                *tools,
                Command("track-rules", "Help", "The track", partial(self.shell.show_rule, "the-track")),
            ]
        )

    def preparing(self) -> Steps:
        yield self.canvas.viewport().grab()  # it keeps its sprites

    def entered(self) -> None:
        self.canvas.setFocus()
        self.heat.refresh()
        if self.state.circuit.picture and not self.state.underlay:
            self.shell.say("This track's picture is damaged or too large. The Picture tool replaces or removes it.")

    def may_leave(self) -> bool:
        if leaving := super().may_leave():
            self.state.wait_for_analysis()  # here, where the window stays alive, and not in `left`
        return leaving

    def left(self) -> None:
        self.state.close()

    def use(self, tool: str) -> None:
        for name in TOOLS:
            self.commands[f"tool-{name}"].setChecked(name == tool)
        self.canvas.setFocus()
        self.canvas.use(self._tools[tool])
        if tool != "select":
            self.state.select(NOTHING)
        if tool == "picture" and self.state.circuit.picture is None:
            self._import_actions.choose_picture()

    def save(self) -> bool:
        PropertyNumber.finish_typing()
        if self.document.path is None:  # its name shows only while nothing is selected
            self.state.select(NOTHING)
        return super().save()

    def drawing(self) -> Drawing | None:
        return track_drawing(self.document.design)

    def export(self) -> None:
        if self._finished("exported"):
            super().export()

    def _print(self) -> None:
        PropertyNumber.finish_typing()
        if self._finished("printed"):
            self.shell.navigation.floor_kit(self.state.circuit)

    def _finished(self, verb: str) -> bool:
        """Whether it is no draft. If it is, the player is told."""
        analysis = self.state.wait_for_analysis()
        if analysis and not analysis.art:
            self.shell.complain(f"It cannot be {verb} yet: {analysis.findings[0].message}.")
        return bool(analysis and analysis.art)

    def test_drive(self) -> None:
        if self._fit_to_race():
            self.shell.navigation.test_drive(self.state.car, self.state.circuit)

    def judge(self) -> None:
        if self._fit_to_race():
            self.shell.navigation.judge_track(self.state.circuit, partial(self.heat.take, self.state.circuit))

    def drive_from(self, at: Vec) -> None:
        state = self.state
        if (pose := pose_on_road(state.circuit, at, (state.car or car_for_scale()).size)) is None:
            self.shell.say("A test drive starts on the road: choose a place on it.")
        elif self._fit_to_race():
            self.shell.navigation.drive_from(pose, state.car, state.circuit)

    def _show_heat(self) -> None:
        if not self.heat.toggle():
            self.judge()

    def _fit_to_race(self) -> bool:
        PropertyNumber.finish_typing()
        self.canvas.tool.cancel()
        if (analysis := self.state.wait_for_analysis()) is None:
            return False
        fault = next((finding for finding in analysis.findings if finding.stops_race), None)
        if fault:
            self.problems.show_problem(0)
            self.shell.say(f"It cannot race yet: {fault.message}.")
        return fault is None

    def _escape(self) -> None:
        """One step back each time: out of a box, a drag, a tool, and the selection."""
        canvas = self.canvas
        if not canvas.hasFocus():
            canvas.setFocus()
        elif canvas.tool.cancel():
            canvas.use(canvas.tool)
        elif canvas.tool is not self._tools["select"]:
            self.use("select")
        else:
            self.state.select(NOTHING)

    def _show_aids(self) -> None:
        self.state.snapping, self.state.bends_shown = (self.commands[name].isChecked() for name in ("snap", "bends"))
        self.canvas.redraw()
        self.state.changed.emit()

    def _enable_commands(self) -> None:
        for name, possible in self._edit_actions.possible().items():
            enable_if(self.commands[name], *possible)

    def _show_menu(self, place: QPoint) -> None:
        self.canvas.tool.right_click()
        menu = QMenu(self)
        if (pointer := self.canvas.pointer) and self.state.has_road and road_at(self.state.circuit, pointer.at):
            menu.addAction("Drive from here", partial(self.drive_from, pointer.at))
            menu.addSeparator()
        menu.addActions([self.commands[name] for name in _CONTEXT if self.commands[name].isEnabled()])
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(place)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in accept_files(event)[:1]:
            self._import_actions.take_file(path)
