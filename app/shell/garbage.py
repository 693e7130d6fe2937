"""Has Python's full collections of garbage come just after a screen is closed, which is when there is some.

One takes about 50 ms. Left to itself, it would come while many objects are being made: in the opening of a screen.
"""

import gc

from PySide6.QtCore import QTimer

from app.shell.window import Window

_AFTER_PAINTING = 100  # milliseconds
_AT_THE_LATEST = 100  # collections of the middle generation, if no screen is closed; Python's own figure is 10
_WORTH_IT = 3


def collect_between_screens(window: Window) -> None:
    youngest, middle, _ = gc.get_threshold()
    gc.set_threshold(youngest, middle, _AT_THE_LATEST)
    timer = QTimer(window, singleShot=True, interval=_AFTER_PAINTING)
    timer.timeout.connect(_collect)
    window.went_back.connect(timer.start)


def _collect() -> None:
    if gc.get_count()[2] >= _WORTH_IT:
        gc.collect()
