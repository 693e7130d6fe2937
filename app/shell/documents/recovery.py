"""Crash recovery: unsaved work has a spare copy, and the gallery recovers any copy that was left behind."""

import contextlib
import shutil
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.shell.documents import shelf
from app.shell.documents.document import OpenDocument
from app.shell.documents.kind import named
from app.shell.documents.spare_copies import is_held, left_behind, lock_for, spares_folder
from core.files.errors import FileError
from core.files.nodes import MAX_NAME
from core.files.text import write_text
from core.files.yaml_writer import Unwritable

_MARK = " (recovered)"


class SpareCopy(QObject):
    """An open document's recovery file. It is rewritten at each edit, so a crash loses at most one."""

    failure_changed = Signal()

    def __init__(self, document: OpenDocument[Any], parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._path = spares_folder(document.kind.shelf) / f"{uuid.uuid4().hex}.yaml"
        self._lock = lock_for(self._path)
        self._written: object = None
        self.failure = ""  # why the unsaved work has no copy, if it has none
        document.settled.connect(self._follow)
        self._follow()  # an import or a random design is unsaved from the start

    def write(self) -> bool:
        """False if there is no copy of the design as it is now; `failure` then says why."""
        design = self._document.design
        self._report("" if design is self._written else self._try_to_write())
        if not self.failure:
            self._written = design
        return not self.failure

    def _try_to_write(self) -> str:
        shelf.with_existing_folder(self._path)
        if not self._lock.isLocked() and not self._lock.tryLock(0):
            return f"nothing can be written in {self._path.parent}. Is the disk full?"
        try:
            write_text(self._path, self._document.as_text())
        except FileError as error:
            return f"{self._path.parent}: {error.message.partition(', and nothing')[0]}."
        except Unwritable as error:
            return f"{error}."
        return ""

    def _report(self, failure: str) -> None:
        if failure != self.failure:
            self.failure = failure
            self.failure_changed.emit()

    def discard(self) -> None:
        self._written = None
        with contextlib.suppress(FileError):
            shelf.delete(self._path)
        self._lock.unlock()
        self._report("")

    def _follow(self) -> None:
        if not self._document.unsaved:
            self.discard()
        else:
            self.write()


@dataclass
class Recovered:
    entries: list[shelf.DesignFile] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # a sentence for each copy that did not come back whole


def recover(kinds: shelf.Kinds) -> Recovered:
    """Moves each copy that no running program holds into the player's folder."""
    recovered = Recovered()
    for spare in left_behind(kinds[0].shelf):
        if not is_held(lock := lock_for(spare)):
            try:
                recovered.entries.append(_shelve(spare, kinds))
            except FileError as error:
                recovered.failures.append(f"Unsaved work could not be recovered. {error}.")
            lock.unlock()
    return recovered


def _shelve(spare: Path, kinds: shelf.Kinds) -> shelf.DesignFile:
    try:
        entry = shelf.read_design_file(spare, kinds)
    except FileError as error:  # in the gallery it can be found and mended, or deleted, and is not offered for ever
        raise FileError(_move(spare, shelf.fresh_path(kinds[0], "recovered")), error.line, error.message) from None
    name = entry.name.removesuffix(_MARK)[: MAX_NAME - len(_MARK)].rstrip() + _MARK
    path = _move(spare, shelf.fresh_path(entry.kind, name))  # a move needs no room on the disk
    design = named(entry.design, name)
    try:
        write_text(path, shelf.readable_text(entry.kind, design))
    except (FileError, Unwritable):  # it is whole, and lacks only the mark in its name
        design = entry.design
    return shelf.DesignFile(path, entry.kind, design)


def _move(spare: Path, path: Path) -> Path:
    try:
        return Path(shutil.move(spare, shelf.with_existing_folder(path)))
    except OSError as error:
        message = f"it cannot be moved to {path.parent} ({error.strerror}); make room there, or open it where it is"
        raise FileError(spare, 1, message) from None
