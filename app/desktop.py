"""The program's window, put together."""

from functools import partial

from app.home import navigation
from app.home.screen import HomeScreen
from app.shell.window import Window


def build_window() -> Window:
    window = Window()
    window.open_requested.connect(partial(navigation.open_file, window))
    window.push(HomeScreen(window))
    return window
