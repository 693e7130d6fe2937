"""Times an event's line in the log against its animation."""

from collections.abc import Callable, Iterator

from app.game.table.view.animator import Beat
from core.engine.steps import Event


def with_log_line(beats: Iterator[Beat], event: Event, tell: Callable[[Event], object]) -> Iterator[Beat]:
    """Yields the beats, and calls `tell` as early as it can without giving away a die that is still rolling."""
    told = False
    for beat in beats:
        if not told and beat.wait and not beat.suspense:
            tell(event)
            told = True
        yield beat
    if not told:
        tell(event)
