"""Whatever an editor lets a player make is saved, reopened and equal; and so is its spare copy."""

import math
import os
import random
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QSlider

from app.editor import track_gallery as tracks
from app.garage import car_gallery as cars
from app.garage.screen import GarageScreen
from app.shell.documents import shelf
from app.shell.documents.document import OpenDocument
from core.car.building import new_part
from core.car.catalogue import catalogue
from core.car.design import CarDesign
from core.plane import Vec, toward
from core.track.circuit import OUTLINED, STANDING, Circuit, RoadPoint
from core.track.editing import objects, road
from core.track.editing.selection import NOTHING, everything, of_objects, of_points
from core.track.generators.templates import templates

SEEDS = range(int(os.environ.get("FLOORIT_SEEDS", "2")))
ODD_WORDS = (
    *("No", "null", "~", "007", "1:30", "1e3", "2d6", "-", "- a", "---", "...", "```", "<<", "=", "?", "%", "@", "|"),
    *("#1", "Racer #7", "name: x #7", "color: #fff", "a: b", "a,", "[a]", "{a}", "*a", "&a", "!a", "'", '"', "\\"),
    *("“a”", "<b>", "../", "CON", " ", "\t", "\n", "\xa0", "\x85", "\u2028", "\u200b", "\u200d", "\u202e", "\ufeff"),
    *("\ufdd0", "\x1a", "e\u0301", "赤い車", "مرحبا", "İ", "²", "👩\u200d🚀", "x" * 59, "🏁" * 120, "long " * 50),
)
TRACK_COMMANDS = (
    *("undo", "redo", "cut", "copy", "paste", "duplicate", "delete", "close-loop", "add-point", "corner"),
    *("turn", "mirror", "flip", "reverse"),
)


def start(window, kind, design):
    make_editor = GarageScreen if kind is cars.CAR else tracks.make_editor
    window.push(make_editor(window, OpenDocument(kind, design)))
    return window.current


def assert_reopens(editor):
    document = editor.document
    if document.unsaved:
        assert shelf.read_design_file(editor.spare._path, [document.kind]).design == document.design
    assert editor.save()
    assert OpenDocument.open(document.path, [document.kind]).design == document.design


def type_odd_words(editor, chance):
    boxes = [box for box in editor.findChildren(QLineEdit) if box.accessibleName() in ("Name", "About")]
    box = chance.choice(boxes)
    box.selectAll()
    box.insert(chance.choice(("", " ")).join(chance.choices(ODD_WORDS, k=chance.randint(1, 3))))


def set_an_extreme(editor, chance):
    controls = [*editor.findChildren(QAbstractSpinBox), *editor.findChildren(QSlider)]
    if live := [each for each in controls if each.isVisible() and each.isEnabled()]:
        control = chance.choice(live)
        low, high, step = control.minimum(), control.maximum(), control.singleStep()
        control.setValue(chance.choice((low, high, low + step, high - step)))


def edit_a_circuit(editor, chance):
    state = editor.state
    whole = everything(state.circuit)
    single = [*map(of_points, sorted(whole.points)), *map(of_objects, sorted(whole.objects))]
    state.select(chance.choice([NOTHING, whole, chance.choice(single or [NOTHING])]))
    spot = Vec(*chance.choices((0, 1e-4, 1 / 3, -40, 9990, -9999.999, 10_000), k=2))
    item = chance.choice(STANDING + OUTLINED)
    chance.choice(
        [
            *[lambda: set_an_extreme(editor, chance)] * 4,
            *[editor.commands[chance.choice(TRACK_COMMANDS)].trigger] * 2,
            lambda: state.edit("Add", lambda: objects.added(state.circuit, objects.ready_made(item, spot, 359.9999))),
            lambda: state.edit("Add a point", lambda: road.inserted(state.circuit, 5, spot)[0]),
            lambda: state.edit("Go on", lambda: road.appended(state.circuit, spot, 0.25, sharp=True)),
            chance.choice(list(editor.properties.circuit.pit.buttons.values())).click,
            chance.choice(list(editor.properties.selection.hit.buttons.values())).click,
        ]
    )()


