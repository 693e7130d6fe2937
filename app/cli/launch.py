"""Opens the window, or says why it cannot."""

import os
import signal
import sys
from pathlib import Path

from app.cli.display import missing_library, obstacle


def start_again(file: Path | None) -> None:
    """Starts the program as it was started this time, on this file."""
    from PySide6.QtCore import QProcess

    program = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]  # the script, or `-m app`
    if getattr(sys, "frozen", False):
        program = []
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
    from app.shell.system_menu import DESKTOP_ID
    from app.warm_up import WarmUp

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise sit on Ctrl+C
    application = scaled_application(sys.argv[:1])
    application.setApplicationName("floorit")
    application.setDesktopFileName(DESKTOP_ID)
    window = build_window()
    sys.excepthook = CrashHandler(window).catch
    window.reopen_requested.connect(start_again)
    window.show_fitted()
    WarmUp(window)
    if file:
        window.open_requested.emit(file)
    if settings.recall("reopen") == "settings":
        settings.remember("reopen", "")
        window.navigation.settings()
    return application.exec()
