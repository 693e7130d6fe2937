"""What an Export menu item does."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFileDialog

from app import settings
from app.export.drawing import Drawing
from app.export.formats import Export
from app.shell.waiting import wait_for, wait_for_steps
from app.shell.window import Window
from app.widgets import dialogs
from core.files.errors import FileError

_EXPORTING = "Exporting…"
_FILTERS = {"PNG picture (*.png)": "png", "SVG drawing (*.svg)": "svg", "PDF for printing (*.pdf)": "pdf"}


class OtherFormat(NamedTuple):
    """Something to export that is not a drawing."""

    name: str
    suffix: str
    write: Callable[[Path], object]  # on any thread; raises FileError


def export_with_dialog(shell: Window, drawing: Drawing | None, stem: str, others: Sequence[OtherFormat] = ()) -> None:
    """Asks for a file name, proposing `stem`, and writes there the drawing, or the other format that it names."""
    if drawing is None:
        shell.complain("There is nothing to draw yet.")
    elif path := choose_file(shell, _proposal(stem), *others):
        other = next((other for other in others if other.suffix == path.suffix.lower()), None)
        _write(shell, path, partial(_export_other, other) if other else partial(export_pages, [drawing]))


def export_one_format(shell: Window, stem: str, chosen: OtherFormat) -> None:
    """Asks only for a file name, since the format is settled."""
    kinds = f"{chosen.name} (*{chosen.suffix})"
    if path := dialogs.file_to_write(shell, "Export", _proposal(stem + chosen.suffix), kinds):
        _write(shell, path, partial(_export_other, chosen))


def export_pages(pages: Sequence[Drawing], path: Path) -> bool:
    """Writes them while the window stays alive. False if the player stopped it. Raises FileError."""
    export = Export(pages, path)
    if painted := wait_for_steps(_EXPORTING, export.painting()):
        wait_for(_EXPORTING, export.write)
    return painted


def _export_other(other: OtherFormat, path: Path) -> bool:
    wait_for(_EXPORTING, partial(other.write, path))
    return True


def _proposal(name: str) -> Path:
    return Path(settings.recall("export-folder", str(Path.home()))) / name


def _write(shell: Window, path: Path, write: Callable[[Path], bool]) -> None:
    try:
        if not write(path):
            return
    except FileError as error:
        shell.complain(f"Not exported. {error.path}: {error.message}.")
    else:
        settings.remember("export-folder", str(path.parent))
        shell.say(f"Exported {path}")


def choose_file(shell: Window, proposal: Path, *others: OtherFormat) -> Path | None:
    """Asks where to export. A name with no suffix gets that of the chosen format."""
    filters = _FILTERS | {f"{other.name} (*{other.suffix})": other.suffix[1:] for other in others}
    dialog = QFileDialog(shell, "Export", str(proposal), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("png")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters.get(chosen, "png")))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
