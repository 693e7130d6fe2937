"""What a frame of a drag costs in the track editor: 200 points and 300 objects, at 1920×1080, software rendering.

Run from the project's folder: python benchmarks/editor.py [--row WORDS] [--theme NAME] [--cpu]

A frame is one move of the pointer, with all the repainting that follows. The stall takes in the press, the release, and
showing the finished art when the checks have caught up.

The last rows are for the circuit of `checking.py`, with 2,000 tire stacks. For its first picture, a frame is the time
between two beats of a timer, from opening the editor until it is painted.
"""

import math
import os
import random
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from checking import LAYOUTS, strewn
from frames import FRAMES, STALL_MS, Bench
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.editor.circuit_editor import CircuitEditor
from app.editor.editor_state import EditorState
from app.editor.tools.start_targets import start_knob
from app.editor.track_gallery import CIRCUIT
from app.shell.documents.document import OpenDocument
from app.shell.window import Window
from core.plane import Vec, toward
from core.track.circuit import Circuit, Pit, RoadPoint
from core.track.editing import branches, bridges
from core.track.editing.objects import ready_made
from core.track.editing.selection import NOTHING, everything
from core.track.geometry.centre_line import drawn_line

MIXED = ("cone", "tire-stack", "blockade") * 9 + ("sand", "water", "building")


def circuit(radius: float, count: int, kinds: tuple[str, ...], offsets: tuple[float, float]) -> Circuit:
    """A wavy ring of 200 points, with objects this far to either side of the middle of the road."""
    spots = (toward(1.8 * n) * (radius + 14 * math.sin(math.radians(1.8 * n * 7))) for n in range(200))
    ring = Circuit("Ring", tuple(RoadPoint(round(x, 2), round(y, 2), 8) for x, y in spots), pit=Pit())
    centre_line = drawn_line(ring)
    chance = random.Random(1)
    objects = []
    for number in range(count):
        spot = centre_line.section_at(10 + (centre_line.length - 50) * number / count)
        kind = kinds[number % len(kinds)]
        aside = 14 if kind == "building" else chance.uniform(*offsets) * chance.choice((1, -1))
        objects.append(ready_made(kind, spot.beside(aside), spot.pose.heading))
    return replace(ring, objects=tuple(objects))


def with_routes(ring: Circuit) -> Circuit:
    """With two branches, the first of which crosses the road by a bridge."""
    at = [handle.at for handle in drawn_line(ring).handles]
    ring = branches.added(ring, [at[20], at[27] * 0.6, at[36] * 0.7, at[36] * 1.25, at[48] * 1.3, at[58]], 6)
    ring = branches.added(ring, [at[110], at[135] * 0.5, at[160]], 6)
    network = bridges.drawn_network(ring)
    assert network
    return bridges.built(ring, network.crossings[0].at)


class Row(NamedTuple):
    name: str
    grip: Callable[[CircuitEditor], Vec]  # where the drag takes hold
    zoom: float = 0.0  # or else the whole track is in view
    routes: bool = False
    everything: bool = False  # is selected
    themed: bool = True  # or else it is timed in only one theme


def point(road: int, index: int) -> Callable[[CircuitEditor], Vec]:
    return lambda editor: editor.state.lines[road].handles[index].at


def between_points(editor: CircuitEditor) -> Vec:
    line = editor.state.lines[1]
    return line.pose(sum(line.handle_alongs[1:3]) / 2).at


ROWS = (
    Row("A point, with the whole track in view", point(0, 60)),
    Row("A point, close up", point(0, 60), zoom=30),
    Row("An object", lambda editor: editor.state.circuit.objects[100].at, themed=False),
    Row("The start line", lambda editor: start_knob(editor.state.circuit, 1 / editor.canvas.zoom), themed=False),
    Row("The whole track", point(0, 60), everything=True),
    Row("A point at a fork", point(0, 21), routes=True),
    Row("A point beside a bridge", point(1, 2), routes=True),
    Row("A branch, bent between its points", between_points, routes=True, themed=False),
)
FIRST_PICTURE = "2,000 objects: the first picture"
CROWDED_ROWS = (
    Row("2,000 objects: a point", point(0, 60)),
    Row("2,000 objects: the whole track", point(0, 60), everything=True),
)


def show(state: EditorState, design: Circuit) -> None:
    state.document.edit(design, "Start again")
    state.wait_for_analysis()


def drag(bench: Bench, editor: CircuitEditor, row: Row) -> None:
    """Once round a circle at 5 pixels a frame, and let go nearly where it began."""
    state = editor.state
    canvas = editor.canvas
    port = canvas.viewport()
    design = state.circuit
    state.select(everything(design) if row.everything else NOTHING)
    canvas.look(row.grip(editor), row.zoom) if row.zoom else canvas.fit_all()
    first = canvas.pixel_of(row.grip(editor))

    def pixel(frame: int) -> QPoint:
        on_circle = toward(360 * frame / FRAMES) * 70 if frame < FRAMES else Vec(2, 0)
        return (first + QPointF(*on_circle)).toPoint()

    left = Qt.MouseButton.LeftButton
    QTest.mouseMove(port, first.toPoint())
    bench.rest()
    press = bench.hold(partial(QTest.mousePress, port, left, pos=first.toPoint()))
    frames = bench.frames(lambda frame: QTest.mouseMove(port, pixel(frame)))
    back = bench.frame(partial(QTest.mouseMove, port, pixel(FRAMES)))
    release = bench.hold(partial(QTest.mouseRelease, port, left, pos=pixel(FRAMES)))
    assert state.circuit != design, "the drag took hold of nothing"
    state.wait_for_analysis()
    bench.report(row.name, design.theme, frames, press, back, release, bench.frame(lambda: None))


def open_timed(bench: Bench, window: Window, design: Circuit) -> CircuitEditor:
    beats = [bench.clock()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(bench.clock()))
    timer.start()
    window.push(editor := CircuitEditor(window, OpenDocument(CIRCUIT, design)))
    bench.rest()
    timer.stop()
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(beats)]
    bench.report(FIRST_PICTURE, design.theme, gaps, target=STALL_MS)
    return editor


def main() -> int:
    bench = Bench(__doc__)
    window = Window()
    window.resize(1920, 1080)
    window.show()
    ring = circuit(80, 300, MIXED, (2.5, 3.5))
    designs = {False: ring, True: with_routes(ring)}
    window.push(editor := CircuitEditor(window, OpenDocument(CIRCUIT, ring)))
    bench.settle_in(window)
    for theme, (routes, design) in product(bench.themes, designs.items()):
        rows = [row for row in ROWS if row.routes == routes and (row.themed or theme == bench.themes[0])]
        if rows := [row for row in rows if bench.wants(row.name)]:
            show(editor.state, replace(design, theme=theme))
        for row in rows:
            drag(bench, editor, row)
    editor.left()
    rows = [row for row in CROWDED_ROWS if bench.wants(row.name)]
    if rows or bench.wants(FIRST_PICTURE):
        nearest, furthest, _ = LAYOUTS["along the edges"]
        editor = open_timed(bench, window, replace(strewn(nearest, furthest), theme=bench.themes[0]))
        for row in rows:
            drag(bench, editor, row)
        editor.left()
    return bench.verdict()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOORIT_HOME"] = home
        application = QApplication([])
        sys.exit(main())
