"""Races computer drivers against each other, without a window, and says how each did."""

import argparse
import json
import secrets
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, nullcontext, suppress
from pathlib import Path

from app.cli.commands import add_json_flag, complain, fail
from app.cli.results_table import total_lines
from core.engine.contests import BadEntry, Entry
from core.files.errors import FileError
from core.files.nodes import Node, normalize
from core.games import GAMES
from core.lab.entries import contest_for
from core.lab.export import SUFFIXES, RaceCsv, check_writable, report, write_results
from core.lab.pool import MAX_JOBS, results, results_in_process, usable_cores
from core.lab.races import Experiment, RaceResult
from core.lab.tally import Tally
from core.track.file import MAX_LAPS

MAX_RACES = 10**9
# What is typed after a flag is read like a value in a file of that name, in the current folder.
_TRACK = Path("--track")
_CARS = Path("--cars")
_RULE = Path("--rule")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    drivers = ", ".join(dict.fromkeys(name for game in GAMES.values() for name in game.computers))
    add = parser.add_argument
    add("--game", required=True, type=normalize, choices=list(GAMES))
    add("--track", metavar="T", help="a shipped or saved track's file stem, or a path")
    add("--cars", nargs="+", action="extend", default=[], metavar="C", help="likewise, in the order of the drivers")
    add("--drivers", nargs="+", action="extend", required=True, metavar="D", help=f"one for each entrant: {drivers}")
    add("--laps", type=_whole(1, MAX_LAPS), metavar="N", help="default: the track's own")
    add("--races", type=_whole(1, MAX_RACES), default=100, metavar="N", help="default: 100")
    add("--seed", type=int, metavar="N", help="one seed gives one result; default: a new one, which is printed")
    add("--jobs", type=_whole(1, MAX_RACES), metavar="N", help=f"processes, up to {MAX_JOBS}; default: one a core")
    add("--rule", type=_rule, action="append", default=[], metavar="KEY=VALUE", help="a house rule, as in a scenario")
    add("--save-to", type=Path, metavar="FOLDER", help="write each race there as a saved game")
    add("--export", type=_file(*SUFFIXES), metavar="FILE", help="write the totals there, as .csv or .json")
    add("--export-races", type=_file(".csv"), metavar="FILE", help="write a row for each entrant of each race, as .csv")
    add_json_flag(parser)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and low <= int(text[:20]) <= high):
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}, not {text[:40]!r}")
        return int(text)

    return read


def _file(*suffixes: str) -> Callable[[str], Path]:
    def read(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"give a name that ends in {' or '.join(suffixes)}, not {text[-40:]!r}")
        return Path(text)

    return read


def _rule(text: str) -> tuple[str, str]:
    key, _, value = text.partition("=")
    if not key.strip() or not value.strip():
        raise argparse.ArgumentTypeError(f"write KEY=VALUE, such as damage=true, not {text[:40]!r}")
    return normalize(key), value


def main(options: argparse.Namespace) -> int:
    began = time.perf_counter()
    try:
        experiment = _experiment(options)
        if options.export:
            check_writable(options.export)
        with closing(RaceCsv(options.export_races)) if options.export_races else nullcontext() as sheet:
            tally = _run(experiment, min(options.jobs or usable_cores(), experiment.races), sheet)
            unwritten = _export(experiment, tally, options.export, sheet)
    except BadEntry as error:
        return fail([f"floorit simulate: {error}"], as_json=options.json, status=2)
    except FileError as error:
        typed = error.path in (_TRACK, _CARS, _RULE)
        message = f"floorit simulate: {error.path}: {error.message}" if typed else str(error)
        return fail([message], as_json=options.json, status=2 if error.path == _RULE else 1)
    except BrokenProcessPool:
        message = "floorit simulate: a process was ended from outside, perhaps for want of memory; try fewer --jobs"
        return fail([message], as_json=options.json)
    seconds = round(time.perf_counter() - began, 3)
    if options.json:
        failed = {"ok": False, "problems": unwritten} if unwritten else {}
        print(json.dumps(report(experiment, tally) | {"seconds": seconds} | failed, indent=2))
    elif tally.races:
        print("\n".join(total_lines(experiment, tally, seconds)))
    complain(unwritten)
    return 1 if unwritten else 0 if tally.races == experiment.races else 130


def _export(experiment: Experiment, tally: Tally, path: Path | None, sheet: RaceCsv | None) -> list[str]:
    """Returns what went wrong, so that the totals are printed all the same."""
    try:
        if path and tally.races:
            write_results(path, [(experiment, tally)])
        if sheet and tally.races:
            sheet.write()
    except FileError as error:
        return [str(error)]
    return []


def _experiment(options: argparse.Namespace) -> Experiment:
    rules: dict[str, Node] = {}
    for key, value in options.rule:
        if key in rules and rules[key].value != value:
            raise BadEntry(f"--rule: {key!r} is given twice; keep one")
        rules[key] = Node(value, _RULE, 1, key)
    entry = Entry(
        tuple(name for word in options.drivers for name in word.split(",") if name),
        None if options.track is None else Node(options.track, _TRACK, 1, "track"),
        tuple(Node(car, _CARS, 1, "car") for car in options.cars),
        options.laps,
        Node(rules, _RULE, 1, "rules") if rules else None,
    )
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    return Experiment(options.game, contest_for(GAMES[options.game], entry), options.races, seed, options.save_to)


def _run(experiment: Experiment, jobs: int, sheet: RaceCsv | None) -> Tally:
    """Ctrl+C keeps the races that are done."""
    tally = Tally(experiment.contest.entrants)
    watched = sys.stderr.isatty()
    shown = time.monotonic()
    with suppress(KeyboardInterrupt), closing(_results(experiment, jobs)) as stream:
        for result in stream:
            tally.add(result)
            if sheet:
                sheet.add(experiment, result)
            if watched and time.monotonic() > shown + 0.2:
                print(f"{tally.races} of {experiment.races} races", end="\r", file=sys.stderr, flush=True)
                shown = time.monotonic()
    print(f"\r{'':40}\r" * watched, end="", file=sys.stderr)
    if tally.races < experiment.races:
        complain([f"floorit simulate: stopped after {tally.races} of {experiment.races} races"])
    return tally


def _results(experiment: Experiment, jobs: int) -> Generator[RaceResult, None, None]:
    if jobs == 1:
        yield from results_in_process(experiment)
        return
    # A KeyboardInterrupt could strike inside the pool's locks, so Ctrl+C asks it to stop instead.
    cancel = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: cancel.set())
    try:
        yield from results(experiment, jobs, cancel)
    finally:
        signal.signal(signal.SIGINT, before)
