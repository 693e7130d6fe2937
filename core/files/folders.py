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
    return [folder / entry.name for entry in entries_in(folder, suffixes)]


def entries_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[os.DirEntry[str]]:
    """`files_in`, without making a path of each, which takes most of the time."""
    try:
        with os.scandir(folder) as entries:
            found = [each for each in entries if each.name.lower().endswith(suffixes) and not each.name.startswith(".")]
    except OSError:
        return []
    return sorted(found, key=lambda entry: os.path.normcase(entry.name))


def shelf(name: str) -> list[Path]:
    """Every shipped file of `cars` or `tracks`, then the player's own."""
    return files_in(shipped(name)) + files_in(home() / name)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False
