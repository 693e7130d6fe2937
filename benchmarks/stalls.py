"""The longest time for which each screen holds the GUI thread, on a walk through all of them at 1920×1080.

Run from the project's folder: python benchmarks/stalls.py [--shelves 500] [--cold] [--only WORD ...]

A stall is the GUI thread's processor time for one action, or for one pass of the event loop after it. The walk begins
when the home screen has been idle for long enough to import the others; with --cold, it does not wait, and each screen
pays for its own imports. --shelves puts that many cars and tracks in the player's folder. "In all" adds up the action
and the pass that first paints it.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "docs" / "pictures"))

import camera
from PySide6.QtWidgets import QApplication

from app.shell.window import Window
from app.warm_up import WarmUp
from core.files import folders

TARGET_MS = 100
PASSES = 25  # of the event loop after each action, in which pictures are drawn and jobs deliver
Step = tuple[str, Callable[[], object]]


def cost(action: Callable[[], object]) -> float:
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def one_pass() -> float:
    time.sleep(0.008)
    return cost(QApplication.processEvents)


def stock(count: int) -> None:
    """Fills the player's shelves with renamed copies of the shipped designs."""
    for shelf in ("cars", "tracks"):
        texts = [path.read_text(encoding="utf-8") for path in folders.files_in(folders.shipped(shelf))]
        (folders.home() / shelf).mkdir()
        for number in range(count):
            text = texts[number % len(texts)].replace("name: ", f"name: Copy {number} of ", 1)
            (folders.home() / shelf / f"copy-{number}.yaml").write_text(text, encoding="utf-8")


def racing(window: Window) -> Iterator[Step]:
    yield "Quick race", window.navigation.quick_race
    for _ in range(6):
        yield "A turn", window.current.confirm
    from app.game.table.play.screen import TableScreen
    from core.engine.saves import SavedGame

    table = window.current
    while (question := table.match.question) and (request := table.game.request(table.match, "rookie")):
        table.match.answer(question.seat, request.answer())
    saved = SavedGame(table.game, table.match)
    yield "Results", lambda: window.replace(TableScreen(window, saved, table.make_board, autosave=False))
    yield "Replay", window.current.replay
    from app.export.formats import write_drawing
    from app.game.table.view.position_drawing import position_drawing

    for suffix in ("png", "svg", "pdf"):
        path = folders.home() / f"race.{suffix}"
        yield f"Export: {suffix}", lambda path=path: write_drawing(position_drawing(saved, table.make_board), path)


def garage(window: Window) -> Iterator[Step]:
    yield "Garage: gallery", window.navigation.garage
    yield "Garage: a car", window.current.commands["edit"].trigger


def editor(window: Window) -> Iterator[Step]:
    yield "Editor: gallery", window.navigation.tracks
    gallery = window.current
    yield "Editor: a circuit", partial(window.navigation.open_file, folders.shipped("tracks") / "downtown.yaml")
    window.back()
    source = folders.home() / "lap.csv"
    source.write_text("x,y\n0,0\n400,0\n500,150\n400,300\n0,300\n-100,150\n0,0\n")
    yield "Import", partial(gallery.import_files, [source])
    QApplication.activeModalWidget().reject()


def lab(window: Window) -> Iterator[Step]:
    yield "Lab", window.navigation.lab
    from app.lab.search_setup_screen import SearchSetupScreen

    yield "Search", lambda: window.push(SearchSetupScreen(window))


def solo(window: Window) -> Iterator[Step]:
    yield "Solo", window.navigation.solo
    from app.solo.screen import TIME_TRIAL, SoloScreen

    yield "Solo: time trials", lambda: window.replace(SoloScreen(window, TIME_TRIAL))


def one_screen(title: str, method: str, *arguments: str) -> Callable[[Window], Iterator[Step]]:
    return lambda window: iter([(title, partial(getattr(window.navigation, method), *arguments))])


WALKS = {
    "race": racing,
    "new": one_screen("New race", "new_race"),
    "drag": one_screen("New race: Drag Race", "new_race", "drag-race"),
    "championship": one_screen("Championship", "championship"),
    "solo": solo,
    "garage": garage,
    "editor": editor,
    "lab": lab,
    "kit": one_screen("Floor kit", "floor_kit"),
    "saved": one_screen("Saved games", "saved_games"),
    "settings": one_screen("Settings", "settings"),
    "lessons": one_screen("Lessons", "lessons"),
    "help": lambda window: iter([("Help", window.show_rule)]),
}


def measure(action: Callable[[], object]) -> tuple[float, float]:
    """The longest stall, and the time in all until it is first painted."""
    stalls = [cost(action), *(one_pass() for _ in range(PASSES))]
    return max(stalls), stalls[0] + stalls[1]


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--shelves", type=int, default=0)
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--only", nargs="+", choices=WALKS, default=list(WALKS))
    options = parser.parse_args()
    worst: dict[str, tuple[float, float]] = {}
    with camera.window() as window:
        stock(options.shelves)
        window.resize(1920, 1080)
        QApplication.processEvents()
        if not options.cold:
            warm_up = WarmUp(window)
            longest = 0.0
            while not warm_up.done:
                longest = max(longest, one_pass())
            worst["Home, importing the others"] = longest, longest
        for name in options.only:
            for title, action in WALKS[name](window):
                worst[title] = max(measure(action), worst.get(title, (0.0, 0.0)))
            while len(window.screens) > 1:
                window.current.may_leave = lambda: True
                window.back()
            one_pass()
    print(f"{'Milliseconds':30}  longest stall  in all")
    for title, (stall, in_all) in worst.items():
        print(f"{title:30}{stall:15.0f}{in_all:8.0f}  {'MISSED' * (stall > TARGET_MS)}")
    return any(stall > TARGET_MS for stall, _ in worst.values())


if __name__ == "__main__":
    sys.exit(main())
