"""Export a pack: tick some of your cars, tracks and cups, and save them as one file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog

from app import settings
from app.shell.documents import authors
from app.shell.documents.clipboard import copy_design
from app.shell.documents.importing import counted
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import STRETCH, button, column, frame, label, plain_caption, row, scrolling, styled
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import PAD, WIDE
from core.files.errors import FileError
from core.files.stems import safe_stem
from core.sharing.designs import SHELVES, Shared, designs_in, written
from core.sharing.pack import SUFFIX, write_pack
from core.sharing.shelves import Shelves, is_own


class PackDialog(QDialog):
    def __init__(self, shell: Window, chosen: Path | None) -> None:
        """`chosen` is the design that starts ticked, if it is the player's."""
        super().__init__(shell)
        self.setWindowTitle("Export a pack")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell = shell
        self._shelves = Shelves()
        self.boxes: dict[QCheckBox, Shared] = {}
        self._list = column(margin=PAD)
        for shelf in dict.fromkeys(SHELVES.values()):
            self._add_shelf(shelf, chosen)
        self._list.addStretch(1)
        self.author = authors.AuthorField(None)
        self.author.setToolTip("Goes on the designs that are yours and have no author yet")
        self.summary = label(wrap=True)
        self.everything = button("Tick all", self._tick_all)
        self.copy = button("Copy as text", self._copy, icon="copy", tip="Copies the one that is ticked")
        self.save = button("Save the pack…", self._save, icon="export", look="primary")
        signature = row(label("Your name", "muted"), self.author, STRETCH, self.everything)
        buttons = row(self.copy, STRETCH, button("Cancel", self.reject), self.save)
        title = label("Export a pack", "title")
        self.setLayout(
            column(title, scrolling(frame(self._list, "card")), signature, self.summary, buttons, gap=PAD, margin=WIDE)
        )
        self.save.setDefault(True)
        self._show()
        resize_to_fit(self, 560, 560)

    def _add_shelf(self, shelf: str, chosen: Path | None) -> None:
        own = {path: shared for path, shared in self._shelves.designs(shelf).items() if is_own(path)}
        if own:
            self._list.addWidget(label(shelf.capitalize(), "strong"))
        for path, shared in sorted(own.items(), key=lambda entry: entry[1].design.name.casefold()):
            design = shared.design
            box = QCheckBox(plain_caption(design.name + f", by {design.author}" * bool(design.author)))
            box.setChecked(path == chosen)
            box.toggled.connect(self._show)
            self._list.addWidget(box)
            self.boxes[box] = shared

    def _ticked(self) -> list[Shared]:
        return [shared for box, shared in self.boxes.items() if box.isChecked()]

    def _contents(self) -> list[Shared]:
        """Those that are ticked and, so that they reach the friend's galleries too, the cups' own tracks and cars."""
        contents = self._ticked()
        for design in [design for shared in contents for design in designs_in(shared)]:
            carried = written(design, safe_stem(design.name, "design"))
            twin = self._shelves.twin(carried)
            if (twin is None or is_own(twin)) and all(each.design != design for each in contents):
                contents.append(carried)
        return contents

    def _show(self) -> None:
        ticked = self._ticked()
        if not self.boxes:
            words = "You have no designs of your own yet. Your friends have the shipped ones already."
        elif ticked:
            cups = " A cup takes its tracks and cars along." * any(each.shelf == "cups" for each in ticked)
            words = f"{counted(ticked)}, in one file that a friend can drop on Floor It.{cups}"
        else:
            words = "Tick what you want to share."
        styled(self.summary, "muted").setText(words)
        self.save.setEnabled(bool(ticked))
        self.copy.setEnabled(len(ticked) == 1)
        self.everything.setEnabled(len(ticked) < len(self.boxes))

    def _tick_all(self) -> None:
        for box in self.boxes:
            box.setChecked(True)

    def _copy(self) -> None:
        authors.remember_author(self.author.author)
        try:
            copy_design(self._shell, self._ticked()[0])
        except FileError as error:
            styled(self.summary, "bad").setText(f"Not copied: {error.message}.")
        else:
            self.accept()

    def _save(self) -> None:
        author = self.author.author
        name = safe_stem(f"{author} pack", "pack") + SUFFIX
        proposal = Path(settings.recall("export-folder", str(Path.home()))) / name
        if (path := dialogs.file_to_write(self, "Save the pack", proposal, f"Packs (*{SUFFIX})")) is None:
            return
        try:
            contents = [authors.with_author(each, author, self._shelves) for each in self._contents()]
            write_pack(contents, path)
        except FileError as error:
            styled(self.summary, "bad").setText(f"Not saved. {error.path.name}: {error.message}.")
            return
        authors.remember_author(author)
        settings.remember("export-folder", str(path.parent))
        self._shell.say(f"Packed {counted(contents)} in {path}")
        self.accept()
