"""Times an event's line in the log against its animation."""

from collections.abc import Callable, Iterator

from app.game.table.view.animator import Beat
from core.engine.game import LogLine


def told(beats: Iterator[Beat], line: LogLine | None, tell: Callable[[LogLine], object]) -> Iterator[Beat]:
    """The words come as early as they can without giving away a die that is still rolling."""
    for beat in beats:
        if line and beat.wait and not beat.suspense:
            tell(line)
            line = None
        yield beat
    if line:
        tell(line)
