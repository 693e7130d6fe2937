"""A request for a sound."""

from typing import NamedTuple


class Cue(NamedTuple):
    name: str  # of a file in `resources/sounds`
    gain: float = 1.0
    pitch: float = 1.0  # 2 is an octave up
    end_pitch: float | None = None  # a loop glides to this
    seconds: float | None = None  # loops the sound for so long; None plays it once
    delay: float = 0.0  # seconds

    def at_pace(self, pace: float) -> "Cue":
        """The cue for an animation that runs so many times as fast. Its pitch stays."""
        return self._replace(seconds=self.seconds and self.seconds / pace, delay=self.delay / pace)
