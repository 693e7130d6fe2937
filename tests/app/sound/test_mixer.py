import runpy

import numpy as np
import pytest

from app.game.burning_rubber.sounds import engine_pitch
from app.sound.cue import Cue
from app.sound.mixer import MOST_VOICES, RATE, Mixer, recording, render
from core.files import folders

FOLDER = folders.shipped("resources") / "sounds"
NAMES = sorted(path.stem for path in FOLDER.glob("*.wav"))


def mixed(*cues):
    mixer = Mixer()
    for cue in cues:
        mixer.add(cue)
    return mixer


def loudness(samples):
    """Of the loudest twentieth of a second, in dB."""
    return 10 * np.log10(np.convolve(samples**2, np.ones(RATE // 20)).max() / (RATE // 20))


def test_the_shipped_sounds_are_what_the_script_makes_and_are_small():
    script = runpy.run_path(str(FOLDER / "synthesize.py"))
    assert sorted(script["SOUNDS"]) == NAMES
    for name in NAMES:
        assert np.abs(recording(name) * 32768 - script["synthesize"](name)).max() <= 2, name
    assert sum(path.stat().st_size for path in FOLDER.glob("*.wav")) < 500_000


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_has_headroom_and_does_not_pop(name):
    samples = render(Cue(name, seconds=1.0 if name in ("engine", "skid") else None))
    assert -30 < loudness(samples) < -7 and np.abs(samples).max() < 0.81
    assert max(abs(samples[0]), abs(samples[-1]), abs(samples.mean())) < 0.01


def test_a_crash_is_louder_than_an_engine_and_that_than_a_click():
    crash, engine, click = (loudness(recording(name)) for name in ("crash", "engine", "click"))
    assert crash - 6 > engine > click + 6


def test_the_mix_is_the_sum_whatever_the_size_of_the_blocks():
    mixer = mixed(Cue("dice", 0.5), Cue("chime", 0.5, delay=0.1))
    heard = np.concatenate([mixer.read(count) for count in (1, 661, 1024, RATE)])
    expected = np.zeros(len(heard))
    expected[: len(recording("dice"))] += recording("dice") / 2
    expected[RATE // 10 :][: len(recording("chime"))] += recording("chime") / 2
    assert np.allclose(heard, expected, atol=1e-6) and mixer.silent


def test_a_heap_of_explosions_does_not_clip():
    assert 0.9 < np.abs(mixed(*[Cue("explosion")] * 30).read(RATE)).max() <= 1


def test_the_oldest_sounds_give_way():
    heap, most = (mixed(*[Cue("flag", 0.1)] * count).read(RATE) for count in (40, MOST_VOICES))
    assert np.allclose(heap[RATE // 50 :], most[RATE // 50 :])


def test_hushing_fades_out_in_a_fiftieth_of_a_second_and_drops_what_was_waiting():
    mixer = mixed(Cue("engine", seconds=2.0), Cue("gun", delay=0.5))
    mixer.read(RATE // 4)
    mixer.hush()
    fade = mixer.read(RATE // 50)
    assert np.abs(fade[:200]).max() > 0.05 and np.abs(fade[-10:]).max() < 0.01
    assert not mixer.read(RATE).any()


@pytest.mark.parametrize(("speed", "hertz"), [(0, 64), (6, 128), (18, 256)])
def test_the_engine_rises_with_the_speed(speed, hertz):
    spectrum = np.abs(np.fft.rfft(render(Cue("engine", pitch=engine_pitch(speed), seconds=1.0))))
    assert spectrum.argmax() == pytest.approx(hertz, abs=1)
