import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from app import settings
from app.desktop import build_window
from app.game.table.view.animator import PACES
from app.shell.text_size import largest_scale
from app.widgets.theme import theme_name
from tests.app.game.drag_race.helpers import open_race, plan_by_keys
from tests.app.hands import button, click, press, settle, words
from tests.core.drag_race.tables import table


def choose(window, setting, value):
    window.commands["settings"].trigger()
    click(window.current.rows[setting].buttons[value])


@pytest.fixture
def reopened(window):
    files = []
    window.reopen_requested.connect(files.append)
    return files


def test_pace_odds_and_theme_reach_the_race_underneath(window):
    window.navigation.quick_race()
    race = window.current
    for setting, value in ((settings.PACE, "slow"), (settings.ODDS, "off"), (settings.THEME, "light")):
        choose(window, setting, value)
    click(button(window, "Done"))
    assert window.current is race and theme_name() == "light"
    assert race.animator.pace == PACES["slow"] and race.tool.coach is None
    assert tuple(PACES) == settings.PACE.values


def test_volume_and_mute_are_remembered_and_the_key_and_the_screen_agree(window, ear):
    click(button(window, "Settings"))
    QTest.keyClick(window.current.volume, Qt.Key_Left)
    assert settings.volume() == 75 and ear.listen().any()
    press(Qt.Key_F9)
    click(button(window, "Test"))
    assert window.current.rows[settings.SOUND].buttons["off"].isChecked() and not ear.listen().any()
    again = build_window()
    assert again.commands["mute"].isChecked()
    again.deleteLater()


def test_the_screen_says_when_there_is_no_device(window, qtbot):
    click(button(window, "Settings"))
    click(button(window, "Test"))
    qtbot.waitUntil(lambda: "No sound device was found" in words(window))


@pytest.mark.parametrize(
    ("size", "room", "scale"),
    [
        ("larger", (1904, 1032), 1.5),
        ("larger", (1264, 672), 1.05),
        ("tv", (1920, 1080), 1080 / 640),
        ("tv", (3840, 2160), 2160 / 640),
        ("tv", (1024, 600), 1.0),
    ],
)
def test_text_grows_only_as_far_as_the_smallest_window_fits(size, room, scale):
    assert scale - 1 / 60 <= largest_scale(size, QSize(*room)) <= scale


def test_a_new_text_size_reopens_the_game(window, reopened):
    screen = open_race(window, table())
    path = screen.saver.path
    choose(window, settings.TEXT_SIZE, "tv")
    assert reopened == [path] and path.exists() and not window.isVisible()


@pytest.mark.parametrize(
    "begin",
    [
        lambda window: plan_by_keys(open_race(window, table()), "G3 G2 G1"),
        lambda window: window.navigation.test_drive(),
    ],
    ids=["a secret plan", "a test drive"],
)
def test_a_new_text_size_waits_for_what_no_file_holds(window, reopened, begin):
    begin(window)
    choose(window, settings.TEXT_SIZE, "tv")
    assert "back on the home screen" in words(window)
    window.back()
    settle()
    assert not reopened
    window.back()
    settle()
    assert reopened == [None]


def test_the_program_starts_at_the_remembered_size(tmp_path):
    settings.TEXT_SIZE.set("larger")
    (tmp_path / "tv.json").write_text('{"screens": [{"name": "tv", "width": 1920, "height": 1080}]}')
    code = "from app.shell.text_size import *; print(scaled_application([]).primaryScreen().size().width())"
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=tv.json",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    done = subprocess.run([sys.executable, "-c", code], env=environment, cwd=tmp_path, capture_output=True, check=True)
    assert int(done.stdout) == 1280


def test_a_window_too_large_for_the_screen_is_left_to_the_window_manager(qtbot):
    window = build_window()
    qtbot.addWidget(window)
    window.show_fitted()
    assert window.isMaximized() and window.screen().availableGeometry().contains(window.normalGeometry())


def test_escape_leaves_the_settings(window):
    click(button(window, "Settings"))
    QTest.keyClick(window.current, Qt.Key.Key_Escape)
    assert len(window.screens) == 1
