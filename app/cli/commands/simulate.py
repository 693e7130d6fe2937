"""Races computer drivers against each other, without a window, and says how each did."""

import argparse
import json
import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, nullcontext, suppress
from pathlib import Path

from app.cli.commands import add_json_flag, complain
from app.cli.commands.race_options import (
    CARS,
    MAX_RACES,
    TRACK,
    add_race_flags,
    cancelled_by_ctrl_c,
    chosen_seed,
    fail_with,
    typed_rules,
    whole,
)
from app.cli.results_table import total_lines
from core.engine.contests import BadEntry, Entry
from core.files.errors import FileError
from core.files.nodes import Node, normalize
from core.games import GAMES
from core.lab.entries import contest_for
from core.lab.export import SUFFIXES, RaceCsv, check_writable, report, write_results
from core.lab.pool import results, results_in_process, usable_cores
from core.lab.races import Experiment, RaceResult
from core.lab.tally import Tally
from core.track.file import MAX_LAPS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    drivers = ", ".join(dict.fromkeys(name for game in GAMES.values() for name in game.computers))
    add = parser.add_argument
    add("--game", required=True, type=normalize, choices=list(GAMES))
    add("--track", metavar="T", help="a shipped or saved track's file stem, or a path")
    add("--cars", nargs="+", action="extend", default=[], metavar="C", help="likewise, in the order of the drivers")
    add("--drivers", nargs="+", action="extend", required=True, metavar="D", help=f"one for each entrant: {drivers}")
    add("--laps", type=whole(1, MAX_LAPS), metavar="N", help="default: the track's own")
    add("--races", type=whole(1, MAX_RACES), default=100, metavar="N", help="default: 100")
    add_race_flags(parser)
    add("--save-to", type=Path, metavar="FOLDER", help="write each race there as a saved game")
    add("--export", type=_file(*SUFFIXES), metavar="FILE", help="write the totals there, as .csv or .json")
    add("--export-races", type=_file(".csv"), metavar="FILE", help="write a row for each entrant of each race, as .csv")
    add_json_flag(parser)


def _file(*suffixes: str) -> Callable[[str], Path]:
    def read(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"give a name that ends in {' or '.join(suffixes)}, not {text[-40:]!r}")
        return Path(text)

    return read


def main(options: argparse.Namespace) -> int:
    began = time.perf_counter()
    try:
        experiment = _experiment(options)
        if options.export:
            check_writable(options.export)
        with closing(RaceCsv(options.export_races)) if options.export_races else nullcontext() as sheet:
            tally = _run(experiment, min(options.jobs or usable_cores(), experiment.races), sheet)
            unwritten = _export(experiment, tally, options.export, sheet)
    except (BadEntry, FileError, BrokenProcessPool) as error:
        return fail_with(error, "simulate", as_json=options.json)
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
    entry = Entry(
        tuple(name for word in options.drivers for name in word.split(",") if name),
        None if options.track is None else Node(options.track, TRACK, 1, "track"),
        tuple(Node(car, CARS, 1, "car") for car in options.cars),
        options.laps,
        typed_rules(options),
    )
    contest = contest_for(GAMES[options.game], entry)
    heat = options.export is not None  # only a file shows the maps
    return Experiment(options.game, contest, options.races, chosen_seed(options), options.save_to, heat=heat)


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
    with cancelled_by_ctrl_c() as cancel:
        yield from results(experiment, jobs, cancel)
