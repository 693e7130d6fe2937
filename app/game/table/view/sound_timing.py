"""Times an event's sounds against its animation."""

from collections.abc import Iterator
from typing import NamedTuple

from app.game.table.view.animator import Beat
from app.sound.cue import Cue


class Sounds(NamedTuple):
    start: tuple[Cue, ...] = ()
    loops: tuple[Cue, ...] = ()  # for as long as the first beat that is waited for
    outcome: tuple[Cue, ...] = ()  # held back while a die rolls or a lid lifts, as the log's line is


def sounding(*cues: Cue) -> Beat:
    """A beat that takes no time, and only starts these sounds."""
    return Beat(0.0, wait=False, cues=cues)


def with_sounds(beats: Iterator[Beat], sounds: Sounds) -> Iterator[Beat]:
    """Yields the beats, with the sounds among them."""
    start, loops, outcome = sounds
    if start:
        yield sounding(*start)
    for beat in beats:
        if loops and beat.wait:
            yield sounding(*(cue._replace(seconds=beat.seconds) for cue in loops))
            loops = ()
        if outcome and beat.wait and not beat.suspense:
            yield sounding(*outcome)
            outcome = ()
        yield beat
    if outcome:
        yield sounding(*outcome)
