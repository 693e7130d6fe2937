"""Fills the menu bar from the commands of the window and of the screen that is showing."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from app.widgets.greying import ExplainingMenu

_MENUS = ("File", "Edit", "View", "Help")  # a screen's own menus come before Help


def fill_menu_bar(bar: QMenuBar, own: Sequence[QAction], common: Sequence[QAction]) -> dict[str, QMenu]:
    """Puts the screen's own actions in each menu, and then the common ones. Returns the new menus, by name."""
    bar.clear()
    extra = [name for action in own if (name := action.data().partition("/")[0]) and name not in _MENUS]
    names = dict.fromkeys([*_MENUS[:-1], *extra, _MENUS[-1]])
    menus: dict[str, QMenu] = {name: ExplainingMenu(f"&{name}", bar.window()) for name in names}
    tops = list(menus.values())
    for actions in (own, common):
        for action in (action for action in actions if action.data()):
            top, _, inner = action.data().partition("/")
            if inner and action.data() not in menus:
                menus[action.data()] = ExplainingMenu(inner, bar.window())
                menus[top].addMenu(menus[action.data()])
            menus[action.data()].addAction(action)
        for menu in tops:
            menu.addSeparator()  # one with nothing on either side is not shown
    for menu in (menu for menu in tops if any(not action.isSeparator() for action in menu.actions())):
        bar.addMenu(menu)
    return menus
