"""Sizes windows to the room that a screen really has, inside its panels and a title bar."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

SMALLEST_WINDOW = QSize(1100, 640)  # every screen is laid out to work in this
_FRAME = QSize(16, 48)  # allowed for a title bar and borders, which Qt cannot measure until the window is up


def room_on(screen: QScreen, scale: float = 1.0) -> QSize:
    """With the scale that is in use, it is in unscaled pixels."""
    return screen.availableSize() * scale - _FRAME


def resize_to_fit(window: QWidget, width: int, height: int) -> None:
    """Gives a window this size, or as much of it as there is room for."""
    window.resize(QSize(width, height).boundedTo(room_on(window.screen())))
