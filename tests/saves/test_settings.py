"""A frozen `settings.ini`, with every setting away from its default, opens whole."""

import configparser
import json
import shutil

import pytest

from app import settings
from app.desktop import build_window
from app.game.burning_rubber.levels import chosen_level
from app.lab.search_setup_screen import SearchSetupScreen
from app.lessons import progress
from app.shell.documents import authors
from app.widgets import haste_guard
from tests.app.hands import button, click
from tests.saves.frozen import FORMAT_2, RELEASED

FILE = FORMAT_2 / "folder" / "settings.ini"
ELSEWHERE = "/tmp/Zoë's cars, tracks"


@pytest.fixture(autouse=True)
def frozen_settings(home):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(FILE, home)


@pytest.fixture
def window(qtbot, monkeypatch):
    monkeypatch.setattr(haste_guard, "TIME_TO_SEE", 0.0)
    qtbot.addWidget(made := build_window())
    made.setUpdatesEnabled(False)
    made.show()
    return made


def form_of(window, *way):
    for words in way:
        click(button(window, words))
    return window.current.form


def preset_of(rules):
    return next(name for name, each in rules.preset_buttons.items() if each.isChecked())


def seats_of(form):
    return [(seat.name.text(), seat.car.currentText(), seat.driver.currentData()) for seat in form.players.seats]


def test_every_choice_of_the_settings_screen_is_away_from_its_default():
    choices = [each for each in vars(settings).values() if isinstance(each, settings.Choice)]
    found = {each.key: each.get() for each in choices if each.get() != each.default}
    assert len(found) == len(choices)
    assert found == {
        "text-size": "large",
        "sound": "off",
        "pace": "fast",
        "theme": "light",
        "odds": "off",
        "ask-always": "on",
        "volume": "35",
    }


def test_no_line_is_lost_when_another_setting_is_written(home):
    settings.remember("new", "value")
    before, after = (configparser.RawConfigParser() for _ in range(2))
    before.read(FILE, "utf-8")
    after.read(home / "settings.ini", "utf-8")
    assert after["General"].pop("new") == "value" and after == before


def test_progress_names_and_folders_are_remembered():
    first, second = progress.CHALLENGES.files()[:2]
    assert progress.passed(progress.LESSONS.files()[0])
    assert (progress.best_turns(first), progress.best_turns(second), progress.tried(second)) == (3, None, True)
    assert (authors.usual_author(), chosen_level()) == ("Zoë, aged 9", "Fierce")
    assert authors.card_tag("", (RELEASED / "car.yaml").read_text("utf-8"), shipped=False) == "Imported"
    plain = {
        "export-folder": ELSEWHERE,
        "import-folder": ELSEWHERE,
        "log": "dice",
        "last-track-alone": "biscuit-tin",
        "hints/garage": "read",
        "hints/editor": "read",
    }
    assert {key: settings.recall(key) for key in plain} == plain
    car, circuit = (f"{ELSEWHERE}/{name}.yaml" for name in ("car", "circuit"))
    lists = {"recent": [car, circuit], "elsewhere/cars": [car], "elsewhere/tracks": [circuit]}
    assert {key: json.loads(settings.recall(key)) for key in lists} == lists
    assert json.loads(settings.recall("forms/garage-trials")) == {"rivals": 3, "track": circuit}


def test_the_forms_of_both_games_are_as_they_were_left(window):
    form = form_of(window, "New race")
    assert seats_of(form) == [("Zoë", "Ghost", None), ("", "Mudlark", "ace")] and not form.note()
    assert (form.track.currentText(), form.laps.value(), preset_of(form.rules)) == ("Downtown", 3, "Family")
    form = form_of(window, "Drag Race")
    assert seats_of(form) == [("Zoë", "", None), ("", "", "pro")]
    assert (form.strip.currentText(), preset_of(form.rules)) == ("Back Alley", "Damage")
    window.back()
    form = form_of(window, "Championship", "Burning Rubber")
    assert seats_of(form) == [("Zoë", "Ghost", None), ("", "Red Menace", "pro")]
    assert form.races.values() == {"cup": "Our own cup", "tracks": ["Bow Tie", "Kitchen Floor"]}
    form = form_of(window, "Drag Race")
    assert seats_of(form)[1][2] == "ace" and form.races.values()["tracks"] == ["Chessboard", "Quarter Mile"]


def test_so_are_the_time_trial_the_lab_and_the_floor_kit(window):
    click(button(window, "Solo"))
    page = window.current.page
    assert (page.trial.circuit.name, page.car.currentText(), preset_of(page.rules)) == (
        "Bow Tie",
        "Hornet",
        "By the book",
    )
    window.back()
    form = form_of(window, "Lab")
    assert (form.track.currentText(), form.laps.value(), window.current.races.value()) == ("Bow Tie", 2, 12)
    assert (preset_of(form.rules), form.compare.isChecked(), preset_of(form.versus)) == ("Family", True, "By the book")
    search = SearchSetupScreen(window)
    assert ([key for key, box in search.tracks.items() if box.isChecked()], preset_of(search.rules)) == (
        ["downtown"],
        "Family",
    )
    window.back()
    click(button(window, "Floor kit"))
    kit = window.current
    assert kit.paper.buttons["letter"].isChecked() and [side.value() for side in kit.sides] == [4.5, 2.5]
