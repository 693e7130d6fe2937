"""A dialog that shows a design's earlier versions, and lets the player choose one to restore."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from app.shell.documents import shelf
from app.shell.documents.cards import CardGrid, DesignCard
from app.shell.documents.shelf import DesignFile
from app.widgets.basic import STRETCH, ElidedLabel, button, column, label, row
from app.widgets.greying import enable_if
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import GAP, WIDE
from core.files.earlier_versions import VERSIONS_KEPT, has_comments, versions_of
from core.files.errors import FileError
from core.files.text import read_text


def day_and_time(moment: datetime) -> str:
    """Such as "Yesterday, 14:03:22" or "7 Mar 2026, 09:15"."""
    day = {0: "Today", 1: "Yesterday"}.get((date.today() - moment.date()).days)
    return f"{day}, {moment:%H:%M:%S}" if day else f"{moment.day} {moment:%b %Y, %H:%M}"


class VersionCard(DesignCard):
    def __init__(self, entry: DesignFile, title: str, tag: str) -> None:
        super().__init__(title, lambda: entry)
        self.tag = tag

    @property
    def title(self) -> str:
        return self.text()

    @cached_property
    def words(self) -> str:
        if self.entry.error:
            return self.fault
        comments = ", with your comments" * has_comments(self.entry.text)
        return f"{self.entry.name}{comments}\n{self.fault or self.entry.kind.caption(self.entry.design)}"


class VersionsDialog(QDialog):
    """Shows `current` first, to compare with. `restore` is given the version that is chosen."""

    def __init__(
        self, parent: QWidget, current: DesignFile, kinds: shelf.Kinds, restore: Callable[[DesignFile], object]
    ) -> None:
        super().__init__(parent)
        self._restore = restore
        self.setWindowTitle("Earlier versions")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cards = CardGrid()
        self.cards.setAccessibleName("Versions")
        self.cards.addItem(VersionCard(current, "As it is", "Now"))
        versions = versions_of(current.path)
        for version in versions:
            self.cards.addItem(VersionCard(_read(version.path, current.path, kinds), day_and_time(version.saved), ""))
        if versions:
            note = "Restoring one loses nothing: you can always go back to how it is now."
        else:
            note = f"There are none yet. Each save keeps the version before it, up to {VERSIONS_KEPT} of them."
        self.agree = button("Restore", self._choose, icon="history", look="primary")
        self.agree.setDefault(True)
        foot = row(label(note, "muted"), STRETCH, button("Cancel", self.reject, look="large"), self.agree)
        title = ElidedLabel(f"Earlier versions of {current.name}", "title")
        self.setLayout(column(title, self.cards, foot, gap=GAP, margin=WIDE))
        resize_to_fit(self, 940, 620 if len(versions) > 2 else 400)
        self.cards.currentRowChanged.connect(self._allow_restore)
        self.cards.doubleClicked.connect(self._choose)
        self.cards.setCurrentRow(1 if versions else 0)
        self.cards.setFocus()

    def _allow_restore(self) -> None:
        enable_if(self.agree, self._chosen() is not None, "Choose an earlier version that can be read.")

    def _chosen(self) -> DesignFile | None:
        card = self.cards.card(self.cards.currentRow())
        return card.entry if card and self.cards.currentRow() > 0 and not card.entry.error else None

    def _choose(self) -> None:
        if entry := self._chosen():
            self.accept()
            self._restore(entry)


def _read(copy: Path, original: Path, kinds: shelf.Kinds) -> DesignFile:
    try:  # under the original's name, which is the design's too if the file gives none
        return replace(shelf.parse_design_file(read_text(copy), original, kinds), path=copy)
    except FileError as error:
        return DesignFile(copy, kinds[0], error=error)
