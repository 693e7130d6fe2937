"""Plays a scenario, or reads a saved game, and says where it stands."""

import argparse
import json
from pathlib import Path

from app.cli.commands import add_json_flag, complain, fail
from app.cli.overwrite_check import check_replaceable
from core.documents import open_document
from core.engine.saves import SavedGame
from core.files.errors import FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a scenario or a saved game")
    parser.add_argument("--save", type=Path, metavar="OUT", help="also write it as a saved game")
    add_json_flag(parser)


def main(options: argparse.Namespace) -> int:
    return run(options.file, options.save, as_json=options.json)


def run(path: Path, out: Path | None, *, as_json: bool) -> int:
    document = open_document(path)
    saved = document.content
    problems = document.problems
    if saved is not None and not isinstance(saved, SavedGame):
        problems = [f"{path}:1: this is a {document.kind}; 'run' takes a scenario or a saved game, so try 'check'"]
    elif saved is not None and out is not None:
        problems = _save(saved, out)
    if problems or not isinstance(saved, SavedGame):
        return fail(problems, as_json=as_json)
    complain(document.warnings)
    game = saved.game
    match = saved.match
    log = game.log(match)
    if as_json:
        report = {"ok": True, "game": game.key} | game.report(match.state) | document.facts
        print(json.dumps(report | {"log": [line.text for line in log]}, indent=2))
    else:
        print("\n".join([*("  " * (not line.heading) + line.text for line in log), "", *game.summary(match.state)]))
    return 0


def _save(saved: SavedGame, out: Path) -> list[str]:
    try:
        check_replaceable(out, "game")
        saved.write(out)
    except FileError as error:
        return [str(error)]
    return []
