"""Scenery, and the colours and labels of buildings: all of it is only for looks."""

from dataclasses import replace

import pytest

from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant, Setup
from core.engine.dice import SeededDice
from core.files.errors import FileError
from core.lab.races import play_out
from core.plane import Vec
from core.time_trials.trial import Trial
from core.track.checks.fitness import findings
from core.track.circuit import SCENERY, TrackObject
from core.track.editing import objects, selection
from core.track.file import read_circuit
from core.track.real_size import floor_size
from core.track.writer import track_yaml
from tests.core.burning_rubber.table import GAME
from tests.core.track.test_file import parse
from tests.random_play import shipped

BOX = "width: 9\nsmooth: false\npoints: [[0, 0], [40, 0], [40, 20], [0, 20]]\nstart: 20\n"
SHED = "object: building, outline: [[8, 7], [16, 7], [16, 13], [8, 13]]"


def with_objects(*entries):
    return read_circuit(parse(BOX + "objects:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries)))


@pytest.mark.parametrize("label", ["No", "007", "<b>Pit #1</b>", "a: [b], c", "Café ☕"])
def test_scenery_is_saved_as_it_was_typed(label):
    circuit = with_objects(f'object: Sign, at: [20, 10], heading: 15, size: 1.5, colour: teal, label: "{label}"')
    assert circuit.objects == (TrackObject("sign", Vec(20, 10), 15, color="#008080", label=label, size=1.5),)
    assert read_circuit(parse(track_yaml(circuit))).objects == circuit.objects


@pytest.mark.parametrize(
    ("entry", "newer"),
    [(SHED, False), (f"{SHED}, color: red", True), (f"{SHED}, label: Shed", True), ("object: tree, at: [9, 9]", True)],
)
def test_only_new_looks_make_a_file_format_2(entry, newer):
    assert track_yaml(with_objects(entry)).startswith("format: 2\n") == newer


@pytest.mark.parametrize(
    ("entry", "cure"),
    [
        ("object: catcus, at: [9, 9]", "did you mean 'cactus'"),
        ("object: tree, at: [9, 9], size: 9", "0.25 to 8"),
        ("object: tree, at: [9, 9], color: gren", "did you mean 'green'"),
        (f"object: tree, at: [9, 9], label: {'a' * 25}", "1 to 24"),
        ("object: tree, at: [9, 9], movable: true", "leave 'movable' out"),
        ("object: house, outline: [[8, 7], [16, 7], [16, 13]]", "give 'at: [x, y]'"),
        ("object: cone, at: [9, 0], color: red", "leave 'color' out"),
        (f"{SHED}, size: 2", "leave 'size' out"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_cure(entry, cure):
    with pytest.raises(FileError) as raised:
        with_objects(entry)
    assert cure in str(raised.value) and ":6" in str(raised.value)


def test_scenery_all_over_the_grid_and_the_road_changes_no_race():
    bare = with_objects(SHED, "object: cone, at: [30, 0]")
    pieces = [TrackObject(kind, Vec(2.5 * n, 0), size=3) for n, kind in enumerate(SCENERY)]
    dressed = objects.with_label(replace(objects.added(bare, *pieces), theme="snow"), {0}, "Shed")
    entrants = tuple(Entrant(car.name, car, "rookie") for car in shipped("cars")[:2])
    matches = [start_race(Setup(each, entrants, 1, GRAND_PRIX), SeededDice(3)) for each in (bare, dressed)]
    for match in matches:
        play_out(GAME, match)
    assert matches[0].state.over and list(matches[0].events) == list(matches[1].events)
    assert floor_size(bare) == floor_size(dressed)
    assert Trial(bare, GRAND_PRIX).layout == Trial(dressed, GRAND_PRIX).layout


def test_scenery_is_warned_of_only_where_the_road_hides_it():
    (finding,) = findings(with_objects("object: tree, at: [20, 10]", "object: house, at: [20, 20]"))
    assert (finding.fault, finding.key, finding.stops_race) == ("on-road", ("objects", 1), False)


def test_edits_keep_colours_and_labels_and_scale_scenery_within_its_limits():
    circuit = with_objects(f"{SHED}, color: red, label: Shed", "object: tent, at: [30, 10], color: blue, label: Tea")
    both = selection.of_objects(0, 1)
    edited = objects.corner_moved(selection.turned(selection.scaled(circuit, both, 2), both, 30), 0, 0, Vec(1, 1))
    assert [(item.color, item.label) for item in edited.objects] == [("#ff0000", "Shed"), ("#0000ff", "Tea")]
    assert (edited.objects[1].size, edited.objects[1].heading) == (2, 30)
    assert selection.scaled(edited, both, 10).objects[1].size == 8


def test_a_row_that_doubles_back_has_no_cone_on_another():
    row = objects.row_along("cone", [Vec(0, 0), Vec(6, 0), Vec(0, 0.1)])
    assert [cone.at for cone in row] == [(0, 0), (1.5, 0), (3, 0), (4.5, 0), (6, 0)]
