"""The gallery of tracks, and the kinds of document that it opens in an editor."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.editor.captions import circuit_caption, circuit_fault, strip_caption
from app.editor.circuit_editor import CircuitEditor
from app.editor.dialogs.import_dialog import ImportDialog, choose_sources, is_track_file
from app.editor.dialogs.template_dialog import TemplateDialog
from app.editor.previews import circuit_picture, circuit_picture_steps, strip_picture
from app.editor.strip_editor import StripEditor
from app.shell.documents.document import OpenDocument
from app.shell.documents.gallery import Gallery
from app.shell.documents.kind import DocumentKind
from app.shell.screen import Screen
from app.widgets.actions import Command
from core.sharing.pack import is_pack
from core.track.checks.drafts import is_draft
from core.track.circuit import Circuit
from core.track.editing.limits import changed_part
from core.track.file import read_circuit, read_strip
from core.track.strip import Strip
from core.track.writer import track_yaml

if TYPE_CHECKING:
    from app.shell.window import Window

CIRCUIT = DocumentKind[Circuit](
    "circuit",
    "tracks",
    read=partial(read_circuit, drafts=True),
    write=track_yaml,
    blank=lambda: Circuit("New circuit", (), closed=False),
    thumbnail=circuit_picture,
    caption=circuit_caption,
    fault=circuit_fault,
    changed_part=changed_part,
    preparing=circuit_picture_steps,
)
STRIP = DocumentKind[Strip](
    "strip",
    "tracks",
    read=read_strip,
    write=track_yaml,
    blank=lambda: Strip("New strip"),
    thumbnail=strip_picture,
    caption=strip_caption,
    fault=lambda _: "",
)


def make_editor(shell: Window, document: OpenDocument[Any]) -> Screen:
    return (CircuitEditor if document.kind is CIRCUIT else StripEditor)(shell, document)


class TrackGallery(Gallery):
    """The gallery of circuits and strips, which also offers templates and imports real circuits."""

    def __init__(self, shell: Window) -> None:
        templates_command = Command(
            "templates", "File", "Template or random…", self._choose_template, ("Ctrl+T",), "dice"
        )
        super().__init__(shell, "Track editor", [CIRCUIT, STRIP], make_editor, [templates_command])
        self.add_commands([Command("floor-kit", "File", "Print a floor kit…", self._print, ("Ctrl+P",), "print")])
        self.add_tools("floor-kit")

    def import_files(self, paths: Sequence[Path]) -> None:
        """A real circuit needs the player's choices, so those are converted one at a time."""
        sources = [path for path in paths if not (is_track_file(path) or is_pack(path))]
        super().import_files([path for path in paths if path not in sources])
        if sources and not any(dialog.isVisible() for dialog in self.findChildren(ImportDialog)):
            ImportDialog(self, sources.pop(0), partial(self.start, CIRCUIT)).open()
        if sources:
            self.shell.complain(f"Not imported: {sources[0].name}. Real circuits are converted one at a time.")

    def files_to_import(self) -> list[Path]:
        return choose_sources(self)

    def _print(self) -> None:
        entry = self.chosen
        printable = entry and entry.design and not (entry.kind is CIRCUIT and is_draft(entry.design))
        self.shell.navigation.floor_kit(entry.design if entry and printable else None)

    def _choose_template(self) -> None:
        TemplateDialog(self, partial(self.start, CIRCUIT)).open()


def gallery(shell: Window) -> Screen:
    return TrackGallery(shell)


def editor(shell: Window, path: Path) -> Screen:
    """Opens the editor for a circuit, a draft or a strip. A file that cannot be read raises FileError."""
    document: OpenDocument[Any] = OpenDocument.open(path, [CIRCUIT, STRIP])
    return make_editor(shell, document)
