"""Floor It's entry in a Linux desktop's menu of applications, as freedesktop.org specifies it."""

import re
import sys
from pathlib import Path

import platformdirs

from core.files import folders
from core.files.errors import FileError
from core.files.text import read_bytes, write_bytes, write_text

DESKTOP_ID = "floorit"  # by which a desktop matches the window to the entry
AVAILABLE = sys.platform == "linux"


def entry_file() -> Path:
    return platformdirs.user_data_path() / "applications" / f"{DESKTOP_ID}.desktop"


def icon_file() -> Path:
    return platformdirs.user_data_path() / "icons" / "hicolor" / "scalable" / "apps" / f"{DESKTOP_ID}.svg"


def add() -> None:
    """Writes an entry that starts this copy of the program, and its icon. Raises FileError."""
    write_bytes(icon_file(), read_bytes(folders.shipped("resources") / "icons" / "floorit.svg"))
    keys = {
        "Type": "Application",
        "Name": "Floor It",
        "Comment": "Tabletop racing with brick-built cars, dice and a hinged ruler",
        "Icon": str(icon_file()),  # by its path, which needs no refresh of the desktop's cache of icons
        "Exec": f"{_quoted(sys.executable)} %f",
        "Categories": "Game;BoardGame;",
        "Keywords": "race;cars;dice;",
        "StartupWMClass": DESKTOP_ID,
    }
    if not getattr(sys, "frozen", False):
        keys["Exec"] = f"{_quoted(sys.executable)} -m app %f"
        keys["Path"] = str(Path(__file__).parents[2])  # where `app` is, installed or not
    lines = [f"{key}={_escaped(value)}\n" for key, value in keys.items()]
    write_text(entry_file(), "".join(["[Desktop Entry]\n", *lines]))


def remove() -> None:
    """Takes the entry and its icon away, if they are there. Raises FileError."""
    for path in (entry_file(), icon_file()):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileError(path, 1, f"it cannot be removed ({error.strerror}); check its permissions") from None


def _quoted(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
