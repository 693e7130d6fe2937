"""Lists a shelf from the first lines of its files, which takes a fiftieth of the time that reading them does."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from core.files import folders
from core.files.errors import FileError
from core.files.kinds import kind_of, name_of
from core.files.nodes import MAX_NAME, Fields
from core.files.yaml_reader import read_yaml

_HEAD = 400  # bytes
_MOST_KEPT = 8192  # files
_CLOCK_TICK = 2.0  # seconds, on the coarsest file systems
_WORD = r"[^\W_][\w'.!()-]*"
# How our own writers begin a file, if the name needs no escapes. What was typed otherwise is parsed in full.
_USUAL_HEAD = re.compile(
    rf"(?:(?:#.*|format: \d+\r?)\n)*kind: (?P<kind>car|circuit|strip)\r?\n"
    rf'name: (?P<quote>"?)(?P<name>{_WORD}(?: {_WORD})*)(?P=quote)\r?\n[a-z]'
)


@dataclass(frozen=True)
class Listed:
    """A file, with the name and the kind that it claims. Neither says that the rest of it can be read."""

    path: Path
    name: str
    kind: str | None = None


def listed(path: Path) -> Listed:
    """A file that is no YAML goes by its file name, and has no kind."""
    if (head := _USUAL_HEAD.match(_head_of(path))) and len(head["name"]) <= MAX_NAME:
        return Listed(path, head["name"], head["kind"])
    with suppress(FileError):
        node = read_yaml(path)
        kind = kind_of(node)
        return Listed(path, name_of(Fields(node, node.value if isinstance(node.value, dict) else {})), kind)
    return Listed(path, path.name)


def list_shelf(name: str) -> list[Listed]:
    """All the shipped `cars` or `tracks`, then the player's own."""
    return list_folder(folders.shipped(name)) + list_folder(folders.home() / name)


def list_folder(folder: Path) -> list[Listed]:
    """A file is looked into again only if it has changed."""
    return [_listed_as_of(entry.path, _stamp(entry)) for entry in folders.entries_in(folder)]


@lru_cache(maxsize=_MOST_KEPT)
def _listed_as_of(path: str, stamp: object) -> Listed:
    return listed(Path(path))


def _stamp(entry: os.DirEntry[str]) -> object:
    """What changes when the file does. One that has only just been written may change again within the clock's tick."""
    with suppress(OSError):
        status = entry.stat()
        if abs(time.time() - max(status.st_mtime, status.st_ctime)) > _CLOCK_TICK:
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return object()


def _head_of(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():  # opening a pipe would wait for ever
            with path.open("rb", buffering=0) as file:
                return file.read(_HEAD).decode(errors="replace")
    return ""
