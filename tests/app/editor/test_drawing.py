"""Drawing and shaping a road, with mouse and key events."""

import math

import pytest
from PySide6.QtTest import QTest

from app.art.themes.looks import LAWN
from app.editor import editor_state
from app.editor.tools.drag_targets import frame_knobs
from app.editor.tools.start_targets import start_knob
from app.game.table.play.screen import TableScreen
from core.documents import open_document
from core.track.circuit import Pit
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.grid import grid_boxes
from core.track.geometry.road import road_of
from tests.app import hands
from tests.app.editor.gestures import (
    CTRL,
    KEY,
    SHIFT,
    click,
    color_at,
    double_click,
    fetch,
    pick,
    problems,
    said,
    stroke,
    type_into,
)

CORNERS = [(0, 0), (60, 0), (60, 40), (0, 40)]


def places(editor):
    return [handle.at for handle in editor.state.centre_line.handles]


def near(*spot):
    return pytest.approx(spot, abs=0.25)


def test_sketch_a_circuit_add_a_pit_and_objects_save_it_and_race_on_it(blank, window, home):
    turns = [math.radians(degrees) for degrees in range(-90, 275, 6)]
    stroke(blank, *((40 * math.cos(turn), 22 * math.sin(turn)) for turn in turns))
    assert 4 <= len(places(blank)) <= 16
    assert blank.state.centre_line.length == pytest.approx(199, rel=0.03)  # of that ellipse

    pick(blank, "pit")
    click(blank, (0, -30))
    fetch(blank, "cone", (0, 22))
    fetch(blank, "tire-stack", (42, 0))
    hands.click(hands.button(blank, "Breaks"))
    pick(blank, "building")
    stroke(blank, (-6, -4), (0, 0), (6, 4))
    assert (problems(blank), blank.problems.verdict.text()) == ([], "Fit to race")

    hands.press(KEY.Key_Escape)
    type_into(blank.properties.circuit.name, "Egg Cup", KEY.Key_S, CTRL)
    saved = open_document(home / "tracks" / "egg-cup.yaml")
    assert (saved.ok, saved.content, saved.content.pit) == (True, blank.state.circuit, Pit("right"))
    cone, stack, building = saved.content.objects
    assert (cone.kind, cone.at, stack.kind, stack.destructible) == ("cone", near(0, 22), "tire-stack", True)
    assert (building.kind, building.outline[2]) == ("building", near(6, 4))

    hands.click(hands.button(blank, "Test drive"))
    table = window.current
    assert isinstance(table, TableScreen)
    assert table.saved.match.state.setup.circuit == saved.content
    grid = table.saved.match.state.cars[0].at
    hands.press(KEY.Key_Return, times=8)
    assert table.saved.match.state.cars[0].at != grid
    table.may_leave = lambda: True
    assert window.back() and window.current is blank


def test_points_are_clicked_out_and_an_open_road_is_saved_but_not_raced(blank, window, gallery, home):
    pick(blank, "points")
    click(blank, (-30, -20), (30, -20))
    click(blank, (30, 20), keys=SHIFT)
    click(blank, (-30, 20), (-45, 0))
    hands.press(KEY.Key_Backspace)
    assert [handle.sharp for handle in blank.state.centre_line.handles] == [False, False, True, False]
    assert problems(blank) == ["The road is not closed; join its ends."]
    for key in (KEY.Key_F5, KEY.Key_F6):
        hands.press(key)
        assert window.current is blank and "not closed" in said(window)

    drawn = blank.state.circuit
    hands.press(KEY.Key_S, CTRL)
    assert window.back() and gallery.chosen.design == drawn
    assert "Cannot race: the road is not closed" in gallery.cards.currentItem().words
    hands.click(hands.button(gallery, "Open"))
    hands.click(hands.button(window.current, "Close the loop"))
    assert problems(window.current) == []


def test_a_circuit_can_be_made_with_keys_alone(blank):
    hands.press(KEY.Key_G)
    hands.press(KEY.Key_P)
    for key, times in ((KEY.Key_Down, 2), (KEY.Key_Right, 4), (KEY.Key_Up, 4), (KEY.Key_Left, 7)):
        hands.press(key, SHIFT, times)
        hands.press(KEY.Key_Space)
    hands.press(KEY.Key_Return)
    hands.press(KEY.Key_N, times=2)
    hands.press(KEY.Key_Right, times=3)
    assert (places(blank), blank.state.circuit.closed) == ([(0, -20), (43, -20), (40, 20), (-30, 20)], True)
    hands.press(KEY.Key_Z, CTRL)
    assert places(blank)[1] == (40, -20)


def test_a_drag_is_one_step_and_escape_gives_it_up(block):
    stroke(block, (60, 40), (55, 41), (50, 42))
    assert (places(block)[2], block.document.history.count()) == (near(50, 42), 1)
    stroke(block, (0, 40), (10, 30), let_go=False)
    assert places(block)[3] == near(10, 30)
    hands.press(KEY.Key_Escape)
    QTest.mouseRelease(block.canvas.viewport(), hands.LEFT)
    hands.press(KEY.Key_Z, CTRL)
    assert places(block) == CORNERS and not block.document.unsaved


