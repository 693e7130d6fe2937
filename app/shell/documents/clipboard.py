"""A whole design on the clipboard, as text that can go through any chat or mail."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication

from app.shell.documents import authors
from app.shell.window import Window
from core.files.errors import FileError
from core.files.stems import safe_stem
from core.files.text import text_of
from core.files.yaml_reader import parse_yaml
from core.sharing.designs import Shared, read_design
from core.sharing.shelves import Shelves

_SOURCE = Path("the clipboard")


def copy_design(shell: Window, shared: Shared) -> None:
    """The first time that the player's own work is shared, it asks for their name. Raises FileError."""
    shelves = Shelves()
    author = authors.usual_author()
    if author is None and authors.lacks_author(shared, shelves):
        if (author := authors.ask_author(shell, shared.design.name, None)) is None:
            return
        authors.remember_author(author)
    QGuiApplication.clipboard().setText(authors.with_author(shared, author or "", shelves).text)
    shell.say(f"Copied {shared.design.name}. Paste it into a message, and a friend can paste that into their gallery.")


def copied_files() -> list[Path]:
    """Those that were copied in a file manager."""
    data = QGuiApplication.clipboard().mimeData()
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []


def copied_design(expected: str) -> Shared:
    """Raises FileError."""
    text = text_of(QGuiApplication.clipboard().text().encode(errors="replace"), _SOURCE)  # with plain line ends
    if not text.strip() or not isinstance(parse_yaml(text, _SOURCE).value, dict):
        raise FileError(_SOURCE, 1, "it holds no design; copy one in a gallery, or all of its text from a message")
    name = read_design(text, _SOURCE, expected).design.name
    return read_design(text, Path(f"{safe_stem(name, expected)}.yaml"), expected)
