"""Branches, bridges, stages, mending and trying a track out, with mouse and key events."""

from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest

from app.art.themes.looks import LAWN
from app.editor.captions import rounds_caption
from app.editor.painting import overlays
from app.editor.tools.drag_targets import bridge_knob
from app.editor.tools.start_targets import finish_knob, start_knob
from app.game.table.play.screen import TableScreen
from core.engine.contests import HeatSpot
from core.lab.heat import HeatGrid
from core.plane import Vec
from core.track.geometry.road import road_of
from tests.app import hands
from tests.app.editor.gestures import CTRL, KEY, click, color_at, double_click, pick, problems, said, stroke, type_into

EIGHT = "name: Eight\nwidth: 8\nsmooth: false\nstart: 20\n"
EIGHT += "points: [[-50, 0], [40, 0], [40, 40], [0, 40], [0, -40], [-50, -40]]\n"


def near(*spot):
    return pytest.approx(spot, abs=0.3)


def branch_places(editor):
    return [handle.at for handle in editor.state.lines[1].handles]


def rounds(editor):
    return rounds_caption(editor.canvas.tool.race_distance())


def test_a_branch_is_drawn_bent_narrowed_and_deleted(open_track):
    editor = open_track(
        text="name: Block\nwidth: 8\nsmooth: false\nstart: 20\npoints: [[0,0], [90,0], [90,40], [0,40]]"
    )
    pick(editor, "branch")
    stroke(editor, *((50, y) for y in range(42, -3, -4)))
    assert (branch_places(editor), problems(editor)) == ([near(50, 0), near(50, 40)], [])
    assert editor.properties.selection.heading.text() == "Branch 1"
    type_into(editor.properties.selection.road_width, "4")
    stroke(editor, (50, 20), (58, 20))
    assert [handle[:3] for handle in editor.state.lines[1].handles] == [
        near(50, 0, 4),
        near(58, 20, 4),
        near(50, 40, 4),
    ]
    stroke(editor, (90, 40), (90, 31))
    assert branch_places(editor)[-1] == near(50, 35)  # five ninths of the way along its span, as it was
    click(editor, (55, 10))
    hands.press(KEY.Key_Delete)
    assert editor.state.circuit.branches == ()


def test_a_branch_is_clicked_out_and_must_begin_on_a_road(block, window):
    pick(block, "branch")
    click(block, (30, 20))
    assert "begins on a road" in said(window)
    click(block, (60, 15), (40, 22), (30, 41))
    assert branch_places(block) == [near(60, 15), near(40, 22), near(30, 40)]


def test_a_crossing_is_bridged_swapped_and_made_level_again(open_track):
    editor = open_track(text=EIGHT)
    pick(editor, "bridge")
    seen = []
    for _ in range(4):
        click(editor, (1, 1))
        seen.append([bridge.over for bridge in editor.state.circuit.bridges])
    assert seen == [["second"], ["first"], [], ["second"]]
    pick(editor, "select")
    double_click(editor, bridge_knob(editor.state.circuit.bridges[0], 1 / editor.canvas.zoom))
    assert editor.state.circuit.bridges[0].over == "first"
    hands.click(hands.button(editor, "Swap the roads"))
    hands.press(KEY.Key_Delete)
    hands.press(KEY.Key_Z, CTRL)
    assert editor.state.circuit.bridges[0].over == "second"

    editor.state.wait_for_analysis()
    stroke(editor, (0, 40), (12, 40), let_go=False)
    assert editor.state.circuit.bridges[0].at == near(6, 0) and color_at(editor, 5, -2) == LAWN.deck


def test_a_loop_becomes_a_stage_whose_lines_are_dragged_and_a_loop_again(block):
    hands.click(hands.button(block, "Stage"))
    assert block.state.circuit.stage and problems(block) == []
    pixel = 1 / block.canvas.zoom
    stroke(block, start_knob(block.state.circuit, pixel), (50, 1))
    stroke(block, finish_knob(block.state.circuit, pixel), (0, 10), (1, 25))
    block.state.wait_for_analysis()
    road = road_of(block.state.circuit)
    assert (road.start.pose.at, road.finish.pose.at) == (near(50, 0), near(0, 25))
    hands.click(hands.button(block, "Loop"))
    assert [handle.at for handle in block.state.centre_line.handles] == [(60, 0), (60, 40), (0, 40), (0, 0)]
    assert block.document.history.count() == 4


def test_the_finish_tool_makes_a_stage_in_one_step(block):
    pick(block, "finish")
    click(block, (20, 40))
    assert problems(block) == [] and road_of(block.state.circuit).finish.pose.at == near(20, 40)
    hands.press(KEY.Key_Z, CTRL)
    assert not block.document.unsaved


def test_a_finish_at_the_very_end_of_the_road_leaves_room_to_cross_it(block):
    hands.click(hands.button(block, "Stage"))
    pick(block, "finish")
    click(block, block.state.circuit.points[-1][:2])
    assert (block.state.circuit.finish, problems(block)) == (2, [])


@pytest.mark.parametrize("tool", ["sketch", "points"])
def test_a_stage_is_drawn_from_nothing(blank, tool):
    hands.click(hands.button(blank, "Stage"))
    pick(blank, tool)
    (stroke if tool == "sketch" else click)(blank, (-45, 0), (0, 0), (45, 0))
    hands.press(KEY.Key_Return)
    assert blank.state.circuit.stage and problems(blank) == []
    assert blank.problems.figures.text().startswith("Stage 66 units")  # 90, less the grid's 16 and the run-out's 8


