"""The arrow in a name box, which lists the people who have played before.

Nothing opens or is filled in while a name is typed: a list would cover the next box, and Ann would become Anna.
"""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from app.game.table.people import change_people
from app.widgets import dialogs
from app.widgets.basic import plain_caption
from app.widgets.icons import icon
from app.widgets.theme import theme
from core.players.people import People

_MOST_LISTED = 20  # of those who played last


def agrees_to_forget(parent: QWidget, name: str) -> bool:
    text = "Their color, usual car and wins are forgotten. Saved games stay as they are."
    return dialogs.ask(parent, f"Forget {name}?", text, ["Forget", "Keep"]) == "Forget"


def offer_names(field: QLineEdit, people: People) -> None:
    if not people.everyone:
        return
    arrow = field.addAction(icon("down", theme().faint), QLineEdit.ActionPosition.TrailingPosition)
    arrow.setToolTip("Someone who has played before (Down)")
    arrow.setShortcut("Down")
    arrow.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    arrow.triggered.connect(lambda: _list_names(field, people))


def _list_names(field: QLineEdit, people: People) -> None:
    menu = QMenu(field)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    forgetting = QMenu("Forget a name", menu)
    for person in people.everyone[:_MOST_LISTED]:
        menu.addAction(plain_caption(person.name), partial(field.setText, person.name))
        forgetting.addAction(plain_caption(person.name), partial(_forget, field, people, person.name))
    menu.addSeparator()
    menu.addMenu(forgetting).setVisible(bool(people.everyone))
    menu.popup(field.mapToGlobal(field.rect().bottomLeft()))


def _forget(field: QLineEdit, people: People, name: str) -> None:
    if not agrees_to_forget(field, name):
        return
    if failure := change_people(lambda saved: saved.forget(name)):
        dialogs.tell(field, f"{name} was not forgotten", failure)
        return
    if people.find(field.text()) == people.find(name):  # or the next race would remember it again
        field.clear()
    people.forget(name)
