"""The program's one speaker, with the player's volume."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app import settings
from app.sound.cue import Cue

if TYPE_CHECKING:
    from app.sound.mixer import Mixer
    from app.sound.output import Output


class Speaker:
    def __init__(self) -> None:
        self._gain = 0.0  # silent until the window has it read the settings
        self._mixer: Mixer | None = None
        self._output: Output | None = None

    @property
    def missing(self) -> bool:
        """Whether a device was looked for, and none was found."""
        return self._output is not None and self._output.missing

    def read_settings(self) -> None:
        """Takes up the remembered volume and mute. A device that was missing is looked for again at the next sound."""
        audible = settings.SOUND.get() == "on"
        self._gain = (settings.volume() / 100) ** 2 * audible  # squared, so that equal steps sound about equal
        if self._mixer:
            self._mixer.gain = self._gain
        if self.missing:
            self.close()

    def prepare(self) -> None:
        """Loads the libraries and opens the device, so that the first sound is not late. Muted, it does nothing."""
        if self._gain and self._output is None:
            from app.sound.mixer import Mixer  # numpy and miniaudio would slow the start
            from app.sound.output import Output

            self._mixer = Mixer()
            self._mixer.gain = self._gain
            self._output = Output(self._mixer)

    def play(self, *cues: Cue) -> None:
        self.prepare()
        if cues and self._gain and self._mixer and self._output and not self.missing:
            for cue in cues:
                self._mixer.add(cue)
            self._output.wake()

    def hush(self) -> None:
        """Fades out whatever is playing."""
        if self._mixer:
            self._mixer.hush()

    def close(self) -> None:
        if self._output:
            self._output.close()
        self._output = None
        self._mixer = None


speaker = Speaker()
