"""Export a pack: tick some of your cars, tracks and cups, and save them as one file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QDialog

from app import settings
from app.shell.documents import authors
from app.shell.documents.clipboard import copy_design
from app.shell.documents.importing import counted, counted_by_shelf
from app.shell.jobs import Steps, TakingTurns
from app.shell.waiting import wait_for
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import STRETCH, button, column, frame, label, plain_caption, row, styled
from app.widgets.greying import enable_if
from app.widgets.growing_area import growing_area
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import PAD, WIDE
from core.files.errors import FileError
from core.files.listing import Listed
from core.files.stems import safe_stem
from core.sharing.designs import SHELVES, Shared, designs_in, open_design, written
from core.sharing.pack import SUFFIX, write_pack
from core.sharing.shelves import Shelves, is_own

_BATCH = 40  # rows


class PackDialog(QDialog):
    def __init__(self, shell: Window, chosen: Path | None) -> None:
        """`chosen` is the design that starts ticked, if it is the player's."""
        super().__init__(shell)
        self.setWindowTitle("Export a pack")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell = shell
        self._shelves = Shelves()
        self._own = {shelf: self._own_files(shelf) for shelf in SHELVES.values()}
        self._shelf_of = {file.path: shelf for shelf, files in self._own.items() for file in files}
        self._ticked = {chosen} if chosen and chosen in self._shelf_of else set[Path]()
        self.boxes: dict[Path, QCheckBox] = {}  # as far as the list has been scrolled
        self._turns = TakingTurns(self)
        self._list = column()
        listed = growing_area(
            frame(column(self._list, STRETCH, gap=0, margin=PAD), "card"), self._adding_rows(), _BATCH
        )
        self.author = authors.AuthorField(None)
        self.author.setToolTip("Goes on the designs that are yours and have no author yet")
        self.summary = label(wrap=True)
        self.everything = button("Tick all", self._tick_all)
        self.copy = button("Copy as text", self._copy, icon="copy", tip="Copies the one that is ticked")
        self.save = button("Save the pack…", self._save, icon="export", look="primary")
        signature = row(label("Your name", "muted"), self.author, STRETCH, self.everything)
        buttons = row(self.copy, STRETCH, button("Cancel", self.reject), self.save)
        title = label("Export a pack", "title")
        self.setLayout(column(title, listed, signature, self.summary, buttons, gap=PAD, margin=WIDE))
        self.save.setDefault(True)
        self._show()
        resize_to_fit(self, 560, 560)

    def _own_files(self, shelf: str) -> list[Listed]:
        return sorted(self._shelves.own_files(shelf), key=lambda file: file.name.casefold())

    def _adding_rows(self) -> Steps:
        for shelf, files in self._own.items():
            if files:
                self._list.addWidget(label(shelf.capitalize(), "strong"))
            for file in files:
                box = self.boxes[file.path] = QCheckBox(plain_caption(file.name))
                box.setChecked(file.path in self._ticked)
                box.toggled.connect(partial(self._tick, file.path))
                self._list.addWidget(box)
                self._turns.add(partial(self._read_row, file.path))
                yield

    def _read_row(self, path: Path) -> None:
        box = self.boxes[path]
        if (shared := self._shelves.design(path)) is None:
            del self._shelf_of[path]
            box.setText(f"{box.text()}: cannot be read")
            box.setEnabled(False)
            box.setChecked(False)
            self._show()
        elif author := shared.design.author:
            box.setText(box.text() + plain_caption(f", by {author}"))

    def _tick(self, path: Path, ticked: bool) -> None:
        (self._ticked.add if ticked else self._ticked.discard)(path)
        self._show()

    def _ticked_designs(self) -> list[Shared]:
        return [shared for path in self._shelf_of if path in self._ticked and (shared := self._shelves.design(path))]

    def _contents(self) -> list[Shared]:
        """Those that are ticked and, so that they reach the friend's galleries too, the cups' own tracks and cars."""
        contents = self._ticked_designs()
        for design in [design for shared in contents for design in designs_in(shared)]:
            carried = written(design, safe_stem(design.name, "design"))
            twin = self._shelves.twin(carried)
            if (twin is None or is_own(twin)) and all(each.design != design for each in contents):
                contents.append(carried)
        return contents

    def _show(self) -> None:
        ticked = [self._shelf_of[path] for path in self._ticked]
        if not any(self._own.values()):
            words = "You have no designs of your own yet. Your friends have the shipped ones already."
        elif ticked:
            cups = " A cup takes its tracks and cars along." * ("cups" in ticked)
            words = f"{counted_by_shelf(ticked)}, in one file that a friend can drop on Floor It.{cups}"
        else:
            words = "Tick what you want to share."
        styled(self.summary, "muted").setText(words)
        enable_if(self.save, ticked, words)
        enable_if(self.copy, len(ticked) == 1, "Tick exactly one to copy it as text.")
        enable_if(self.everything, len(ticked) < len(self._shelf_of), "There is nothing more to tick.")

    def _tick_all(self) -> None:
        self._ticked = set(self._shelf_of)
        for path, box in self.boxes.items():
            with QSignalBlocker(box):
                box.setChecked(path in self._ticked)
        self._show()

    def _copy(self) -> None:
        authors.remember_author(self.author.author)
        try:
            copy_design(self._shell, open_design(next(iter(self._ticked))))
        except FileError as error:
            styled(self.summary, "bad").setText(f"Not copied: {error.message}.")
        else:
            self.accept()

    def _write(self, author: str, path: Path) -> list[Shared]:
        contents = [authors.with_author(each, author, self._shelves) for each in self._contents()]
        if not contents:
            raise FileError(path, 1, "none of the ticked files can be read")
        write_pack(contents, path)
        return contents

    def _save(self) -> None:
        author = self.author.author
        name = safe_stem(f"{author} pack", "pack") + SUFFIX
        proposal = Path(settings.recall("export-folder", str(Path.home()))) / name
        if (path := dialogs.file_to_write(self, "Save the pack", proposal, f"Packs (*{SUFFIX})")) is None:
            return
        try:
            contents = wait_for("Packing…", partial(self._write, author, path))
        except FileError as error:
            styled(self.summary, "bad").setText(f"Not saved. {error.path.name}: {error.message}.")
            return
        authors.remember_author(author)
        settings.remember("export-folder", str(path.parent))
        self._shell.say(f"Packed {counted(contents)} in {path}")
        self.accept()
