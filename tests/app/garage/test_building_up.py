"""Stacks, groups, symmetry, cuts, wheels, own parts and trials, worked with mouse and key events."""

import shutil

import pytest
from PySide6.QtTest import QTest

from app.garage import car_gallery
from app.garage.own_part_dialog import OwnPartDialog
from app.garage.templates import TemplateDialog
from core.car.budget import car_problems, dice_spent
from core.car.wheels import Axle
from core.files import folders
from core.plane import Vec
from tests.app import hands
from tests.app.garage.pointer import CTRL, KEY, SHIFT, carry, double_click, fetch, places, said

STACK = "parts: [{part: cylinders, at: [1, 1]}, {part: brick-2x2, at: [1, 1], level: 1}, {part: gun, at: [6, 0]}]"


def click(garage, x, y, modifiers=hands.PLAIN):
    QTest.mouseClick(garage.bench, hands.LEFT, modifiers, garage.bench.pixel_of(Vec(x, y)).toPoint())
    hands.settle()


def test_a_stack_moves_with_its_base_and_a_hidden_part_can_be_reached(open_car):
    garage = open_car(STACK)
    carry(garage, (3.5, 1.5), (4.5, 2.5))()
    assert places(garage)[:2] == [("cylinders", (2, 2)), ("brick-2x2", (2, 2))]
    click(garage, 2.5, 2.5)
    click(garage, 2.5, 2.5, CTRL)
    assert garage.workshop.part.name == "cylinders"
    hands.press(KEY.Key_PageUp)
    assert [part.level for part in garage.document.design.parts] == [1, 0, 0]


def test_a_box_and_shift_select_a_group_that_moves_in_one_step(open_car):
    garage = open_car(STACK)
    start = garage.document.design
    carry(garage, (-1.5, 3.5), (1.5, 2.5))()
    assert garage.workshop.selection == (0, 1)
    click(garage, 6.5, 0.5, SHIFT)
    assert "3 parts" in hands.words(garage.inspector)
    carry(garage, (6.5, 0.5), (7.5, 1.5))()
    assert garage.document.design.parts == tuple(part.moved(1, 1) for part in start.parts)
    hands.press(KEY.Key_Z, CTRL)
    assert garage.document.design == start
    hands.press(KEY.Key_C, CTRL)
    hands.press(KEY.Key_V, CTRL, times=3)
    assert dice_spent(garage.document.design) == 6 and "all 6 dice are spent" in said(garage)


def test_symmetry_pairs_doors_and_says_when_a_gun_can_have_no_twin(open_car):
    garage = open_car("parts: [{part: wing, die: d8}, {part: brakes, die: d8}]")
    hands.press(KEY.Key_S)
    fetch(garage, "doors", 3, 0.5)()
    assert garage.inspector.pair.isChecked()
    carry(garage, (2.5, 3.5), (3.5, 3.5))()  # by its other half
    assert {piece.at for _, piece in garage.document.design.pieces if piece.name == "doors"} == {(3, 0), (3, 3)}
    fetch(garage, "gun", 6.5, 0.5)()
    assert "no twin" in said(garage) and dice_spent(garage.document.design) == 6


def test_the_chassis_is_cut_with_the_pointer_or_the_keys(open_car):
    garage = open_car("parts: [gun]")
    hands.press(KEY.Key_C)
    carry(garage, (3.5, 0.5), (5.5, 0.5))()
    click(garage, 4.5, 0.5)
    assert garage.document.design.cut == ((3, 0), (5, 0))
    let_go = carry(garage, (1.5, 0.5), (1.5, 3.5))
    assert "not in one piece" in said(garage)
    let_go()
    garage.bench.cut_cursor = (0, 0)
    hands.press(KEY.Key_Up, times=9)
    hands.press(KEY.Key_Space)
    hands.press(KEY.Key_Escape)
    assert garage.document.design.cut[0] == (0, 3) and not garage.commands["cut-chassis"].isChecked()


def test_wheels_are_dragged_sized_and_nudged(open_car):
    garage = open_car("chassis: {length: 12, width: 8}")
    carry(garage, (2, -0.2), (3, 0.8))()
    hands.click(garage.inspector.wheels.sizes.buttons["monster"])
    hands.press(KEY.Key_W)
    hands.press(KEY.Key_Left)
    assert garage.document.design.axles == (Axle("monster", 3, 1), Axle("medium", 3))


def test_lettering_is_typed(open_car):
    garage = open_car("parts: [cab]")
    double_click(*garage.parts.tile("lettering"))
    garage.inspector.text.selectAll()
    QTest.keyClicks(garage.inspector.text, "<b>TAXI 1")
    assert (garage.workshop.part.text, garage.workshop.part.level) == ("<b>TAXI 1", 1)


def test_a_selection_becomes_an_own_part_that_is_bought_like_any_other(open_car, home):
    garage = open_car(STACK)
    garage.workshop.select(0)
    garage.commands["own-part"].trigger()
    dialog = garage.findChild(OwnPartDialog)
    dialog.role.setCurrentText("Engine")
    for name in ("Gun", "Big Block"):
        dialog.name.setText(name)
        hands.click(hands.button(dialog, "Keep it"))
    assert [path.name for path in (home / "parts").iterdir()] == ["big-block.yaml"]
    double_click(*garage.parts.tile("big-block"))
    assert (garage.workshop.part.size, garage.sheet.odds.sheet.top_speed) == ((3, 2), 12)


@pytest.mark.parametrize("name", ["Police car", "Monster truck", "Formula car"])
def test_a_template_is_ready_to_race_and_has_no_file(window, name):
    window.push(car_gallery.gallery(window))
    hands.click(hands.button(window.current, "From a template…"))
    hands.click(window.findChild(TemplateDialog).buttons[name])
    document = window.current.document
    assert (document.design.name, document.path, dice_spent(document.design)) == (name, None, 6)
    assert not car_problems(document.design)


def test_a_test_drive_takes_my_track_and_rivals(open_car, window, home):
    (home / "tracks").mkdir(parents=True)
    text = (folders.shipped("tracks") / "biscuit-tin.yaml").read_text()
    (home / "tracks" / "mine.yaml").write_text(text.replace("Biscuit Tin", "My Yard"))
    garage = open_car("parts: [wing, exhaust]")
    garage.drive_options.aboutToShow.emit()
    for action in garage.drive_options.actions():
        if action.text() in ("My Yard (yours)", "Against three rivals"):
            action.trigger()
    hands.press(KEY.Key_F5)
    setup = window.current.saved.match.state.setup
    assert (setup.circuit.name, [each.computer for each in setup.entrants]) == ("My Yard", [None, "pro", "pro", "pro"])
    assert window.back()
    shutil.rmtree(home / "tracks")
    hands.press(KEY.Key_F5)
    assert window.current is garage and "mine.yaml is gone" in said(garage)


def test_stickers_start_in_a_color_that_shows_on_the_car(open_car):
    garage = open_car("parts: [cab]")
    for paint, ink in (("#f4f4f0", "#26292e"), ("#26292e", "#f4f4f0")):
        garage.workshop.change_car("Paint", color=paint)
        tray, _ = garage.parts.tile("lettering")
        assert {part.color for part in tray.parts} == {ink}
