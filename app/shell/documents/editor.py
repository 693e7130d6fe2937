"""The screen that every editor builds on."""

from dataclasses import replace
from pathlib import Path
from typing import Generic

from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit

from app.export.drawing import Drawing
from app.shell import recent_files
from app.shell.documents import shelf
from app.shell.documents.authors import ask_author
from app.shell.documents.document import OpenDocument
from app.shell.documents.kind import D, named
from app.shell.documents.recovery import SpareCopy
from app.shell.documents.versions_dialog import VersionsDialog
from app.shell.export_dialog import OtherFormat, export_with_dialog
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import plain_caption, styled
from app.widgets.greying import enable_if
from core.files.earlier_versions import has_comments
from core.files.errors import FileError
from core.files.listing import list_shelf
from core.files.nodes import MAX_NAME
from core.files.stems import safe_stem

_KEY = QKeySequence.StandardKey


class Editor(Screen, Generic[D]):
    """Has the commands `save`, `save-as`, `versions`, `export`, `undo` and `redo`; a subclass fills `body`."""

    def __init__(self, shell: Window, document: OpenDocument[D]) -> None:
        super().__init__(shell, document.design.name)
        self.document = document
        self.spare = SpareCopy(document, self)
        self.add_commands(
            [
                Command("save", "File", "Save", self.save, (_KEY.Save,), "save"),
                Command("save-as", "File", "Save as…", self.save_as, (_KEY.SaveAs, "Ctrl+Shift+S")),
                Command("versions", "File", "Earlier versions…", self._show_versions, (), "history"),
                Command("author", "File", "Author…", self._set_author, (), "people"),
                Command("export", "File", "Export as PNG, SVG or PDF…", self.export, ("Ctrl+E",), "export"),
                Command("undo", "Edit", "Undo", document.undo, (_KEY.Undo,), "undo"),
                Command("redo", "Edit", "Redo", document.redo, (_KEY.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), "redo"),
            ]
        )
        self.add_tools("undo", "redo")
        self.add_tools("save", "export")
        document.settled.connect(self._show_save_state)
        document.refused.connect(shell.say)
        document.remarked.connect(self._remark)
        self.spare.failure_changed.connect(self._warn_of_spare)
        self._show_save_state()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._warn_of_spare()  # a change of screen takes every notice down

    def name_field(self) -> QLineEdit:
        """A box in which the design's name is typed, for a subclass to put somewhere."""
        document = self.document
        field = QLineEdit(document.design.name, maxLength=MAX_NAME)
        field.setAccessibleName("Name")

        def typed(text: str) -> None:
            if name := shelf.tidy_name(text):
                document.edit(named(document.design, name), "Rename", run="name")

        def follow() -> None:
            if shelf.tidy_name(field.text()) != document.design.name:
                field.setText(document.design.name)

        field.textEdited.connect(typed)
        field.editingFinished.connect(document.end_run)
        field.editingFinished.connect(follow)
        document.changed.connect(follow)
        return field

    def save(self) -> bool:
        """Returns False if the work is still unsaved, because saving failed or the player cancelled."""
        document = self.document
        if document.path is None or document.shipped:
            return self._save_own_copy()
        if not document.changed_on_disk():
            return self._write(document.path)
        text = f"{document.path} was changed by something else while it was open here."
        choice = dialogs.ask(self, "The file has changed", text, ["Cancel", "Overwrite it", "Keep both"])
        if choice == "Keep both":
            return self._save_own_copy()
        return choice == "Overwrite it" and self._write(document.path)

    def save_as(self) -> bool:
        proposal = shelf.fresh_path(self.document.kind, self.document.design.name)
        path = dialogs.file_to_write(self, "Save as", shelf.with_existing_folder(proposal), "YAML files (*.yaml *.yml)")
        return path is not None and self._write(path)

    def export(self) -> None:
        design = self.document.design
        stem = safe_stem(design.name, self.document.kind.noun)
        export_with_dialog(self.shell, self.drawing(), stem, self.other_formats())

    def _set_author(self) -> None:
        design = self.document.design
        if (author := ask_author(self, design.name, design.author or None)) is not None:
            self.document.edit(replace(design, author=author), "Change the author")

    def other_formats(self) -> list[OtherFormat]:
        """What Export offers besides the drawing."""
        return []

    def drawing(self) -> Drawing | None:
        """What Export writes, or None if there is nothing to draw."""
        return None

    def may_leave(self) -> bool:
        self.document.cancel_drag()
        if not self.document.unsaved:
            return True
        title = f"Save {self.document.design.name}?"
        text = "Your changes are lost unless you save them."
        choice = dialogs.ask(self, title, text, ["Don't save", "Cancel", "Save"])
        if choice == "Don't save":
            self.spare.discard()
        return choice == "Don't save" or (choice == "Save" and self.save())

    def rescue(self) -> bool:
        return not self.document.unsaved or self.spare.write()

    def _save_own_copy(self) -> bool:
        document = self.document
        taken = {each.name for each in list_shelf(document.kind.shelf)}
        document.edit(named(document.design, shelf.fresh_name(document.design.name, taken)), "Rename")
        return self._write(shelf.fresh_path(document.kind, document.design.name))

    def _write(self, path: Path) -> bool:
        document = self.document
        note = f" The shipped {document.kind.noun} is as it was." * document.shipped
        if document.path is None and document.design.name.startswith(document.kind.blank().name):
            note += " To call it something else, type over its name."
        if path == document.path and has_comments(document.saved_text):
            note += " The file as you typed it, with its comments, is under File > Earlier versions."
        try:
            document.save_to(path)
        except FileError as error:
            self.shell.complain(f"Not saved. {error.path}: {error.message}.\nYour work is still here: try Save as.")
            return False
        recent_files.note(path)
        self.shell.say(f"Saved {document.design.name} as {path.name}.{note}")
        return True

    def _remark(self, text: str) -> None:
        if not self.spare.failure:  # that alarm matters more
            self.shell.say(text)

    def _warn_of_spare(self) -> None:
        if failure := self.spare.failure:
            text = f"No spare copy of your changes could be kept, so a crash would lose them: {failure}"
            self.shell.complain(f"{text}\nMake room, or use Save as to put them somewhere else.", topic=self.spare)
        else:
            self.shell.notice.withdraw(self.spare)

    def _show_versions(self) -> None:
        document = self.document
        if document.path:
            current = shelf.DesignFile(document.path, document.kind, document.design)
            VersionsDialog(self, current, [document.kind], self._restore).open()

    def _restore(self, version: shelf.DesignFile) -> None:
        if self.document.edit(version.design, "Restore an earlier version"):
            self._remark("The earlier version is back. Save keeps it, and Undo takes it away again.")

    def _show_save_state(self) -> None:
        document = self.document
        history = self.document.history
        self.title.setText(document.design.name)
        if document.unsaved:
            standing = "• Not saved, and no spare copy" if self.spare.failure else "• Not saved"
        elif document.shipped:
            standing = f"A shipped {document.kind.noun}: saving makes your own copy"
        else:
            standing = f"Saved as {document.path.name}" if document.path else ""
        styled(self.subtitle, "warn" if document.unsaved else "muted").setText(standing)
        own_file = document.path is not None and not document.shipped
        enable_if(self.commands["versions"], own_file, "There are none until you have saved it as your own.")
        for name, text in (("undo", history.undoText()), ("redo", history.redoText())):
            possible = history.canUndo() if name == "undo" else history.canRedo()
            enable_if(self.commands[name], possible, f"There is nothing to {name}.")
            self.commands[name].setText(plain_caption(f"{name.title()} {text[:1].lower()}{text[1:]}".rstrip()))
