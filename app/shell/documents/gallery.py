"""The screen that shows every design on a shelf."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFile, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QInputDialog

from app.shell.documents import clipboard, shelf
from app.shell.documents.authors import ask_author
from app.shell.documents.cards import CardGrid, DesignCard
from app.shell.documents.document import OpenDocument
from app.shell.documents.importing import Import
from app.shell.documents.kind import D, DocumentKind, named
from app.shell.documents.pack_dialog import PackDialog
from app.shell.documents.recovery import recover
from app.shell.documents.shelf import DesignFile
from app.shell.documents.versions_dialog import VersionsDialog
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, ElidedLabel, button, column, row
from app.widgets.file_drops import accept_files
from app.widgets.greying import ExplainingMenu, enable_if
from app.widgets.theme import GAP, PAD
from core.files import folders
from core.files.earlier_versions import forget_versions, versions_folder, write_keeping_version
from core.files.errors import FileError
from core.files.listing import list_shelf
from core.files.pictures import read_design_text
from core.sharing.designs import read_design

_KEY = QKeySequence.StandardKey
_BUTTON_HEIGHT = 42
MakeEditor = Callable[[Window, OpenDocument[Any]], Screen]


class Gallery(Screen):
    """Shows the designs of `kinds`, which share one shelf. Each of `extras` is a button beside New."""

    def __init__(
        self, shell: Window, title: str, kinds: shelf.Kinds, make_editor: MakeEditor, extras: Sequence[Command] = ()
    ) -> None:
        super().__init__(shell, title)
        self.kinds = kinds
        self._make_editor = make_editor
        self.cards = CardGrid()
        starters = [
            Command(f"new-{kind.noun}", "File", f"New {kind.noun}", partial(self._new, kind), keys, "plus")
            for kind, keys in zip(kinds, [(_KEY.New,), *[()] * len(kinds)], strict=False)
        ]
        starters += [*extras, Command("import", "File", "Import…", self._choose_import, ("Ctrl+I",), "import")]
        on_card = [
            Command("edit", "Edit", "Open", self._on_card(self._open), (), "wrench"),
            Command("duplicate", "Edit", "Duplicate", self._on_card(self._duplicate), ("Ctrl+D",), "copy"),
            Command("rename", "Edit", "Rename…", self._on_card(self._rename), ("F2",), "pencil"),
            Command("versions", "Edit", "Earlier versions…", self._on_card(self._show_versions), (), "history"),
            Command("delete", "Edit", "Delete", self._on_card(self._delete), ("Delete",), "trash"),
        ]
        sharing = [
            Command("copy", "Edit", "Copy, to send to a friend", self._on_card(self._copy), (_KEY.Copy,)),
            Command("paste", "Edit", "Paste a design", self._paste, (_KEY.Paste,)),
            Command("author", "Edit", "Author…", self._on_card(self._set_author), (), "people"),
            Command("pack", "File", "Export a pack…", self._export_pack, ("Ctrl+E",), "export"),
        ]
        self.add_commands([*starters, *on_card, *sharing])
        self.add_commands([Command("folder", "File", f"Show your {kinds[0].shelf} folder", self._show_folder)])
        self.add_tools(*(each.name for each in on_card), text=True)
        self.buttons = {
            each.name: button(each.text, each.run, icon=each.icon, look="large" if number else "primary")
            for number, each in enumerate(starters)
        }
        self._share_menu = ExplainingMenu(self)
        self._share_menu.addActions([self.commands[each.name] for each in sharing])
        tip = "Copy one design, paste one, or export a pack"
        self.share = button("Share", self._offer_sharing, icon="export", look="large", tip=tip)
        for each in (*self.buttons.values(), self.share):
            each.setFixedHeight(_BUTTON_HEIGHT)
        hint = ElidedLabel("Double-click to open. Drop or paste to import.", "muted")
        self.body.addLayout(
            column(row(*self.buttons.values(), self.share, STRETCH, hint, margin=GAP), self.cards, gap=0, margin=PAD)
        )
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.cards.addActions([self.commands[each.name] for each in (*on_card, *sharing)])
        self.cards.activated.connect(self.commands["edit"].trigger)
        self.cards.currentRowChanged.connect(self._enable_commands)
        self.setAcceptDrops(True)
        self._edited: Callable[[], Path | None] = lambda: None

    @property
    def entries(self) -> list[DesignFile]:
        """Reads every file on the shelf."""
        return [card.entry for row in range(self.cards.count()) if (card := self.cards.card(row))]

    @property
    def chosen(self) -> DesignFile | None:
        card = self.cards.card(self.cards.currentRow())
        return card.entry if card else None

    def entered(self) -> None:
        recovered = recover(self.kinds)
        self.refresh(recovered.entries[0].path if recovered.entries else self._edited())
        names = ", ".join(entry.name for entry in recovered.entries)
        news = [f"Floor It stopped before your work was saved. Here it is: {names}."] if names else []
        if recovered.failures:
            self.shell.complain("\n".join([*recovered.failures, *news]))
        elif news:
            self.shell.say(news[0])
        self.cards.setFocus()

    def refresh(self, choose: Path | None = None) -> None:
        choose = choose or (self.chosen.path if self.chosen else None)
        row = self.cards.currentRow()
        own, shipped = shelf.by_name(self.kinds[0].shelf)
        self.cards.clear()
        for each in (*own, *shipped):
            self.cards.addItem(DesignCard(each.name, partial(shelf.entry_at, each.path, self.kinds)))
        paths = [each.path for each in (*own, *shipped)]
        self.cards.setCurrentRow(paths.index(choose) if choose in paths else min(max(row, 0), len(paths) - 1))
        self.subtitle.setText(f"{len(own) or 'None'} in your folder, {len(shipped)} shipped")

    def start(self, kind: DocumentKind[D], design: D) -> None:
        """Opens a design that has no file yet."""
        self._edit(OpenDocument(kind, design))

    def import_files(self, paths: Sequence[Path]) -> None:
        """Copies designs of any kind, and packs of them, into the player's folder."""
        going = Import()
        for path in paths:
            going.take_file(path, self.kinds[0].noun)
        self._show_imported(going)

    def files_to_import(self) -> list[Path]:
        """Asks the player. A subclass may offer other formats."""
        kinds = "Designs, their exported pictures and packs (*.yaml *.yml *.png *.svg *.zip);;All files (*)"
        return dialogs.files_to_open(self, "Import", Path.home(), kinds)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.import_files(accept_files(event))

    def _choose_import(self) -> None:
        self.import_files(self.files_to_import())

    def _show_imported(self, going: Import) -> None:
        showing = self.kinds[0].shelf
        here = sorted((each for each in going.arrivals if each.shared.shelf == showing), key=lambda each: not each.new)
        self.refresh(here[0].path if here else None)
        going.report(self.shell, showing)

    def _offer_sharing(self) -> None:
        self._share_menu.popup(self.share.mapToGlobal(self.share.rect().bottomLeft()))

    def _copy(self, entry: DesignFile) -> None:
        clipboard.copy_design(self.shell, read_design(read_design_text(entry.path), entry.path, entry.kind.noun))

    def _paste(self) -> None:
        if paths := clipboard.copied_files():
            self.import_files(paths)
            return
        going = Import()
        try:
            going.take(clipboard.copied_design(self.kinds[0].noun))
        except FileError as error:
            going.errors.append(error)
        self._show_imported(going)

    def _export_pack(self) -> None:
        PackDialog(self.shell, self.chosen.path if self.chosen else None).open()

    def _set_author(self, entry: DesignFile) -> None:
        author = ask_author(self, entry.name, entry.design.author or None)
        if author is not None and author != entry.design.author:
            design = shelf.read_design_file(entry.path, self.kinds).design
            shelf.write_design(entry.kind, replace(design, author=author), entry.path)
            self.refresh()

    def _show_folder(self) -> None:
        folder = shelf.with_existing_folder(folders.home() / self.kinds[0].shelf / "file").parent
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        self.shell.say(f"Your {self.kinds[0].shelf} are in {folder}")

    def _on_card(self, act: Callable[[DesignFile], None]) -> Callable[[], None]:
        def run() -> None:
            self.shell.notice.withdraw(self)  # an alarm about the last try
            try:
                if entry := self.chosen:
                    act(entry)
            except FileError as error:
                self.refresh()
                self.shell.complain(str(error), topic=self)

        return run

    def _enable_commands(self) -> None:
        entry = self.chosen
        nothing = "Choose one first." * (entry is None)
        unreadable = "Its file cannot be read." * bool(entry and entry.error)
        shipped = "A shipped one never changes. Duplicate makes your own copy." * bool(entry and entry.shipped)
        for names, reason in (
            (("duplicate", "copy"), nothing or unreadable),
            (("author", "rename"), nothing or unreadable or shipped),
            (("delete", "versions"), nothing or shipped),
        ):
            for name in names:
                enable_if(self.commands[name], not reason, reason)

    def _new(self, kind: DocumentKind[D]) -> None:
        self.start(kind, kind.blank())

    def _edit(self, document: OpenDocument[D]) -> None:
        self._edited = lambda: document.path
        self.shell.push(self._make_editor(self.shell, document))

    def _open(self, entry: DesignFile) -> None:
        self._edit(OpenDocument.open(entry.path, self.kinds))

    def _duplicate(self, entry: DesignFile) -> None:
        entry = shelf.read_design_file(entry.path, self.kinds)
        name = shelf.fresh_name(entry.name, {each.name for each in list_shelf(entry.kind.shelf)})
        path = shelf.fresh_path(entry.kind, name)
        shelf.write_design(entry.kind, named(entry.design, name), path)
        self.refresh(path)

    def _rename(self, entry: DesignFile) -> None:
        typed, agreed = QInputDialog.getText(self, "Rename", f"A new name for this {entry.kind.noun}:", text=entry.name)
        if agreed and (name := shelf.tidy_name(typed)) and name != entry.name:
            self.refresh(shelf.rename(shelf.read_design_file(entry.path, self.kinds), name))

    def _show_versions(self, entry: DesignFile) -> None:
        VersionsDialog(self, entry, self.kinds, partial(self._restore, entry.path)).open()

    def _restore(self, path: Path, version: DesignFile) -> None:
        try:
            write_keeping_version(path, version.text)
        except FileError as error:
            self.shell.complain(f"Not restored. {error.path}: {error.message}.", topic=self)
        else:
            self.refresh(path)
            self.shell.say(f"Restored {version.name}. What it replaced is now among its earlier versions.")

    def _delete(self, entry: DesignFile) -> None:
        if move_to_trash(entry.path):
            if (versions := versions_folder(entry.path)).exists():  # or the next file of that name would have them
                move_to_trash(versions)
            self.shell.say(f"{entry.name} is in the trash, and can be restored from there.")
        else:
            text = f"{entry.path} cannot be moved to the trash. If you delete it, you cannot get it back."
            if (
                dialogs.ask(self, f"Delete {entry.name} for good?", text, ["Delete for good", "Keep"])
                == "Delete for good"
            ):
                shelf.delete(entry.path)
                forget_versions(entry.path)
        self.refresh()


def move_to_trash(path: Path) -> bool:
    return bool(QFile(str(path)).moveToTrash())
