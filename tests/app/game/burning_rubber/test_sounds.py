"""What a race sounds like, from the samples that the mixer gives."""

from typing import get_args

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from app.game.burning_rubber.sounds import RaceSounds
from app.game.table.view.animator import Animator, Beat
from app.game.table.view.sound_timing import Sounds, with_sounds
from app.sound.cue import Cue
from app.sound.mixer import RATE, recording, render
from core.burning_rubber import events as ev
from core.plane import ZERO
from tests.app.hands import press, rest_pointer
from tests.app.race_helpers import open_scenario

Key = Qt.Key
TRAY = "track: {name: Tray, width: 10, smooth: false, start: 40, points: [[0, 0], [80, 0], [80, 45], [0, 45]]}\n"
CAR = "{car: {name: Car, parts: [wing, cylinders]}, at: [45, %s], speed: 5, lap: 1}"
GAIN = 0.8**2  # of the default volume


@pytest.fixture
def alone(window, tmp_path, ear):
    return open_scenario(window, tmp_path / "race.yaml", f"{TRAY}cars: [{CAR % 0}]")


@pytest.fixture
def abreast(window, tmp_path, ear):
    return open_scenario(window, tmp_path / "race.yaml", f"{TRAY}cars: [{CAR % 2}, {CAR % -2}]")


def is_only(heard, name):
    expected = recording(name) * GAIN
    return np.allclose(heard[: len(expected)], expected, atol=1e-6) and not heard[len(expected) :].any()


def test_a_hinge_clicks_once_and_a_longer_ruler_not_at_all(alone, ear):
    press(Key.Key_Down)
    assert not ear.listen().any()
    press(Key.Key_A)
    assert is_only(ear.listen(), "click")


def test_a_secret_ruler_is_silent_and_its_pointer_is_hidden(abreast, ear):
    press(Key.Key_Return)
    press(Key.Key_A, times=2)
    assert any(abreast.tool.ruler_editor.ruler)
    spot = rest_pointer(abreast.view, abreast.tool.motion.end.at)
    press(Key.Key_Return)
    assert abreast.cover.isVisible() and not ear.listen().any()
    press(Key.Key_Return)
    assert abreast.view.isVisible() and QCursor.pos() == spot
    assert QApplication.widgetAt(spot).cursor().shape() == Qt.BlankCursor


def test_the_dice_rattle_and_the_engine_runs(alone, ear, qtbot):
    alone.set_pace("fast")
    press(Key.Key_Return)
    assert is_only(ear.listen(), "dice")
    qtbot.waitUntil(lambda: alone.tool is not None)
    press(Key.Key_Return)
    heard = ear.listen(1.0)
    assert heard.any() and np.abs(np.fft.rfft(heard)).argmax() < 500


def test_skipping_stops_what_is_playing_and_starts_nothing(window, ear):
    animator = Animator(window)
    animator.play(iter([Beat(1.0, cues=(Cue("explosion"),))] * 20), lambda: None)
    assert ear.listen(0.1).any()
    animator.skip()
    assert not ear.listen()[RATE // 50 :].any()


def test_the_instant_pace_is_silent(alone, ear):
    press(Key.Key_Return, times=2)
    assert not ear.listen().any()


def test_a_loop_lasts_as_long_as_its_move_and_an_outcome_waits_for_the_dice():
    beats = [Beat(9.0, wait=False), Beat(0.5, suspense=True), Beat(1.0)]
    timed = with_sounds(iter(beats), Sounds((Cue("gun"),), (Cue("skid"),), (Cue("fire"),)))
    assert [beat.cues[0] if beat.cues else beat.seconds for beat in timed] == [
        *(Cue("gun"), 9.0, Cue("skid", seconds=0.5), 0.5, Cue("fire"), 1.0)
    ]
    assert Cue("skid", seconds=0.5, delay=0.2).at_pace(2) == Cue("skid", seconds=0.25, delay=0.1)


@pytest.mark.parametrize(
    ("event", "names"),
    [
        (ev.Moved(0, (), "skid"), ["skid"]),
        (ev.Crashed(0, "wall", ZERO, (5,), 5), ["crash"]),
        (ev.Shot(0, 1, ZERO, 3, 4, 5.0, (1, 2, 3), False, 0), ["gun"] * 3),
        (ev.HazardRolled(0, "fire-check", (6,), 1), ["fire"]),
        (ev.HazardRolled(0, "fire-check", (1,), 0), []),
        (ev.HazardRolled(0, "explosion", (1,), 0), ["explosion"]),
        (ev.Noticed(0, "drifted"), ["drift"]),
        (ev.Noticed(0, "returned"), ["tow"]),
        (ev.Finished(0, 1), ["flag"]),
    ],
)
def test_an_event_has_its_sound(event, names):
    assert [cue.name for cues in RaceSounds().of(event) for cue in cues] == names


def test_the_engine_glides_from_the_old_speed_to_the_new():
    sounds = RaceSounds()
    sounds.of(ev.Committed(0, 0, 6, 3, (), False))
    [cue] = sounds.of(ev.Moved(0, (), "drive")).loops
    assert cue.end_pitch == 2 * cue.pitch


def test_every_sound_that_a_notice_or_a_move_names_is_shipped():
    events = [ev.Noticed(0, what) for what in get_args(ev.Notice)] + [ev.Moved(0, (), way) for way in get_args(ev.Gait)]
    assert all(render(cue).any() for event in events for cues in RaceSounds().of(event) for cue in cues)
