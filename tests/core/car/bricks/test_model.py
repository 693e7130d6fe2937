from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.car.bricks.export import ldraw_text
from core.car.bricks.model import brick_model
from core.car.bricks.recipes import recipe_fault
from core.car.bricks.stock import nearest_color, stock
from core.car.catalogue import catalogue
from core.car.colors import BRICK_COLORS
from core.car.design import dots_of
from core.car.file import read_car
from core.car.placing import misplaced
from core.car.random_car import random_car
from core.files import folders
from core.files.yaml_reader import read_yaml
from tests.core.car.bricks.inspection import MEASURES, RIM_OF, faults, pieces_of
from tests.core.car.bricks.odd_cars import odd_car
from tests.core.car.cars import RELEASED, car, part, typed

FOLDERS = (folders.shipped("cars"), folders.shipped("resources") / "car-templates", RELEASED)
SHIPPED = [path for folder in FOLDERS for path in folders.files_in(folder)]


def ldraw(design):
    return ldraw_text(brick_model(design), "test.ldr")


def added(design):
    """The pieces that its parts add to the bare chassis, which comes first."""
    return pieces_of(ldraw(design).partition("// front wheels")[2].partition("0 STEP")[2])


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_shipped_car_can_be_built(path):
    assert faults(ldraw(read_car(read_yaml(path)))) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_surprise_car_can_be_built(seed):
    assert faults(ldraw(random_car(Random(seed)))) == []


@pytest.mark.parametrize("seed", range(25))
def test_an_odd_car_can_be_built(seed):
    assert faults(ldraw(odd_car(Random(seed)))) == []


@pytest.mark.parametrize(
    "text",
    [
        "cut: [[0, 1, 10, 3]]",  # all that is left is over the wheels
        "chassis: {length: 40, width: 20}\ncut: [[0, 1, 39, 19]]\nwheels: monster",
        "wheels: {rear: {from-end: 4, inset: 1}, front: {from-end: 4, inset: 1}}",
        "wheels: {rear: {size: monster, from-end: 6}, front: {size: small, from-end: 1}}\ncut: [[0, 0, 10, 1]]",
        "parts: [{part: plate-4x1, at: [10, 0]}, {part: cab, at: [14, -3]}, {part: hood, at: [18, -6], level: 1}]",
        "parts: [{part: driver, at: [0, 0]}, {part: gun, at: [-2, 1], level: 1}]",  # on its barrel alone
    ],
)
def test_an_extreme_car_can_be_built(text):
    assert misplaced(design := typed(text)) == []
    assert faults(ldraw(design)) == []


def test_a_car_that_needs_mending_still_has_a_sound_model():
    assert misplaced(design := car(part("cab", 0, 0), part("hood", 1, 0), part("gun", 15, 9, level=3)))
    assert faults(ldraw(replace(design, cut=tuple(dots_of((5, 0), (1, 4)))))) == []


@pytest.mark.parametrize("name", catalogue())
def test_each_part_lists_bricks_that_fit_it_however_it_is_turned(name):
    kind = catalogue()[name]
    assert kind.bricks and recipe_fault(kind.bricks, kind.size) is None
    design = car(part(name, 1, 0, turn=Random(name).choice([90, 180, 270]), paired=True), chassis=(12, 20))
    pieces = added(design)
    assert len(pieces) == 2 * sum(len(stock().shapes[brick.name].members) for brick in kind.bricks)
    # On this chassis, X is 20 × (dots leftward − 10) and Z is 20 × (6 − dots forward).
    boxes = [half.box for _, half in design.pieces]
    for piece in pieces:
        rear, front = 6 - piece.high[2] / 20, 6 - piece.low[2] / 20
        right, left = 10 + piece.low[0] / 20, 10 + piece.high[0] / 20
        assert any(box[0] <= rear and box[1] <= right and front <= box[2] and left <= box[3] for box in boxes)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda line: "1 4 0 -48 10 1 0 0 0 1 0 0 0 1 3024.dat", "off the grid"),
        (lambda line: line.replace("1 0 0 0 1 0 0 0 1", "-1 0 0 0 1 0 0 0 1"), "off the grid"),
        (lambda line: line.replace("1 4 -10 ", "1 4 -5 "), "a stud in the way"),
        (lambda line: line + "\n" + line, "overlap"),
        (lambda line: "1 4 10 -400 10 1 0 0 0 1 0 0 0 1 3024.dat", "loose"),
        (lambda line: line.replace("3005", "3070b"), "loose"),
        (lambda line: "1 4 10 0 10 1 0 0 0 1 0 0 0 1 3005.dat", "does not stand"),
    ],
)
def test_the_inspection_finds_a_spoilt_model(change, fault):
    text = ldraw(design := car(part("brick-1x1", 4, 1)))
    (brick,) = added(design)
    assert any(fault in found for found in faults(text.replace(brick.line, change(brick.line))))


