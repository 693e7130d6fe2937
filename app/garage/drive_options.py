"""Where the garage tries a car out, and against how many rivals."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from app.game.table.setup.forms import last_form, remember_form
from app.shell.documents.shelf import by_name
from app.widgets.basic import plain_caption
from core.documents import open_document
from core.track.circuit import Circuit

_FORM = "garage-trials"
_RIVALS = {0: "Drive alone", 1: "Against one rival", 3: "Against three rivals"}


class DriveOptions(QMenu):
    """The choices are kept from one visit to the next. The tracks are listed only when the menu is opened."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.aboutToShow.connect(self._fill)

    @property
    def rivals(self) -> int:
        return next((count for count in _RIVALS if count == last_form(_FORM).get("rivals")), 0)

    def circuit(self) -> Circuit | None:
        """The chosen track as it is now, or None to leave the choice open. Raises LookupError if it cannot be raced."""
        if not (path := last_form(_FORM).get("track")):
            return None
        document = open_document(Path(str(path)))
        if document.ok and isinstance(document.content, Circuit):
            return document.content
        raise LookupError(f"{document.path.name} is gone or unfit to race. Choose another track beside Test drive.")

    def _fill(self) -> None:
        self.clear()
        self._add_choices("rivals", self.rivals, _RIVALS)
        self.addSeparator()
        own, shipped = ([each for each in files if each.kind == "circuit"] for files in by_name("tracks"))
        names = {str(each.path): f"{each.name} (yours)" for each in own}
        names |= {str(each.path): each.name for each in shipped}
        self._add_choices("track", last_form(_FORM).get("track", ""), {"": "On the usual track", **names})

    def _add_choices(self, key: str, chosen: object, captions: Mapping[Any, str]) -> None:
        group = QActionGroup(self)
        for value, caption in captions.items():
            action = group.addAction(self.addAction(plain_caption(caption)))
            action.setCheckable(True)
            action.setChecked(value == chosen)
            action.triggered.connect(partial(self._choose, key, value))

    def _choose(self, key: str, value: object) -> None:
        remember_form(_FORM, last_form(_FORM) | {key: value})