def test_a_short_stroke_redraws_its_stretch_of_the_same_file(block, window):
    pick(block, "sketch")
    stroke(block, (20, 20), (30, 25), (40, 20))
    assert "begin and end on the road" in said(window) and not block.document.unsaved
    stroke(block, (48, 40), (42, 38), (36, 31), (30, 29), (24, 31), (18, 38), (12, 40))
    places = [handle.at for handle in block.state.centre_line.handles]
    assert {(0, 0), (60, 0), (60, 40), (0, 40)} < set(places) and block.document.path.name == "track.yaml"
    assert block.state.centre_line.section_near(Vec(30, 29)).offset == pytest.approx(0, abs=1)


def test_ease_apart_is_offered_for_stretches_that_run_together(open_track):
    editor = open_track(text="name: W\nwidth: 8\nstart: 30\npoints: [[0,0], [45,0], [90,0], [90,40], [45,5], [0,40]]")
    assert "run into each other" in problems(editor)[0]
    hands.click(hands.button(editor, "Ease apart"))
    assert not any("run into" in each for each in problems(editor)) and not editor.commands["ease"].isEnabled()


def test_the_rounds_follow_a_drag_and_the_laps(block):
    assert rounds(block) == "A race: about 22 rounds"
    stroke(block, (60, 40), (45, 25), let_go=False)
    assert rounds(block) == "A race: about 20 rounds"  # 60 + 29 + 47 + 40 units
    hands.press(KEY.Key_Escape)
    QTest.mouseRelease(block.canvas.viewport(), hands.LEFT)
    hands.press(KEY.Key_Escape)
    type_into(block.properties.circuit.laps, "2")
    assert rounds(block) == "A race: about 42 rounds"


def test_drive_from_here_starts_on_that_road_facing_the_race(open_track, window):
    editor = open_track(
        "branches: [{points: [[60, 15], [30, 15], [30, 40]]}]\nobjects: [{object: blockade, at: [0, 20]}]"
    )
    pick(editor, "drive")
    for spot, words in (((15, 20), "starts on the road"), ((0, 20), "does not fit there")):
        click(editor, spot)
        assert window.current is editor and words in said(window)
    click(editor, (45, 16))
    assert isinstance(window.current, TableScreen)
    car = window.current.saved.match.state.cars[0]
    assert (car.at, abs(car.heading), car.branch, car.speed) == (near(45, 16), 180, 1, 0)
    hands.press(KEY.Key_Return, times=8)
    assert window.current.saved.match.state.cars[0].progress > car.progress
    window.current.may_leave = lambda: True


def test_the_labs_heat_map_lies_on_the_road_and_says_when_it_is_old(block, window, monkeypatch):
    tally = SimpleNamespace(races=3, heat={"crashes": HeatGrid.of([HeatSpot(21, 41, 1)] * 5)})
    monkeypatch.setattr(window.navigation, "judge_track", lambda _, keep: keep(tally))
    block.state.wait_for_analysis()
    bare = color_at(block, 21, 42)
    hands.press(KEY.Key_H)
    block.entered()
    hands.click(hands.button(block, "Crashes"))
    assert color_at(block, 21, 42) != bare == color_at(block, 45, 42) and block.heat.source.text() == "3 races"
    stroke(block, (60, 0), (58, 2))
    assert block.heat.source.text() == "Out of date"
    hands.click(hands.button(block, "Hide"))
    assert color_at(block, 21, 42) == bare and not block.heat.isVisible()


def test_no_two_bend_labels_overlap(open_track, monkeypatch):
    wiggles = [[12 * n, 9 * (n % 2)] for n in range(14)]
    editor = open_track(text=f"name: Snake\nwidth: 4\npoints: {[*wiggles, [170, 80], [0, 80]]}")
    editor.state.wait_for_analysis()
    boxes = []
    paint = overlays.paint_chip
    monkeypatch.setattr(overlays, "paint_chip", lambda *given: boxes.append(paint(*given)) or boxes[-1])
    editor.canvas.tool.shows_findings = lambda: False
    editor.state.bends_shown = True
    editor.canvas.viewport().grab()
    shown = [box for box in boxes if not box.isEmpty()]
    assert len(shown) > 5 and not any(one.intersects(other) for n, one in enumerate(shown) for other in shown[:n])


def test_a_backward_branch_is_selected_from_its_problem_and_reversed(open_track):
    editor = open_track("branches: [{points: [[20, 40], [60, 15]]}]")
    assert "runs backwards" in problems(editor)[0]
    editor.problems.show_problem(0)
    hands.press(KEY.Key_D)
    assert (problems(editor), editor.state.circuit.points[1][:2]) == ([], (60, 0))


def test_got_it_leaves_no_line_across_the_map(block, window):
    read = hands.button(block, "Got it")
    read.setFocus()
    hands.click(read)
    assert not read.isVisible() and not window.focus_ring.isVisible()


def test_the_ring_that_tab_puts_round_the_map_keeps_to_it(block, window):
    window.focus_ring.surround(block.canvas)
    hands.button(block, "Got it").parent().hide()
    hands.settle()
    assert window.focus_ring.size() == block.canvas.size()
