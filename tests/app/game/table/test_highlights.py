"""Highlights in the results and the replay, and their films."""

import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageSequence
from PySide6.QtGui import QColor, QImage

from app.cli.main import main
from app.export.animation import Gif
from app.game.plugins import PLUGINS
from app.game.table.replay import film
from app.game.table.replay import screen as replay
from app.game.table.replay.film_dialog import FilmDialog
from app.widgets import dialogs
from core.engine.saves import SavedGame
from core.files import folders
from tests.app.hands import button, click, words
from tests.core.burning_rubber.table import GAME, Table, car
from tests.core.drag_race import tables

HORNET = folders.shipped("cars") / "hornet.yaml"


@pytest.fixture
def race():
    """Ann drifts in turns 0 and 2, and finishes in turn 4."""
    cars = car(-113, -5, speed=5, name="<b>Ann", lap=1), car(-130, 6, speed=1, name="Bo", lap=1)
    table = Table(*cars, rules={"preset": "grand-prix"}, laps=1)
    table.turn(1, ruler=[0, 0, 0, 1], drift=True).turn(2).turn(1, ruler=[-1]).turn(2, retire=True).turn(1)
    return SavedGame(GAME, table.match)


@pytest.fixture
def results(window, race):
    window.push(PLUGINS[GAME.key].table_screen(window, race))
    return window.current.results


@pytest.fixture
def gif(tmp_path, monkeypatch):
    """The file that the player names."""
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: tmp_path / "out.gif")
    return tmp_path / "out.gif"


def row(results, title):
    return next(each for each in results.findChildren(type(results.rematch)) if each.accessibleName().startswith(title))


def frames(path):
    with Image.open(path) as picture:
        return [(each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(picture)]


def test_one_click_plays_a_highlights_own_turns_and_stops(window, results, qtbot, monkeypatch):
    monkeypatch.setattr(replay, "_TURN_PAUSE", 0)
    monkeypatch.setattr(replay, "_OPENING_PAUSE", 0)
    played = []
    play_turn = replay.ReplayScreen._script
    monkeypatch.setattr(replay.ReplayScreen, "_script", lambda self: played.append(self.index) or play_turn(self))
    assert "<b>Ann goes sideways for 6 units" in words(results)
    click(row(results, "Longest drift"))
    screen = window.current
    screen.set_pace("instant")
    qtbot.waitUntil(lambda: not screen.playing)
    assert (played, screen.index) == ([0, 2], 3)
    assert "Longest drift" in words(screen) and button(screen, "GIF of this")
    click(button(screen, "Play"))
    assert screen.highlight is None and button(screen, "GIF of it all")


def test_a_highlight_is_filmed_while_the_window_goes_on(window, results, gif, qtbot):
    click(row(results, "Save as a GIF: <b>Ann goes sideways"))
    assert window.findChild(FilmDialog).isVisible() and not gif.exists()
    qtbot.waitUntil(gif.exists, timeout=60_000)
    film_frames = frames(gif)
    assert {picture.size for picture, _ in film_frames} == {(640, 420)} and gif.stat().st_size < 500_000
    assert len(film_frames) > 10 and ImageChops.difference(film_frames[0][0], film_frames[-1][0]).getbbox()
    assert "Exported" in words(window)


def test_cancel_leaves_the_old_file(window, results, gif, qtbot):
    gif.write_bytes(b"GIF89a old")
    click(button(results, "Whole race as a GIF"))
    dialog = window.findChild(FilmDialog)
    click(button(dialog, "Cancel"))
    qtbot.waitUntil(lambda: window.findChild(FilmDialog) is None)
    assert gif.read_bytes() == b"GIF89a old"


def test_the_command_speeds_a_long_race_up_to_fit_and_lists_its_highlights(qapp, race, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(film, "LONGEST", 0.8)
    race.write(saved := tmp_path / "race.json")
    assert main(["export", str(saved), "-o", str(out := tmp_path / "race.GIF")]) == 0
    assert "Longest drift: <b>Ann goes sideways" in capsys.readouterr().out
    assert 3400 <= sum(time for _, time in frames(out)) <= 4000  # with 2.8 s for the first and the last frame


def test_the_command_refuses_what_it_cannot_film_and_never_replaces_a_car(qapp, race, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(film, "LONGEST", 0.2)
    race.write(saved := tmp_path / "race.json")
    SavedGame(tables.GAME, tables.table()).write(unplayed := tmp_path / "grid.json")
    (misnamed := tmp_path / "car.gif").write_bytes(HORNET.read_bytes())
    out = tmp_path / "out.gif"
    for arguments, message in [
        ([HORNET, "-o", out], "only a game moves"),
        ([unplayed, "-o", out], "no turn has been played"),
        ([saved, "-o", out, "--highlight", 0], "no highlight 0; choose one of these:\n  1  "),
        ([saved, "-o", tmp_path / "out.png", "--highlight", 1], "end the name in .gif"),
        ([saved, "-o", misnamed], "would replace a car"),
    ]:
        assert main(["export", *map(str, arguments)]) == 1
        assert message in capsys.readouterr().err
    assert not out.exists() and misnamed.read_bytes() == HORNET.read_bytes()


def test_a_gif_shows_each_picture_as_it_was_given_and_joins_those_that_are_alike(tmp_path):
    gif = Gif()
    for dot in (None, (3, 1), (3, 1), (6, 2)):
        picture = QImage(9, 5, QImage.Format.Format_RGB32)
        picture.fill(QColor("black"))
        if dot:
            picture.setPixelColor(*dot, QColor("red"))
        gif.add(picture, 80)
    gif.write(tmp_path / "dots.gif")
    shown = [(picture.getbbox(), time) for picture, time in frames(tmp_path / "dots.gif")]
    assert shown == [(None, 80), ((3, 1, 4, 2), 160), ((6, 2, 7, 3), 80)]


def test_pillow_is_not_loaded_until_a_film_is_made():
    code = "import sys, app.game.table.play.screen, app.cli.commands.export; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
