"""What the game view costs at 1920×1080 with software rendering: the preview, and frames of a crowded race.

Run from the project's folder: python benchmarks/race_view.py [--row WORDS] [--theme NAME] [--cpu]

Each scene is the third round of an eight-car race. The crowded one is on Playroom Grand Prix, with cones added until
there are 300 objects, and is shown in every theme. The preview is a brisk drag, there and on each shipped circuit; a
shipped circuit has its own theme, or else the one that `--theme` names.
"""

import math
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "docs" / "pictures"))

import camera
from frames import FRAMES, Bench
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.quick_start import shipped
from app.game.table.play.screen import TableScreen
from app.game.table.setup.offered_designs import FIRST_CARS
from app.shell.window import Window
from app.widgets import haste_guard
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.game import start_race
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.documents import shelf
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.saves import SavedGame
from core.games import GAMES
from core.plane import Vec, toward
from core.track.circuit import Circuit
from core.track.geometry.road import road_of

GAME = GAMES["burning-rubber"]
OBJECTS = 300
WORKED_OUT = "The preview on those circuits, before it is painted"
WORKED_OUT_MS = 8
GLIDES = ((Vec(9, 2), 0.7), (Vec(-4, 6), 1.15), (Vec(0, 12), 0.35), (Vec(0, 0), 1.0))  # how far off, and the zoom
Timed = tuple[list[float], *tuple[float, ...]]  # a gesture's frames, and then the times of starting and ending it


def crowded(circuit: Circuit) -> Circuit:
    line = road_of(circuit).line
    rng = random.Random(1)
    cone = next(each for each in circuit.objects if each.kind == "cone")
    spots = (line.pose(rng.uniform(5, line.length - 25)).place(Vec(0, rng.uniform(-2.5, 2.5))) for _ in range(OBJECTS))
    cones = (replace(cone, at=at) for at in spots)
    return replace(circuit, objects=(*circuit.obstacles, *cones)[:OBJECTS])


def start(circuit: Circuit) -> Match:
    cars = [shipped("cars", stem, CarDesign) for stem in FIRST_CARS]
    return start_race(Setup(circuit, tuple(Entrant(car.name, car) for car in cars), 1), SeededDice(1))


@cache
def first_answers(circuit: Circuit) -> list[tuple[int, object]]:
    """The pro drivers' answers, up to a driving car's plot in the third round."""
    match = start(circuit)
    answers = []
    while (question := match.question) and (request := GAME.request(match, "pro")):
        car = match.state.cars[question.seat]
        plotting = isinstance(question.step, PlotMove) and car.state == "driving" and car.sworn is None
        if match.state.round > 2 and plotting:
            break
        answers.append((question.seat, request.answer()))
        match.answer(*answers[-1])
    return answers


def open_race(bench: Bench, window: Window, circuit: Circuit, theme: str) -> TableScreen:
    """Shows the race in place of the last one."""
    match = start(replace(circuit, theme=theme))
    for seat, answer in first_answers(circuit):
        match.answer(seat, answer)
    if isinstance(window.current, TableScreen):
        window.current.may_leave = lambda: True
        window.back()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    haste_guard.TIME_TO_SEE = 0.0  # or a drag that starts at once is taken for a slip
    window.push(screen := TableScreen(window, SavedGame(GAME, match), RaceBoard, autosave=False))
    bench.rest()
    return screen


def preview(bench: Bench, screen: TableScreen, worked_out: list[float] | None = None) -> Timed:
    """Adds to `worked_out` each move's time until the ruler, ghost, bill and odds are ready to be painted."""
    view = screen.view
    port = view.viewport()
    car = screen.tool.car

    def aim(frame: int) -> None:
        ahead = Vec(8 + 3 * math.sin(frame / 7), 4 * math.sin(frame / 11))
        taken = bench.time(partial(QTest.mouseMove, port, view.pixel_of(car.pose.place(ahead)).toPoint()))
        if worked_out is not None:
            worked_out.append(taken)

    left = Qt.MouseButton.LeftButton
    press = bench.frame(partial(QTest.mousePress, port, left, pos=view.pixel_of(car.at).toPoint()))
    frames = bench.frames(aim)
    assert screen.tool.ruler_editor.edited, "the drag laid no ruler"
    return frames, press, bench.frame(partial(QTest.mouseRelease, port, left)), bench.rest()


