"""Imports the screens while the player looks at the home screen, so that none of them has to when it is opened."""

import gc
import pkgutil
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QTimer

from app.shell.jobs import Job, TakingTurns
from app.shell.window import Window
from app.widgets.icons import icon
from app.widgets.theme import theme
from core.files import folders

_WAIT = 150  # milliseconds, for the window to be shown first
# These load no Qt, so a thread may import them. They are most of the work.
_RULES = ("core.car", "core.track.editing", "core.burning_rubber", "core.drag_race", "core.lab")
# From the lowest layer up, so that each of their modules finds what it needs already there.
_PACKAGES = (
    "app.art",
    "app.widgets",
    "app.export",
    "app.shell",
    "app.game",
    "app.lessons",
    "app.time_trials",
    "app.solo",
    "app.championship",
    "app.garage",
    "app.editor",
    "app.lab",
    "app.floor_kit",
)


def _modules_of(package: str) -> list[str]:
    return [module.name for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")]


def _import_rules() -> None:
    for name in ("core.documents", *chain.from_iterable(map(_modules_of, _RULES))):
        import_module(name)


class WarmUp(TakingTurns):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.done = False
        self._window = window
        self._packages = list(_PACKAGES)
        QTimer.singleShot(_WAIT, self, self._begin)

    def _begin(self) -> None:
        # Not on the thread: a library whose modules import each other can fail if two threads import it at once.
        for library in ("numpy", "shapely"):
            self.add(partial(import_module, library))
        self.add(partial(Job, _import_rules, self._import_screens))

    def _import_screens(self, _: object) -> None:
        self.add(self._import_next_package)

    def _import_next_package(self) -> None:
        """A module at a time, on the GUI thread, since some of them make Qt objects."""
        if not self._packages:
            self._fill_caches()
            return
        for name in _modules_of(self._packages.pop(0)):
            self.add(partial(import_module, name))
        self.add(self._import_next_package)

    def _fill_caches(self) -> None:
        from app.lessons.progress import LESSONS

        for path in (*folders.files_in(folders.shipped("tracks")), *LESSONS.files()):
            self.add(partial(self._check, path))
        for path in folders.files_in(folders.shipped("resources") / "icons", (".svg",)):
            self.add(partial(icon, path.stem, theme().ink, theme().faint))
        self.add(self._finish)

    def _check(self, path: Path) -> None:
        """Its road and its checks are then cached, for the screens that open many."""
        from core.documents import open_document

        if len(self._window.screens) == 1:  # it would make a drag stutter
            open_document(path)

    def _finish(self) -> None:
        gc.freeze()  # or each full collection would go through all that the imports have made
        self.done = True
