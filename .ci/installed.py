"""Starts an installed Floor It as its command does, and goes through every screen. The argument is the checkout."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.cli.main import main
from core.documents import open_document
from core.files import folders


def tour() -> int:
    checkout = Path(sys.argv[1])
    for name in ("cars", "tracks", "resources"):
        there, here = (
            {path.relative_to(folder) for path in folder.rglob("*.*")}
            for folder in (checkout / name, folders.shipped(name))
        )
        assert there == here and checkout not in folders.shipped(name).parents, (name, there ^ here)
    assert all(open_document(path).ok for path in folders.shelf("cars") + folders.shelf("tracks"))
    failures: list[object] = []
    sys.excepthook = lambda _, error, __: failures.append(error)
    window = QApplication.activeWindow() or next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    home = window.current
    for name in ("quick", "new", "drag", "garage", "tracks", "lab", "lessons"):
        home.commands[name].trigger()
        QApplication.processEvents()
        assert not failures and window.current is not home and not window.grab().isNull(), (name, failures)
        last = window.current
        window.back()
    assert len(last.cards) == len(list((checkout / "resources/lessons").glob("*.yaml")))
    assert not window.windowIcon().pixmap(64).isNull()
    print(f"The window opened on {QApplication.platformName()}, with all cars, tracks, art and lessons")
    return 0


if __name__ == "__main__":
    QApplication.exec = staticmethod(tour)
    sys.exit(main([]))
