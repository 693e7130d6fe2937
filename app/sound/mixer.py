"""Turns cues into one stream of samples. It knows no device."""

import wave
from functools import cache, lru_cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from app.sound.cue import Cue
from core.files import folders

RATE = 22050  # samples a second, in one channel
MOST_VOICES = 8
Samples = NDArray[np.float32]
_CUT = RATE // 50  # samples over which a sound that is cut short fades, so that it does not pop
_LOOP_FADE = 0.08  # seconds
_KNEE = 0.7  # louder samples are squeezed into what is left below full scale


@cache
def recording(name: str) -> Samples:
    with wave.open(str(folders.shipped("resources") / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32) / np.float32(32768)


@lru_cache(maxsize=8)  # a drag of the ruler asks for the same few clicks again and again
def render(cue: Cue) -> Samples:
    """The cue's samples, from now until it ends. They are shared: only read them."""
    source = recording(cue.name)
    if cue.seconds is None:
        places = np.arange(0, len(source), cue.pitch)
        envelope = np.ones(1)
    else:
        count = round(cue.seconds * RATE)
        places = np.cumsum(np.linspace(cue.pitch, cue.end_pitch or cue.pitch, count)) % len(source)
        from_an_end = np.minimum(np.arange(count), np.arange(count)[::-1])
        envelope = np.minimum(1, from_an_end / (_LOOP_FADE * RATE))
    samples = np.interp(places, np.arange(len(source) + 1), np.append(source, source[0])) * envelope * cue.gain
    return np.concatenate([np.zeros(round(cue.delay * RATE)), samples], dtype=np.float32)


def _cut_short(voice: Samples) -> Samples:
    rest = voice[:_CUT]
    return rest * np.linspace(1, 0, len(rest), dtype=np.float32)


def _limited(samples: Samples) -> Samples:
    size = np.abs(samples)
    squeezed = _KNEE + (1 - _KNEE) * np.tanh((size - _KNEE) / (1 - _KNEE))
    return np.where(size > _KNEE, np.copysign(squeezed, samples), samples)


class Mixer:
    """The window adds cues, and the device's thread reads."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._voices: list[Samples] = []  # what is left of each sound, oldest first
        self._lock = Lock()

    @property
    def silent(self) -> bool:
        return not self._voices

    def add(self, cue: Cue) -> None:
        """Starts a sound. If there are too many, the oldest gives way."""
        voice = render(cue)
        with self._lock:
            voices = [*self._voices, voice]
            self._voices = [*map(_cut_short, voices[:-MOST_VOICES]), *voices[-MOST_VOICES:]]

    def hush(self) -> None:
        """Fades out all that is playing or waiting to."""
        with self._lock:
            self._voices = [_cut_short(voice) for voice in self._voices]

    def read(self, count: int) -> Samples:
        """The next samples, each between -1 and 1."""
        with self._lock:
            voices = self._voices
            self._voices = [voice[count:] for voice in voices if len(voice) > count]
        mixed = np.zeros(count, np.float32)
        for voice in voices:
            mixed[: len(voice)] += voice[:count]
        return _limited(mixed) * np.float32(self.gain) if voices else mixed
