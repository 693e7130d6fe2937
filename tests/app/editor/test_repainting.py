"""A drag repaints only a part of the map, which must look as if all of it had been."""

import gc
import threading
import weakref
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from app.art.themes.looks import LAWN
from app.editor import analysis
from app.editor.tools.start_targets import pit_knob, start_knob
from core.plane import Vec
from core.track.editing import selection
from core.track.geometry.road import road_of
from core.track.writer import track_yaml
from tests.app import hands
from tests.app.editor.gestures import KEY, color_at, stroke

MORE = "pit: {side: right}\nobjects: [{object: cone, at: [10, 20]}]\n"
ROUTES = "branches: [{points: [[50, 0], [30, 20], [30, 40], [20, 55], [10, 40]]}]\nbridges: [{at: [30, 40]}]\n"
GRIPS = {
    "a point": lambda editor: (60, 0),
    "a point of a branch": lambda editor: (30, 20),
    "the road": lambda editor: (50, 40),
    "a cone": lambda editor: (10, 20),
    "the start line": lambda editor: start_knob(editor.state.circuit, 1 / editor.canvas.zoom),
    "the pit": lambda editor: pit_knob(editor.state.circuit, editor.state.circuit.pit),
}


@pytest.mark.parametrize("grip", GRIPS)
def test_a_drag_leaves_nothing_behind(open_track, grip):
    editor = open_track(MORE + ROUTES * ("branch" in grip))
    editor.canvas.zoom_by(0.5)
    port = editor.canvas.viewport()
    start = hands.pixel(editor.canvas, GRIPS[grip](editor))
    QTest.mousePress(port, hands.LEFT, hands.PLAIN, start)
    for step in ((20, 20), (-160, 130), (190, -150), (-30, 12)):
        QTest.mouseMove(port, start + QPoint(*step))
        hands.settle()
    hands.settle()  # the rounds follow a frame later
    assert editor.document.dragging

    def on_screen():
        return editor.screen().grabWindow(editor.window().winId()).toImage()

    in_parts = on_screen()
    port.repaint()
    assert not in_parts.isNull() and in_parts == on_screen()
    QTest.mouseRelease(port, hands.LEFT, hands.PLAIN, start)


def test_a_deck_keeps_up_with_a_drag_which_ends_as_the_edit_in_one_go(open_track):
    editor = open_track(ROUTES)
    before = editor.state.circuit
    stroke(editor, (0, 40), (0, 42), (0, 38), (0, 30), let_go=False)
    assert editor.state.circuit.bridges[0].at.y == pytest.approx(35, abs=0.3)
    assert color_at(editor, 30, 33) == LAWN.deck != color_at(editor, 30, 46)
    QTest.mouseRelease(editor.canvas.viewport(), hands.LEFT, hands.PLAIN, hands.pixel(editor.canvas, (0, 30)))
    way = editor.state.centre_line.handles[3].at - Vec(0, 40)
    assert editor.state.circuit == selection.moved(before, selection.of_points(3), way)
    assert editor.document.history.count() == 1


def test_the_rounds_of_a_circuit_with_a_branch_catch_up_when_a_drag_rests(open_track, qtbot):
    editor = open_track(ROUTES)
    editor.canvas.zoom_by(0.4)
    before = editor.canvas.tool.race_distance()
    stroke(editor, (0, 0), (0, -4), (0, -40), let_go=False)
    qtbot.waitUntil(lambda: editor.canvas.tool.race_distance() > before + 40)
    hands.press(KEY.Key_Escape)
    assert editor.canvas.tool.race_distance() == before and not editor.document.unsaved


def test_the_picture_after_a_drag_is_that_of_a_fresh_editor(open_track):
    def picture(editor):
        editor.state.select(selection.NOTHING)
        editor.canvas.point(None)
        editor.canvas.fit_all()
        editor.state.wait_for_analysis()
        return editor.canvas.viewport().grab().toImage()

    editor = open_track(MORE + ROUTES)
    first = picture(editor)
    stroke(editor, (30, 20), (28, 22), (22, 18))
    dragged = picture(editor)
    assert first != dragged == picture(open_track(text=track_yaml(editor.state.circuit)))


def test_a_drag_stops_the_checks_of_the_last_edit_which_start_again_if_it_is_cancelled(block, monkeypatch):
    begun, dragged = threading.Event(), threading.Event()
    drawn = []
    art = analysis.TrackArt
    monkeypatch.setattr(analysis, "findings", lambda _: begun.set() or (dragged.wait(10) and []))
    monkeypatch.setattr(analysis, "TrackArt", lambda circuit, *rest: drawn.append(circuit) or art(circuit, *rest))
    stroke(block, (0, 0), (2, 2), (4, 4))
    assert begun.wait(10)
    stroke(block, (60, 0), (58, 2), (56, 4), let_go=False)
    hands.press(KEY.Key_Escape)
    dragged.set()
    assert block.state.wait_for_analysis().circuit == block.state.circuit
    assert drawn == [block.state.circuit]


def test_the_roads_of_earlier_edits_are_not_kept(open_track):
    state = open_track(MORE).state
    roads = []
    for laps in range(2, 6):
        state.document.edit(replace(state.circuit, laps=laps), "Laps")
        state.wait_for_analysis()
        roads.append(weakref.ref(road_of(state.circuit)))
    gc.collect()
    first, second, _, latest = (road() for road in roads)  # the map may still hold the one that it showed last
    assert first is None and second is None and latest is not None
