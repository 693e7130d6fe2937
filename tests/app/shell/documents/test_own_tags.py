"""Every list of cars or tracks has the player's own at its head, marked as theirs."""

import pytest
from PySide6.QtGui import QColor

from app.widgets.theme import theme
from core.files.text import write_text
from tests.app.hands import button, click, settle, words
from tests.app.shell.documents.test_offer import ROAD


@pytest.fixture(autouse=True)
def own_designs(home):
    write_text(home / "cars" / "zippy.yaml", "kind: car\nname: Zippy\nparts: [wing, cylinders]\n")
    write_text(home / "tracks" / "zigzag.yaml", ROAD.format("Zigzag", 9))
    write_text(home / "tracks" / "yard.yaml", "kind: strip\nname: Yard\nlength: 6\nlanes: 3\n")


def tagged(view):
    """The rows in view that have a tag painted at their right end."""
    settle()
    image = view.viewport().grab().toImage()
    rows = (view.model().index(row, 0) for row in range(view.model().rowCount()))
    boxes = {index.data(): view.visualRect(index) & image.rect() for index in rows}

    def has_tag(box):
        colors = [image.pixelColor(box.right() - 14, y) for y in range(box.top(), box.bottom())]
        return colors.count(QColor(theme().accent)) > 8

    return [name for name, box in boxes.items() if has_tag(box)]


def tagged_in(box):
    box.showPopup()
    found = tagged(box.view())
    box.hidePopup()
    return found


def test_new_race_tags_them_and_still_starts_with_the_shipped_ones(window):
    click(button(window, "New race"))
    form = window.current.form
    cars = [seat.car for seat in form.players.seats]
    assert [each.currentText() for each in (*cars, form.track)] == ["Red Menace", "Blue Streak", "Biscuit Tin"]
    assert "Red Menace. A bit of everything" in words(window)  # the first player's, and not the last's
    assert (cars[0].itemText(0), form.track.itemText(0)) == ("Zippy", "Zigzag")
    assert (tagged_in(cars[0]), tagged_in(form.track)) == (["Zippy"], ["Zigzag"])
    click(button(window, "Drag Race"))
    form = window.current.form
    assert (form.strip.currentText(), form.strip.itemText(1), tagged_in(form.strip)) == ("Chessboard", "Yard", ["Yard"])
    form.length.setValue(6)
    form.lanes.setValue(3)
    assert form.strip.currentText() == "Back Alley"  # of the same size as theirs


def test_a_championship_tags_them(window):
    click(button(window, "Championship"))
    add = window.current.form.races.add
    assert (add.itemText(1), tagged_in(add)) == ("Zigzag", ["Zigzag"])


def test_a_time_trial_tags_them(window):
    click(button(window, "Solo"))
    click(button(window, "Time trial"))
    page = window.current.time_trial
    assert (page.tracks.item(0).text(), tagged(page.tracks)) == ("Zigzag", ["Zigzag"])
    assert (page.trial.circuit.name, page.car.currentText()) == ("Biscuit Tin", "Red Menace")
