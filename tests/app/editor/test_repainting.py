"""A drag repaints only a part of the map, which must look as if all of it had been."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from app.editor.tools.start_targets import pit_knob, start_knob
from tests.app import hands

MORE = "pit: {side: right}\nobjects: [{object: cone, at: [10, 20]}]\n"
GRIPS = {
    "a point": lambda editor: (60, 0),
    "the road": lambda editor: (30, 40),
    "a cone": lambda editor: (10, 20),
    "the start line": lambda editor: start_knob(editor.state.circuit, 1 / editor.canvas.zoom),
    "the pit": lambda editor: pit_knob(editor.state.circuit, editor.state.circuit.pit),
}


@pytest.mark.parametrize("grip", GRIPS)
def test_a_drag_leaves_nothing_behind(open_track, grip):
    editor = open_track(MORE)
    editor.canvas.zoom_by(0.5)
    port = editor.canvas.viewport()
    start = hands.pixel(editor.canvas, GRIPS[grip](editor))
    QTest.mousePress(port, hands.LEFT, hands.PLAIN, start)
    for step in ((20, 20), (-160, 130), (190, -150), (-30, 12)):
        QTest.mouseMove(port, start + QPoint(*step))
        hands.settle()
    assert editor.document.dragging

    def on_screen():
        return editor.screen().grabWindow(editor.window().winId()).toImage()

    in_parts = on_screen()
    port.repaint()
    assert not in_parts.isNull() and in_parts == on_screen()
    QTest.mouseRelease(port, hands.LEFT, hands.PLAIN, start)
