import re

import pytest

from core.car.budget import car_problems
from core.car.catalogue import Role, catalogue
from core.car.wheels import Axle
from core.car.writer import car_yaml
from core.documents import open_document
from core.files import folders
from core.files.errors import FileError
from tests.core.car.cars import RELEASED, typed


@pytest.mark.parametrize("path", sorted(RELEASED.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_car_has_the_size_and_the_dice_in_the_order_that_it_was_released_with(path):
    def in_the_rules(design):
        parts = {i: (p.name, p.sides, p.range) for i, p in enumerate(design.parts) if p.role != Role.DECORATION}
        return parts, design.name, design.size, design.whites, design.off_road

    then, now = (open_document(each) for each in (path, folders.shipped("cars") / path.name))
    assert now.ok and in_the_rules(now.content) == in_the_rules(then.content)
    assert car_yaml(then.content).startswith("kind: car")  # it is still written as format 1


@pytest.mark.parametrize(
    "text",
    [
        "author: A. Friend\nparts: [gun]",
        "cut: [[0, 0], [7, 3, 3, 1]]\nparts: [gun]",
        "wheels: monster\nparts: [gun]",
        "parts: [cab]",
        "parts: [{part: doors, pair: true}, gun]",
        "parts: [{part: gun, level: 1}, brick-2x2]",
        "parts: [{part: lettering, text: '007'}, {part: number, text: ''}]",
    ],
)
def test_anything_new_is_sound_as_typed_and_is_saved_whole_as_format_2(text):
    design = typed(text)
    assert not car_problems(design)
    assert car_yaml(design).startswith("format: 2") and typed(car_yaml(design)) == design


def test_each_axle_has_its_own_keys():
    design = typed("wheels: {front: {size: small, from-end: 3, inset: 1}, rear: Large}\nparts: []")
    assert (design.axles, design.hubs) == ((Axle("large"), Axle("small", 3, 1)), (2, 7))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("parts: [{part: gun, level: 1}]", "hangs in the air.*part of level 0"),
        ("parts: [{part: gun, at: [0, 0]}, {part: gun, at: [0, 0], level: 2}]", "hangs in the air.*part of level 1"),
        ("parts: [{part: gun, at: [0, 0]}, {part: gun, at: [0, 1], level: 1}]", "hangs in the air"),
        ("parts: [{part: cab, at: [0, 0]}, &a {part: gun, at: [0, 0], level: 1}, *a]", "overlaps the gun"),
        ("parts: [{part: cannon, at: [0, 1], pair: true}]", "overlaps its own mirror image"),
        ("cut: [[5, 0, 1, 4]]", "not in one piece"),
        ("wheels: {rear: {from-end: 7}}", "wheels touch"),
    ],
)
def test_a_badly_built_car_opens_and_says_what_is_wrong(text, message):
    (problem,) = car_problems(typed(text))
    assert re.search(message, problem.message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("parts: [{part: gun, level: 10}]", "level should be a whole number from 0 to 9"),
        ("parts: [{part: gun, text: BANG}]", "has no lettering"),
        ("parts: [{part: number, text: '1234567890123'}]", "1 to 12 printable"),
        ("cut: [[8, 0, 3, 1]]", "from 1 to 2"),
        ("wheels: huge", "unknown size of wheel"),
        ("wheels: {front: {inset: 2}}", "inset should be a whole number from 0 to 1"),
    ],
)
def test_bad_values_are_refused(text, message):
    with pytest.raises(FileError, match=message):
        typed(text)


def test_the_catalogue_has_only_whole_shapes():
    assert [kind.name for kind in catalogue().values() if not all(stroke.is_whole for stroke in kind.art)] == []
