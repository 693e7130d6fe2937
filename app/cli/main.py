"""The `floorit` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from app.cli import commands
from core import __version__
from core.files.errors import suggest
from core.files.folders import is_file


def _load_check() -> ModuleType:
    from app.cli.commands import check

    return check


def _load_export() -> ModuleType:
    from app.cli.commands import export

    return export


def _load_import() -> ModuleType:
    from app.cli.commands import import_

    return import_


def _load_menu() -> ModuleType:
    from app.cli.commands import menu

    return menu


def _load_run() -> ModuleType:
    from app.cli.commands import run

    return run


def _load_search() -> ModuleType:
    from app.cli.commands import search

    return search


def _load_simulate() -> ModuleType:
    from app.cli.commands import simulate

    return simulate


# Only the command that is run is imported, which keeps start-up quick. A bundler can follow these imports.
_COMMANDS = {
    "check": _load_check,
    "export": _load_export,
    "import": _load_import,
    "menu": _load_menu,
    "run": _load_run,
    "search": _load_search,
    "simulate": _load_simulate,
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # NumPy would start a thread for each core in each process. Our arrays are too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    try:
        status = _run_command(words) if words and words[0] in _COMMANDS else _open_window(words)
        sys.stdout.flush()
    except OSError as error:
        if error.errno != errno.ENOSPC and not _is_closed_pipe(error):
            raise
        if error.errno == errno.ENOSPC:
            commands.complain(["floorit: the disk is full, so the output is cut short; make room and try again"])
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _prepare_streams() -> None:
    sys.stdout = sys.stdout or io.StringIO()  # a program with no console has none
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may hold letters that the terminal lacks


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as EINVAL. It does the same for a bad file name, but then it names the file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return error.errno == errno.EPIPE or on_windows


def _run_command(words: list[str]) -> int:
    command = _COMMANDS[words[0]]()
    parser = argparse.ArgumentParser(prog=f"floorit {words[0]}", description=command.__doc__, allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.main(parser.parse_intermixed_args(words[1:]))
    return status


def _open_window(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="floorit",
        usage=f"floorit [FILE]\n       floorit {{{','.join(_COMMANDS)}}} ...",
        description="Tabletop racing with brick-built cars, dice and a hinged ruler. By itself, opens the window.",
        epilog="'floorit COMMAND --help' says more about each command.",
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a car, track, scenario or saved game")
    parser.add_argument("--version", action="version", version=f"floorit {__version__}")
    if words and words[0].isalpha() and not is_file(Path(words[0])):
        parser.error(f"{words[0][:40]!r} is no command and no file; {suggest(words[0], _COMMANDS)}")
    options = parser.parse_args(words)
    from app.cli.launch import launch

    return launch(options.file)
