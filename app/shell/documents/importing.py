"""Takes designs, files and packs into the player's folder, and says in one notice what came of it."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from app.shell.documents.authors import note_imported
from app.shell.waiting import wait_for, wait_for_steps
from app.shell.window import Window
from app.widgets import dialogs
from core.files.errors import FileError
from core.files.pictures import read_design_text
from core.sharing.designs import Shared, read_design
from core.sharing.pack import Pack, is_pack, read_pack
from core.sharing.shelves import Arrival, Shelves

_PLACES = {"cars": "Cars are in the Garage.", "tracks": "Tracks are under Tracks.", "cups": "Cups are in Championship."}
_IMPORTING = "Importing…"
_MOST_ERRORS = 6
_MOST_NAMES = 12


def counted(designs: Iterable[Shared]) -> str:
    """Such as "2 cars and 1 cup"."""
    return counted_by_shelf(each.shelf for each in designs)


def counted_by_shelf(shelves: Iterable[str]) -> str:
    """`counted`, given only the shelf of each design."""
    counts = Counter(shelves)
    *most, last = (
        f"{counts[shelf]} {shelf[: -1 if counts[shelf] == 1 else None]}" for shelf in _PLACES if counts[shelf]
    )
    return f"{', '.join(most)} and {last}" if most else last


def _called(designs: list[Shared]) -> str:
    return designs[0].design.name if len(designs) == 1 else counted(designs)


class Import:
    """One go at importing. Nothing here raises: what fails is kept for `report`."""

    def __init__(self) -> None:
        self._shelves = Shelves()
        self.arrivals: list[Arrival] = []
        self.errors: list[FileError] = []

    def take(self, shared: Shared) -> None:
        try:
            arrival = self._shelves.add(shared)
        except FileError as error:
            self.errors.append(error)
            return
        self.arrivals.append(arrival)
        if arrival.new:
            note_imported(shared)

    def take_pack(self, pack: Pack) -> None:
        self.errors += pack.errors
        wait_for_steps(_IMPORTING, map(self.take, pack.designs))

    def take_file(self, path: Path, expected: str) -> None:
        """A design, a picture that carries one, or a pack."""
        try:
            if is_pack(path):
                self.take_pack(wait_for(_IMPORTING, partial(read_pack, path)))
            else:
                self.take(read_design(read_design_text(path), path, expected))
        except FileError as error:
            self.errors.append(error)

    def report(self, shell: Window, showing: str = "") -> None:
        """`showing` is the shelf that the player is looking at."""
        new = [each.shared for each in self.arrivals if each.new]
        old = [each.shared for each in self.arrivals if not each.new]
        news = [f"Imported {_called(new)}."] if new else []
        news += [f"{_called(old)} {'is' if len(old) == 1 else 'are'} here already."] if old else []
        news += [words for shelf, words in _PLACES.items() if shelf != showing and any(e.shelf == shelf for e in new)]
        faults = [f"Not imported. {error}" for error in self.errors[:_MOST_ERRORS]]
        if (more := len(self.errors) - _MOST_ERRORS) > 0:
            faults.append(f"And {more} more: 'floorit check' lists them all.")
        if faults:
            shell.complain("\n".join([*faults, " ".join(news)]).strip())
        elif news:
            shell.say(" ".join(news))


def offer_pack(shell: Window, path: Path, pack: Pack) -> None:
    """For a pack that was opened: lists it, and imports it if the player agrees."""
    going = Import()
    if pack.designs:
        designs = [each.design for each in pack.designs]
        names = [each.name + f", by {each.author}" * bool(each.author) for each in designs[:_MOST_NAMES]]
        text = "\n".join([*names, *["…"] * (len(designs) > _MOST_NAMES), "", "Nothing of yours is overwritten."])
        if dialogs.ask(shell, f"{path.name} holds {counted(pack.designs)}", text, ["Cancel", "Import"]) != "Import":
            return
    going.take_pack(pack)
    shell.current.entered()  # a gallery shows what is new
    going.report(shell)
