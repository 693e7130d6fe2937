"""What an Export menu item does."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFileDialog

from app import settings
from app.export.drawing import Drawing
from app.export.formats import write_drawing
from app.shell.window import Window
from app.widgets import dialogs
from core.files.errors import FileError

_FILTERS = {"PNG picture (*.png)": "png", "SVG drawing (*.svg)": "svg", "PDF for printing (*.pdf)": "pdf"}


class OtherFormat(NamedTuple):
    """Something to export that is not a drawing."""

    name: str
    suffix: str
    write: Callable[[Path], object]  # raises FileError


def export_with_dialog(shell: Window, drawing: Drawing | None, stem: str, others: Sequence[OtherFormat] = ()) -> None:
    """Asks for a file name, proposing `stem`, and writes there the drawing, or the other format that it names."""
    if drawing is None:
        shell.complain("There is nothing to draw yet.")
    elif path := choose_file(shell, _proposal(stem), *others):
        writers = {other.suffix: other.write for other in others}
        _write(shell, path, writers.get(path.suffix.lower(), partial(write_drawing, drawing)))


def export_one_format(shell: Window, stem: str, chosen: OtherFormat) -> None:
    """Asks only for a file name, since the format is settled."""
    kinds = f"{chosen.name} (*{chosen.suffix})"
    if path := dialogs.file_to_write(shell, "Export", _proposal(stem + chosen.suffix), kinds):
        _write(shell, path, chosen.write)


def _proposal(name: str) -> Path:
    return Path(settings.recall("export-folder", str(Path.home()))) / name


def _write(shell: Window, path: Path, write: Callable[[Path], object]) -> None:
    try:
        write(path)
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
