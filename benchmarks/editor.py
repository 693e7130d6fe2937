"""What a frame of a drag costs in the track editor: 200 points and 300 objects, at 1920×1080, software rendering.

Run from the project's folder: python benchmarks/editor.py

A frame is one move of the pointer, with all the repainting that follows. It also times the checks of a circuit with
as many solid objects as a file may hold. Each theme is compared with the lawn, by CPU time.
"""

import math
import os
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.editor.circuit_editor import CircuitEditor
from app.editor.tools.start_targets import start_knob
from app.editor.track_gallery import CIRCUIT
from app.shell.documents.document import OpenDocument
from app.shell.window import Window
from core.plane import Vec, toward
from core.track.checks.fitness import findings
from core.track.circuit import THEMES, Circuit, Pit, RoadPoint
from core.track.editing import branches, bridges
from core.track.editing.objects import ready_made
from core.track.editing.selection import NOTHING, everything
from core.track.file import MAX_OBJECTS
from core.track.geometry.centre_line import drawn_line

TARGET_MS = 16
FRAMES = 200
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


def drag(editor: CircuitEditor, start: Vec) -> list[tuple[float, float]]:
    """Twice round a circle, and let go. Returns each frame's milliseconds, by the clock and of CPU."""
    view = editor.canvas.viewport()
    first = editor.canvas.pixel_of(start)
    before = editor.state.circuit
    QTest.mouseMove(view, first.toPoint())
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=first.toPoint())
    QApplication.processEvents()
    frames = []
    for frame in range(FRAMES):
        pixel = (first + QPointF(*toward(720 * frame / FRAMES) * 70)).toPoint()
        clock = time.perf_counter()
        cpu = time.process_time()
        QTest.mouseMove(view, pixel)
        QApplication.processEvents()
        frames.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)))
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=pixel)
    assert editor.state.circuit != before, "the drag took hold of nothing"
    editor.document.undo()
    editor.state.select(NOTHING)
    editor.state.wait_for_analysis()
    QApplication.processEvents()
    return frames


def report(what: str, frames: list[tuple[float, float]]) -> float:
    clock, cpu = (sorted(times) for times in zip(*frames, strict=True))
    most = clock[round(0.95 * FRAMES)]
    figures = f"{statistics.median(clock):8.1f}{most:8.1f}{clock[-1]:8.1f}"
    print(f"{what:30}{figures}   ({statistics.median(cpu):.1f}, {cpu[round(0.95 * FRAMES)]:.1f})")
    return most


def compare_themes(editor: CircuitEditor, point: Vec) -> None:
    """Prints each theme's median CPU time for a point's drag, as times the lawn's."""
    design = editor.state.circuit
    medians = {}
    for theme in THEMES:
        editor.document.edit(replace(design, theme=theme), "Change the theme")
        editor.state.wait_for_analysis()
        editor.canvas.fit_all()
        whole = drag(editor, point)
        editor.canvas.look(point, 30)
        medians[theme] = [statistics.median(cpu for _, cpu in frames) for frames in (whole, drag(editor, point))]
    editor.document.edit(design, "Change the theme")
    editor.canvas.fit_all()
    print(f"{'Times the lawn':30}   whole   close")
    for theme, times in medians.items():
        print(f"{theme:30}" + "".join(f"{own / lawn:8.2f}" for own, lawn in zip(times, medians["lawn"], strict=True)))


def main() -> int:
    window = Window()
    window.resize(1920, 1080)
    window.show()
    design = circuit(80, 300, MIXED, (2.5, 3.5))
    window.push(editor := CircuitEditor(window, OpenDocument(CIRCUIT, design)))
    editor.state.wait_for_analysis()
    QTest.qWait(100)
    point = editor.state.centre_line.handles[60].at
    print(f"{'Milliseconds a frame':30}  median     95%   worst   (CPU: median, 95%)")
    slowest = report("a point, whole track in view", drag(editor, point))
    editor.canvas.look(point, 30)
    slowest = max(slowest, report("a point, zoomed in", drag(editor, point)))
    editor.canvas.fit_all()
    report("an object", drag(editor, design.objects[100].at))
    report("the start line", drag(editor, start_knob(design, 1 / editor.canvas.zoom)))
    editor.state.select(everything(design))
    report("the whole track", drag(editor, point))
    compare_themes(editor, point)
    editor.document.edit(with_routes(design), "Add routes")
    editor.state.select(NOTHING)
    editor.state.wait_for_analysis()
    slowest = max(slowest, report("a point at a fork", drag(editor, editor.state.centre_line.handles[21].at)))
    slowest = max(slowest, report("a point beside a bridge", drag(editor, editor.state.lines[1].handles[2].at)))
    editor.left()
    print(f"Target: 95% of a point's frames within {TARGET_MS} ms: {'met' if slowest <= TARGET_MS else 'MISSED'}")
    for where, offsets in (("along its edges", (2.5, 3.5)), ("all over the road", (0.0, 3.0))):
        crowded = circuit(1000, MAX_OBJECTS, ("tire-stack", "blockade"), offsets)
        began = time.process_time()
        findings(crowded)
        lap = drawn_line(crowded).length
        seconds = time.process_time() - began
        print(f"Checking {lap:.0f} units with {MAX_OBJECTS} solid objects {where}: {seconds:.1f} s of CPU")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOORIT_HOME"] = home
        application = QApplication([])
        sys.exit(main())
