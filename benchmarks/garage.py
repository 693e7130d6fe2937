"""What a frame of each kind of drag costs in the garage, at 1920×1080 with software rendering.

Run from the project's folder: python benchmarks/garage.py

A frame is one move of the pointer, with all the repainting that follows. The first frame of a drag counts too.
"""

import math
import os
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
from PySide6.QtWidgets import QApplication, QWidget

from app.garage.car_gallery import CAR
from app.garage.screen import GarageScreen
from app.garage.workbench.drags import FRONT
from app.shell.documents.document import OpenDocument
from app.shell.window import Window
from core.car.building import new_part
from core.car.catalogue import Role
from core.car.design import MAX_CHASSIS, CarDesign
from core.car.file import MAX_PARTS
from core.documents import open_document
from core.files import folders
from core.plane import Vec

TARGET_MS = 16
FRAMES = 100


def drag(widget: QWidget, start: QPointF, middle: QPointF, reach: QPointF) -> list[tuple[float, float]]:
    """Twice round an ellipse. Returns each frame's milliseconds, by the clock and of CPU."""
    QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start.toPoint())
    QApplication.processEvents()
    frames = []
    for frame in range(FRAMES):
        angle = 4 * math.pi * frame / FRAMES
        pixel = middle + QPointF(reach.x() * math.cos(angle), reach.y() * math.sin(angle))
        clock = time.perf_counter()
        cpu = time.process_time()
        QTest.mouseMove(widget, pixel.toPoint())
        QApplication.processEvents()
        frames.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)))
    QTest.keyClick(widget.window(), Qt.Key.Key_Escape)
    QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=start.toPoint())
    QTest.qWait(400)
    return frames


def drags(window: Window, design: CarDesign) -> dict[str, list[tuple[float, float]]]:
    window.push(garage := GarageScreen(window, OpenDocument(CAR, design)))
    QTest.qWait(100)
    bench = garage.bench
    reach = garage.inspector.reach
    middle = QPointF(bench.rect().center())
    round_the_car = QPointF(bench.width() * 0.4, bench.height() * 0.25)
    tray, tile = garage.parts.tile("brick-2x2")
    workshop = garage.workshop
    weapon = next(part for part in design.parts if part.role == Role.RANGED)
    on_weapon = bench.pixel_of(Vec(*weapon.at) + Vec(0.5, 0.5))
    wheel = bench.pixel_of(Vec(design.hubs[0], -0.2))
    edge = bench.handle(FRONT).center()
    frames = {
        "a new part": drag(tray, tile, tray.mapFromGlobal(bench.mapToGlobal(middle)), round_the_car),
        "an edge": drag(bench, edge, edge, QPointF(3 * bench.view.dot, 0)),
        "a fitted part": drag(bench, on_weapon, middle, round_the_car),
        "a wheel": drag(bench, wheel, wheel, QPointF(2, 1) * bench.view.dot),
        "a box": drag(bench, QPointF(20, 60), middle, round_the_car),
    }
    workshop.select_all()
    frames["every part"] = drag(bench, on_weapon, on_weapon, QPointF(3, 2) * bench.view.dot)
    workshop.set_symmetric(True)
    frames["with symmetry"] = drag(tray, tile, tray.mapFromGlobal(bench.mapToGlobal(middle)), round_the_car)
    bench.set_cutting(True)
    frames["a cut"] = drag(bench, bench.pixel_of(Vec(0.5, 0.5)), middle, round_the_car)
    workshop.select(design.parts.index(weapon))
    QTest.qWait(50)
    return frames | {"a range": drag(reach, QPointF(300, 20), QPointF(400, 20), QPointF(350, 0))}


def main() -> int:
    window = Window()
    window.resize(1920, 1080)
    window.show()
    usual = open_document(folders.shipped("cars") / "longshot.yaml").content
    assert isinstance(usual, CarDesign)
    spots = [(x, y) for x in range(0, 36, 2) for y in range(5, MAX_CHASSIS[1])][: MAX_PARTS - len(usual.parts) - 1]
    bricks = (replace(new_part("brick-2x1", "#f4f4f0"), at=at) for at in spots)
    singles = (replace(part, paired=False) for part in usual.parts)
    largest = replace(usual, chassis=MAX_CHASSIS, parts=(*singles, *bricks))
    print(f"{'Milliseconds a frame':42}  median     95%   worst   (CPU: median, 95%, worst)")
    slowest = 0.0
    for name, design in (("Longshot", usual), (f"40×20 with {len(largest.parts)} parts", largest)):
        for what, frames in drags(window, design).items():
            clock, cpu = (sorted(times) for times in zip(*frames, strict=True))
            most = clock[round(0.95 * FRAMES)]
            slowest = max(slowest, most)
            figures = f"{statistics.median(clock):8.1f}{most:8.1f}{clock[-1]:8.1f}"
            of_cpu = f"{statistics.median(cpu):.1f}, {cpu[round(0.95 * FRAMES)]:.1f}, {cpu[-1]:.1f}"
            print(f"{f'{name}, {what}':42}{figures}   ({of_cpu})")
    print(
        f"Target: 95% of the frames of every drag within {TARGET_MS} ms: {'met' if slowest <= TARGET_MS else 'MISSED'}"
    )
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOORIT_HOME"] = home
        application = QApplication([])
        sys.exit(main())
