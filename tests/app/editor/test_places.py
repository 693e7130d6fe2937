"""Themes, scenery and rows, by hand."""

import pytest
from PySide6.QtTest import QTest

from app.art.themes.looks import LOOKS
from core.track.circuit import TrackObject
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, click, fetch, pick, stroke


def test_the_theme_is_picked_painted_and_undone(block):
    picker = block.properties.circuit.theme
    QTest.keyClick(picker, KEY.Key_End)
    block.state.wait_for_analysis()
    hands.settle()
    shown = block.canvas.viewport().grab().toImage().pixelColor(hands.pixel(block.canvas, (20, 42)))
    assert (block.state.circuit.theme, shown.name()) == ("snow", LOOKS["snow"].road)
    hands.press(KEY.Key_Z, CTRL)
    assert (block.state.circuit.theme, picker.currentText()) == ("lawn", "Lawn")


def test_scenery_is_placed_coloured_and_labelled(block):
    hands.press(KEY.Key_G)
    pick(block, "cactus")
    click(block, (10, 20))
    assert [kind for kind, tile in block.tiles.tiles.items() if tile.isChecked()] == ["cactus"]
    fetch(block, "sign", (30, 20))
    looks = block.properties.selection.looks
    QTest.mouseClick(looks.colors, hands.LEFT, pos=looks.colors.box("#c91a09").center().toPoint())
    QTest.keyClicks(looks.label, "<b>Go</b> & win")
    sign = TrackObject("sign", (30, 20), color="#c91a09", label="<b>Go</b> & win")
    assert block.state.circuit.objects == (TrackObject("cactus", (10, 20)), sign)
    block.document.undo()
    assert (looks.label.text(), block.state.circuit.objects[1].color) == ("", "#c91a09")


@pytest.mark.parametrize(("kind", "count"), [("cone", 10), ("tire-stack", 11)])
def test_a_drag_lays_a_row_as_one_step_of_undo(block, kind, count):
    hands.press(KEY.Key_G)
    pick(block, kind)
    stroke(block, (10, 43), (15, 43), (24, 43))
    row = block.state.circuit.objects
    assert [(item.kind, item.at.y) for item in row] == [(kind, 43)] * count
    hands.press(KEY.Key_Z, CTRL)
    assert block.state.circuit.objects == ()


def test_escape_drops_a_row_that_is_being_laid(block):
    pick(block, "cone")
    stroke(block, (10, 43), (24, 43), let_go=False)
    hands.press(KEY.Key_Escape)
    QTest.mouseRelease(block.canvas.viewport(), hands.LEFT)
    assert block.state.circuit.objects == ()