def edit_a_car(editor, chance):
    workshop = editor.workshop
    workshop.select_next(chance.choice((1, -1)))
    command = chance.choice([name for name in editor.commands if name.startswith("move-") or "-the-" in name])
    chance.choice(
        [
            *[lambda: workshop.add(new_part(chance.choice(list(catalogue()))))] * 2,
            lambda: [editor.commands[command].trigger() for _ in range(chance.choice((1, 12)))],
            lambda: workshop.resize((0, 0, *chance.choice(((10, 4), (40, 20))))),
            editor.commands[chance.choice(("turn", "mirror", "duplicate", "die", "cut", "paste", "undo"))].trigger,
            lambda: workshop.set_range(chance.choice((-10, 10))),
            lambda: chance.choice((editor.car, editor.inspector)).colors.picked.emit(f"#{chance.getrandbits(24):06x}"),
            chance.choice((editor.car.off_road, editor.car.co_driver, *editor.car.whites.buttons.values())).click,
            lambda: workshop.surprise(chance.randrange(100)),
        ]
    )()


@pytest.fixture
def no_checks(monkeypatch):
    """The checks beside the drawing take seconds on the largest circuits, and change nothing that is saved."""
    monkeypatch.setattr("app.editor.editor_state.EditorState._request_analysis", lambda state: None)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("noun", ["car", "circuit", "strip"])
def test_whatever_is_made_reopens(window, no_checks, noun, seed):
    chance = random.Random(seed)
    QGuiApplication.clipboard().clear()
    kind, design, edit = {
        "car": (cars.CAR, cars.CAR.blank(), edit_a_car),
        "circuit": (tracks.CIRCUIT, chance.choice(templates()), edit_a_circuit),
        "strip": (tracks.STRIP, tracks.STRIP.blank(), set_an_extreme),
    }[noun]
    editor = start(window, kind, design)
    refusals = []
    editor.document.refused.connect(refusals.append)
    for _ in range(24):
        chance.choice((edit, edit, type_odd_words))(editor, chance)
        assert_reopens(editor)
    assert editor.document.history.count() > 5
    assert refusals == []  # no ordinary field offers a value that only the last guard stops


@pytest.mark.parametrize("word", ODD_WORDS, ids=range(len(ODD_WORDS)))
def test_any_name_and_description_reopen(word, tmp_path):
    for typed in (word, f"a {word}", f"{word} b"):
        car = CarDesign(shelf.tidy_name(typed) or "Car", about=shelf.tidy_name(typed, 200))
        assert shelf.parse_design_file(shelf.readable_text(cars.CAR, car), tmp_path, [cars.CAR]).design == car


def test_duplicating_a_patch_stops_at_the_limit_of_the_file(window, no_checks):
    sand = objects.with_outline("sand", [toward(8 * step) * 3 for step in range(45)])
    editor = start(window, tracks.CIRCUIT, replace(templates()[0], objects=(sand,) * 512))
    editor.state.select(of_objects(*range(512)))
    editor.commands["duplicate"].trigger()
    assert len(editor.state.circuit.objects) == 512  # each is 140 values
    assert "the limit is 100,000" in window.notice.words.text()


def test_the_most_points_objects_and_parts_reopen_and_one_more_is_refused(qapp, tmp_path):
    turns = (2 * math.pi * step / 2000 for step in range(2000))
    ring = tuple(RoadPoint(3000 * math.cos(turn), 3000 * math.sin(turn), 8) for turn in turns)
    cone, tile = objects.standing("cone", Vec(1, 1)), new_part("driver")
    circuit, car = Circuit("Most", ring, objects=(cone,) * 2000), CarDesign("Most", parts=(tile,) * 200)
    for kind, most, field in (
        (tracks.CIRCUIT, circuit, "points"),
        (tracks.CIRCUIT, circuit, "objects"),
        (cars.CAR, car, "parts"),
    ):
        document, things = OpenDocument(kind, kind.blank()), getattr(most, field)
        assert document.edit(most, "Fill")
        assert not document.edit(replace(most, **{field: (*things, things[1])}), "Add")
        document.save_to(tmp_path / f"{field}.yaml")
        assert OpenDocument.open(document.path, [kind]).design == most
