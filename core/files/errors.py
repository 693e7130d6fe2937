"""Messages that name the file, the place and the cure."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class FileError(Exception):
    """A fault in a file, or in reading or writing it. It prints as FILE:LINE: message."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(path, line, message)
        self.path = path
        self.line = line
        self.message = message

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class Problem(NamedTuple):
    """A fault that keeps a readable design from racing, or a warning about it."""

    message: str
    key: tuple[str | int, ...] = ()  # where it stands in the design's file, such as ("parts", 2)
    warning: bool = False


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, if any is close."""
    return next(iter(difflib.get_close_matches(word.lower()[:80], list(known), n=1)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for a word that is not known: the nearest that is, or else all of them."""
    choices = list(known)
    meant = nearest(word, choices)
    return f"did you mean {meant!r}?" if meant else f"use one of: {', '.join(choices)}"
