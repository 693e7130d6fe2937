"""Makes a circuit that is fit to race from a recorded lap, a map or a drawing."""

import argparse
import csv
import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from app.cli.commands import add_json_flag, complain, fail
from app.cli.output_name import check_replaceable
from core.files.errors import FileError
from core.files.folders import is_file
from core.files.kinds import kind_of
from core.files.pictures import carries_design, read_design_text
from core.files.yaml_reader import parse_yaml
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit
from core.track.file import MAX_LAP, WIDTHS
from core.track.geometry.handles import handles_of
from core.track.geometry.road import road_of
from core.track.importers.bridges import with_bridges
from core.track.importers.readers.formats import FORMATS
from core.track.importers.shaping import LEAST_WIDTH, LONGEST, USUAL_WIDTH, shaped, short_version
from core.track.importers.source import read_candidates
from core.track.race_length import estimated_rounds
from core.track.writer import save_design_text, save_track

_LONG_RACE = 30  # rounds


class _Made(NamedTuple):
    kind: str
    name: str
    facts: dict[str, float]
    notes: list[str]
    lines: list[dict[str, object]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="SOURCE", help=f"a {FORMATS} file, or an exported picture")
    parser.add_argument(
        "-o", "--out", "--output", type=Path, required=True, metavar="OUT", help="the circuit's file, such as ring.yaml"
    )
    about = f"of a lap; by default the shortest that keeps the shape, and at most {LONGEST:g}"
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--length", type=_units(1, MAX_LAP), metavar="UNITS", help=about)
    size.add_argument("--short", action="store_true", help="keep the corners and shorten the straights")
    about = f"of the road; by default {USUAL_WIDTH:g}"
    parser.add_argument("--width", type=_units(LEAST_WIDTH, WIDTHS[1]), metavar="UNITS", help=about)
    about = "of the lines that could be the lap, which a note lists; by default 1, the likeliest"
    parser.add_argument("--line", type=int, metavar="N", help=about)
    about = "the two of a table that hold the position, by heading or counted from 1"
    parser.add_argument("--columns", type=_columns, metavar="X,Y", help=about)
    parser.add_argument("--bridges", action="store_true", help="build a bridge wherever the road crosses itself")
    add_json_flag(parser)


def _columns(text: str) -> list[str]:
    names = [name.strip() for name in next(csv.reader([" ".join(text.splitlines())], skipinitialspace=True))]
    if len(names) != 2 or not all(names):
        raise argparse.ArgumentTypeError(f"should be two columns, such as 'lon,lat' or '3,4', not {text!r}")
    return names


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
        made = _unpack(options) if carries_design(options.source) else _convert(options)
    except FileError as error:
        return fail([str(error)], as_json=options.json)
    complain(f"{options.source}:1: note: {note}" for note in made.notes)
    if options.json:
        report = {"ok": True, "problems": [], "file": str(options.out), "kind": made.kind, "name": made.name}
        print(json.dumps(report | made.facts | {"notes": made.notes, "lines": made.lines}, indent=2))
    else:
        facts = ", ".join(f"{key.replace('_', ' ')} {value:g}" for key, value in made.facts.items())
        print(f"{options.out}: {made.kind} {made.name!r}: {facts}")
    return 0


def _convert(options: argparse.Namespace) -> _Made:
    candidates = read_candidates(options.source, options.columns)
    line = 1 if options.line is None else options.line
    source = candidates.numbered(line)
    _guard(options.source, options.out, "circuit")
    others = f"took line {line} ({source.label}); choose another with --line: {candidates.listed(but=line)}"
    notes = [others] * (len(candidates.sources) > 1)
    try:
        imported = (
            short_version(source, options.width) if options.short else shaped(source, options.length, options.width)
        )
    except FileError as error:
        raise FileError(error.path, error.line, ". It ".join([error.message, *notes])) from None
    if options.bridges:
        imported = with_bridges(imported)
    circuit = imported.circuit
    save_track(circuit, options.out)
    for note in imported.notes:
        notes.append(note.message + "; --bridges builds a bridge" * (note.kind == "crossing" and not options.bridges))
    facts = _facts(circuit)
    if facts["rounds"] > _LONG_RACE and not (options.short or options.length):
        notes.append(f"a race of one lap takes about {facts['rounds']} rounds; --short keeps the corners in fewer")
    lines = [
        {"line": number, "name": each.name, "label": each.label, "taken": number == line}
        for number, each in enumerate(candidates.sources, 1)
    ]
    return _Made("circuit", circuit.name, facts, notes, lines)


def _unpack(options: argparse.Namespace) -> _Made:
    """Writes out the design that an exported picture carries."""
    from core.documents import open_document  # it loads both games, which no other import needs

    for flag in ("length", "width", "short", "line", "columns", "bridges"):
        if getattr(options, flag):
            raise FileError(options.source, 1, f"it carries a finished design, which is taken as it is; drop --{flag}")
    text = read_design_text(options.source)
    kind = kind_of(parse_yaml(text, options.source))
    document = open_document(options.source)
    if kind not in ("car", "circuit", "strip") or document.content is None:
        cause = next(iter(document.problems), f"it is a {kind}")
        raise FileError(options.source, 1, f"the design that it carries cannot be used ({cause}); export it again")
    _guard(options.source, options.out, kind)
    save_design_text(text, options.out)
    figures = {key: value for key, value in document.facts.items() if isinstance(value, int | float)}
    facts = _facts(document.content) if isinstance(document.content, Circuit) else figures
    notes = [f"took the {kind} that the picture carries", *document.problems]
    return _Made(kind, document.name or "", facts, notes, [])


def _facts(circuit: Circuit) -> dict[str, float]:
    road = road_of(circuit)
    return {
        "length": round(road.line.length, 1),
        "narrowest": narrowest(road).width,
        "points": len(handles_of(circuit)),
        "rounds": estimated_rounds(circuit),
    }


def _guard(source: Path, out: Path, kind: str) -> None:
    if is_file(out) and out.samefile(source):
        raise FileError(out, 1, f"the {kind} would replace its own source; choose another name, ending in .yaml")
    check_replaceable(out, kind)
