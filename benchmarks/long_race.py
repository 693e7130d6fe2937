"""Whether a race of ten times the usual length slows down, and how much memory it takes.

Run from the project's folder: python benchmarks/long_race.py

Eight pro drivers race 20 laps of Kitchen Floor, with no guns so that most of them last. The real window, at 1920×1080,
takes and autosaves every decision. The drivers think in a second process, as they do for a player, which is neither
timed nor weighed. The first two laps are set against the last two.
"""

import math
import resource
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "docs" / "pictures"))

import camera
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from racing import RacePool

from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.quick_start import shipped
from app.game.table.play.screen import TableScreen
from app.game.table.setup.offered_designs import FIRST_CARS
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.games import GAMES
from core.plane import Vec
from core.track.circuit import Circuit

GAME = GAMES["burning-rubber"]
LAPS = 20
MOST_MB = 300
NOISE = 1.25  # what two halves of one lap can differ by


def main() -> int:
    cars = [shipped("cars", stem, CarDesign) for stem in FIRST_CARS]
    circuit = shipped("tracks", "kitchen-floor", Circuit)
    entrants = tuple(Entrant(car.name, car) for car in cars)
    match = start_race(Setup(circuit, entrants, LAPS, HouseRules(gunnery="off")), SeededDice(2))
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))

    def timed(name: str, work: Callable[[], object]) -> None:
        lap = max(map(match.state.lap, range(len(cars))))
        began = time.perf_counter()
        work()
        times[name][(lap - 1) // 2].append(1000 * (time.perf_counter() - began))

    with camera.window() as window, RacePool(1) as thinking:
        window.resize(1920, 1080)
        window.push(screen := TableScreen(window, SavedGame(GAME, match), RaceBoard))
        keep = screen.saver.autosave
        view = screen.view
        screen.saver.autosave = lambda: timed("An autosave", keep)
        while match.state.won_in is None and (request := GAME.request(match, "pro")):
            answer = thinking.submit(request.answer).result()
            timed(
                f"A decision: {type(request.question.step).__name__}", lambda answer=answer: screen.flow.answer(answer)
            )
            screen.pages.setCurrentWidget(screen.table)  # past any cover
            if 2 < max(map(match.state.lap, range(len(cars)))) < LAPS - 1 and len(match.events) % 20:
                continue  # the laps between are shown only now and then, to save time
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            timed("A frame", view.viewport().repaint)
            view.look(view.centre + Vec(1, 0), view.zoom * (1 + 0.02 * math.sin(len(match.events))))
            timed("A frame of a zoom", view.viewport().repaint)
    running = sum(car.on_track or bool(car.place) for car in match.state.cars)
    print(f"{match.state.round} rounds, {len(match.events)} events, {running} cars still in the race at the end")
    print(f"{'Median milliseconds':30} laps 1-2  laps 19-20   ratio")
    ratios = []
    for name in ("A decision: PlotMove", "A decision: CommitDice", "An autosave", "A frame", "A frame of a zoom"):
        first, last = (statistics.median(times[name][part]) for part in (0, LAPS // 2 - 1))
        ratios.append(last / first)
        print(f"{name:30}{first:9.1f}{last:12.1f}{last / first:8.2f}")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Target: no slower at the end, within {NOISE}: {'met' if max(ratios) <= NOISE else 'MISSED'}")
    print(f"Peak memory {megabytes:.0f} MB; target {MOST_MB}: {'met' if megabytes < MOST_MB else 'MISSED'}")
    return max(ratios) > NOISE or megabytes >= MOST_MB


if __name__ == "__main__":
    sys.exit(main())
