"""Objects, and the problems that they make."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.editor import track_gallery
from core.files.text import write_text
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, click, fetch, pick, problems, said, stroke, type_into

WALL = "objects:\n  - {object: building, outline: [[28, 30], [32, 30], [32, %s], [28, %s]]}\n"


def test_a_blockade_lands_across_the_road_and_is_turned_copied_and_cut(block):
    hands.press(KEY.Key_G)
    fetch(block, "blockade", (20, 40))
    assert block.state.circuit.objects[0].heading % 180 == 90
    type_into(block.properties.selection.facing, "45")
    hands.click(hands.button(block, "Moves"))
    hands.press(KEY.Key_Escape)
    hands.press(KEY.Key_R)
    hands.press(KEY.Key_C, CTRL)
    click(block, (10, 20))
    hands.press(KEY.Key_V, CTRL)
    hands.press(KEY.Key_D, CTRL)
    hands.press(KEY.Key_X, CTRL)
    made = [(item.at, item.heading, item.movable) for item in block.state.circuit.objects]
    assert made == [((20, 40), 30, True), ((10, 20), 30, True)]


def test_nothing_comes_of_a_drop_off_the_map_or_a_paste_of_other_text(block, window):
    fetch(block, "cone", (-200, 20))
    QGuiApplication.clipboard().setText("shopping: [eggs")
    hands.press(KEY.Key_V, CTRL)
    assert "nothing to paste" in said(window) and not block.document.unsaved


def test_an_outline_is_clicked_out_and_reshaped(block, window):
    hands.press(KEY.Key_G)
    pick(block, "water")
    click(block, (10, 36), (20, 36))
    hands.press(KEY.Key_Return)
    assert "three or more corners" in said(window)
    click(block, (20, 43), (10, 36))
    stroke(block, (20, 43), (24, 42))
    assert block.state.circuit.objects[0].outline == ((10, 36), (20, 36), (24, 42))


def test_the_right_button_selects_and_opens_a_menu(open_track):
    editor = open_track("objects: [{object: cone, at: [20, 40]}]")
    QTest.mouseClick(editor.canvas.viewport(), Qt.MouseButton.RightButton, pos=hands.pixel(editor.canvas, (20, 40)))
    menu = QApplication.activePopupWidget()
    hands.click(menu, menu.actionGeometry(editor.commands["delete"]).center())
    assert editor.state.circuit.objects == ()


def test_a_click_on_a_problem_zooms_to_it_and_selects_its_cause(open_track):
    editor = open_track(WALL % (50, 50))
    (problem,) = problems(editor)
    assert "blocked near" in problem and editor.problems.verdict.text() == "Cannot race: 1 problem"
    zoom = editor.canvas.zoom
    hands.click(editor.problems.list.viewport(), QPoint(60, 12))
    assert editor.canvas.centre == pytest.approx((30, 40), abs=2.1) and editor.canvas.zoom > zoom
    hands.press(KEY.Key_Delete)
    assert problems(editor) == []


def test_a_gap_is_checked_for_the_chosen_car(open_track, home):
    write_text(home / "cars" / "barge.yaml", "name: Barge\nchassis: {length: 10, width: 8}\nparts: [doors]\n")
    editor = open_track(WALL % (42.5, 42.5))
    assert problems(editor) == []
    editor.problems.car.setCurrentText("Barge")
    assert editor.problems.car.currentText() == "Barge (2.5 × 2)"
    (problem,) = problems(editor)
    assert "only 1.5 units wide" in problem and "Barge is 2 wide" in problem


def test_an_object_off_the_road_is_only_a_warning_and_the_lab_gets_the_circuit(open_track, window, monkeypatch):
    editor, judged = open_track("objects: [{object: tire-stack, at: [30, 20]}]"), []
    assert problems(editor) == ["Warning: the tire stack at (30, 20) is off the road, where no car can touch it."]
    monkeypatch.setitem(
        sys.modules,
        "app.lab.car_and_track_trials",
        SimpleNamespace(judge_track=lambda *given: judged.append(given[:2])),
    )
    hands.click(hands.button(editor, "Is this a good track?"))
    assert judged == [(window, editor.state.circuit)]


def test_a_strip_is_sized_saved_and_opened_again(gallery, window, home):
    hands.click(hands.button(gallery, "New strip"))
    editor = window.current
    hands.press(KEY.Key_Right, times=4)
    type_into(editor.numbers["lanes"], "13")
    assert editor.document.design.lanes <= 12
    type_into(editor.numbers["lanes"], "3", KEY.Key_S, CTRL)
    assert editor.floor.text() == "On a real floor: 38.4 × 9.6 cm"
    window.push(track_gallery.editor(window, home / "tracks" / "new-strip.yaml"))
    assert {key: box.value() for key, box in window.current.numbers.items()} == {"length": 12, "lanes": 3}
