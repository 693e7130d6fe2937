"""Makes a circuit that is fit to race from a centre line in CSV, GeoJSON, GPX or SVG."""

import argparse
import json
import math
from collections.abc import Callable
from pathlib import Path

from app.cli.commands import add_json_flag, complain, fail
from app.cli.overwrite_check import check_replaceable
from core.files.errors import FileError
from core.files.folders import is_file
from core.track.checks.passage import narrowest
from core.track.file import MAX_LAP, WIDTHS
from core.track.geometry.handles import handles_of
from core.track.geometry.road import road_of
from core.track.importers.shaping import LEAST_WIDTH, LONGEST, USUAL_WIDTH, shaped
from core.track.importers.source import read_source
from core.track.writer import save_track


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="SOURCE", help="a CSV, GeoJSON, GPX or SVG file")
    parser.add_argument(
        "-o", "--out", "--output", type=Path, required=True, metavar="OUT", help="the circuit's file, such as ring.yaml"
    )
    about = f"of a lap; by default the shortest that keeps the shape, and at most {LONGEST:g}"
    parser.add_argument("--length", type=_units(1, MAX_LAP), metavar="UNITS", help=about)
    about = f"of the road; by default {USUAL_WIDTH:g}"
    parser.add_argument("--width", type=_units(LEAST_WIDTH, WIDTHS[1]), metavar="UNITS", help=about)
    add_json_flag(parser)


def _units(low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not low <= number <= high:
            raise argparse.ArgumentTypeError(f"should be a number of units from {low:g} to {high:g}, not {text!r}")
        return number

    return read


def main(options: argparse.Namespace) -> int:
    try:
        source = read_source(options.source)
        _guard(options.source, options.out)
        circuit, _, notes = shaped(source, options.length, options.width)
        save_track(circuit, options.out)
    except FileError as error:
        return fail([str(error)], as_json=options.json)
    complain(f"{options.source}:1: note: {note.message}" for note in notes)
    road = road_of(circuit)
    facts = {
        "length": round(road.line.length, 1),
        "narrowest": narrowest(road).width,
        "points": len(handles_of(circuit)),
    }
    if options.json:
        report = {"ok": True, "problems": [], "file": str(options.out), "name": circuit.name, **facts}
        print(json.dumps(report | {"notes": [note.message for note in notes]}, indent=2))
    else:
        print(f"{options.out}: circuit {circuit.name!r}: " + ", ".join(f"{k} {v:g}" for k, v in facts.items()))
    return 0


def _guard(source: Path, out: Path) -> None:
    if is_file(out) and out.samefile(source):
        raise FileError(out, 1, "the circuit would replace its own source; choose another name, ending in .yaml")
    check_replaceable(out, "circuit")
