"""The program's window, put together."""

from app.home.screen import HomeScreen
from app.navigator import Navigator
from app.shell.window import Window


def build_window() -> Window:
    window = Window()
    window.navigation = Navigator(window)
    window.open_requested.connect(window.navigation.open_file)
    window.push(HomeScreen(window))
    return window
