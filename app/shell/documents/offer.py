"""The cars and tracks that a form offers.

A shelf may hold hundreds, so they are offered by name. One is read and checked when it is chosen, and the background
process goes through the player's files meanwhile, to take out those that are unfit.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from app.art.track import track_art_steps
from app.shell import recent_files
from app.shell.jobs import ProcessJob
from app.shell.waiting import wait_for
from core.car.design import CarDesign
from core.documents import Document, first_problems, open_document, read_listed, read_shipped
from core.files import folders
from core.files.errors import FileError
from core.files.listing import Listed, list_folder, listed
from core.track.circuit import Circuit
from core.track.geometry.road import road_of
from core.track.strip import Strip

D = TypeVar("D")
_KINDS = {CarDesign: "car", Circuit: "circuit", Strip: "strip"}
_OWN = "own/"  # begins the key of a file in the player's folder
CHECKING = "Checking the track…"
_LATELY = 20  # how many of the player's files are searched for one that has been renamed
_BATCH = 8  # files checked in one job; a computer driver may have to wait for that many


def _by_key(shelf: str) -> dict[str, Listed]:
    """The shipped `cars` or `tracks`, the player's own, and those opened from elsewhere; by a key to remember."""
    found = {each.path.stem: each for each in list_folder(folders.shipped(shelf))}
    found |= {f"{_OWN}{each.path.name}": each for each in list_folder(folders.home() / shelf)}
    places = folders.shipped(shelf).resolve(), (folders.home() / shelf).resolve()
    elsewhere = [path for path in recent_files.designs(shelf) if path.resolve().parent not in places]
    return found | {str(path): listed(path) for path in elsewhere}


def _is_shipped(key: str) -> bool:
    return "/" not in key and os.sep not in key


def tag_for(key: str) -> str:
    """What marks this design in a list: nothing for a shipped one, or for a row that is no file."""
    return "Yours" if key.startswith(_OWN) else "Opened" if Path(key).is_absolute() else ""


def _last_change(path: Path) -> float:
    with suppress(OSError):
        return max(path.stat().st_mtime, path.stat().st_ctime)
    return 0.0


def _open_circuit(path: Path) -> Document:
    """Leaves its checks and its art cached, for the form and the race."""
    document = open_document(path)
    if document.ok and isinstance(document.content, Circuit):
        list(track_art_steps(document.content))
        road_of(document.content).prepare_for_moves()
    return document


