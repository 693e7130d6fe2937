"""The size of text is Qt's scale factor, so every screen follows it without doing anything.

Qt reads the factor once, as the application is made. A new size therefore needs a new start: `Window.apply_text_size`.
"""

import math
import os

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from app import settings
from app.widgets.screen_fit import SMALLEST_WINDOW, room_on

_SCALES = {"normal": 1.0, "large": 1.25, "larger": 1.5, "tv": math.inf}
_VARIABLE = "QT_SCALE_FACTOR"
_PROPERTY = "floorit-scale"


def largest_scale(size: str, room: QSize) -> float:
    """The size's scale, or the largest at which the smallest window still fits in so many unscaled pixels."""
    fits = min(room.width() / SMALLEST_WINDOW.width(), room.height() / SMALLEST_WINDOW.height())
    return max(1.0, min(_SCALES[size], math.floor(fits * 60) / 60))  # sixtieths divide the usual screens evenly


def scale_in_use() -> float:
    application = QGuiApplication.instance()
    return (application and application.property(_PROPERTY)) or 1.0


def scale_on(screen: QScreen, size: str) -> float:
    """The scale that a text size has on this screen. The size for a TV takes the whole screen."""
    room = screen.size() * scale_in_use() if size == "tv" else room_on(screen, scale_in_use())
    return largest_scale(size, room)


def last_screen() -> QScreen:
    """The screen that the window was on last, if it is still there."""
    name = settings.recall("screen")
    return next((each for each in QGuiApplication.screens() if each.name() == name), QGuiApplication.primaryScreen())


def scaled_application(arguments: list[str]) -> QApplication:
    """Makes the application at the remembered text size, as far as today's screen allows."""
    size = settings.TEXT_SIZE.get()
    if size == "normal":
        return QApplication(arguments)
    probe = QGuiApplication(arguments)  # only an application can measure a screen
    scale = scale_on(last_screen(), size)
    probe.shutdown()
    theirs = os.environ.get(_VARIABLE, "")
    try:
        os.environ[_VARIABLE] = str(scale * float(theirs))
    except ValueError:
        os.environ[_VARIABLE] = str(scale)
    application = QApplication(arguments)
    application.setProperty(_PROPERTY, scale)
    os.environ[_VARIABLE] = theirs  # or the next start would scale it again
    return application
