"""Plays a mixer through miniaudio. A thread of its own works the device, which can be slow to open."""

import atexit
import contextlib
import ctypes
import os
from collections.abc import Generator
from threading import Event, Thread

import miniaudio

from app.sound.mixer import RATE, Mixer

LINGER = 2.0  # seconds with no new sound after which a silent device is stopped, to cost nothing
_PERIOD = 30  # milliseconds; three are buffered, which outlasts a slow frame that holds Python's lock


def _quieten_alsa() -> None:
    """ALSA prints several lines for each device that it fails to find, unless it is given an error handler."""
    with contextlib.suppress(OSError):  # there is no ALSA here
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)  # does nothing, and never calls into Python


def _open_device() -> miniaudio.PlaybackDevice | None:
    """The default device, or None. `FLOORIT_AUDIO` may name the one back end to try."""
    named = os.environ.get("FLOORIT_AUDIO", "").upper()
    backends = [each for each in miniaudio.Backend if (each.name == named if named else each.name != "NULL")]
    if not backends:
        return None
    _quieten_alsa()
    try:
        return miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD,
            callback_periods=3,
            backends=backends,
            app_name="Floor It",
        )
    except miniaudio.MiniaudioError:
        return None


class Output:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self.missing = False  # there is no device, or it has failed
        self.running = False
        self._wanted = Event()
        self._closing = False
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # the device must not call into a Python that is shutting down

    def wake(self) -> None:
        """Says that the mixer has something new to play."""
        self._wanted.set()

    def close(self) -> None:
        self._closing = True
        self._wanted.set()
        self._thread.join(1.0)
        atexit.unregister(self.close)

    def _serve(self) -> None:
        if device := _open_device():
            with device:
                try:
                    while self._wanted.wait() and not self._closing:
                        self._play(device)
                except miniaudio.MiniaudioError:
                    self.running = False
        self.missing = True

    def _play(self, device: miniaudio.PlaybackDevice) -> None:
        stream = self._stream()
        next(stream)
        device.start(stream)
        self.running = True
        while device.running and (self._wanted.wait(LINGER) or not self._mixer.silent):
            self._wanted.clear()
            if self._closing:
                self._wanted.set()
                break
        device.stop()
        self.running = False

    def _stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield self._mixer.read(count).tobytes()
