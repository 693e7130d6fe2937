"""One design, open for editing."""

from __future__ import annotations

import os
from collections.abc import Hashable
from pathlib import Path
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.shell.documents import shelf
from app.shell.documents.kind import D, DocumentKind
from core.files.errors import FileError
from core.files.text import read_text


class _Signals(QObject):
    changed = Signal()
    settled = Signal()


class OpenDocument(Generic[D]):
    """`changed` comes whenever `design` is another, at each step of a drag too.

    `settled` comes after an edit, an undo, a redo or a save, and when a drag ends: slow work belongs there.
    """

    def __init__(self, kind: DocumentKind[D], design: D, path: Path | None = None, text: str = "") -> None:
        self.kind, self.design, self.path = kind, design, path
        self.history = QUndoStack()
        self._signals = _Signals()
        self.changed, self.settled = self._signals.changed, self._signals.settled
        self._text = text  # of the file, when it was last read or written
        self._kept: D | None = design if path or design == kind.blank() else None  # what closing would not lose
        self._before_drag: D | None = None
        self._run: Hashable = None

    @staticmethod
    def open(path: Path, kinds: shelf.Kinds) -> OpenDocument[D]:
        """Raises FileError."""
        entry = shelf.read_entry(path, kinds)
        return OpenDocument(entry.kind, entry.design, path, entry.text)

    @property
    def unsaved(self) -> bool:
        return self.design != self._kept

    @property
    def shipped(self) -> bool:
        return self.path is not None and shelf.is_shipped(self.path)

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    def edit(self, design: D, text: str, run: Hashable = None) -> None:
        """One step of undo, which ends any drag. Edits in a row with the same `run` (typing, nudges) are one step."""
        before, self._before_drag = self._before_drag or self.design, None
        if design == before:
            self._show(design)
        else:
            joins = run is not None and run == self._run
            self.history.push(_Swap(self, before, design, text, joins))
            self._run = run
        self.settled.emit()

    def end_run(self) -> None:
        self._run = None

    def drag(self, design: D) -> None:
        """Shows a design that is not yet in the history. `edit` then keeps the drag, or `cancel_drag` drops it."""
        self._before_drag = self._before_drag or self.design
        self._show(design)

    def cancel_drag(self) -> None:
        if self._before_drag is not None:
            self.edit(self._before_drag, "")

    def undo(self) -> None:
        """During a drag, it takes back only that."""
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
            return read_text(self.path) != self._text
        except FileError:
            return os.access(self.path, os.F_OK)

    def save_to(self, path: Path) -> Path | None:
        """Returns where the file's old text was kept, if that had comments. After a FileError, nothing has changed."""
        self.cancel_drag()
        copy = shelf.keep_comments(self.kind, path, self._text) if path == self.path and not self.shipped else None
        self._text = shelf.write_design(self.kind, self.design, path)
        self.path, self._kept = path, self.design
        self.end_run()
        self.settled.emit()
        return copy

    def _show(self, design: D) -> None:
        if design is not self.design:
            self.design = design
            self.changed.emit()


class _Swap(QUndoCommand, Generic[D]):
    def __init__(self, document: OpenDocument[D], before: D, after: D, text: str, joins: bool) -> None:
        super().__init__(text)
        self._show, self._before, self._after, self._joins = document._show, before, after, joins

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Swap) or not other._joins:
            return False
        self._after = other._after
        return True
