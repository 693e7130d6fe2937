"""Where the shipped data and the player's own files are."""

import os
from functools import cache
from pathlib import Path

import platformdirs

YAML_SUFFIXES = (".yaml", ".yml")


@cache
def shipped(name: str) -> Path:
    """The `resources`, `cars` or `tracks` folder: beside `core` in a checkout, inside it once installed."""
    core = Path(__file__).resolve().parent.parent
    packaged = core / "_data" / name
    return packaged if packaged.is_dir() else core.parent / name


def home() -> Path:
    """The player's folder, which need not exist yet."""
    moved = os.environ.get("FLOORIT_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("floorit", appauthor=False)


def files_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
    try:
        paths = list(folder.iterdir())
    except OSError:
        return []
    wanted = (path for path in paths if path.name.lower().endswith(suffixes) and not path.name.startswith("."))
    return sorted(wanted, key=os.path.normcase)  # the same order as that of paths, in a third of the time


def shelf(name: str) -> list[Path]:
    """Every shipped file of `cars` or `tracks`, then the player's own."""
    return files_in(shipped(name)) + files_in(home() / name)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False
