"""Why Qt could not open a window on Linux. Left to itself, it would abort."""

import ctypes
import importlib.util
import re
import socket
import sys
from collections.abc import Mapping
from pathlib import Path

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libxkbcommon-x11-0 libdbus-1-3 libfontconfig1 libglib2.0-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libwayland-cursor0 fonts-dejavu-core"
)
_WITHOUT_DISPLAY = "Run it on a desktop, or over 'ssh -X'. The other commands need no display: see 'floorit --help'."


def missing_library(error: Exception) -> str:
    """Explains an error in loading Qt, and says what to install."""
    name = re.search(r"lib[\w.+-]*\.so[\d.]*(?=: cannot open)", str(error))
    if not name and sys.platform != "linux":
        return f"Qt cannot be loaded ({error}). Install Floor It again."
    what = f"the system library {name[0]} is missing" if name else f"Qt cannot be loaded ({error})"
    return f"{what}. On Debian or Ubuntu, install what Qt needs with:\n  sudo apt install {DEBIAN_PACKAGES}"


def obstacle(environment: Mapping[str, str]) -> str:
    """Why the window cannot open; empty if it can. Qt takes the first of Wayland and X11 that works."""
    if sys.platform != "linux":
        return ""
    wayland = environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland"
    platforms = environment.get("QT_QPA_PLATFORM") or ("wayland;xcb" if wayland else "xcb")
    problems = []
    for platform in platforms.split(";"):
        try:
            problem = _problem_with(platform, environment)
        except OSError as error:
            problems.append(missing_library(error))
            continue
        if not problem:
            return ""
        problems.append(f"{problem}. {_WITHOUT_DISPLAY}")
    return problems[0]


def _problem_with(platform: str, environment: Mapping[str, str]) -> str:
    """Raises OSError if a library is missing."""
    if platform.startswith("wayland"):
        return _wayland_problem(environment)
    return _x11_problem(environment) if platform == "xcb" else ""


def _wayland_problem(environment: Mapping[str, str]) -> str:
    name = environment.get("WAYLAND_DISPLAY") or "wayland-0"
    if "WAYLAND_SOCKET" not in environment:  # which is a connection that is open already
        try:
            with socket.socket(socket.AF_UNIX) as probe:
                probe.connect(str(Path(environment.get("XDG_RUNTIME_DIR", ""), name)))
        except OSError:
            return f"the Wayland display {name!r} does not answer; WAYLAND_DISPLAY may be left from an earlier login"
    _load_plugin("libqwayland.so")
    return ""


def _x11_problem(environment: Mapping[str, str]) -> str:
    if not (display := environment.get("DISPLAY")):
        return "there is no display: DISPLAY is not set"
    _load_plugin("libqxcb.so")
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(display.encode(errors="replace"), None))
    if xcb.xcb_connection_has_error(connection):
        xcb.xcb_disconnect(connection)
        return f"the display {display!r} does not answer"
    return ""  # the connection stays open: a server whose last client leaves resets, and would refuse Qt


def _load_plugin(name: str) -> None:
    """Raises OSError that names a missing library. Qt would blame libxcb-cursor, whichever it is."""
    package = importlib.util.find_spec("PySide6")
    if package and package.origin and (plugin := Path(package.origin).parent / "Qt/plugins/platforms" / name).exists():
        ctypes.CDLL(str(plugin))
