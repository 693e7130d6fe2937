"""The garage, worked with mouse and key events."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.game.burning_rubber.setup_form import RaceForm
from app.game.table.setup.forms import remember_form
from app.garage import car_gallery
from app.garage.workbench.drags import FRONT, LEFT, REAR, Fit
from core.car.budget import dice_spent
from core.documents import open_document
from core.plane import Vec
from tests.app import hands
from tests.app.garage.pointer import CTRL, KEY, SHIFT, carry, double_click, fetch, hold, places, said


def test_build_a_car_have_a_seventh_die_refused_save_it_and_race_it(garage, window, home):
    fetch(garage, "spoiler", 0.5, 2)()
    hands.click(garage.inspector.die.buttons[8])
    fetch(garage, "cylinders", 2.5, 2)()
    fetch(garage, "doors", 5, 0.5)()
    fetch(garage, "spikes", 10.5, 2)()
    fetch(garage, "gun", 8.5, 1.5)()
    built = [("spoiler", (0, 0)), ("cylinders", (1, 1)), ("doors", (4, 0)), ("spikes", (10, 0)), ("gun", (7, 1))]
    assert (places(garage), garage.slots.heading) == (built, "6 of 6 dice spent")

    assert garage.parts.tile("wing")[0].out_of_reach(1)
    let_go = fetch(garage, "wing", 6.5, 2)
    assert garage.bench.tool.fit == Fit.REFUSED
    let_go()
    assert places(garage) == built
    assert "all 6 dice are spent" in said(garage) and "make the spoiler a d6" in said(garage)

    fetch(garage, "driver", 5, 2)()
    garage.car.name.selectAll()
    QTest.keyClicks(garage.car.name, "Tin Terror")
    hands.press(KEY.Key_S, CTRL)
    saved = open_document(home / "cars" / "tin-terror.yaml")
    assert (saved.ok, saved.content, saved.facts["length"]) == (True, garage.document.design, 11)

    assert window.back() and window.back()
    window.navigation.new_race("burning-rubber")
    picker = window.current.findChild(RaceForm).players.seats[0].car
    picker.setCurrentIndex(picker.findText("Tin Terror", Qt.MatchFlag.MatchStartsWith))
    hands.click(hands.button(window.current, "Start the race"))
    match = window.current.saved.match
    assert match.state.design(0) == saved.content
    grid = match.state.cars[0].at
    hands.press(KEY.Key_Return, times=8)
    assert window.current.saved.match.state.cars[0].at != grid


def test_the_ghost_says_what_will_happen_before_the_drop(garage):
    fetch(garage, "cannon", 4.5, 2)()
    let_go = fetch(garage, "gun", 5.5, 1.5)
    assert said(garage).startswith("It fits on the cannon")
    hands.press(KEY.Key_Escape)
    let_go()
    let_go = fetch(garage, "gun", 11.5, 0.5)
    assert "the car becomes 13 × 4" in said(garage)
    hands.press(KEY.Key_Escape)
    let_go()
    assert places(garage) == [("cannon", (3, 1))]


def test_a_part_turns_in_the_hand_moves_in_one_step_and_is_dragged_off(garage):
    let_go = fetch(garage, "gun", 2.5, 1.5)
    hands.press(KEY.Key_R)
    let_go()
    assert garage.workshop.part.box == (2, 0, 3, 3)
    carry(garage, (2.5, 0.5), (7.5, 1.5))()
    assert places(garage) == [("gun", (7, 1))]
    let_go = carry(garage, (7.5, 1.5), (-1.5, 1.5))
    assert said(garage) == "Let go to take it off."
    let_go()
    assert places(garage) == []
    hands.press(KEY.Key_Z, CTRL, times=2)
    assert places(garage) == [("gun", (2, 0))]


def test_edges_resize_the_chassis_and_stop_at_the_least(garage):
    bench = garage.bench
    fetch(garage, "brakes", 0.5, 1)()
    hold(
        bench,
        bench.handle(REAR).center(),
        bench.handle(REAR).center() + bench.pixel_of(Vec(-2, 0)) - bench.pixel_of(Vec(0, 0)),
    )()
    assert (garage.document.design.chassis, places(garage)) == ((12, 4), [("brakes", (2, 0))])
    let_go = carry(garage, (12, 1), (5, 1))
    assert said(garage) == "A chassis is at least 10 dots long."
    let_go()
    double_click(bench, bench.handle(LEFT).center())
    double_click(bench, bench.handle(FRONT).center(), SHIFT)
    assert garage.document.design.chassis == (10, 5)


def test_double_clicks_add_turn_and_move(garage):
    double_click(*garage.parts.tile("exhaust"))
    (part,) = garage.document.design.parts
    double_click(garage.bench, garage.bench.pixel_of(Vec(*part.at) + Vec(0.5, 0.5)))
    double_click(garage.bench, garage.bench.pixel_of(Vec(7.5, 2.5)))
    assert garage.workshop.part.box == (7, 1, 8, 4)


def test_the_keyboard_alone_builds_a_car(garage):
    hands.press(KEY.Key_Backtab, SHIFT)
    assert QApplication.focusWidget() is garage.parts.trays[-1]
    hands.press(KEY.Key_Backtab, SHIFT, times=3 + len(garage.parts.shelves.buttons))
    hands.press(KEY.Key_Right, times=2)
    hands.press(KEY.Key_Return)
    assert places(garage) == [("exhaust", (1, 0))]
    hands.press(KEY.Key_Right, times=3)
    hands.press(KEY.Key_D)
    hands.press(KEY.Key_Up, SHIFT)
    hands.press(KEY.Key_D, CTRL)
    assert (places(garage), dice_spent(garage.document.design)) == ([("exhaust", (4, 0)), ("exhaust", (4, 4))], 4)
    hands.press(KEY.Key_N)
    hands.press(KEY.Key_Delete)
    hands.press(KEY.Key_N)
    hands.press(KEY.Key_M)
    assert places(garage) == [("exhaust", (4, 0))]
    hands.press(KEY.Key_Z, CTRL, times=6)
    assert places(garage) == [("exhaust", (1, 0))]


def test_no_key_has_two_jobs(garage, window):
    for screen in window.screens[-2:]:
        actions = [*screen.commands.values(), *window.commands.values()]
        keys = Counter(keys.toString() for action in actions for keys in action.shortcuts())
        assert [key for key, count in keys.items() if count > 1] == []


def test_paste_and_a_d8_keep_to_the_budget(open_car):
    garage = open_car("parts: [{part: gun, die: d8, range: 3, color: navy}, doors, brakes]")
    garage.workshop.select(0)
    hands.press(KEY.Key_C, CTRL)
    hands.press(KEY.Key_V, CTRL, times=2)
    pasted = garage.workshop.part
    assert (garage.workshop.selected, pasted.sides, pasted.range, pasted.color) == (3, 8, 3, "#000080")
    assert "all 6 dice are spent" in said(garage)
    garage.workshop.select(2)
    hands.click(garage.inspector.die.buttons[8])
    assert garage.inspector.die.buttons[6].isChecked() and not garage.inspector.die.buttons[8].isChecked()
    QGuiApplication.clipboard().setText("milk, eggs: [")
    hands.press(KEY.Key_V, CTRL)
    assert "no part to paste" in said(garage)
    assert dice_spent(garage.document.design) == 6


def test_the_controls_change_the_car_and_the_sheet_follows(open_car):
    garage = open_car("parts: [gun, exhaust]")
    car, inspector = garage.car, garage.inspector
    garage.workshop.select(0)
    inspector.slider.setFocus()
    hands.press(KEY.Key_Left, times=4)
    hands.click(inspector.colors, inspector.colors.box("#f47b20").center().toPoint())
    hands.click(car.colors, car.colors.box("#7b46b8").center().toPoint())
    for control in (car.whites.buttons["d8"], car.off_road, car.co_driver):
        hands.click(control)
    design, sheet = garage.document.design, garage.sheet.odds.sheet
    assert (design.parts[0].range, design.parts[0].color, design.color) == (-4, "#f47b20", "#7b46b8")
    assert (design.parts[2].name, sheet.top_speed, sheet.holds[3]) == ("co-driver", 10, 1 / 8)
    assert sheet.hits_dealt.index(max(sheet.hits_dealt)) == 6
    assert "Add a handling part" in hands.words(garage)
    garage.sheet.rivals.setFocus()
    hands.press(KEY.Key_H)
    assert garage.sheet.odds.rival.name == "Hornet"
    assert "Hornet" in garage.sheet.odds.tip_at(garage.sheet.odds.rect().center().toPointF())


@pytest.mark.parametrize("part", ["doors", "cannon"])  # seven cannons do not even fit on the chassis
def test_an_over_budget_file_opens_for_repair_and_cannot_race(open_car, window, part):
    garage = open_car(f"parts: [{', '.join([part] * 7)}]")
    assert "cannot race" in hands.words(garage) and "7 of 6" in garage.slots.heading
    hands.press(KEY.Key_F5)
    assert window.current is garage
    hands.press(KEY.Key_N)
    hands.press(KEY.Key_Delete)
    assert "cannot race" not in hands.words(garage)


def test_a_test_drive_takes_the_unsaved_car_and_comes_back(garage, window, home):
    fetch(garage, "rockets", 4.5, 2)()
    hands.click(hands.button(garage, "Test drive"))
    assert window.current.saved.match.state.design(0) == garage.document.design
    assert window.back()
    assert (window.current, garage.document.unsaved, list(home.glob("cars/*"))) == (garage, True, [])


def test_the_co_driver_costs_what_it_did_in_the_last_race(open_car):
    remember_form("burning-rubber", {"rules": {"co-driver": "2"}})
    garage = open_car("parts: [doors, doors, doors, doors, gun]")
    hands.click(garage.car.co_driver)
    assert "would cost 2 dice" in said(garage) and not garage.car.co_driver.isChecked()
    garage.car.rule.setFocus()
    hands.press(KEY.Key_Up)
    hands.click(garage.car.co_driver)
    hands.press(KEY.Key_Down)
    assert (garage.car.rule.currentData(), garage.slots.heading) == ("1", "6 of 6 dice spent")


def test_surprise_me_gives_a_legal_unsaved_car(window):
    window.push(car_gallery.gallery(window))
    hands.click(hands.button(window.current, "Surprise me"))
    first = window.current.document.design
    hands.press(KEY.Key_R, CTRL)
    assert window.current.document.design != first
    assert window.current.document.unsaved and window.current.slots.heading == "6 of 6 dice spent"


def test_surprise_me_on_a_saved_car_is_saved_in_a_new_file(open_car, home):
    garage = open_car("parts: [gun]")
    path = garage.document.path
    garage.commands["surprise"].trigger()
    assert garage.save()
    assert (garage.document.path.parent, path.read_text()) == (home / "cars", "parts: [gun]")


def test_a_refused_edit_leaves_the_bench_as_it_was(open_car):
    garage = open_car("parts: [gun]")
    before = garage.document.design
    garage.workshop.change_car("Describe the car", about="x" * 201)
    assert garage.workshop.design == garage.document.design == before


def test_dragging_a_range_shows_it_at_once_and_is_one_edit(open_car):
    garage = open_car("parts: [gun]")
    garage.workshop.select(0)
    hands.settle()
    reach, history = garage.inspector.reach, garage.document.history
    for steps, (x, wanted, words) in enumerate([(0, -10, "hurts most at 0"), (reach.width() - 1, 10, "at 20")]):
        QTest.mousePress(reach, hands.LEFT, pos=reach.rect().center())
        QTest.mouseMove(reach, QPoint(x, 20))
        assert words in garage.inspector.range.text() and history.count() == steps
        QTest.mouseRelease(reach, hands.LEFT, pos=QPoint(x, 20))
        assert (garage.document.design.parts[0].range, history.count()) == (wanted, steps + 1)
