"""Adds designs to the player's folder. No file is ever replaced, and a design that is there is not added again."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from core.championship.file import cup_files
from core.files import folders
from core.files.errors import FileError
from core.files.stems import safe_stem, unused_stem
from core.files.text import write_text
from core.sharing.designs import Shared, open_design


class Arrival(NamedTuple):
    shared: Shared
    path: Path
    new: bool  # False if it was there already


def _files(shelf: str) -> list[Path]:
    return cup_files() if shelf == "cups" else folders.shelf(shelf)


def is_own(path: Path) -> bool:
    """Whether a file on a shelf is the player's, and not shipped."""
    return path.parent.parent == folders.home()


class Shelves:
    """The shipped and the player's cars, tracks and cups. Each shelf is read once, when it is first needed."""

    def __init__(self) -> None:
        self._read: dict[str, dict[Path, Shared]] = {}

    def designs(self, shelf: str) -> dict[Path, Shared]:
        """Those that can be read, the shipped ones first."""
        if shelf not in self._read:
            self._read[shelf] = {}
            for path in _files(shelf):
                with contextlib.suppress(FileError):
                    self._read[shelf][path] = open_design(path)
        return self._read[shelf]

    def twin(self, shared: Shared) -> Path | None:
        """The file of the same design, unless the two are by different authors."""
        content = shared.content
        for path, each in self.designs(shared.shelf).items():
            if each.content == content and len({each.design.author, shared.design.author} - {""}) < 2:
                return path
        return None

    def add(self, shared: Shared) -> Arrival:
        """Raises FileError."""
        if twin := self.twin(shared):
            return Arrival(shared, twin, new=False)
        stem = unused_stem(safe_stem(shared.stem, shared.kind), (path.stem for path in _files(shared.shelf)))
        path = folders.home() / shared.shelf / f"{stem}.yaml"
        if folders.is_file(path):
            raise FileError(path.parent, 1, "this folder cannot be listed; check its permissions")
        write_text(path, shared.text)
        self.designs(shared.shelf)[path] = shared
        return Arrival(shared, path, new=True)
