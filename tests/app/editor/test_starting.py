"""Templates, random circuits and imports."""

import math

import pytest

from app.editor.importing import ImportDialog
from app.editor.starters import Starters
from app.shell import dialogs
from core.track.random_circuit import random_circuit
from core.track.templates import templates
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, problems, type_into

TURNS = [math.radians(degrees) for degrees in range(0, 360, 5)]
WAIST = "x,y\n" + "".join(f"{900 * math.cos(t):.1f},{math.sin(t) * (20 + 600 * math.cos(t) ** 2):.1f}\n" for t in TURNS)


@pytest.fixture
def offer(window, qtbot, tmp_path, monkeypatch):
    """Chooses File > Import and a file of this text. Returns the dialog, once it has something to show."""

    def offer(text):
        (tmp_path / "waist.csv").write_text(text)
        monkeypatch.setattr(dialogs, "file_to_open", lambda *_: tmp_path / "waist.csv")
        window.current.commands["import"].trigger()
        return ready(qtbot, window.current.findChild(ImportDialog))

    return offer


def ready(qtbot, dialog):
    qtbot.waitUntil(dialog.busy.isHidden, timeout=60_000)
    return dialog


def test_a_template_starts_a_circuit(gallery, window):
    hands.click(hands.button(gallery, "Template or random…"))
    hands.click(hands.button(gallery.findChild(Starters), "Figure of Eight"))
    assert (window.current.desk.circuit, problems(window.current)) == (templates()[2], [])


def test_a_numbered_random_circuit_replaces_the_drawing_but_not_its_name(block, qtbot):
    before = block.desk.circuit
    hands.press(KEY.Key_T, CTRL)
    dialog = block.findChild(Starters)
    type_into(dialog.seed, "7")
    qtbot.waitUntil(dialog.random_tile.isEnabled, timeout=60_000)
    hands.click(dialog.random_tile)
    assert (block.desk.circuit.points, block.desk.circuit.name) == (random_circuit(7).points, "Block")
    block.commands["undo"].trigger()
    assert block.desk.circuit == before


def test_an_import_is_previewed_and_a_length_that_cannot_work_offers_one_that_does(gallery, window, offer, qtbot):
    dialog = offer(WAIST)
    assert "Eased stretches apart" in dialog.notes.remarks[0].text
    hands.click(dialog.notes.viewport(), dialog.notes.visualItemRect(dialog.notes.item(0)).center())
    type_into(dialog.length, "40")
    assert "too short" in ready(qtbot, dialog).figures.text() and not dialog.agree.isEnabled()
    hands.click(dialog.cure)
    length = ready(qtbot, dialog).length.value()
    hands.click(dialog.agree)
    assert window.current.desk.course.length == pytest.approx(length, rel=0.01)
    assert (window.current.desk.circuit.name, problems(window.current)) == ("waist", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n0,0\n9,nan\n5,5\n", "Line 3: y is NaN"),
        ("0,0\n9,9\n0,0\n", "only 2 distinct points"),
        ("x,y,width\n0,0,4\n90,0,0\n50,50,4\n", "Line 3: the road has no width"),
        ("Dear diary", "no line in it"),
    ],
)
def test_a_bad_file_names_its_fault_and_leaves_the_drawing(block, offer, text, cause):
    dialog = offer(text)
    assert cause in dialog.figures.text() and not dialog.agree.isEnabled()
    hands.click(hands.button(dialog, "Cancel"))
    assert block.document.history.count() == 0
