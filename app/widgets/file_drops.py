"""Files dropped on a widget."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def accept_files(event: QDropEvent) -> list[Path]:
    """Accepts dragged files and returns their paths. Always as a copy, or the file manager would delete them."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if paths:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
    return paths
