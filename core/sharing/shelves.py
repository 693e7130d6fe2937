"""Adds designs to the player's folder. No file is ever replaced, and a design that is there is not added again."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from core.files import folders
from core.files.errors import FileError
from core.files.listing import Listed, list_folder
from core.files.stems import safe_stem, unused_stem
from core.files.text import write_text
from core.sharing.designs import Shared, open_design


class Arrival(NamedTuple):
    shared: Shared
    path: Path
    new: bool  # False if it was there already


def _folders(shelf: str) -> tuple[Path, Path]:
    return folders.shipped("resources") / shelf if shelf == "cups" else folders.shipped(shelf), folders.home() / shelf


def is_own(path: Path) -> bool:
    """Whether a file on a shelf is the player's, and not shipped."""
    return path.parent.parent == folders.home()


class Shelves:
    """The shipped and the player's cars, tracks and cups. A shelf is listed once, and a file read only if need be."""

    def __init__(self) -> None:
        self._listed: dict[str, list[Listed]] = {}
        self._read: dict[Path, Shared | None] = {}

    def files(self, shelf: str) -> list[Listed]:
        """The shipped ones first."""
        if shelf not in self._listed:
            self._listed[shelf] = [each for folder in _folders(shelf) for each in list_folder(folder)]
        return self._listed[shelf]

    def own_files(self, shelf: str) -> list[Listed]:
        return list_folder(_folders(shelf)[1])

    def design(self, path: Path) -> Shared | None:
        """None if it cannot be read."""
        if path not in self._read:
            self._read[path] = None
            with contextlib.suppress(FileError):
                self._read[path] = open_design(path)
        return self._read[path]

    def twin(self, shared: Shared) -> Path | None:
        """The file of the same design, which has the same name, unless the two are by different authors."""
        for file in self.files(shared.shelf):
            each = self.design(file.path) if file.name == shared.design.name or file.kind is None else None
            if each and each.content == shared.content and len({each.design.author, shared.design.author} - {""}) < 2:
                return file.path
        return None

    def add(self, shared: Shared) -> Arrival:
        """Raises FileError."""
        if twin := self.twin(shared):
            return Arrival(shared, twin, new=False)
        files = self.files(shared.shelf)
        stem = unused_stem(safe_stem(shared.stem, shared.kind), (each.path.stem for each in files))
        path = folders.home() / shared.shelf / f"{stem}.yaml"
        if folders.is_file(path):
            raise FileError(path.parent, 1, "this folder cannot be listed; check its permissions")
        write_text(path, shared.text)
        files.append(Listed(path, shared.design.name, shared.kind))
        self._read[path] = shared
        return Arrival(shared, path, new=True)
