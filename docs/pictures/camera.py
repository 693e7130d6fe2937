"""Takes the manual's pictures of the real window. Run this file to take them all again."""

import os
import runpy
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["FLOORIT_AUDIO"] = "null"  # sounds are mixed, and go nowhere

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app import settings
from app.desktop import build_window
from app.shell.window import Window

FOLDER = Path(__file__).parent


@contextmanager
def window() -> Iterator[Window]:
    """At 1280×720, with a throwaway player's folder and instant animations."""
    application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOORIT_HOME"] = home
        settings.remember("theme", "dark")
        settings.remember("pace", "instant")
        made = build_window()
        made.resize(1280, 720)
        made.show()
        application.processEvents()
        yield made
        for screen in made.screens:
            screen.may_leave = lambda: True
        made.close()


def shoot(window: Window, name: str, wait: int = 600) -> None:
    from app.shell.documents.cards import CardGrid  # not before, or a benchmark would not count its import

    QTest.qWait(wait)
    for grid in window.findChildren(CardGrid):  # a slow machine would still be drawing them
        for row in range(grid.count()):
            grid.card(row).ready = True
    window.notice.hide()
    window.grab().save(str(FOLDER / f"{name}.png"))


if __name__ == "__main__":
    for script in sorted(set(FOLDER.glob("*.py")) - {Path(__file__)}):
        runpy.run_path(str(script), run_name="__main__")
