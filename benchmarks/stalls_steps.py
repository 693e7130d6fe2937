"""The steps of the walk in `stalls_walk.py`: what a player's hands do."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget

from app.shell.window import Window
from core.files import folders


class Step(NamedTuple):
    title: str  # steps with one title share a row
    action: Callable[[], object]
    until: Callable[[], object] = lambda: True  # it is timed until this holds, and the window has come to rest


Walk = Iterator[Step]


def the_window() -> Window:
    return next(each for each in QApplication.topLevelWidgets() if isinstance(each, Window))


def in_front() -> QWidget:
    return QApplication.activeModalWidget() or the_window().current


def control(words: str) -> Callable[[], object]:
    """What presses the button, or else chooses the menu item, that has these words."""
    for each in in_front().findChildren(QAbstractButton):
        if words in (each.text().strip(), each.accessibleName()) and each.isVisible() and each.isEnabled():
            return each.click
    window = the_window()
    for action in (*window.current.commands.values(), *window.commands.values()):
        if action.text() == words and action.isEnabled():
            return action.trigger
    raise LookupError(f"{type(in_front()).__name__} has nothing that says {words!r}")


def press(title: str, words: str, until: Callable[[], object] = lambda: True) -> Step:
    return Step(title, control(words), until)


def showing(name: str) -> Callable[[], bool]:
    """Whether the screen or dialog in front is of this class."""
    return lambda: type(in_front()).__name__ == name


def with_file(title: str, words: str, path: Path, until: Callable[[], object] | None = None) -> Walk:
    """Presses something that asks for a file, and gives it this one."""
    yield press(f"{title}: the file dialog", words, lambda: isinstance(in_front(), QFileDialog))
    dialog = in_front()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    yield Step(title, dialog.accept, until or path.exists)


def export(title: str, words: str, name: str) -> Walk:
    yield from with_file(title, words, folders.home() / name)


def dialog(title: str, words: str) -> Walk:
    yield press(title, words, QApplication.activeModalWidget)
    yield Step(title, in_front().reject)


def visit(title: str, words: str) -> Walk:
    """Opens a screen, and comes back."""
    window = the_window()
    depth = len(window.screens)
    yield press(title, words, lambda: len(window.screens) > depth)
    yield back()


def back() -> Step:
    the_window().current.may_leave = lambda: True
    return press("Going back", "Back")


def play_out(title: str) -> Walk:
    """Hands every seat to the computer, and watches until the results are up."""
    table = the_window().current
    for seat in table.board.seats:
        yield Step(title, table.commands[f"driver-{seat}-rookie"].trigger)
    yield Step(title, lambda: None, lambda: table.results or (table.tool and table.confirm()))


def cards_drawn() -> bool:
    cards = the_window().current.cards
    in_view = (
        row for row in range(cards.count()) if cards.visualItemRect(cards.item(row)).intersects(cards.viewport().rect())
    )
    return all(cards.card(row).ready for row in in_view)


def choose_card(name: str) -> Step:
    cards = the_window().current.cards
    row = next(row for row in range(cards.count()) if cards.item(row).text() == name)
    return Step("Gallery: choosing a card", partial(cards.setCurrentRow, row), cards_drawn)
