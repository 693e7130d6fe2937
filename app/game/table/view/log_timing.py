"""Times an event's line in the log against its animation."""

from collections.abc import Callable, Iterator

from app.game.table.view.animator import Beat
from core.engine.game import LogLine


def with_log_line(beats: Iterator[Beat], line: LogLine | None, tell: Callable[[LogLine], object]) -> Iterator[Beat]:
    """Yields the beats, and calls `tell` as early as it can without giving away a die that is still rolling."""
    for beat in beats:
        if line and beat.wait and not beat.suspense:
            tell(line)
            line = None
        yield beat
    if line:
        tell(line)
