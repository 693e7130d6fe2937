"""Templates, random circuits and imports."""

import math

import pytest

from app.editor.dialogs.import_dialog import ImportDialog
from app.editor.dialogs.template_dialog import TemplateDialog
from app.widgets import dialogs
from core.track.generators.random_circuit import random_circuit
from core.track.generators.templates import templates
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, problems, stroke, type_into
from tests.core.track.importers.laps import CASES

TURNS = [math.radians(degrees) for degrees in range(0, 360, 5)]
WAIST = "x,y\n" + "".join(f"{900 * math.cos(t):.1f},{math.sin(t) * (20 + 600 * math.cos(t) ** 2):.1f}\n" for t in TURNS)


@pytest.fixture
def offer(window, qtbot, tmp_path, monkeypatch):
    """Chooses File > Import and a file of this text. Returns the dialog, once it has something to show."""

    def offer(text):
        (tmp_path / "waist.csv").write_text(text)
        monkeypatch.setattr(dialogs, "file_to_open", lambda *_: tmp_path / "waist.csv")
        monkeypatch.setattr(dialogs, "files_to_open", lambda *_: [tmp_path / "waist.csv"])
        window.current.commands["import"].trigger()
        return ready(qtbot, window.current.findChild(ImportDialog))

    return offer


def ready(qtbot, dialog):
    qtbot.waitUntil(dialog.busy.isHidden, timeout=60_000)
    return dialog


def test_a_template_starts_a_circuit(gallery, window):
    hands.click(hands.button(gallery, "Template or random…"))
    hands.click(hands.button(gallery.findChild(TemplateDialog), "Figure of Eight"))
    assert (window.current.state.circuit, problems(window.current)) == (templates()[2], [])


def test_a_numbered_random_circuit_replaces_the_drawing(block, qtbot):
    before = block.state.circuit
    hands.press(KEY.Key_T, CTRL)
    dialog = block.findChild(TemplateDialog)
    type_into(dialog.seed, "7")
    qtbot.waitUntil(dialog.random_tile.isEnabled, timeout=60_000)
    hands.click(dialog.random_tile)
    assert (block.state.circuit.points, block.state.circuit.name) == (random_circuit(7).points, random_circuit(7).name)
    block.commands["undo"].trigger()
    assert block.state.circuit == before


def test_an_import_is_previewed_and_a_length_that_cannot_work_offers_one_that_does(gallery, window, offer, qtbot):
    dialog = offer(WAIST)
    assert "Eased stretches apart" in dialog.notes.problem_rows[0].text
    hands.click(dialog.notes.viewport(), dialog.notes.visualItemRect(dialog.notes.item(0)).center())
    type_into(dialog.length, "40")
    assert "too short" in ready(qtbot, dialog).figures.text() and not dialog.agree.isEnabled()
    hands.click(dialog.cure)
    length = ready(qtbot, dialog).length.value()
    hands.click(dialog.agree)
    assert window.current.state.centre_line.length == pytest.approx(length, rel=0.01)
    assert (window.current.state.circuit.name, problems(window.current)) == ("waist", [])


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


def test_another_line_and_the_short_version_are_a_click_each(gallery, window, offer, qtbot):
    dialog = offer((CASES / "site-and-track.geojson").read_text())
    lines = dialog.lines.list
    hands.click(lines.viewport(), lines.visualItemRect(lines.item(1)).center())
    assert "about 22 rounds" in ready(qtbot, dialog).verdict.text()
    hands.click(hands.button(dialog, "Short version"))
    assert "about 14 rounds" in ready(qtbot, dialog).verdict.text()
    hands.click(dialog.agree)
    assert window.current.state.circuit.name == "Grounds"


def test_an_import_takes_the_theme_that_is_chosen(gallery, window, offer, qtbot):
    dialog = offer("x,y\n0,0\n90,0\n90,60\n0,60\n")
    qtbot.keyClicks(dialog.theme, "Snow")
    hands.click(ready(qtbot, dialog).agree)
    assert window.current.state.circuit.theme == "snow"


def test_it_asks_for_columns_that_it_cannot_tell(gallery, offer, qtbot):
    dialog = offer("a,b,c\n1,0,0\n2,90,0\n3,90,60\n4,0,60\n")
    assert dialog.verdict.text() == "Which columns hold the line?"
    for box, letter in zip(dialog.columns.boxes, "bc", strict=True):
        qtbot.keyClicks(box, letter)
    assert ready(qtbot, dialog).length.value() == 300


def take_template(editor):
    editor.commands["templates"].trigger()
    dialog = next(each for each in editor.findChildren(TemplateDialog) if each.isVisible())
    hands.click(hands.button(dialog, "Figure of Eight"))


@pytest.mark.parametrize("way", ["template", "import", "sketch", "clear"])
def test_whatever_replaces_a_saved_circuit_is_saved_in_a_new_file(block, offer, home, way):
    path = block.document.path
    before = path.read_bytes()
    if way == "template":
        take_template(block)
    elif way == "import":
        hands.click(offer("x,y\n0,0\n90,0\n90,60\n0,60\n").agree)
    elif way == "sketch":
        block.use("sketch")
        stroke(block, (5, 5), (55, 5), (55, 35), (5, 35), (5, 6))
    else:
        block.commands["all"].trigger()
        block.commands["delete"].trigger()
    assert block.save()
    assert (block.document.path.parent, path.read_bytes()) == (home / "tracks", before)
    block.commands["undo"].trigger()
    assert (block.document.path, block.document.unsaved) == (path, False)


def test_a_name_typed_for_a_new_drawing_outlasts_a_template(blank, qtbot):
    blank.properties.circuit.name.selectAll()
    qtbot.keyClicks(blank.properties.circuit.name, "Mine")
    take_template(blank)
    assert (blank.state.circuit.name, blank.state.circuit.points) == ("Mine", templates()[2].points)


def test_the_preview_offers_a_bridge_at_a_crossing(gallery, window, offer, qtbot):
    dialog = offer("x,y\n0,0\n300,-50\n1500,250\n1700,100\n1500,-50\n300,250\n0,200\n")
    assert dialog.bridges.isVisible()
    dialog.bridges.click()
    hands.click(ready(qtbot, dialog).agree)
    assert (len(window.current.state.circuit.bridges), problems(window.current)) == (1, [])
