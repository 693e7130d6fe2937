"""What the game view costs at 1920×1080 with software rendering: the preview, and frames of a crowded race.

Run from the project's folder: python benchmarks/race_view.py

The preview is a brisk drag in the third round of an eight-car race, on each shipped circuit. The frames are of such a
race on Playroom Grand Prix, with cones added until there are 300 objects. Each takes in all the repainting it causes.
Times are the processor's, in all threads, since Qt shares out the stretching of a large picture.
That race is on the lawn. It is then shown in each theme, and compared with the lawn by CPU time.
"""

import math
import random
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "docs" / "pictures"))

import camera
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.quick_start import shipped
from app.game.table.play.screen import TableScreen
from app.game.table.setup.offered_designs import FIRST_CARS
from app.shell.window import Window
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.game import start_race
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.documents import shelf
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.games import GAMES
from core.plane import Vec
from core.track.circuit import THEMES, Circuit
from core.track.geometry.road import road_of

GAME = GAMES["burning-rubber"]
OBJECTS = 300
FRAMES = 200
clock = time.process_time


def crowded(circuit: Circuit) -> Circuit:
    line = road_of(circuit).line
    rng = random.Random(1)
    cone = next(each for each in circuit.objects if each.kind == "cone")
    spots = (line.pose(rng.uniform(5, line.length - 25)).place(Vec(0, rng.uniform(-2.5, 2.5))) for _ in range(OBJECTS))
    cones = (replace(cone, at=at) for at in spots)
    return replace(circuit, theme="lawn", objects=(*circuit.obstacles, *cones)[:OBJECTS])


def under_way(circuit: Circuit) -> SavedGame:
    cars = [shipped("cars", stem, CarDesign) for stem in FIRST_CARS]
    match = start_race(Setup(circuit, tuple(Entrant(car.name, car) for car in cars), 1), SeededDice(1))
    while (question := match.question) and (request := GAME.request(match, "pro")):
        car = match.state.cars[question.seat]
        if (
            match.state.round > 2
            and isinstance(question.step, PlotMove)
            and car.state == "driving"
            and car.sworn is None
        ):
            break
        match.answer(question.seat, request.answer())
    return SavedGame(GAME, match)


def timed(change: Callable[[int], object], clock: Callable[[], float] = clock, frames: int = FRAMES) -> list[float]:
    times = []
    for frame in range(frames):
        began = clock()
        change(frame)
        QApplication.processEvents()
        times.append(1000 * (clock() - began))
    return sorted(times)


def pulse(frame: int) -> float:
    return 1 + 0.2 * math.sin(frame / 9)


def preview(window: Window, circuit: Circuit) -> tuple[list[float], list[float]]:
    """Each move's time until the ruler, ghost, bill and odds are worked out, and until they are painted too."""
    window.push(screen := TableScreen(window, under_way(circuit), RaceBoard, autosave=False))
    QTest.qWait(300)
    view = screen.view
    port = screen.view.viewport()
    car = screen.tool.car

    worked_out: list[float] = []

    def aim(frame: int) -> None:
        ahead = Vec(8 + 3 * math.sin(frame / 7), 4 * math.sin(frame / 11))
        began = clock()
        QTest.mouseMove(port, view.pixel_of(car.pose.place(ahead)).toPoint())
        worked_out.append(1000 * (clock() - began))

    QTest.mousePress(port, Qt.MouseButton.LeftButton, pos=view.pixel_of(car.at).toPoint())
    times = timed(aim)
    QTest.mouseRelease(port, Qt.MouseButton.LeftButton)
    QTest.qWait(200)
    return worked_out, times


def theme_costs(window: Window, circuit: Circuit) -> list[float]:
    """The median CPU time of a frame: as the view pans, as it zooms, and as it pans with the whole track in view."""
    window.push(screen := TableScreen(window, under_way(circuit), RaceBoard, autosave=False))
    QTest.qWait(300)
    view = screen.view

    def cost(swing: float, pulse: float) -> float:
        centre = view.centre
        zoom = view.zoom

        def look(frame: int) -> None:
            view.look(centre + Vec(swing, 0).turned(frame * 4), zoom * (1 + pulse * math.sin(frame / 9)))

        return statistics.median(timed(look, time.process_time, FRAMES // 2))

    close = [cost(6, 0), cost(0, 0.2)]
    view.show_all()
    QTest.qWait(600)
    return [*close, cost(6, 0)]


def compare_themes(window: Window, circuit: Circuit) -> None:
    costs = {theme: theme_costs(window, replace(circuit, theme=theme)) for theme in THEMES}
    print(f"{'Milliseconds of CPU, and times the lawn':42}{'pans':>14}{'zooms':>14}{'whole, pans':>14}")
    for theme, times in costs.items():
        pairs = zip(times, costs["lawn"], strict=True)
        print(f"{theme:42}" + "".join(f"{own:8.1f}{own / lawn:6.2f}" for own, lawn in pairs))


def main() -> int:
    circuits = {document.path.stem: document.content for document in shelf("tracks") if document.kind == "circuit"}
    with camera.window() as window:
        window.resize(1920, 1080)
        drags = [preview(window, circuit) for circuit in circuits.values()]
        worked_out, painted = (sorted(chain(*times)) for times in zip(*drags, strict=True))
        rows = [("The preview is worked out", 8, worked_out), ("The preview is worked out and painted", 16, painted)]
        rows.append(("The same, among 300 objects", 16, preview(window, crowded(circuits["playroom-grand-prix"]))[1]))
        screen = window.current
        view = screen.view
        port = screen.view.viewport()
        car = screen.tool.car
        piece = screen.board.display.pieces.cars[car.seat]
        centre = view.centre
        zoom = view.zoom
        rows += [
            ("A car moves", 16, timed(lambda n: piece.set_pose(car.pose._replace(heading=n * 3.0)))),
            ("The whole view is repainted", 16, timed(lambda _: port.update())),
            ("The view pans", 16, timed(lambda n: view.look(centre + Vec(6, 0).turned(n * 4)))),
            ("The camera zooms, as pieces may be moving", 16, timed(lambda n: view.look(centre, zoom * pulse(n)))),
            ("The player zooms", 16, timed(lambda n: view.zoom_by(zoom * pulse(n) / view.zoom))),
        ]
        QTest.qWait(300)
        view.show_all()
        QTest.qWait(300)
        rows.append(("Repainted, with all 300 objects in view", 16, timed(lambda _: port.update())))
        zoom = view.zoom
        zooming = timed(lambda n: view.zoom_by(zoom * pulse(n) / view.zoom))
        rows.append(("Zooming, with all 300 objects in view", 16, zooming))
        compare_themes(window, crowded(circuits["playroom-grand-prix"]))
    print(f"{'Milliseconds':42}  median     95%  target")
    for name, target, times in rows:
        most = times[round(0.95 * len(times))]
        print(f"{name:42}{statistics.median(times):8.1f}{most:8.1f}{target:8}  {'met' if most <= target else 'MISSED'}")
    return any(times[round(0.95 * len(times))] > target for _, target, times in rows)


if __name__ == "__main__":
    sys.exit(main())
