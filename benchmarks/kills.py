"""Kills the program at random moments, and sees what the next start offers back.

Run from the project's folder, on Linux: python benchmarks/kills.py [KILLS [WORK]]

The real window plays either game or a championship, sets records in time trials, or edits and saves a car or a circuit,
as fast as it can, so that much of its time goes on writing. It reports each action once that is done. After SIGKILL,
every file must open, the home screen must offer the work, and the work must hold every action that was reported.
"""

import itertools
import os
import random
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["FLOORIT_AUDIO"] = "none"

from PySide6.QtWidgets import QApplication, QPushButton

from app import settings
from app.championship.screen import ChampionshipScreen
from app.desktop import build_window
from app.editor import track_gallery as editor
from app.game.plugins import PLUGINS
from app.garage import car_gallery as garage
from app.shell.window import Window
from app.time_trials.screen import TimeTrialScreen
from core.burning_rubber.bystanders import Retire
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant
from core.championship.file import read_championship
from core.championship.season import Season
from core.championship.state import MAX_RACES
from core.documents import open_document
from core.drag_race import entry, house_rules, state
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.files import folders
from core.files.yaml_reader import parse_yaml
from core.games import GAMES
from core.time_trials.medals import pace_car
from core.time_trials.store import change_records, open_records, records_folder
from core.time_trials.trial import Trial
from core.track.file import read_circuit
from core.track.strip import Strip
from tests.random_play import random_setup

FORK = get_context("fork")  # the libraries are loaded once, and each life has a QApplication of its own


def play(key: str, window: Window, seed: int) -> Iterator[int]:
    if key == "drag-race":
        entrants = state.Entrant("First"), state.Entrant("Second")
        match = entry.start_race(state.Setup(Strip("Strip"), entrants, house_rules.HouseRules(first_to=9)))
    else:
        match = start_race(random_setup(seed))
    window.push(screen := PLUGINS[key].table_screen(window, SavedGame(GAMES[key], match)))
    while request := GAMES[key].request(match, "random"):
        screen.flow.answer(request.answer())
        yield len(match.events)


def season_progress(season: Season) -> int:
    """Grows with every decision, and from each race to the next."""
    race = season.catch_up()
    return season.championship.races_run * 1_000_000 + (len(race.match.events) if race else 0)


def play_championship(window: Window, seed: int) -> Iterator[int]:
    """Its races are short, so that many kills come between two of them."""
    duel = "game: drag-race\nplayers: [Ann, Bob]\ntracks: " + str([{"length": 4, "lanes": 2}] * MAX_RACES)
    cup = "players: [hornet, ghost]\ntracks: " + str(["biscuit-tin"] * MAX_RACES)
    drag_race = seed // len(WORK) // 2 % 2
    season = Season(read_championship(parse_yaml(f"seed: {seed}\n{duel if drag_race else cup}", Path())))
    window.push(standings := ChampionshipScreen(window, season))
    while not season.championship.over:
        standings.go_on()
        race = window.current
        while request := race.game.request(race.match, "random"):
            retire = not drag_race and isinstance(request.question.step, PlotMove) and race.match.state.round > 1
            race.flow.answer(Retire() if retire else request.answer())
            yield season.championship.races_run * 1_000_000 + len(race.match.events)
        window.back()
        yield season_progress(season)


def play_time_trials(window: Window, seed: int) -> Iterator[int]:
    """Every run is a new person's, so that each one adds to the records. Counts the times that were set."""
    trial = Trial(read_circuit(parse_yaml("stage: true\nwidth: 8\npoints: [[0, 0], [40, 0]]", Path())), GRAND_PRIX)
    change_records(trial, partial(replace, medals=(1.0, 2.0, 3.0)))  # a killed life could not end its second process
    for runs in itertools.count():
        saved = trial.start(Entrant(f"Driver {runs}", pace_car()), SeededDice(seed * 1000 + runs))
        window.push(screen := TimeTrialScreen(window, trial, saved))
        while question := saved.match.question:
            screen.flow.answer(question.default())
            yield runs + (saved.match.question is None)
        window.back()


def times_kept(window: Window, games: list[SavedGame]) -> int | str:
    """How many times the records hold, or what is wrong with them."""
    records = [open_records(path) for path in folders.files_in(records_folder())]
    runs = [run for each in records for run in each.runs]
    finished = sum(game.match.question is None for game in games)
    if any(each.warning for each in records) or not all(run.ghost for run in runs) or len(runs) < finished:
        return "the records are damaged, or lack a ghost or a finished run"
    if finished < len(games) and not isinstance(window.current, TimeTrialScreen):
        return "the unfinished run was not offered as a time trial"
    return len(runs)


