"""Whose a design is: what its card says, and the name that goes on it when it is shared."""

import contextlib
import hashlib

from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from app import settings
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.theme import PAD, WIDE
from core.files.errors import FileError
from core.files.nodes import MAX_NAME
from core.players.people import load_people
from core.sharing.designs import Shared, signed
from core.sharing.shelves import Shelves, is_own

_KEY = "author"


def _imported_key(text: str) -> str:
    return f"imported/{hashlib.blake2b(text.encode(errors='replace'), digest_size=8).hexdigest()}"


def note_imported(shared: Shared) -> None:
    """So that a friend's design with no author is not taken for the player's own, until they change it."""
    if not shared.design.author:
        settings.remember(_imported_key(shared.text), "yes")


def card_tag(author: str, text: str, *, shipped: bool) -> str:
    """`text` is the design's file."""
    if shipped:
        return "Shipped"
    if author:
        return f"By {author}"
    return "Imported" if settings.recall(_imported_key(text)) else "Yours"


def lacks_author(shared: Shared, shelves: Shelves) -> bool:
    """Whether it is the player's own work, and does not say so yet."""
    path = shelves.twin(shared)
    text = ((path and shelves.design(path)) or shared).text
    return card_tag(shared.design.author, text, shipped=bool(path and not is_own(path))) == "Yours"


def with_author(shared: Shared, author: str, shelves: Shelves) -> Shared:
    """Signed, if it is the player's own. Raises FileError."""
    return signed(shared, author) if author and lacks_author(shared, shelves) else shared


def usual_author() -> str | None:
    """The name that was last given for sharing, which may be empty. None if nobody has been asked yet."""
    return tidy_name(settings.recall(_KEY)) if settings.recall(f"{_KEY}-asked") else None


def remember_author(author: str) -> None:
    settings.remember(_KEY, author)
    settings.remember(f"{_KEY}-asked", "yes")


class AuthorField(QComboBox):
    """Offers the remembered people, and takes any other name."""

    def __init__(self, author: str | None) -> None:
        """With None it proposes the usual author, or else whoever played last."""
        super().__init__()
        self.setEditable(True)
        self.setAccessibleName("Author")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(22)
        with contextlib.suppress(FileError):  # the Players screen says what is wrong with the list
            self.addItems([person.name for person in load_people().everyone])
        if (proposal := usual_author() if author is None else author) is not None:
            self.setEditText(proposal)
        if field := self.lineEdit():
            field.setMaxLength(MAX_NAME)
            field.setPlaceholderText("Type a name, or leave it empty")
            field.selectAll()

    @property
    def author(self) -> str:
        return tidy_name(self.currentText())


def ask_author(parent: QWidget, name: str, author: str | None) -> str | None:
    """Who made the design of this name. None if the player cancels."""
    dialog = QDialog(parent)
    dialog.setWindowTitle("Author")
    dialog.setMinimumWidth(420)
    field = AuthorField(author)
    agree = button("OK", dialog.accept, look="primary")
    buttons = row(STRETCH, button("Cancel", dialog.reject), agree)
    words = label("The name goes with it when it is shared.", "muted")
    dialog.setLayout(
        column(label(f"Who made {name}?", "title", wrap=True), words, field, buttons, gap=PAD, margin=WIDE)
    )
    agree.setDefault(True)
    field.setFocus()
    answer = field.author if dialog.exec() else None
    dialog.deleteLater()
    return answer
