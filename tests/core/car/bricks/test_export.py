import csv
import io
from collections import Counter

import pytest
from lxml import etree

from app.cli.main import main
from core.car import building
from core.car.bricks.model import brick_model
from core.car.budget import Prices
from core.car.catalogue import Brick
from core.car.writer import car_yaml
from core.files.errors import FileError
from tests.core.car.bricks.inspection import faults, pieces_of
from tests.core.car.cars import typed

CAR = "name: FILE a.ldr\nauthor: =Zoë\ncolor: red\nparts: [gun, cylinders, driver]\n"
MAST = """parts: [mast]
own-parts:
  - name: mast
    size: [2, 1]
    bricks:
      - [Plate 1x2, main, 0, 0, 0, 90]
      - [round-brick-1x1, red lamp, 1, 0, 1]
"""


@pytest.fixture
def export(tmp_path):
    (tmp_path / "car.yaml").write_text(CAR, encoding="utf-8")

    def export(name):
        assert main(["export", str(tmp_path / "car.yaml"), "-o", str(tmp_path / name)]) == 0
        return (tmp_path / name).read_text(encoding="utf-8")

    return export


def test_the_model_is_one_file_in_steps_and_a_name_is_no_command(export):
    export("car.LDR")  # an earlier export is replaced
    text = export("car.LDR")
    assert faults(text) == []
    assert text.splitlines()[:3] == ["0 Model of FILE a.ldr", "0 Name: car.LDR", "0 Author: =Zoë"]
    assert all(line.startswith(("1 ", "0 // ", "0 STEP")) for line in text.splitlines()[3:] if line)
    *steps, rest = text.split("0 STEP\n")
    assert len(steps) > 8 and all(0 < len(pieces_of(step)) < 12 for step in steps) and not rest


def test_the_lists_hold_what_the_model_does(export):
    built = Counter((piece.number, str(piece.color)) for piece in pieces_of(export("car.ldr")))
    rows = list(csv.DictReader(io.StringIO(export("car.csv"))))
    assert {(row["ldraw_part"], row["ldraw_color"]): int(row["quantity"]) for row in rows} == built
    inventory = etree.fromstring(export("car.xml"))
    assert (inventory.tag, {item.tag for item in inventory}) == ("INVENTORY", {"ITEM"})
    wanted = [[item.findtext(tag) for tag in ("ITEMTYPE", "ITEMID", "COLOR", "MINQTY")] for item in inventory]
    assert wanted == [["P", row["bricklink_item"], row["bricklink_color"], row["quantity"]] for row in rows]
    # The six cylinders and the driver's neck: LDraw's 6141 in 71 and 0 is BrickLink's 4073 in 86 and 11.
    assert ["P", "4073", "86", "6"] in wanted and ["P", "4073", "11", "1"] in wanted


def test_only_a_car_has_bricks_and_they_replace_no_design(tmp_path, capsys):
    (track := tmp_path / "strip.yaml").write_text("kind: strip\n")
    assert main(["export", str(track), "-o", str(tmp_path / "strip.ldr")]) == 1
    assert "strip.yaml:1: only a car has bricks" in capsys.readouterr().err
    (misnamed := tmp_path / "car.csv").write_text(CAR, encoding="utf-8")
    assert main(["export", str(misnamed), "-o", str(misnamed)]) == 1
    assert "would replace a car" in capsys.readouterr().err
    assert misnamed.read_text(encoding="utf-8") == CAR and not (tmp_path / "strip.ldr").exists()


def test_an_own_part_may_list_its_bricks_and_they_travel_in_the_car():
    design = typed(MAST)
    assert design.parts[0].bricks[0] == Brick("plate-1x2", "main", (0, 0), 0, 90)
    assert typed(car_yaml(design)) == design
    assert ("3062b", 36, 1) in [(item.ldraw, color.ldraw, count) for item, color, count in brick_model(design).lots]
    with pytest.raises(building.Refused, match="a different part called mast"):
        building.add(design, typed(MAST.replace("red lamp", "lamp")).parts[0], Prices())


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ("[round-brik-1x1, main, 1, 0, 1]", "unknown brick .*round-brick-1x1"),
        ("[brick-1x1, main, 2, 0, 0]", "this brick-1x1 is outside the part"),
        ("[brick-1x1, main, 1, 0, 0]", "this brick-1x1 is inside an earlier brick"),
        ("[brick-1x1, main, 1, 0, 2]", "nothing holds this brick-1x1"),
        ("[brick-1x1, main, 1, 0, 1, 45]", "unknown turn"),
        ("[plate-2x1, main, 0, 0, 1]", "unknown brick 'plate-2x1'; write 'plate-1x2', with a turn of 90"),
        ("[brick-1x1, main]", r".*should be \[brick, paint, x, y, height\]"),
    ],
)
def test_bricks_that_cannot_be_built_are_refused_by_line(new, message):
    with pytest.raises(FileError, match=f"car.yaml:7: {message}"):
        typed(MAST.replace("[round-brick-1x1, red lamp, 1, 0, 1]", new))


@pytest.mark.parametrize(("written", "meant"), [("-90", "270"), ("90.0", "90"), ("360", "0")])
def test_a_bricks_turn_may_be_written_any_way(written, meant):
    one, other = (typed(MAST.replace("red lamp, 1, 0, 1]", f"red lamp, 1, 0, 1, {turn}]")) for turn in (written, meant))
    assert one == other
