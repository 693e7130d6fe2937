"""One design, open for editing."""

from __future__ import annotations

import os
from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.shell.documents import shelf
from app.shell.documents.kind import D, DocumentKind
from core.files.errors import FileError
from core.files.pictures import carries_design
from core.files.text import read_text
from core.files.yaml_writer import Unwritable


class _Signals(QObject):
    changed = Signal()
    settled = Signal()
    refused = Signal(str)
    remarked = Signal(str)


@dataclass
class _File(Generic[D]):
    """Where a design is saved. One that replaces the whole design has a file of its own, and undo brings this back."""

    path: Path | None = None
    text: str = ""  # when it was last read or written
    kept: D | None = None  # what closing would not lose


class OpenDocument(Generic[D]):
    """`changed` comes whenever `design` is another, at each step of a drag too.

    `settled` comes after an edit, an undo, a redo or a save, and when a drag ends: slow work belongs there.
    `refused` and `remarked` carry words for the player.
    """

    def __init__(
        self,
        kind: DocumentKind[D],
        design: D,
        path: Path | None = None,
        text: str = "",
        *,
        kept_elsewhere: bool = False,
    ) -> None:
        """`kept_elsewhere` says that closing would not lose this design, though it has no file."""
        self.kind = kind
        self.design = design
        self.history = QUndoStack()
        self._signals = _Signals()
        self.changed = self._signals.changed
        self.settled = self._signals.settled
        self.refused = self._signals.refused
        self.remarked = self._signals.remarked
        self._file: _File[D] = _File(path, text, design if path or kept_elsewhere or design == kind.blank() else None)
        self._files = [self._file]
        self._checked: tuple[D, str] | None = None  # the last edit's design, and its text
        self._before_drag: D | None = None
        self._run: Hashable = None

    @staticmethod
    def open(path: Path, kinds: shelf.Kinds) -> OpenDocument[D]:
        """Reads a design of one of these kinds. Raises FileError."""
        entry = shelf.read_design_file(path, kinds)
        if carries_design(path):  # it gets a file of its own, so that Save never replaces the picture
            return OpenDocument(entry.kind, entry.design)
        return OpenDocument(entry.kind, entry.design, path, entry.text)

    @property
    def path(self) -> Path | None:
        return self._file.path

    @property
    def saved_text(self) -> str:
        return self._file.text

    @property
    def unsaved(self) -> bool:
        return self.design != self._file.kept

    @property
    def shipped(self) -> bool:
        return self.path is not None and shelf.is_shipped(self.path)

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    def as_text(self) -> str:
        """The design as its file would hold it. Raises Unwritable."""
        if self._checked and self._checked[0] is self.design:
            return self._checked[1]
        return self.kind.write(self.design)

    def edit(self, design: D, text: str, run: Hashable = None) -> bool:
        """One step of undo, which ends any drag. Edits in a row with the same `run` (typing, nudges) are one step.

        A design that could not be saved and opened again is refused, and the answer is then False.
        """
        return self._step(design, self._file, text, run)

    def start_anew(self, design: D, text: str) -> bool:
        """An edit that replaces the whole design, so that Save writes a new file. Undo returns to the old file."""
        old = self._file
        if not self._step(design, _File(), text, None):
            return False
        self._files.append(self._file)
        if old.path:
            noun = self.kind.noun
            self.remarked.emit(f"This is now a new {noun}: saving leaves {old.path.name} as it is. Undo goes back.")
        return True

    def _step(self, design: D, file: _File[D], text: str, run: Hashable) -> bool:
        before = self._before_drag or self.design
        self._before_drag = None
        taken = True
        if design == before and file is self._file:
            self._show(design, file)
        elif taken := self._check(before, design):
            joins = run is not None and run == self._run
            self.history.push(_Swap(self, (before, self._file), (design, file), text, joins))
            self._run = run
        else:
            self._show(before, self._file)
        self.settled.emit()
        return taken

    def _check(self, before: D, design: D) -> bool:
        try:
            self._checked = design, shelf.readable_text(self.kind, design, before)
        except Unwritable as error:
            self.refused.emit(f"Not done, since the {self.kind.noun} could not be saved like that: {error}.")
            return False
        return True

    def end_run(self) -> None:
        self._run = None

    def drag(self, design: D) -> None:
        """Shows a design that is not yet in the history. `edit` then keeps the drag, or `cancel_drag` drops it."""
        self._before_drag = self._before_drag or self.design
        self._show(design, self._file)

    def cancel_drag(self) -> None:
        if self._before_drag is not None:
            self.edit(self._before_drag, "")

    def undo(self) -> None:
        """Undoes the last edit or, during a drag, only the drag."""
        if self.dragging:
            self.cancel_drag()
        else:
            self.history.undo()
            self.end_run()
            self.settled.emit()

    def redo(self) -> None:
        self.cancel_drag()
        self.history.redo()
        self.end_run()
        self.settled.emit()

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that this document has not seen."""
        if self.path is None:
            return False
        try:
            return read_text(self.path) != self._file.text
        except FileError:
            return os.access(self.path, os.F_OK)

    def save_to(self, path: Path) -> None:
        """Writes the design to `path`, which becomes its file. If it raises FileError, nothing has changed."""
        self.cancel_drag()
        text = shelf.write_design(self.kind, self.design, path)
        for file in self._files:
            if file.path == path:
                file.kept = None  # a design that undo can bring back is no longer in it
        self._file.path = path
        self._file.text = text
        self._file.kept = self.design
        self.end_run()
        self.settled.emit()

    def _show(self, design: D, file: _File[D]) -> None:
        self._file = file
        if design is not self.design:
            self.design = design
            self.changed.emit()


class _Swap(QUndoCommand, Generic[D]):
    def __init__(
        self, document: OpenDocument[D], before: tuple[D, _File[D]], after: tuple[D, _File[D]], text: str, joins: bool
    ) -> None:
        super().__init__(text)
        self._show = document._show
        self._before = before
        self._after = after
        self._joins = joins

    def redo(self) -> None:
        self._show(*self._after)

    def undo(self) -> None:
        self._show(*self._before)

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Swap) or not other._joins:
            return False
        self._after = other._after
        return True
