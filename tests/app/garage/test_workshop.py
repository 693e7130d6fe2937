"""No run of edits, undos and redos breaks a car."""

from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.garage.car_gallery import CAR
from app.garage.workshop import Workshop
from app.shell.documents.document import OpenDocument
from app.shell.documents.kind import named
from app.shell.documents.shelf import tidy_name
from core.burning_rubber.house_rules import HouseRules
from core.car.building import new_part
from core.car.catalogue import Role, catalogue
from core.car.file import read_car
from core.car.placing import loose_parts
from core.car.writer import car_yaml, parts_yaml
from core.documents import open_document
from core.files import folders
from core.files.yaml_reader import parse_yaml

WORKING = [kind.name for kind in catalogue().values() if kind.role != Role.DECORATION]
PARTS = (st.sampled_from(WORKING) | st.sampled_from(list(catalogue())) | st.just("co-driver")).map(new_part)
DOTS = st.tuples(st.integers(-4, 13), st.integers(-3, 6))
COLORS = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
TEXTS = (st.text(max_size=70) | st.sampled_from(["No", "007", "a: b #c", "color: #fff", "~", "1:30"])).map(tidy_name)
STEP = st.integers(-3, 3)
SHIPPED = [open_document(folders.shipped("cars") / f"{stem}.yaml").content for stem in ("bulldozer", "longshot")]


def does(name, *arguments):
    return st.tuples(st.just(name), *arguments)


STEPS = st.one_of(
    does("add", PARTS),
    does("put", st.none(), st.builds(replace, PARTS, at=DOTS)),
    does("paste", st.lists(PARTS, min_size=1, max_size=3).map(lambda parts: parts_yaml(*parts))),
    does("drag", DOTS),
    does("nudge", st.sampled_from([(1, 0), (-1, 0), (0, 1), (0, -1)])),
    does("select_next", st.sampled_from([1, -1])),
    does("set_sides", st.sampled_from([8, 6])),
    does("set_range", st.integers(-10, 10)),
    does("paint_part", st.none() | COLORS),
    does("grow", st.tuples(STEP, STEP, STEP, STEP)),
    does("surprise", st.integers(0, 9)),
    does("set_co_driver", st.booleans()),
    does("build_for", st.sampled_from(["2", "off", "1"]).map(lambda price: HouseRules(co_driver=price))),
    does("restyle", TEXTS, TEXTS, COLORS, st.sampled_from(["2d6", "d8"]), st.booleans()),
    *(does(name) for name in ("turn", "mirror", "duplicate", "remove")),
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
    elif name != "drag":
        getattr(workshop, name)(*arguments)
    elif workshop.part:
        workshop.put(workshop.selected, replace(workshop.part, at=arguments[0]))


def check(workshop):
    design = workshop.document.design
    prices = {Role.DECORATION: 0, Role.CO_DRIVER: {"1": 1, "2": 2, "off": 0}[workshop.rules.co_driver]}
    assert sum(prices.get(part.role, {6: 1, 8: 2}[part.sides]) for part in design.parts) <= 6
    dots = [dot for part in design.parts for dot in part.dots]
    assert len(dots) == len(set(dots))
    assert not loose_parts(design)
    assert design.chassis[0] >= 10 and design.chassis[1] >= 4
    assert workshop.design == design and workshop.part in (None, *design.parts)
    assert read_car(parse_yaml(car_yaml(design), Path("car.yaml"))) == design


@settings(max_examples=80, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([CAR.blank(), *SHIPPED]), st.lists(STEPS, min_size=15, max_size=40))
def test_a_car_stays_legal_and_survives_saving(qapp, start, steps):
    workshop = Workshop(OpenDocument(CAR, start))
    workshop.select_next(1)
    for step in steps:
        take(workshop, *step)
        check(workshop)
    while workshop.document.history.canUndo():
        workshop.document.undo()
        check(workshop)
    assert workshop.design == start
