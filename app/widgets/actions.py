"""A screen lists what it can do in one table; its menus, shortcuts and tool buttons all come from that."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.widgets.icons import set_icon
from app.widgets.key_names import delete_keys

Keys = str | QKeySequence.StandardKey


class Command(NamedTuple):
    name: str
    menu: str  # such as "File", or "View/Pace" for a submenu
    text: str
    run: Callable[[], object]
    keys: tuple[Keys, ...] = ()
    icon: str = ""
    checkable: bool = False
    checked: bool = False


def _sequences(keys: Keys) -> list[QKeySequence]:
    if keys == "Delete":
        return [QKeySequence(each) for each in delete_keys()]
    return [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)


def make_actions(owner: QWidget, table: Iterable[Command]) -> dict[str, QAction]:
    """Makes a QAction for each command, by name. The shortcuts work while `owner` is showing."""
    actions = {}
    for command in table:
        action = actions[command.name] = QAction(command.text, owner)
        sequences = {each.toString(): each for keys in command.keys for each in _sequences(keys)}
        action.setShortcuts(list(sequences.values()))  # one that is there twice would be ambiguous, and dead
        action.setCheckable(command.checkable)
        action.setChecked(command.checked)
        action.setData(command.menu)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(command.text.rstrip("…") + (f" ({keys})" if keys else ""))
        if command.icon:
            set_icon(action, command.icon)
            action.setIconVisibleInMenu(not command.checkable)
        action.triggered.connect(lambda _=False, run=command.run: run())
        owner.addAction(action)
    return actions
