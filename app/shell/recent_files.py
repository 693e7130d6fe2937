"""The files that were last opened or saved."""

import contextlib
import json
from pathlib import Path

from app import settings
from core.files import folders
from core.files.errors import FileError
from core.files.text import identify_file

_MOST = 10
_MOST_DESIGNS = 50  # of each shelf
_SHELVES = {"car": "cars", "circuit": "tracks", "strip": "tracks"}


def files() -> list[Path]:
    """The recent files that still exist, the latest first."""
    return _recall("recent")


def designs(shelf: str) -> list[Path]:
    """The recent `cars` or `tracks` that are outside the shipped and the player's folders."""
    return _recall(f"elsewhere/{shelf}")


def note(path: Path) -> None:
    """Records that a file was opened or saved."""
    _put_first("recent", path, _MOST)
    with contextlib.suppress(FileError):
        shelf = _SHELVES.get(identify_file(path).kind or "")
        if shelf and path.absolute() not in folders.shelf(shelf):
            _put_first(f"elsewhere/{shelf}", path, _MOST_DESIGNS)


def _recall(key: str) -> list[Path]:
    try:
        names = json.loads(settings.recall(key, "[]"))
    except ValueError:
        return []
    paths = [Path(name) for name in names if isinstance(name, str)] if isinstance(names, list) else []
    return list(filter(folders.is_file, paths))


def _put_first(key: str, path: Path, most: int) -> None:
    latest = list(dict.fromkeys([path.absolute(), *_recall(key)]))[:most]
    settings.remember(key, json.dumps(list(map(str, latest))))
