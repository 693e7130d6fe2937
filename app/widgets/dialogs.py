"""Questions and messages that wait for an answer. Their text is never markup."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.haste_guard import guard
from app.widgets.theme import PAD, WIDE


def ask(parent: QWidget, title: str, text: str, choices: Sequence[str]) -> str | None:
    """Returns the choice that was pressed, or None for Escape. The last is the default."""
    dialog = QDialog(parent)
    dialog.setWindowTitle("Floor It")
    dialog.setMinimumWidth(440)
    dialog.setMaximumWidth(760)
    words = label(text, wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    buttons = [button(choice, look="primary" * (choice == choices[-1])) for choice in choices]
    for number, each in enumerate(buttons, 1):
        each.clicked.connect(lambda _=False, number=number: dialog.done(number))
    dialog.setLayout(column(label(title, "title", wrap=True), words, row(STRETCH, *buttons), gap=PAD, margin=WIDE))
    buttons[-1].setDefault(True)
    buttons[-1].setFocus()
    guard.new_screen()
    number = dialog.exec()
    dialog.deleteLater()
    return choices[number - 1] if number else None


def tell(parent: QWidget, title: str, text: str) -> None:
    """Shows a message, and waits until it is dismissed."""
    ask(parent, title, text, ["OK"])


def file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)
    return Path(name) if name else None


def files_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder), kinds)
    return [Path(name) for name in names]


def file_to_write(parent: QWidget, title: str, proposal: Path, kinds: str) -> Path | None:
    """A name typed with no suffix gets that of the proposal, before the dialog asks about replacing a file."""
    dialog = QFileDialog(parent, title, str(proposal), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
