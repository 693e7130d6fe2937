"""Plays a scenario or a championship, or reads a saved game, and says where it stands."""

import argparse
import json
from pathlib import Path

from app.cli.commands import add_json_flag, complain, fail
from app.cli.output_name import check_replaceable
from core.championship.season import CannotStart, Season
from core.documents import open_document
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.files.overwrite_guard import SAVED_CHAMPIONSHIP, noun_for

_PLAYABLE = "a scenario or a saved game, or a championship"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_PLAYABLE)
    parser.add_argument("--save", type=Path, metavar="OUT", help="also write it as a saved game")
    add_json_flag(parser)


def main(options: argparse.Namespace) -> int:
    return run(options.file, options.save, as_json=options.json)


def run(path: Path, out: Path | None, *, as_json: bool) -> int:
    document = open_document(path)
    saved = document.content
    problems = document.problems
    if isinstance(saved, Season):
        return _run_championship(saved, path, out, as_json=as_json)
    if saved is not None and not isinstance(saved, SavedGame):
        problems = [f"{path}:1: this is a {noun_for(document.kind)}; 'run' takes {_PLAYABLE}, so try 'check'"]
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


def _run_championship(season: Season, path: Path, out: Path | None, *, as_json: bool) -> int:
    try:
        if out is not None:
            check_replaceable(out, SAVED_CHAMPIONSHIP)
            if not season.championship.players:
                raise FileError(path, 1, "it names no players, so there is nothing to save; add 'players'")
        season.play_computers()
        if out is not None:
            season.save_as(out)
    except FileError as error:
        return fail([str(error)], as_json=as_json)
    except CannotStart as fault:
        return fail([f"{path}:1: the next race cannot start: {fault}"], as_json=as_json)
    print(json.dumps({"ok": True} | season.report(), indent=2) if as_json else "\n".join(season.summary()))
    return 0


def _save(saved: SavedGame, out: Path) -> list[str]:
    try:
        check_replaceable(out, "game")
        saved.write(out)
    except FileError as error:
        return [str(error)]
    return []