def edit(shelf: str, window: Window, seed: int) -> Iterator[int]:
    screens, stem = (garage, "hornet") if shelf == "cars" else (editor, "kitchen-floor")
    window.push(screen := screens.editor(window, folders.shipped(shelf) / f"{stem}.yaml"))
    for number in itertools.count(1):
        screen.document.edit(replace(screen.document.design, name=f"Edit {number}"), "Rename")
        if (number + seed) % 5 == 0:
            screen.save()
        yield number


WORK: dict[str, Callable[[Window, int], Iterator[int]]] = {key: partial(play, key) for key in GAMES}
WORK |= {shelf: partial(edit, shelf) for shelf in ("cars", "tracks")}
WORK["championship"] = play_championship
WORK["records"] = play_time_trials


def start() -> Window:
    QApplication([])
    settings.remember("pace", "instant")
    window = build_window()
    window.show()
    return window


def live(what: str, seed: int, pipe: Connection) -> None:
    for done in WORK[what](start(), seed):
        pipe.send(done)
    time.sleep(60)


def recover(what: str, pipe: Connection) -> None:
    """Takes what the home screen offers, and sends how far that had got."""
    window = start()
    for offer in window.current.poster.findChildren(QPushButton)[:1]:
        offer.click()
    files = [
        path
        for shelf in ("games", "cars", "tracks")
        for path in folders.files_in(folders.home() / shelf, (".json", ".yaml"))
    ]
    documents = [open_document(path) for path in files]
    if problems := [problem for document in documents for problem in document.problems]:
        pipe.send(problems[0])
    elif what == "championship":
        (season,) = (each.content for each in documents)
        progress = season_progress(season)
        replays = all(season.race(number) for number in range(season.championship.races_run))
        offered = season.championship.over or any(isinstance(each, ChampionshipScreen) for each in window.screens)
        pipe.send(progress if replays and offered else "a race cannot be replayed, or nothing was offered")
    elif what == "records":
        pipe.send(times_kept(window, [each.content for each in documents]))
    elif what in GAMES:
        over = [each.content.match for each in documents if each.content.match.question is None]
        pipe.send(len((over[0] if over else window.current.match).events))  # one that is over is under Saved games
    else:
        pipe.send(max((int(re.findall(r"\d+", each.name)[0]) for each in documents), default=0))
    os._exit(0)


def kill_once(seed: int) -> tuple[str, bool, str]:
    """What was being done, whether a file was half written, and what is wrong afterwards."""
    what = list(WORK)[seed % len(WORK)]
    (ours, theirs) = FORK.Pipe()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOORIT_HOME"] = home
        (life := FORK.Process(target=live, args=(what, seed, theirs))).start()
        if not ours.poll(60):
            raise RuntimeError(f"{what} never began")
        time.sleep(random.Random(seed).uniform(0, 1.2))
        give_up = time.monotonic() + 2
        aimed_at = Path(home, "records" * (what == "records"))
        while seed // len(WORK) % 2 and not any(aimed_at.rglob(".*.tmp")) and time.monotonic() < give_up:
            pass  # half of the kills wait for a save to be under way
        os.kill(life.pid, signal.SIGKILL)
        life.join()
        while ours.poll():
            reported = ours.recv()
        writing = any(Path(home).rglob(".*.tmp"))
        (life := FORK.Process(target=recover, args=(what, theirs))).start()
        life.join(60)
        found = ours.recv() if ours.poll() else "nothing was offered"
    fault = found if isinstance(found, str) else f"{reported} were done, but {found} kept" * (found < reported)
    return what, writing, fault


def main(kills: int, work: str = "") -> int:
    """`work` is one key of WORK; without it, each has its turn."""
    seeds = range(list(WORK).index(work), kills * len(WORK), len(WORK)) if work else range(kills)
    results = [kill_once(seed) for seed in seeds]
    faults = [f"Kill {seed}, {what}: {fault}" for seed, (what, _, fault) in zip(seeds, results, strict=True) if fault]
    print(f"{kills} kills: {dict(Counter(what for what, _, _ in results))}")
    print(f"{sum(writing for _, writing, _ in results)} came in the middle of writing a file")
    print(*faults, f"{len(faults)} damaged a file or lost an action that was done", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200, *sys.argv[2:]))
