"""Has Python's full collections of garbage come just after a screen is closed, which is when there is some.

Left to itself, one would come while many objects are being made: in the opening of a screen. It takes a millisecond
for every 2,000 objects, and nearly all of those are in caches. So what is left once the player is back home is frozen,
and the next one goes through only what has been made since. A frozen object is still freed unless it is in a cycle.
"""

import gc
from functools import partial

from PySide6.QtCore import QTimer

from app.shell.window import Window

_AFTER_PAINTING = 100  # milliseconds
_AT_THE_LATEST = 100  # collections of the middle generation, if no screen is closed; Python's own figure is 10
_WORTH_IT = 3


def collect_between_screens(window: Window) -> None:
    youngest, middle, _ = gc.get_threshold()
    gc.set_threshold(youngest, middle, _AT_THE_LATEST)
    timer = QTimer(window, singleShot=True, interval=_AFTER_PAINTING)
    timer.timeout.connect(partial(_collect, window))
    window.went_back.connect(timer.start)


def _collect(window: Window) -> None:
    at_home = len(window.screens) == 1
    if at_home or gc.get_count()[2] >= _WORTH_IT:
        gc.collect()
    if at_home and not window.closed_screens:  # a screen is full of cycles, so a frozen one would stay for ever
        gc.freeze()
