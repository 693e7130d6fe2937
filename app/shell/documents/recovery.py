"""Unsaved work outlives a crash: a copy is kept while it is open, and the gallery shelves any that was left behind."""

import contextlib
import uuid
from typing import Any

from PySide6.QtCore import QObject

from app.shell.documents import shelf
from app.shell.documents.document import OpenDocument
from app.shell.documents.kind import named
from app.shell.documents.spares import left_behind, lock_for, spares_folder
from core.files.errors import FileError
from core.files.nodes import MAX_NAME

_MARK = " (recovered)"


class SpareCopy(QObject):
    """It is written as part of each edit, so that a crash can lose no edit but the one under way."""

    def __init__(self, document: OpenDocument[Any], parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._path = spares_folder(document.kind.shelf) / f"{uuid.uuid4().hex}.yaml"
        self._lock = lock_for(self._path)
        self._written: object = None
        document.settled.connect(self._follow)
        self._follow()  # an import or a random design is unsaved from the start

    def write(self) -> bool:
        """A failure is no news to the player: saving says so, if it fails too."""
        design = self._document.design
        if design is not self._written:
            shelf.within_reach(self._path)
            if self._lock.isLocked() or self._lock.tryLock(0):
                with contextlib.suppress(FileError):
                    shelf.write_design(self._document.kind, design, self._path)
                    self._written = design
        return design is self._written

    def discard(self) -> None:
        self._written = None
        with contextlib.suppress(FileError):
            shelf.delete(self._path)
        self._lock.unlock()

    def _follow(self) -> None:
        if not self._document.unsaved:
            self.discard()
        else:
            self.write()


def recover(kinds: shelf.Kinds) -> list[str]:
    """Moves each copy that no running program holds into the player's folder, and returns their names."""
    names = []
    for path in left_behind(kinds[0].shelf):
        lock = lock_for(path)
        if lock.tryLock(0):
            with contextlib.suppress(FileError):
                entry = shelf.read_entry(path, kinds)
                name = entry.name.removesuffix(_MARK)[: MAX_NAME - len(_MARK)].rstrip() + _MARK
                shelf.write_design(entry.kind, named(entry.design, name), shelf.fresh_path(entry.kind, name))
                shelf.delete(path)
                names.append(name)
            lock.unlock()
    return names
