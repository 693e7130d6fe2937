"""The lessons and the challenges that ship, and how far the player has got with them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from app import settings
from core.documents import Document, open_document
from core.files import folders
from core.files.yaml_reader import read_yaml


class Series(NamedTuple):
    """The scenarios of one folder of `resources`, in the order of their names."""

    folder: str

    def files(self) -> list[Path]:
        return folders.files_in(folders.shipped("resources") / self.folder)

    def after(self, path: Path) -> Path | None:
        """The file that follows this one, if there is one."""
        files = self.files()
        return files[files.index(path) + 1] if path in files[:-1] else None

    def recall(self, path: Path) -> str:
        return settings.recall(f"{self.folder}/{path.stem}")

    def remember(self, path: Path, mark: str) -> None:
        """Nothing is remembered of a file that is not one of the series."""
        if path in self.files():
            settings.remember(f"{self.folder}/{path.stem}", mark)


LESSONS = Series("lessons")
CHALLENGES = Series("challenges")


@cache
def opened(path: Path) -> Document:
    """One of those that ship. Opening it plays its model answer, so that is done only once."""
    return open_document(path)


@cache
def name_of(path: Path) -> str:
    """Of one of those that ship, without playing its turns."""
    return read_yaml(path).find(["name"]).name()


def passed(lesson: Path) -> bool:
    return bool(LESSONS.recall(lesson))


def tried(challenge: Path) -> bool:
    """Whether the player has played it to an end, good or bad."""
    return bool(CHALLENGES.recall(challenge))


def best_turns(challenge: Path) -> int | None:
    """The fewest turns in which the player has solved it; None if they have not."""
    mark = CHALLENGES.recall(challenge)
    return int(mark) if mark.isdecimal() and len(mark) < 5 else None


def note_attempt(challenge: Path, turns: int | None) -> None:
    """`turns` is None for an attempt that failed."""
    solved = [each for each in (turns, best_turns(challenge)) if each is not None]
    CHALLENGES.remember(challenge, str(min(solved, default="tried")))