def car_turner(screen: TableScreen) -> Callable[..., None]:
    """What moves the plotting car on by a frame, as an animation does."""
    car = screen.tool.car
    piece = screen.board.display.pieces.cars[car.seat]
    headings = count(car.heading, 3.0)
    return lambda *_: piece.set_pose(car.pose._replace(heading=next(headings)))


def move_a_car(bench: Bench, screen: TableScreen) -> Timed:
    return (bench.frames(car_turner(screen)),)


def pan(bench: Bench, screen: TableScreen) -> Timed:
    """With the right button, round a circle at 20 pixels a frame."""
    port = screen.view.viewport()
    right = Qt.MouseButton.RightButton

    def pixel(frame: int) -> QPoint:
        return port.rect().center() + QPointF(*toward(4 * frame) * 286).toPoint()

    QTest.mousePress(port, right, pos=pixel(-1))
    frames = bench.frames(lambda frame: QTest.mouseMove(port, pixel(frame)))
    return frames, bench.frame(partial(QTest.mouseRelease, port, right, pos=pixel(FRAMES - 1))), bench.rest()


def wheel(bench: Bench, screen: TableScreen) -> Timed:
    """Over the car: in to nearly twice the size, and out to nearly half."""
    view = screen.view
    pixel = view.pixel_of(screen.tool.car.at)

    def turn(frame: int) -> None:
        angle = QPoint(0, round(45 * math.cos(frame / 9)))
        plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(view.viewport(), QWheelEvent(pixel, pixel, QPoint(), angle, *plain))

    return bench.frames(turn), bench.rest()


class Paints(QObject):
    """Counts the times that a widget is painted."""

    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False


def glide(bench: Bench, screen: TableScreen) -> Timed:
    """The camera's own glides, in real time. A frame is all the work from one painting to the next."""
    view = screen.view
    home = view.centre
    zoom = view.zoom
    frames = defaultdict[int, float](float)
    view.viewport().installEventFilter(paints := Paints())
    view.moved.connect(turn_car := car_turner(screen))
    view.glide_time = 380

    def spend(work: Callable[[], object]) -> None:
        frames[paints.count] += bench.time(work)

    for offset, factor in GLIDES:
        spend(partial(view.glide, home + offset, zoom * factor))
        while view.zoom != zoom * factor:
            time.sleep(0.004)
            spend(QApplication.processEvents)
    view.moved.disconnect(turn_car)
    view.glide_time = 0
    return list(frames.values()), bench.rest()


# Each row's gesture, and whether it starts with the whole track in view.
ROWS: dict[str, tuple[Callable[[Bench, TableScreen], Timed], bool]] = {
    "The preview among 300 objects": (preview, False),
    "A car moves": (move_a_car, False),
    "Panning, close up": (pan, False),
    "Panning, with the whole track in view": (pan, True),
    "Zooming by the wheel, close up": (wheel, False),
    "Zooming by the wheel, with the whole track in view": (wheel, True),
    "Zooming by the camera, while a car moves": (glide, False),
}


def crowded_rows(bench: Bench, screen: TableScreen, theme: str) -> None:
    view = screen.view
    close = view.centre, view.zoom
    for name in filter(bench.wants, ROWS):
        gesture, whole = ROWS[name]
        zoom = view.zoom
        view.show_all() if whole else view.look(*close)
        jump = bench.rest() if view.zoom != zoom else bench.frame(lambda: None)
        bench.report(name, theme, *gesture(bench, screen), jump)


def main() -> int:
    bench = Bench(__doc__)
    circuits = {document.path.stem: document.content for document in shelf("tracks") if document.kind == "circuit"}
    with camera.window() as window:
        window.resize(1920, 1080)
        bench.settle_in(window)
        for theme in bench.themes if bench.wants(*ROWS) else ():
            crowded_rows(bench, open_race(bench, window, crowded(circuits["playroom-grand-prix"]), theme), theme)
        worked_out: list[float] = []
        for circuit in circuits.values():
            if bench.wants(name := f"The preview on {circuit.name}", WORKED_OUT):
                theme = bench.theme or circuit.theme
                bench.report(name, theme, *preview(bench, open_race(bench, window, circuit, theme), worked_out))
        if bench.wants(WORKED_OUT):
            bench.report(WORKED_OUT, "", worked_out, target=WORKED_OUT_MS)
    return bench.verdict()


if __name__ == "__main__":
    sys.exit(main())
