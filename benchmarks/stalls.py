"""The longest time for which the window does not answer, on a walk through every screen at 1920×1080.

Run from the project's folder: python benchmarks/stalls.py [--shelves 500] [--cold] [--only WORD ...]

The real event loop runs, with a timer that beats every millisecond. A stall is the time between two beats, or from a
beat to the end of a click's handler. It is given by the clock on the wall, which is what the target is for and includes
waiting for other threads, and in the GUI thread's processor time, which a busy machine disturbs less. "Painted" is for
a step that opens a screen: the time on the wall from the click to the end of that screen's first paint.

The walk begins when the home screen has warmed up. With --cold, the warm-up imports the screens but fills no cache.
--shelves puts that many cars and as many tracks in the player's folder.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication
from stalls_steps import Step, Walk
from stalls_walk import WALKS, go_home, stock

from app import settings
from app.desktop import build_window
from app.shell.window import Window
from app.warm_up import WarmUp

TARGET_MS = 100
_BUSY_MS = 3  # of processor time between two beats; less is rest
_REST = 0.2  # seconds of rest that end a step
_LONGEST_SETTLING = 1.5  # seconds, for a screen that never rests
_PATIENCE = 120  # seconds


@dataclass
class Row:
    wall: float = 0.0
    processor: float = 0.0
    painted: float = 0.0


class Meter(QObject):
    """Takes the steps of a walk, each when the last has come to rest, and keeps the worst times of each title."""

    def __init__(self, window: Window, walk: Walk) -> None:
        super().__init__()
        self.rows = defaultdict[str, Row](Row)
        self._window = window
        self._walk = walk
        self._acting = 0  # handlers that have not returned
        self._painted = self._timed = window.current  # the screen that was last painted, and last timed
        window.installEventFilter(self)
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._take_next_step()
        self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and self._window.screens:
            self._painted = self._window.current
        return False

    def _take_next_step(self) -> None:
        if (step := next(self._walk, None)) is None:
            self._timer.stop()
            QApplication.exit()
            return
        self._step = step
        self._began = 0.0  # when its action did
        self._reached = 0.0  # when its `until` first held
        QTimer.singleShot(0, self._act)

    def _act(self) -> None:
        """Not in the beat's own handler, which must go on beating while a dialog waits inside the action."""
        self._start_clocks()
        self._began = self._busy_at = self._wall
        self._acting += 1
        self._step.action()
        self._acting -= 1
        if self._began:
            self._note_stall()

    def _start_clocks(self) -> None:
        self._wall = time.perf_counter()
        self._processor = time.thread_time()

    def _note_stall(self) -> None:
        row = self.rows[self._step.title]
        processor = 1000 * (time.thread_time() - self._processor)
        row.processor = max(row.processor, processor)
        row.wall = max(row.wall, 1000 * (time.perf_counter() - self._wall))
        self._start_clocks()
        if processor > _BUSY_MS:
            self._busy_at = self._wall

    def _beat(self) -> None:
        if not self._began:
            return
        self._note_stall()
        now = self._wall
        if self._timed is not self._painted:
            self._timed = self._painted
            row = self.rows[self._step.title]
            row.painted = max(row.painted, 1000 * (now - self._began))
        at_work = self._acting and not QApplication.activeModalWidget()  # a handler is waiting for a job
        if not self._reached and not at_work and self._painted is self._window.current and self._step.until():
            self._reached = now
        if self._reached and (now - self._busy_at > _REST or now - self._reached > _LONGEST_SETTLING):
            self._take_next_step()
        elif now - self._began > _PATIENCE:
            raise TimeoutError(self._step.title)


def walk(window: Window, parts: Sequence[str], *, cold: bool) -> Walk:
    warm_up = WarmUp(window, fill_caches=not cold)
    yield Step("Home, warming up", lambda: None, lambda: warm_up.done)
    for part in parts:
        yield from WALKS[part]()
        yield from go_home()
    window.close()


def give_up(*failure: object) -> None:
    traceback.print_exception(*failure)
    os._exit(2)


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--shelves", type=int, default=0)
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--only", nargs="+", choices=WALKS, default=list(WALKS))
    options = parser.parse_args()
    application = QApplication([])
    sys.excepthook = give_up
    settings.remember("theme", "dark")
    settings.remember("pace", "instant")
    settings.remember("author-asked", "yes")
    settings.remember("export-folder", os.environ["FLOORIT_HOME"])
    stock(options.shelves)
    window = build_window()
    window.resize(1920, 1080)
    window.show()
    application.processEvents()  # the first paint is timed by start_up.py
    meter = Meter(window, walk(window, options.only, cold=options.cold))
    application.exec()
    print(f"{'Longest stall, in milliseconds':50} wall  processor  painted")
    for title, row in meter.rows.items():
        painted = f"{row.painted:.0f}" if row.painted else "-"
        print(f"{title:50}{row.wall:5.0f}{row.processor:11.0f}{painted:>9}  {'MISSED' * (row.wall > TARGET_MS)}")
    return any(row.wall > TARGET_MS for row in meter.rows.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORIT_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("FLOORIT_AUDIO", "null")
        sys.exit(main())