def test_the_stock_has_the_measures_of_the_real_parts():
    assert {item.ldraw for item in stock().items.values()} == MEASURES.keys()
    for shape in (shape for shape in stock().shapes.values() if not shape.is_group):
        (member,) = shape.members
        x0, x1, y0, y1, z0, z1 = MEASURES[member.item.ldraw]["box"]
        assert ((z1 - z0) / 20, (x1 - x0) / 20, round((y1 - y0) / 8)) == (*shape.size, shape.height)
        assert (member.forward, member.up) == ((z0 + z1) / 2, y1)


@pytest.mark.parametrize(("turn", "way"), [(0, (0, 0, -1)), (90, (1, 0, 0)), (180, (0, 0, 1)), (270, (-1, 0, 0))])
def test_a_gun_points_as_it_does_on_the_bench(turn, way):
    """Forward is -Z, and so the car's left is +X."""
    right, left = (added(car(part("gun", 3, 0, turn=turn, paired=True), chassis=(10, 8)))[index] for index in (1, 3))
    assert right.origin[0] < 0 and right.way((0, -1, 0)) == way
    assert left.origin[0] == -right.origin[0] and left.way((0, -1, 0)) == (-way[0], *way[1:])


def test_the_chassis_has_its_cut_shape_and_the_wheels_their_sizes_and_places():
    design = typed(
        "chassis: {length: 12, width: 6}\ncut: [[11, 0], [0, 4, 1, 2]]\n"
        "wheels: {rear: {size: monster, from-end: 3}, front: {size: small, inset: 1}}"
    )
    pieces = pieces_of(ldraw(design))
    top = min(piece.low[1] for piece in pieces)
    studs = {((110 - z) // 20, (x + 50) // 20) for piece in pieces for (x, y, z), _ in piece.studs if y == top}
    assert studs == design.plate
    tires = {(piece.high[2] - piece.low[2], *piece.origin[::2]) for piece in pieces if piece.number in RIM_OF}
    assert tires == {(76, -40, 60), (76, 40, 60), (38, -30, -80), (38, 30, -80)}


def test_a_stacked_part_is_on_top_and_the_tile_under_it_becomes_a_plate():
    pieces = added(car(part("lettering", 2, 1), part("round-plate", 3, 1, level=1)))
    assert [piece.number for piece in pieces] == ["3710", "6141"]
    assert pieces[1].high[1] == pieces[0].low[1]


def test_the_garages_colours_are_real_ones():
    assert {name: nearest_color(code).ldraw for name, code in BRICK_COLORS.items()} == {
        "Red": 4,
        "Orange": 25,
        "Yellow": 14,
        "Lime": 27,
        "Green": 2,
        "Turquoise": 3,
        "Blue": 1,
        "Purple": 30,
        "Pink": 29,
        "White": 15,
        "Grey": 71,
        "Black": 0,
    }


@pytest.mark.parametrize(
    ("code", "name"),
    [("#0000ff", "Blue"), ("#000080", "Dark Blue"), ("#b4bcc6", "Light Bluish Gray"), ("#0b5e48", "Dark Green")],
)
def test_the_nearest_colour_keeps_the_hue(code, name):
    assert nearest_color(code).name == name


def test_a_die_has_its_colour_unless_it_is_painted():
    design = car(part("wing", 0, 0), part("wing", 2, 0, color="#ffffff"), part("doors", 4, 0), color="#0000cc")
    assert Counter(piece.color for piece in added(design)) == {14: 4, 15: 4, 1: 2}


def test_an_own_part_with_no_bricks_is_plain_plates_in_the_colours_of_its_drawing():
    mine = "{name: mine, size: [2, 2], art: [[tile, main, 0, 0, 2, 2], [flat, black, 0, 0, 1, 2]]}"
    pieces = added(typed(f"color: white\nown-parts: [{mine}]\nparts: [mine]"))
    assert sorted((piece.number, piece.color) for piece in pieces) == [("3022", 15), ("3023", 0), ("3023", 15)]
