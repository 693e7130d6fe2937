"""What happens when Floor It itself fails: the work is saved, and a report is shown that can be copied."""

import contextlib
import platform
import sys
import traceback
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from app.shell.window import Window
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.theme import PAD, WIDE
from core import __version__


class CrashDialog(QDialog):
    def __init__(self, window: Window, text: str, *, saved: bool) -> None:
        super().__init__(window)
        self.setWindowTitle("Floor It")
        self.resize(760, 460)
        self.text = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        fate = (
            "Your work has been saved. If the window misbehaves, start Floor It again: it will offer the work back."
            if saved
            else "Not all of your work could be saved. Save it now from the File menu, then start Floor It again."
        )
        words = label(
            f"This is our fault, not yours. {fate} Please send this report to whoever gave you Floor It.", wrap=True
        )
        copy = button("Copy the report", lambda: QGuiApplication.clipboard().setText(text), icon="copy", look="large")
        foot = row(copy, STRETCH, button("Go on", self.accept, look="primary"))
        self.setLayout(column(label("Something went wrong", "title"), words, self.text, foot, gap=PAD, margin=WIDE))


class CrashHandler(QObject):
    """Give `catch` to `sys.excepthook`: Qt sends it whatever a slot or an event handler raises."""

    _caught = Signal(str)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.report: CrashDialog | None = None
        self._told: set[str] = set()
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)  # not from the middle of a repaint

    def catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if text not in self._told:
            self._told.add(text)
            with contextlib.suppress(OSError):
                print(text, end="", file=sys.stderr)
            self._caught.emit(text)

    def _tell(self, trace: str) -> None:
        saved = True
        for screen in self._window.screens:
            try:
                saved &= screen.rescue()
            except Exception:  # the same fault may be in the way
                saved = False
        if self.report is None or not self.report.isVisible():
            versions = f"Floor It {__version__}, Python {platform.python_version()}, PySide6 {PySide6.__version__}"
            self.report = CrashDialog(self._window, f"{versions}\n{platform.platform()}\n\n{trace}", saved=saved)
            self.report.open()
