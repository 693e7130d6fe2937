import os
import subprocess
import sys
from itertools import groupby
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from app.cli.main import main
from app.garage import car_gallery
from app.shell import export_dialog
from app.widgets import dialogs
from core.car.bricks.model import brick_model
from core.car.bricks.stock import stock
from core.documents import open_document
from core.files import folders

CAR = 'name: "<b>Tom & Jerry</b>"\ncolor: "#123456"\nparts: [{part: gun, die: d8, range: -4}, doors]\n'


@pytest.fixture
def car(tmp_path):
    (tmp_path / "car.yaml").write_text(CAR)
    return tmp_path / "car.yaml"


def export(*words):
    return main(["export", *map(str, words)])


def test_the_command_needs_no_display(car, tmp_path):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | {"QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-m", "app", "export", car, "-o", tmp_path / "sheet.PDF"]
    assert subprocess.run(command, env=bare, capture_output=True).returncode == 0
    pdf = (tmp_path / "sheet.PDF").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/MediaBox [0 0 595" in pdf


def test_the_picture_shows_the_car_at_its_size_in_bricks(qapp, car, tmp_path):
    assert export(car, "-o", tmp_path / "new" / "sheet.png") == 0
    image = QImage(str(tmp_path / "new" / "sheet.png"))
    rows = range(0, image.height() // 2, 16)
    xs = [x for x in range(image.width()) for y in rows if image.pixel(x, y) == 0xFF123456]
    assert (max(xs) - min(xs)) / image.dotsPerMeterX() == pytest.approx(0.080, abs=0.002)


def test_names_stay_text_in_svg(qapp, car, tmp_path):
    assert export(car, "-o", tmp_path / "sheet.svg") == 0
    texts = [node.text for node in ElementTree.parse(tmp_path / "sheet.svg").iter() if node.text]
    assert texts.count("<b>Tom & Jerry</b>") == 2
    assert "Gun: Red d8, range −4, hurts most at 6" in texts


def test_faults_are_named_and_nothing_is_written(qapp, car, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        export(car, "-o", car)
    assert export(car, "-o", car / "sheet.png") == 1
    assert "cannot be written" in capsys.readouterr().err
    car.write_text("parts: [gun, gun, gun, gun, gun, gun, gun]")
    assert export(car, "-o", tmp_path / "sheet.png") == 1
    assert "car.yaml:1: car spends 7 of 6" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [car]


def test_the_menu_item_draws_the_unsaved_car(window, car, tmp_path, monkeypatch):
    window.push(car_gallery.editor(window, car))
    window.current.workshop.change_car("Rename", name="Fresh paint")
    monkeypatch.setattr(export_dialog, "choose_file", lambda _, proposal, *__: tmp_path / f"{proposal.name}.svg")
    window.current.commands["export"].trigger()
    assert "Fresh paint" in (tmp_path / "fresh-paint.svg").read_text(encoding="utf-8")


def sheet_texts(car, tmp_path):
    assert export(car, "-o", tmp_path / "sheet.svg") == 0
    return [node.text for node in ElementTree.parse(tmp_path / "sheet.svg").iter() if node.text and "text" in node.tag]


@pytest.mark.parametrize("name", ["hornet", "bulldozer", "formula-car", "monster-truck"])
def test_the_sheet_lists_every_brick_beside_a_true_size_picture(qapp, name, tmp_path):
    path = next(path for folder in ("cars", "resources") for path in folders.shipped(folder).rglob(f"{name}.yaml"))
    texts = sheet_texts(path, tmp_path)
    lots = brick_model(open_document(path).content).lots
    start = texts.index(f"Its {sum(lot.quantity for lot in lots)} bricks") + 1
    listed = " ".join(texts[start : texts.index("Dice and crew: each takes one hit")])
    paragraphs = [
        f"{color.name}: " + ", ".join(f"{lot.quantity} {lot.item.name.lower()}" for lot in same)
        for color, same in groupby(lots, lambda lot: lot.color)
    ]
    assert listed == " ".join(paragraphs)
    assert any(text.startswith("Actual size") for text in texts)


def test_a_list_too_long_for_the_sheet_says_where_the_rest_is(qapp, car, tmp_path):
    colors = [color.value for color in stock().colors.values()]
    cabs = [f"{{part: cab, color: '{code}', at: [{n % 8 * 5}, {n // 8 * 4}]}}" for n, code in enumerate(colors)]
    car.write_text(f"chassis: {{length: 40, width: 20}}\nparts: [{', '.join(cabs)}]")
    assert "And more: export a CSV for the whole list." in sheet_texts(car, tmp_path)


@pytest.mark.parametrize(
    ("suffix", "start"), [("ldr", "0 Model of Fresh"), ("csv", "quantity"), ("xml", "<INVENTORY>")]
)
def test_the_menu_item_writes_the_unsaved_cars_bricks(window, car, tmp_path, monkeypatch, suffix, start):
    def choose(dialog):
        (chosen,) = [each for each in dialog.nameFilters() if f"*.{suffix}" in each]
        dialog.filterSelected.emit(chosen)
        dialog.selectFile(str(tmp_path / "out"))
        return True

    window.push(car_gallery.editor(window, car))
    window.current.workshop.change_car("Rename", name="Fresh paint")
    monkeypatch.setattr(export_dialog.QFileDialog, "exec", choose)
    window.current.commands["export"].trigger()
    assert (tmp_path / f"out.{suffix}").read_text(encoding="utf-8").startswith(start)


def test_real_bricks_are_a_command_of_their_own(window, open_car, monkeypatch, tmp_path):
    garage = open_car("parts: [cab]")
    monkeypatch.setattr(dialogs, "ask", lambda *_: "List of bricks")
    monkeypatch.setattr(dialogs, "file_to_write", lambda _, __, proposal, ___: tmp_path / proposal.name)
    garage.commands["bricks"].trigger()
    assert "quantity" in next(tmp_path.glob("*.csv")).read_text()
