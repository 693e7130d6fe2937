"""Searches the legal Burning Rubber builds for the best fast, armed, nimble and tough car, and measures each."""

import argparse
import json
import sys
import time
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from pathlib import Path

from app.cli.commands import add_json_flag, complain, fail
from app.cli.commands.race_options import (
    TRACK,
    add_race_flags,
    cancelled_by_ctrl_c,
    chosen_seed,
    fail_with,
    typed_rules,
    whole,
)
from app.lab import search_report
from app.lab.lab_plan import all_shipped
from core.burning_rubber.builds.space import RaceBuilds
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.house_rules import STANDARD, read_house_rules
from core.car.design import CarDesign
from core.car.writer import car_yaml
from core.engine.contests import BadEntry
from core.files.errors import FileError
from core.files.folders import is_file
from core.files.kinds import follow
from core.files.nodes import Node, normalize
from core.files.text import write_text
from core.lab.export import check_writable
from core.lab.pool import usable_cores
from core.lab.search import MAX_RACES, MIN_RACES, USUAL_RACES, Search, SearchProgress, run_search
from core.track.circuit import Circuit
from core.track.file import read_circuit

_ALL = "all"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    tracks = f"circuits' file stems or paths; default: {_ALL}, which is every shipped circuit"
    add("--track", nargs="+", action="extend", default=[], metavar="T", help=tracks)
    races = f"in all; default: {USUAL_RACES}, which is up to ten minutes on two cores"
    add("--races", type=whole(MIN_RACES, MAX_RACES), default=USUAL_RACES, metavar="N", help=races)
    add_race_flags(parser)
    add("--save-to", type=Path, metavar="FOLDER", help="write the best build of each kind there, as a car")
    add_json_flag(parser)


def main(options: argparse.Namespace) -> int:
    began = time.perf_counter()
    seed = chosen_seed(options)
    try:
        builds = _builds(options)
        if options.save_to:
            check_writable(_new_file(options.save_to, "car"))
        progress = _run(Search(builds, options.races, seed), options.jobs or usable_cores())
    except UnfitToRace as unfit:
        return fail([f"floorit search: {unfit}"], as_json=options.json)
    except (BadEntry, FileError, BrokenProcessPool) as error:
        return fail_with(error, "search", as_json=options.json)
    files, unwritten = _save(builds, progress, options.save_to) if options.save_to else ([], [])
    seconds = round(time.perf_counter() - began, 3)
    if options.json:
        failed = {"ok": False, "problems": unwritten} if unwritten else {}
        whole_report = search_report.report(builds, progress, seed) | {"files": files, "seconds": seconds} | failed
        print(json.dumps(whole_report, indent=2))
    else:
        print(f"{search_report.conditions(builds, seed)}. {progress.done} races took {seconds:.0f} s.")
        print("\n".join([*_table(builds, progress), *(f"Wrote {file}" for file in files)]))
    complain(unwritten)
    return 1 if unwritten else 0 if progress.done == progress.races else 130


def _builds(options: argparse.Namespace) -> RaceBuilds:
    typed = typed_rules(options)
    rules = read_house_rules(typed) if typed else STANDARD
    circuits: list[Circuit] = []
    for name in options.track or [_ALL]:
        if normalize(name) == _ALL:
            circuits += all_shipped("tracks", Circuit).values()
        else:
            circuits.append(read_circuit(follow(Node(name, TRACK, 1, "track"), "tracks")))
    return RaceBuilds(list(dict.fromkeys(circuits)), rules, list(all_shipped("cars", CarDesign).values()))


def _run(search: Search, jobs: int) -> SearchProgress:
    """Ctrl+C keeps what has been found."""
    watched = sys.stderr.isatty()
    with cancelled_by_ctrl_c() as cancel:
        for progress in run_search(search, jobs, cancel):
            if watched:
                line = f"{progress.done} of {progress.races} races, {search_report.STAGES[progress.stage]}"
                print(line.ljust(60), end="\r", file=sys.stderr, flush=True)
    print(f"\r{'':60}\r" * watched, end="", file=sys.stderr)
    progress = search.progress()
    if progress.done < progress.races:
        complain([f"floorit search: stopped after {progress.done} of {progress.races} races"])
    return progress


def _table(builds: RaceBuilds, progress: SearchProgress) -> list[str]:
    headline, note = search_report.verdict(builds, progress)
    rows = [f"{'Kind':8}{'Races':>5}  {'Wins (95% interval)':21}Build"] if progress.findings else []
    for kind, build, record in progress.findings:
        parts = ", ".join(builds.builds[build].lines())
        rows.append(f"{kind:8}{record.starts:5}  {search_report.share_words(record):21}{parts}")
    return [*rows, f"{headline}.", note]


def _new_file(folder: Path, kind: str) -> Path:
    """A name that is free, since an earlier search's car may have been worked on."""
    paths = (folder / f"best-{kind}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    return next(path for path in paths if not is_file(path))


def _save(builds: RaceBuilds, progress: SearchProgress, folder: Path) -> tuple[list[str], list[str]]:
    """Returns the files that were written, and what went wrong, so that the results are printed all the same."""
    files: list[str] = []
    try:
        for finding in progress.findings:
            write_text(path := _new_file(folder, finding.kind), car_yaml(builds.car(finding.build)))
            files.append(str(path))
    except FileError as error:
        return files, [str(error)]
    return files, []
