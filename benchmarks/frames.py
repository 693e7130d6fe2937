"""What the benchmarks of frames share: their options, their clock and their table."""

import argparse
import gc
import statistics
import time
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QApplication

from app.shell.garbage import collect_between_screens
from app.shell.window import Window
from core.track.circuit import THEMES

FRAME_MS = 16
STALL_MS = 100
FRAMES = 80
_REST = 0.12  # seconds with nothing to do: longer than the table waits to draw itself sharp


class Bench:
    """Times gestures, and prints a row for each. A frame is one step of a gesture, with all the work that follows."""

    def __init__(self, about: str) -> None:
        parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
        parser.add_argument("--row", default="", help="only the rows whose name has these words in it")
        parser.add_argument("--theme", choices=THEMES, help="only this theme")
        parser.add_argument("--cpu", action="store_true", help="processor time in all threads, for a busy machine")
        options = parser.parse_args()
        self.theme: str | None = options.theme
        self.themes = [self.theme] if self.theme else list(THEMES)
        self.clock = time.process_time if options.cpu else time.perf_counter
        self._words = options.row.lower()
        self.met: list[bool] = []
        heading = "Milliseconds of CPU" if options.cpu else "Milliseconds"
        print(f"{heading:60}  median     95%  target   stall", flush=True)

    def settle_in(self, window: Window) -> None:
        """Call this once the window is up. It sets the collector of garbage up as the program's warm-up does."""
        self.rest()
        gc.freeze()
        collect_between_screens(window)

    def wants(self, *names: str) -> bool:
        """Whether any of these rows was asked for."""
        return any(self._words in name.lower() for name in names)

    def time(self, work: Callable[[], object]) -> float:
        began = self.clock()
        work()
        return 1000 * (self.clock() - began)

    def frame(self, change: Callable[[], object]) -> float:
        return self.time(change) + self.time(QApplication.processEvents)

    def hold(self, change: Callable[[], object]) -> float:
        """The longer of a change and of the painting that follows it. The window takes input between the two."""
        return max(self.time(change), self.time(QApplication.processEvents))

    def frames(self, change: Callable[[int], object]) -> list[float]:
        return [self.frame(lambda number=number: change(number)) for number in range(FRAMES)]

    def rest(self) -> float:
        """Lets the window finish what a gesture left to do, and returns the longest that it was held up meanwhile."""
        longest = 0.0
        end = time.perf_counter() + _REST
        while time.perf_counter() < end:
            time.sleep(0.002)
            taken = self.time(QApplication.processEvents)
            longest = max(longest, taken)
            if taken > 1:
                end = time.perf_counter() + _REST
        return longest

    def report(self, name: str, theme: str, frames: Sequence[float], *ends: float, target: int = FRAME_MS) -> None:
        """`ends` are the times of starting and ending the gesture, which count only as stalls."""
        most = sorted(frames)[int(0.95 * len(frames))]
        stall = max(*frames, *ends)
        self.met.append(most <= target and stall <= STALL_MS)
        figures = f"{statistics.median(frames):8.1f}{most:8.1f}{target:8}{stall:8.1f}"
        print(f"{name:52}{theme:8}{figures}  {'met' if self.met[-1] else 'MISSED'}", flush=True)

    def verdict(self) -> int:
        """Sums the rows up, and returns the exit status."""
        print(f"{sum(self.met)} of {len(self.met)} rows meet their target, with no stall over {STALL_MS} ms")
        return int(not self.met or not all(self.met))
