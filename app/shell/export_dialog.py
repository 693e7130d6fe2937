"""What an Export menu item does."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from app import settings
from app.export.drawing import Drawing
from app.export.formats import write_drawing
from app.shell.window import Window
from core.files.errors import FileError

_FILTERS = {"PNG picture (*.png)": "png", "SVG drawing (*.svg)": "svg", "PDF for printing (*.pdf)": "pdf"}


def export_with_dialog(shell: Window, drawing: Drawing | None, stem: str) -> None:
    """Asks for a file name, proposing `stem`, and writes the drawing there."""
    if drawing is None:
        shell.complain("There is nothing to draw yet.")
    elif path := choose_file(shell, Path(settings.recall("export-folder", str(Path.home()))) / stem):
        try:
            write_drawing(drawing, path)
        except FileError as error:
            shell.complain(f"Not exported. {error.path}: {error.message}.")
        else:
            settings.remember("export-folder", str(path.parent))
            shell.say(f"Exported {path}")


def choose_file(shell: Window, proposal: Path) -> Path | None:
    """Asks where to export. A name with no suffix gets that of the chosen format."""
    dialog = QFileDialog(shell, "Export", str(proposal), ";;".join(_FILTERS))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("png")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_FILTERS.get(chosen, "png")))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
