"""The `floorit` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from core import __version__
from core.files.errors import suggest

_COMMANDS = ("check", "run")


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="floorit",
        usage="floorit [FILE]\n       floorit check FILE... [--json]\n       floorit run FILE [--json] [--save OUT]",
        description="Tabletop racing with brick-built cars, dice and a hinged ruler. By itself, opens the window.",
        epilog="'floorit check --help' and 'floorit run --help' say more.",
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a car, circuit, scenario or saved game")
    parser.add_argument("--version", action="version", version=f"floorit {__version__}")
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="floorit")
    commands = parser.add_subparsers(dest="command")
    check = commands.add_parser("check", description="Says whether each file is sound and fit to race.")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or a folder of them")
    run = commands.add_parser("run", description="Plays a scenario, or reads a saved game, and says where it stands.")
    run.add_argument("file", type=Path, metavar="FILE")
    run.add_argument("--save", type=Path, metavar="OUT", help="also write it as a saved game")
    for command in (check, run):
        command.add_argument("--json", action="store_true", help="print one JSON object instead of words")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may hold letters that the terminal lacks
    try:
        status = _run_command(words) if words and words[0] in _COMMANDS else _open_window(words)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _run_command(words: list[str]) -> int:
    options = _command_parser().parse_args(words)
    from app.cli import commands

    if options.command == "check":
        return commands.check(options.files, as_json=options.json)
    return commands.run(options.file, options.save, as_json=options.json)


def _open_window(words: list[str]) -> int:
    parser = _window_parser()
    if words and words[0].isalpha() and not Path(words[0]).exists():
        parser.error(f"{words[0]!r} is no command and no file; {suggest(words[0], _COMMANDS)}")
    options = parser.parse_args(words)
    from app.cli.launch import launch

    return launch(options.file)
