"""No run of edits, undos and redos breaks a car."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.garage.car_gallery import CAR
from app.garage.templates import templates
from app.garage.workshop import Workshop
from app.shell.documents.document import OpenDocument
from app.shell.documents.kind import named
from app.shell.documents.shelf import tidy_name
from core.burning_rubber.house_rules import HouseRules
from core.car.building import new_part
from core.car.catalogue import PartKind, Role, Stroke, catalogue
from core.car.design import Part, dots_of
from core.car.file import read_car
from core.car.stacking import with_riders
from core.car.wheels import TIRES, Axle
from core.car.writer import car_yaml, parts_yaml
from core.documents import open_document
from core.files import folders
from core.files.yaml_reader import parse_yaml

WORKING = [kind.name for kind in catalogue().values() if kind.role != Role.DECORATION]
PARTS = (st.sampled_from(WORKING) | st.sampled_from(list(catalogue())) | st.just("co-driver")).map(new_part)
PARTS |= st.just(
    Part.of(PartKind("catapult", Role.RANGED, (2, 1), (Stroke("tile", "#123456", (0, 0, 2, 0.5)),), own=True))
)
DOTS = st.tuples(st.integers(-4, 13), st.integers(-3, 6))
COLORS = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
TEXTS = (st.text(max_size=70) | st.sampled_from(["No", "007", "a: b #c", "color: #fff", "~", "1:30"])).map(tidy_name)
STEP = st.integers(-3, 3)
STEPS_OF_ONE = st.sampled_from([(1, 0), (-1, 0), (0, 1), (0, -1)])
SHIPPED = [open_document(folders.shipped("cars") / f"{stem}.yaml").content for stem in ("bulldozer", "longshot")]


def does(name, *arguments):
    return st.tuples(st.just(name), *arguments)


STEPS = st.one_of(
    does("add", PARTS),
    *[
        does("place", st.just(()), st.builds(replace, PARTS, at=at).map(lambda part: [part]))
        for at in (DOTS, st.tuples(st.integers(3, 6), st.integers(0, 3)))
    ],
    does("copy_and_paste"),
    does("pick", st.lists(st.integers(0, 30), min_size=1, max_size=5)),
    *(does(name, st.booleans()) for name in ("set_symmetric", "set_paired", "restack")),
    does("set_text", TEXTS.map(lambda text: tidy_name(text, 12))),
    does("cut", st.builds(dots_of, DOTS, st.tuples(st.integers(1, 6), st.integers(1, 3))), st.booleans()),
    does("set_axle", st.integers(0, 1), st.builds(Axle, st.sampled_from(list(TIRES)), st.integers(0, 7), STEP)),
    does("paste", st.lists(PARTS, min_size=1, max_size=3).map(lambda parts: parts_yaml(CAR.blank(), parts))),
    does("drag", st.tuples(STEP, STEP)),
    does("nudge", STEPS_OF_ONE),
    does("select_next", st.sampled_from([1, -1])),
    does("set_sides", st.sampled_from([8, 6])),
    does("set_range", st.integers(-10, 10)),
    does("paint_part", st.none() | COLORS),
    does("grow", st.tuples(STEP, STEP, STEP, STEP)),
    does("surprise", st.integers(0, 9)),
    does("set_co_driver", st.booleans()),
    does("build_for", st.sampled_from(["2", "off", "1"]).map(lambda price: HouseRules(co_driver=price))),
    does("restyle", TEXTS, TEXTS, COLORS, st.sampled_from(["2d6", "d8"]), st.booleans()),
    *(does(name) for name in ("turn", "mirror", "duplicate", "remove", "select_all")),
    *(does(name, st.integers(1, 4)) for name in ("undo", "redo")),
)


def take(workshop, name, *arguments):
    document = workshop.document
    if name in ("undo", "redo"):
        for _ in range(*arguments):
            getattr(document, name)()
    elif name == "restyle":
        title, about, color, whites, off_road = arguments
        document.edit(named(document.design, title or "Car"), "Rename")
        workshop.change_car("Restyle", about=about, color=color, whites=whites, off_road=off_road)
    elif name == "pick":
        workshop.select_many(index % len(workshop.design.parts) for index in arguments[0] if workshop.design.parts)
    elif name == "copy_and_paste":
        workshop.paste(parts_yaml(workshop.design, workshop.parts))
    elif name != "drag":
        getattr(workshop, name)(*arguments)
    elif indexes := with_riders(workshop.design, workshop.selection):
        workshop.place(indexes, [workshop.design.parts[index].moved(*arguments[0]) for index in indexes])


def cells(design):
    """For each part, and each second half of a pair: the dots that it fills, with their level."""
    for part in design.parts:
        yield {(x, y, part.level) for x, y in part.dots}
        if part.paired:
            yield {(x, design.chassis[1] - 1 - y, part.level) for x, y in part.dots}


def in_the_air(design):
    """Worked out dot by dot from the manual's words, and not by the code under test."""
    length, width = design.chassis
    held = {(x, y, 0) for x in range(length) for y in range(width) if (x, y) not in design.cut}
    built, loose = set(), list(cells(design))

    def is_held(x, y, level):
        if level:
            return (x, y, level - 1) in built
        return any((x + dx, y + dy, 0) in held for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)))

    while piece := next((piece for piece in loose if any(is_held(*cell) for cell in piece)), None):
        loose.remove(piece)
        held |= piece
        built |= piece
    return loose


@cache
def saved_and_opened(design):
    return read_car(parse_yaml(car_yaml(design), Path("car.yaml")))


def check(workshop):
    design = workshop.document.design
    prices = {Role.DECORATION: 0, Role.CO_DRIVER: {"1": 1, "2": 2, "off": 0}[workshop.rules.co_driver]}
    assert sum(prices.get(part.role, {6: 1, 8: 2}[part.sides]) for part in design.parts) <= 6
    dots = [cell for piece in cells(design) for cell in piece]
    assert len(dots) == len(set(dots))
    assert not in_the_air(design)
    assert design.chassis[0] >= 10 and design.chassis[1] >= 4
    assert workshop.design == design and all(part in design.parts for part in workshop.parts)
    assert saved_and_opened(design) == design


@settings(max_examples=50, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([CAR.blank(), *SHIPPED, *templates()]), st.booleans(), st.lists(STEPS, min_size=15, max_size=40))
def test_a_car_stays_legal_and_survives_saving(qapp, start, symmetric, steps):
    workshop = Workshop(OpenDocument(CAR, start))
    workshop.set_symmetric(symmetric)
    workshop.select_next(1)
    for step in steps:
        take(workshop, *step)
        check(workshop)
    while workshop.document.history.canUndo():
        workshop.document.undo()
        check(workshop)
    assert workshop.design == start
