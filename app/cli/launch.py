"""Opens the window or, where Qt would abort, says what is missing."""

import ctypes
import importlib.util
import os
import re
import signal
import sys
from collections.abc import Mapping
from pathlib import Path

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libxkbcommon-x11-0 libdbus-1-3 libfontconfig1 libglib2.0-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core"
)
_WITHOUT_DISPLAY = "Run it on a desktop, or over 'ssh -X'. The other commands need no display: see 'floorit --help'."


def missing_library(error: Exception) -> str:
    """Explains an error in loading Qt, and says what to install."""
    name = re.search(r"lib[\w.+-]*\.so[\d.]*(?=: cannot open)", str(error))
    what = f"the system library {name[0]} is missing" if name else f"Qt cannot be loaded ({error})"
    return f"{what}. On Debian or Ubuntu, install what Qt needs with:\n  sudo apt install {DEBIAN_PACKAGES}"


def obstacle(environment: Mapping[str, str]) -> str:
    """Why the window cannot open on Linux; empty if it can."""
    platform = environment.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or platform not in ("", "xcb") or (not platform and environment.get("WAYLAND_DISPLAY")):
        return ""
    if not (display := environment.get("DISPLAY")):
        return f"there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {_WITHOUT_DISPLAY}"
    package = importlib.util.find_spec("PySide6")
    plugin = Path(package.origin).parent / "Qt/plugins/platforms/libqxcb.so" if package and package.origin else None
    try:
        if plugin and plugin.exists():
            ctypes.CDLL(str(plugin))  # Qt would abort, and blame libxcb-cursor whatever is missing
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        return missing_library(error)
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(display.encode(errors="replace"), None))
    if xcb.xcb_connection_has_error(connection):
        xcb.xcb_disconnect(connection)
        return f"the display {display!r} does not answer. {_WITHOUT_DISPLAY}"
    return ""  # the connection stays open: a server whose last client leaves resets, and would refuse Qt


def start_again(file: Path | None) -> None:
    """Starts the program as it was started this time, on this file."""
    from PySide6.QtCore import QProcess

    program = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]  # the script, or `-m app`
    QProcess.startDetached(sys.executable, [*program, *([str(file)] if file else [])])


def launch(file: Path | None) -> int:
    problem = obstacle(os.environ)
    if not problem:
        try:
            from app.shell.text_size import scaled_application
        except ImportError as error:
            problem = missing_library(error)
    if problem:
        print(f"floorit: cannot open the window: {problem}", file=sys.stderr)
        return 1
    from app import settings
    from app.desktop import build_window
    from app.shell.crash_report import CrashHandler

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise sit on Ctrl+C
    application = scaled_application(sys.argv[:1])
    application.setApplicationName("floorit")
    window = build_window()
    sys.excepthook = CrashHandler(window).catch
    window.reopen_requested.connect(start_again)
    window.show_fitted()
    if file:
        window.open_requested.emit(file)
    if settings.recall("reopen") == "settings":
        settings.remember("reopen", "")
        window.navigation.settings()
    return application.exec()