def test_points_are_added_rounded_boxed_and_deleted(block):
    double_click(block, (20, 40))
    assert places(block)[3] == near(20, 40)
    double_click(block, (60, 40))
    assert [handle.sharp for handle in block.state.centre_line.handles] == [True, True, False, True, True]
    stroke(block, (30, 25), (-3, 43))
    assert block.properties.selection.heading.text() == "2 points"
    hands.press(KEY.Key_Delete)
    assert places(block) == CORNERS[:3]


def test_the_grid_catches_a_drag(block):
    hands.press(KEY.Key_G)
    type_into(block.status.step, "5")
    stroke(block, (60, 40), (53.6, 36.2))
    assert places(block)[2] == (55, 35)


def test_the_width_is_dragged_into_a_bottleneck_or_typed(block):
    pick(block, "width")
    stroke(block, (30, 44), (30, 42))
    assert block.state.centre_line.handles[3][:3] == near(30, 40, 4)
    pick(block, "select")
    click(block, (30, 40))
    type_into(block.properties.selection.road_width, "0.5")
    assert "only 0.5 units wide near (30, 40)" in problems(block)[0]
    assert block.problems.figures.text() == "Lap 200 units, narrowest 0.5"


def test_the_grid_and_the_pit_follow_the_start_line(block):
    hands.click(hands.button(block, "Left"))
    stroke(block, start_knob(block.state.circuit, 1 / block.canvas.zoom), (58, 20), (25, 42))
    block.state.wait_for_analysis()
    road = road_of(block.state.circuit)
    assert road.line.pose(0).at == near(25, 40)
    assert grid_boxes(road)[0].pose.at.x == pytest.approx(26.25, abs=0.25)
    assert road.pit.bounds == near(25, 32, 37, 36)


def test_the_whole_track_is_turned_scaled_mirrored_and_reversed(block):
    type_into(block.properties.circuit.length, "400")
    assert places(block) == [(-30, -20), (90, -20), (90, 60), (-30, 60)]
    hands.press(KEY.Key_Escape)
    hands.press(KEY.Key_R, times=6)
    assert places(block)[0] == near(-10, 80)
    hands.press(KEY.Key_M)
    assert places(block)[0] == near(70, 80)
    before = CentreLine(block.state.circuit).pose(0)
    hands.press(KEY.Key_D)
    after = CentreLine(block.state.circuit).pose(0)
    assert (after.at, abs(after.heading - before.heading)) == (near(*before.at), pytest.approx(180))


def test_a_selection_is_moved_by_number_and_turned_by_its_knob(block):
    hands.press(KEY.Key_A, CTRL)
    type_into(block.properties.selection.at_x, "25")
    assert places(block)[0] == (-5, 0)
    block.canvas.zoom_by(0.6)
    stroke(block, frame_knobs(block.state, 1 / block.canvas.zoom)["track-turn"], (0, 30), (-10, 20))
    assert places(block)[0] == near(45, -10)


def test_the_whole_track_is_moved_when_it_is_let_go_as_one_step(block):
    before = places(block)
    block.canvas.zoom_by(0.6)
    hands.press(KEY.Key_A, CTRL)
    block.state.wait_for_analysis()
    stroke(block, (0, 0), (2, 9), (6, 4))
    assert places(block) == [near(x + 6, y + 4) for x, y in before] and block.state.carried is None
    block.document.undo()
    assert places(block) == before


def test_the_whole_track_shows_where_it_is_while_the_checks_lag_behind(block, monkeypatch):
    def road_shows_at(y):
        return [each for each in (-20, -10, 0) if color_at(block, 14, each + 2) == LAWN.road] == [y]

    block.canvas.zoom_by(0.5)
    hands.press(KEY.Key_A, CTRL)
    block.state.wait_for_analysis()
    monkeypatch.setattr(editor_state, "Job", lambda *_, **__: None)
    stroke(block, (0, 0), (0, -5), (0, -10))
    assert road_shows_at(-10)
    stroke(block, (0, -10), (0, -15), (0, -20), let_go=False)
    assert road_shows_at(-20) and places(block)[0] == near(0, -10)
    hands.press(KEY.Key_Escape)
    assert road_shows_at(-10)
    block.document.undo()
    assert road_shows_at(0)


def test_a_number_that_cannot_be_is_refused_and_one_half_typed_is_saved(block, window, tmp_path):
    type_into(block.properties.circuit.length, "0")
    assert "Nothing would be left" in said(window) and block.properties.circuit.length.value() == 200
    type_into(block.properties.circuit.laps, "3", KEY.Key_S, CTRL)
    assert open_document(tmp_path / "track.yaml").content.laps == 3


def test_the_tape_measures_across_the_grass_and_by_road(block):
    hands.press(KEY.Key_G)
    pick(block, "measure")
    stroke(block, (30, 0), (60, 40))
    assert "50.00 units at 53°, which is 1.60 m" in block.status.hint.text()
    assert "70.0 units" in block.status.hint.text() and not block.document.unsaved
