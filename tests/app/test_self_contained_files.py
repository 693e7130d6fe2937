"""What the player made does not depend on the files, the catalogue or the locale that it was made with."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDoubleSpinBox

from app.cli.main import main
from core.car.catalogue import catalogue
from core.documents import open_document
from tests.app.hands import press, settle, words

TRACK = "name: Mine\nwidth: 8.5\nstart: 30.25\nsmooth: false\npoints: [[0, 0], [60.5, 0], [60.5, 40], [0, 40]]\n"


def test_a_game_plays_on_after_its_files_are_gone_and_a_part_has_left_the_catalogue(window, tmp_path, monkeypatch):
    monkeypatch.setitem(catalogue(), "catapult", replace(catalogue()["rockets"], name="catapult"))
    (tmp_path / "car.yaml").write_text("name: Relic\nparts: [spoiler, catapult, exhaust]\n")
    (tmp_path / "track.yaml").write_text(TRACK)
    (tmp_path / "s.yaml").write_text("game: burning-rubber\ntrack: track\ncars: [car]\n")
    assert main(["run", str(tmp_path / "s.yaml"), "--save", str(tmp_path / "game.json")]) == 0
    for name in ("car", "track", "s"):
        (tmp_path / f"{name}.yaml").unlink()
    monkeypatch.delitem(catalogue(), "catapult")
    window.open_requested.emit(tmp_path / "game.json")
    press(Qt.Key.Key_Return, times=2)
    race = window.current.match.state
    assert [die.color for die in race.dice(0)] == ["yellow", "red", "green", "white", "white"]
    assert race.cars[0].speed > 0 and "Mine" in words(window) and not window.grab().isNull()


@pytest.fixture
def decimal_commas():
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(usual)


def test_a_locale_with_decimal_commas_changes_no_file(decimal_commas, window, tmp_path):
    (path := tmp_path / "track.yaml").write_text(TRACK)
    window.open_requested.emit(path)
    settle()
    (box,) = (box for box in window.current.findChildren(QDoubleSpinBox) if box.isVisible() and box.value() == 8.5)
    box.setFocus()
    box.selectAll()
    for key in (Qt.Key.Key_7, Qt.Key.Key_Comma, Qt.Key.Key_5, Qt.Key.Key_Return):
        press(key)
    press(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert "width: 7.5\n" in path.read_text() and "[60.5, 0]" in path.read_text()
    assert open_document(path).content.start == pytest.approx(30.25)
