"""Plays animations one after another, at the player's pace."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from app.sound.cue import Cue
from app.sound.speaker import speaker

PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": 0.0}
_FRAME = 15  # milliseconds


class Beat(NamedTuple):
    """One timed step of an animation."""

    seconds: float
    show: Callable[[float], object] | None = None  # given how far along it is; its last call is always with 1.0
    wait: bool = True  # otherwise the next beat starts while this one runs
    suspense: bool = False  # the log's line waits until this beat is over
    cues: tuple[Cue, ...] = ()  # heard as it starts, unless it is skipped
    on_table: bool = True  # otherwise it plays in the panel, and a film leaves it out


class Animator(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = PACES["normal"]
        self.ticking = False  # true while the timer, and not a press, is advancing the script
        self._script: Iterator[Beat] | None = None
        self._then: Callable[[], object] = lambda: None
        self._running: list[tuple[Beat, float]] = []  # each with the time at which it began
        self._time = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        speaker.prepare()

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Iterator[Beat], then: Callable[[], object]) -> None:
        """Plays the beats in order, and calls `then` after the last."""
        self._script = script
        self._then = then
        if not self.pace:
            self.skip()
            return
        if not self._timer.isActive():
            self._clock.start()
            self._timer.start()
        self._advance()

    def skip(self) -> None:
        """Jumps to the end of the script, and calls its `then`."""
        script = self._script
        then = self._then
        self.stop()
        if script is not None:
            then()

    def stop(self) -> None:
        """Jumps to the end of the script, without calling its `then`."""
        if self.busy:
            speaker.hush()
        script = self._script or ()
        running = [beat for beat, _ in self._running]
        self._script = None
        self._running = []
        self._timer.stop()
        for beats in (running, script):
            for beat in beats:
                if beat.show:
                    beat.show(1.0)

    def _tick(self) -> None:
        self._time += min(self._clock.restart(), 100) / 1000 * (self.pace or 100)
        running = self._running
        self._running = []
        for beat, began in running:
            share = min(1.0, (self._time - began) / max(beat.seconds, 1e-9))
            if beat.show:
                beat.show(share)
            if share < 1:
                self._running.append((beat, began))
        self.ticking = True
        try:
            self._advance()
        finally:
            self.ticking = False
        if self._script is None and not self._running:
            self._timer.stop()

    def _advance(self) -> None:
        while self._script is not None and not any(beat.wait for beat, _ in self._running):
            if (beat := next(self._script, None)) is None:
                self._script = None
                self._then()
                return
            self._running.append((beat, self._time))
            if self.pace:
                speaker.play(*(cue.at_pace(self.pace) for cue in beat.cues))
            if beat.show:
                beat.show(0.0)


def ease(share: float) -> float:
    """Maps 0 to 1 onto itself, with a slow start and a slow end."""
    return share * share * (3 - 2 * share)
