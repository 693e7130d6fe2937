"""Where these use miniaudio, it is with its null back end, or one that no desktop has."""

import subprocess
import sys

import numpy as np
import pytest

from app import settings
from app.sound import output
from app.sound.cue import Cue
from app.sound.mixer import Mixer, recording
from app.sound.speaker import Speaker, speaker


def test_the_device_plays_the_mix_stops_when_silent_and_starts_again(qtbot, monkeypatch):
    monkeypatch.setenv("FLOORIT_AUDIO", "null")
    monkeypatch.setattr(output, "LINGER", 0.15)
    mixer = Mixer()
    device = output.Output(mixer)
    for _ in range(2):
        mixer.add(Cue("beep"))
        device.wake()
        qtbot.waitUntil(lambda: device.running)
        qtbot.waitUntil(lambda: not device.running)
        assert mixer.silent and not device.missing
    device.close()


@pytest.mark.parametrize("backend", ["webaudio", "none"])
def test_without_a_device_sounds_are_dropped_until_the_settings_change(qtbot, monkeypatch, backend):
    monkeypatch.setenv("FLOORIT_AUDIO", backend)
    made = Speaker()
    made.read_settings()
    made.prepare()
    qtbot.waitUntil(lambda: made.missing)
    made.play(Cue("crash"))
    assert made._mixer.silent
    made.read_settings()
    assert not made.missing


@pytest.mark.parametrize(("remembered", "gain"), [("100", 1.0), ("50", 0.25), ("loud", 0.64), ("900", 0.64)])
def test_the_remembered_volume_scales_the_samples(ear, remembered, gain):
    settings.remember("volume", remembered)
    speaker.read_settings()
    speaker.play(Cue("chime"))
    assert np.allclose(ear.listen()[: len(recording("chime"))], recording("chime") * gain, atol=1e-6)


def test_muting_silences_what_is_playing_and_a_muted_start_opens_no_device(ear):
    speaker.play(Cue("flag"))
    settings.SOUND.set("off")
    speaker.read_settings()
    assert not ear.listen().any()
    speaker.close()
    speaker.play(Cue("flag"))
    assert ear.mixer is None


def test_the_home_screen_does_not_wait_for_the_sound_libraries():
    code = "import sys, app.desktop; sys.exit('miniaudio' in sys.modules or 'app.sound.mixer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