class Offer(QObject, Generic[D]):
    """The designs of these types, which share a shelf. With no type it is empty, for a game that has no cars.

    A car that reads stays on offer even if it is over budget: a house rule may make it legal, or else it says why.
    """

    withdrawn = Signal(str)  # the key of one that has turned out to be unfit
    refused = Signal(str)  # why the one that the player has just chosen cannot race
    problem_found = Signal()

    def __init__(self, parent: QObject | None, *types: type[D] | None, on_thread: bool = False) -> None:
        """`on_thread` lists the shelf while the window stays alive, for a form that has much else to do."""
        super().__init__(parent)
        kinds = [kind for each, kind in _KINDS.items() if each in types]
        listing = partial(_by_key, "cars" if "car" in kinds else "tracks")
        files = {} if not kinds else wait_for("Listing the shelves…", listing) if on_thread else listing()
        others = {"circuit", "strip"} - set(kinds) if "car" not in kinds else set()
        self._files = {key: each for key, each in files.items() if each.kind not in others}
        self.names = {key: each.name for key, each in files.items() if each.kind in kinds}
        self._problems: dict[str, str] = {}
        self._read: dict[str, D | None] = {}
        self._unchecked = {key for key in self._files if not _is_shipped(key)}
        self._unopened = set(self._unchecked)  # in this process, whose caches the survey does not fill
        self._survey: ProcessJob | None = None
        self._surveyed_keys: list[str] = []

    @property
    def problems(self) -> list[str]:
        """The first problem of each file that is so far known to be unfit."""
        return [self._problems[key] for key in self._files if key in self._problems]

    @property
    def shipped(self) -> list[str]:
        return list(filter(_is_shipped, self.names))

    def own_first(self) -> dict[str, str]:
        """`names` in the order for a list: the player's own by name, and then the shipped ones."""
        own = sorted((key for key in self.names if not _is_shipped(key)), key=lambda key: self.names[key].casefold())
        return {key: self.names[key] for key in (*own, *self.shipped)}

    @property
    def surveying(self) -> bool:
        return bool(self._survey and self._survey.pending)

    def is_strip(self, key: str) -> bool:
        return self._files[key].kind == "strip"

    def survey(self) -> None:
        """Starts to check the player's files in the background. That ends when the offer's parent is deleted."""
        if keys := [key for key in self._files if key in self._unchecked][:_BATCH]:
            self._surveyed_keys = keys
            self._survey = ProcessJob(partial(first_problems, [self._files[key].path for key in keys]), self._surveyed)

    def unchecked(self, key: str) -> D | None:
        """The design as its file has it, which is enough for a picture. None if it cannot be read."""
        if key not in self._read:
            design = None
            with suppress(FileError):
                file = self._files[key]
                design = cast(D, read_shipped(file.path) if _is_shipped(key) else read_listed(file))
            self._read.setdefault(key, design)  # another thread may have read it too
        return self._read[key]

    def get(self, key: str) -> D | None:
        """The design, or None if it is not on offer. One that turns out to be unfit is withdrawn."""
        if key in self.names and (key in self._unopened or self.unchecked(key) is None):
            self._unopened.discard(key)
            file = self._files[key]
            slow = file.kind == "circuit"
            document = wait_for(CHECKING, partial(_open_circuit, file.path)) if slow else open_document(file.path)
            if slow and isinstance(document.content, Circuit):  # to read a large one again would hold the window up
                self._read.setdefault(key, cast(D, document.content))
            self._note(key, next(iter(document.problems), ""), readable=self.unchecked(key) is not None)
        return self.unchecked(key) if key in self.names else None

    def __getitem__(self, key: str) -> D:
        if (design := self.get(key)) is None:
            raise KeyError(key)
        return design

    def choose(self, key: str) -> D | None:
        """`get`, for one that the player has asked for, who is told if it is unfit."""
        name = self.names.get(key)
        design = self.get(key)
        if name and design is None:
            self.refused.emit(f"{name} cannot race. {self._problems.get(key, '')}")
        return design

    def called(self, name: str) -> Iterator[tuple[str, D]]:
        """The key and the design of each one with this name."""
        keys = [key for key, each in self.names.items() if each == name]
        return ((key, design) for key in keys if (design := self.get(key)) is not None)

    def first_fit(self, keys: Iterable[object]) -> str:
        """The first of these keys whose design can race, or else of all on offer."""
        return next((str(key) for key in (*keys, *self.names) if self.get(str(key)) is not None), "")

    def last_changed(self) -> list[str]:
        """The keys of the player's files that were last changed or renamed."""
        own = (key for key in self.names if not _is_shipped(key))
        return sorted(own, key=lambda key: _last_change(self._files[key].path), reverse=True)[:_LATELY]

    def _surveyed(self, findings: Sequence[tuple[str, bool]]) -> None:
        for key, (problem, readable) in zip(self._surveyed_keys, findings, strict=True):
            if key in self._unchecked:
                self._note(key, problem, readable=readable)
        self.survey()

    def _note(self, key: str, problem: str, *, readable: bool) -> None:
        self._unchecked.discard(key)
        if key in self.names and (not readable or (problem and self._files[key].kind != "car")):
            del self.names[key]
            self.withdrawn.emit(key)
        if problem:
            self._problems[key] = problem
            self.problem_found.emit()
