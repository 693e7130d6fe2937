"""Keys as this computer's keyboard has them.

A Mac has ⌘ for Ctrl, which Qt maps by itself. It has one key for erasing: Qt calls it Backspace, and "delete" is
printed on it. So Backspace does what Delete does; and where both have a job, Ctrl+Backspace stands for Delete.
"""

import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

MAC = sys.platform == "darwin"

_ON_A_MAC = {"Ctrl": "⌘", "Alt": "⌥", "Backspace": "⌫", "Del": "⌘⌫"}
_NAME = re.compile(rf"\b({'|'.join(_ON_A_MAC)})\b(\+(?=[A-Z0-9]))?")


def native_keys(text: str) -> str:
    """A hint of ours, with its keys named for this keyboard: "Ctrl+D" is "⌘D" on a Mac. Give it no user's text.

    A hint says "Delete" where Backspace does the same, and "Del" where it does not.
    """
    return _NAME.sub(lambda found: _ON_A_MAC[found[1]], text) if MAC else text


def delete_keys() -> list[str]:
    """The shortcuts of a command that deletes. Menus show the first."""
    return ["Backspace", "Ctrl+Backspace", "Delete"] if MAC else ["Delete", "Backspace"]


def plain_key(event: QKeyEvent) -> Qt.Key | None:
    """The key that was pressed, or None if Ctrl makes it a shortcut. Ctrl+Backspace is Delete."""
    key = Qt.Key(event.key())
    if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return key
    return Qt.Key.Key_Delete if key == Qt.Key.Key_Backspace else None
