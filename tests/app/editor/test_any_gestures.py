"""Whatever a hand does, the drawing is sound or has a listed problem, can be saved, and can be undone."""

import os
import random
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from app.editor.panels.fields import PropertyNumber
from app.editor.panels.palette import TOOLS
from core.files.yaml_reader import parse_yaml
from core.track.geometry.road import road_of
from core.track.writer import track_yaml
from tests.app import hands
from tests.app.editor.gestures import KEY, SHIFT, click, double_click, fetch, stroke
from tests.core.track.opening import read_track

COMMANDS = (
    *("undo", "redo", "cut", "copy", "paste", "duplicate", "delete", "all", "next", "previous", "close-loop", "escape"),
    *("add-point", "corner", "turn", "mirror", "flip", "reverse", "snap", "bends", "problem", "fit", "zoom-out"),
    *("stage", "ease", "swap"),
)
SEEDS = int(os.environ.get("FLOORIT_SEEDS", "2"))


def fidget(editor, chance):
    def spot():
        circuit, shown = editor.state.circuit, editor.canvas.shown()
        points = [handle.at for line in editor.state.lines for handle in line.handles]
        known = [*points, *(item.corners[0] for item in circuit.objects)]
        if (known := [each for each in known if shown.contains(*each)]) and chance.random() < 0.6:
            return chance.choice(known)
        return chance.uniform(shown.left(), shown.right()), chance.uniform(shown.top(), shown.bottom())

    def command():
        editor.commands[chance.choice(COMMANDS)].trigger()

    def interrupted():
        stroke(editor, spot(), spot(), let_go=False)
        command()
        QTest.mouseMove(editor.canvas.viewport(), hands.pixel(editor.canvas, spot()))
        QTest.mouseRelease(editor.canvas.viewport(), hands.LEFT)

    def live(kind):
        return [each for each in editor.properties.findChildren(kind) if each.isVisible() and each.isEnabled()]

    chance.choice(
        [
            *[command, lambda: stroke(editor, *(spot() for _ in range(chance.randint(2, 6))))] * 2,
            interrupted,
            lambda: editor.use(
                chance.choice([*(name for name in TOOLS if name not in ("picture", "drive")), *["select"] * 5])
            ),
            lambda: click(editor, spot(), spot(), keys=chance.choice((hands.PLAIN, SHIFT))),
            lambda: double_click(editor, spot()),
            lambda: fetch(editor, chance.choice(("cone", "blockade", "building", "sand")), spot()),
            lambda: QTest.keyClick(editor.canvas, chance.choice((KEY.Key_Left, KEY.Key_Space, KEY.Key_Return))),
            lambda: chance.choice(live(PropertyNumber)).setValue(chance.choice((0, 0.3, 3, 12, 150, -40))),
            lambda: chance.choice(live(QAbstractButton) or [editor.problems.bends]).click(),
        ]
    )()
    hands.settle()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_gestures(open_track, seed):
    routes = "branches: [{points: [[50, 0], [30, 20], [30, 40], [20, 50], [10, 40]]}]\nbridges: [{at: [30, 40]}]\n"
    editor = open_track(routes * (seed % 2)) if seed % 3 else open_track(text="name: Bare\npoints: []\nclosed: false\n")
    start, chance = editor.state.circuit, random.Random(seed)
    for step in range(50):
        fidget(editor, chance)
        circuit = editor.state.circuit
        assert read_track(parse_yaml(track_yaml(circuit), Path("saved"))) == circuit
        if step % 10 == 9:
            assert editor.state.wait_for_analysis().findings or road_of(circuit).open.is_valid
    assert editor.document.history.count()
    while editor.document.history.canUndo():
        editor.document.undo()
    assert editor.state.circuit == start
