import json
from pathlib import Path

import pytest

from app.cli.main import main
from core.car import building
from core.car.budget import Prices, dice_spent
from core.car.building import Refused
from core.car.catalogue import Role, Stroke, catalogue
from core.car.own_parts import own_parts, part_yaml, read_part_kind, welded
from core.car.writer import car_yaml
from core.documents import open_document
from core.files.errors import FileError
from core.files.text import write_text
from core.files.yaml_reader import parse_yaml
from tests.core.car.cars import car, part, typed

CATAPULT = "kind: part\nname: Catapult\nrole: ranged\nsize: [3, 1]\nart:\n  - [tube, navy, 0, 0.2, 3, 0.6]\n"


@pytest.fixture
def folder(home):
    (home / "parts").mkdir(parents=True)
    (home / "parts" / "catapult.yaml").write_text(CATAPULT)
    return home / "parts"


def test_an_own_part_costs_its_die_and_travels_inside_the_car(folder):
    design = typed("parts: [{part: catapult, die: d8, range: 2}]")
    assert (dice_spent(design), design.parts[0].art) == (2, (Stroke("tube", "#000080", (0, 0.2, 3, 0.6)),))
    text = car_yaml(design)
    (folder / "catapult.yaml").write_text(CATAPULT.replace("ranged", "green"))  # a friend has another of that name
    assert typed(text) == design
    with pytest.raises(Refused, match="a different part called catapult"):
        building.add(design, typed("parts: [catapult]").parts[0], Prices())


def test_an_own_part_may_be_named_in_a_scenario_and_travels_in_a_saved_game(folder, tmp_path):
    turn = "{car: 1, ruler: [], lose: [catapult]}"
    (scenario := tmp_path / "s.yaml").write_text(
        f"game: burning-rubber\ntrack: biscuit-tin\ncars: [{{car: {{parts: [wing, catapult]}}}}]\nturns: [{turn}]\n"
    )
    played = open_document(scenario)
    path = tmp_path / "game.json"
    assert main(["run", str(scenario), "--save", str(path)]) == 0
    (folder / "catapult.yaml").unlink()
    assert open_document(path).content.match.state.design(0) == played.content.match.state.design(0)
    data = json.loads(path.read_text())
    data["state"]["setup"]["entrants"][0]["design"]["parts"][1]["art"][0]["numbers"] = [1]
    path.write_text(json.dumps(data))
    assert "art" in open_document(path).problems[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Catapult", "gun", ":2: there is a part called gun already"),
        ("Catapult", "tyre", ":2: 'tire' is a word of the rules"),
        ("[3, 1]", "[21, 1]", ":4: .* from 1 to 20"),
        (", 0.6]", "]", r":6: a tube is \[tube, PAINT, x, y, length, width\]"),
        ("3, 0.6", "5, 0.6", ":6: this tube is over half a dot outside"),
        ("tube", "tub", ":6: unknown shape 'tub'; did you mean 'tube'"),
    ],
)
def test_a_bad_file_is_left_out_and_a_car_that_names_it_is_told_why(folder, old, new, message):
    (folder / "catapult.yaml").write_text(CATAPULT.replace(old, new))
    (folder / "good.yaml").write_text("role: body\nsize: [1, 1]")
    assert list(own_parts().kinds) == ["good"]
    with pytest.raises(FileError, match=f"catapult.yaml{message}"):
        typed("parts: [good, catapult]")


def test_parts_are_welded_where_they_lie(folder):
    kind = welded("flag", Role.BODY, [part("plate-2x1", 5, 1, turn=90, color="#ff0000"), part("round-plate", 6, 2)])
    assert (kind.size, kind.art) == (
        (2, 2),
        (Stroke("tile", "#ff0000", (0, 0, 1, 2)), Stroke("disc", "main", (1.5, 1.5, 0.47))),
    )
    write_text(folder / "flag.yaml", part_yaml(kind))
    assert own_parts().kinds["flag"] == kind and open_document(folder / "flag.yaml").ok


def test_a_car_cannot_be_saved_over_a_part(folder):
    with pytest.raises(FileError, match="would replace a part"):
        write_text(folder / "catapult.yaml", car_yaml(car()))


def test_every_part_of_the_catalogue_can_be_made_into_an_own_part():
    for name in catalogue():
        kind = welded("mine", Role.BODY, [part(name, 3, 1, turn=270, mirrored=True, color="#204080")])
        assert read_part_kind(parse_yaml(part_yaml(kind), Path("mine.yaml"))) == kind


@pytest.mark.parametrize("name", ["Pa's Anchor", "गुलेल", "No"])
def test_a_name_in_any_script_survives_saving(name):
    design = typed(f"parts: [{name}]\nown-parts: [{{name: {name}, size: [1, 1]}}]")
    assert typed(car_yaml(design)) == design
