"""Keeps a press that was meant for one screen from answering the next.

A press is hasty if it comes from a held key, or too soon after a new screen for the player to have seen it. Any other
key, or a click in a new place, shows that they have seen it, and ends the wait at once.
"""

import math
from time import monotonic

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent

CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
TIME_TO_SEE = 0.4  # seconds
_SAME_PLACE = 12  # pixels
_REPEAT_GAP = 5  # milliseconds; no finger comes down again so soon after it lifts


class HasteGuard:
    def __init__(self) -> None:
        self._shown_at = -math.inf
        self._wait = 0.0
        self._until_pause = False
        self._last_click: QPointF | None = None
        self._released_at: dict[int, int] = {}  # by key

    def new_screen(self, *, brief: bool = False, until_pause: bool = False) -> None:
        """Begins the wait. `until_pause`, each hasty press prolongs it, so that drumming on a key cannot outlast it."""
        self._wait = TIME_TO_SEE / 2 if brief else TIME_TO_SEE
        self._until_pause = until_pause
        self._restart()
        QTimer.singleShot(0, self._restart)  # the time that it takes to paint does not count

    def _restart(self) -> None:
        self._shown_at = monotonic()

    def note_release(self, event: QKeyEvent) -> None:
        self._released_at[event.key()] = event.timestamp()

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, and Qt often fails to mark that as a repeat."""
        released = self._released_at.get(event.key())
        return event.isAutoRepeat() or bool(released and 0 <= event.timestamp() - released < _REPEAT_GAP)

    def stops_key(self, event: QKeyEvent) -> bool:
        """Whether to ignore this press. Whoever asks must also call `note_release`."""
        if event.key() in CONFIRM_KEYS:
            return self._is_held(event) or self._too_soon()
        if not self._is_held(event):
            self._wait = 0.0
        return False

    def stops_click(self, event: QMouseEvent) -> bool:
        """Whether to ignore this press of a mouse button."""
        last = self._last_click
        self._last_click = event.globalPosition()
        if last is None or (self._last_click - last).manhattanLength() > _SAME_PLACE:
            self._wait = 0.0
        return self._too_soon()

    def _too_soon(self) -> bool:
        now = monotonic()
        if now >= self._shown_at + self._wait:
            self._wait = 0.0
            return False
        if self._until_pause:
            self._shown_at = max(self._shown_at, now - self._wait / 4)
        return True


guard = HasteGuard()  # shared by the whole window
