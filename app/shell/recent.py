"""The files that were last opened or saved."""

import json
from pathlib import Path

from app.shell import settings
from core.files.folders import is_file

_MOST = 10


def files() -> list[Path]:
    """The latest first, and only those that are still there."""
    try:
        names = json.loads(settings.recall("recent", "[]"))
    except ValueError:
        return []
    paths = [Path(name) for name in names if isinstance(name, str)] if isinstance(names, list) else []
    return list(filter(is_file, paths))


def note(path: Path) -> None:
    latest = list(dict.fromkeys([path.absolute(), *files()]))[:_MOST]
    settings.remember("recent", json.dumps(list(map(str, latest))))
