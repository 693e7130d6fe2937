"""The commands that bring a template, a real circuit or a picture to trace into the open drawing."""

from dataclasses import replace
from pathlib import Path

from app.editor import underlay
from app.editor.canvas import Canvas
from app.editor.dialogs.import_dialog import ImportDialog, choose_source, is_track_file
from app.editor.dialogs.template_dialog import TemplateDialog
from app.shell.screen import Screen
from app.widgets import dialogs
from app.widgets.actions import Command
from core.files.errors import FileError
from core.track.circuit import Circuit
from core.track.editing.selection import NOTHING
from core.track.editing.tracing import with_picture


class ImportActions:
    def __init__(self, screen: Screen, canvas: Canvas) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.canvas = canvas
        self.state = canvas.state
        self._given_names = {self.state.circuit.name}  # those that the player did not type here

    def commands(self) -> list[Command]:
        return [
            Command("templates", "File", "Templates…", self._choose_template, ("Ctrl+T",), "track"),
            Command("import", "File", "Import…", self._choose_source, ("Ctrl+I",), "import"),
            Command("trace", "File", "Trace a picture…", self.choose_picture, (), "track-picture"),
        ]

    def start_from(self, circuit: Circuit) -> None:
        """Replaces the drawing, as one step of undo. A name that was typed for an unsaved drawing stays."""
        self._given_names.add(circuit.name)
        if self.state.document.path is None and self.state.circuit.name not in self._given_names:
            circuit = replace(circuit, name=self.state.circuit.name)
        if not self.state.circuit.points:  # a picture that was laid out for tracing is still to be traced
            circuit = replace(circuit, picture=self.state.circuit.picture)
        else:
            self.state.document.remarked.emit("That has replaced your drawing. Undo brings it back.")
        self.state.tool_wanted.emit("select")
        self.state.select(NOTHING)
        self.state.document.start_anew(circuit, "Replace the drawing")
        self.canvas.fit_all()

    def take_file(self, path: Path) -> None:
        if is_track_file(path):
            self.shell.open_requested.emit(path)
        elif path.suffix.lower() in underlay.SUFFIXES:
            self._trace(path)
        else:
            ImportDialog(self.screen, path, self.start_from).open()

    def _trace(self, path: Path) -> None:
        try:
            picture, remark = underlay.load_picture(path, self.canvas.shown())
        except FileError as error:
            self.shell.complain(f"{error.path}: {error.message}.", topic=self)
            return
        self.shell.notice.withdraw(self)
        if self.state.edit("Trace a picture", lambda: with_picture(self.state.circuit, picture)):
            self.state.tool_wanted.emit("picture")
            if remark:
                self.state.document.remarked.emit(remark)

    def _choose_template(self) -> None:
        TemplateDialog(self.screen, self.start_from).open()

    def _choose_source(self) -> None:
        if path := choose_source(self.screen):
            self.take_file(path)

    def choose_picture(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in underlay.SUFFIXES)});;All files (*)"
        if path := dialogs.file_to_open(self.screen, "Trace a picture", Path.home(), kinds):
            self._trace(path)
