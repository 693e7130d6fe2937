"""What the commands that run many races share: their flags, their failures, and Ctrl+C."""

import argparse
import secrets
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path

from app.cli.commands import fail
from core.engine.contests import BadEntry
from core.files.errors import FileError
from core.files.nodes import Node, normalize
from core.lab.pool import MAX_JOBS

MAX_RACES = 10**9
# What is typed after a flag is read like a value in a file of that name, in the current folder.
TRACK = Path("--track")
CARS = Path("--cars")
_RULE = Path("--rule")


def add_race_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="one seed gives one result; default: a new one, which is printed")
    add("--jobs", type=whole(1, MAX_RACES), metavar="N", help=f"processes, up to {MAX_JOBS}; default: one a core")
    add("--rule", type=_rule, action="append", default=[], metavar="KEY=VALUE", help="a house rule, as in a scenario")


def whole(low: int, high: int) -> Callable[[str], int]:
    """An argument's type: a whole number within these limits."""

    def read(text: str) -> int:
        if not (text.isdecimal() and low <= int(text[:20]) <= high):
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}, not {text[:40]!r}")
        return int(text)

    return read


def _rule(text: str) -> tuple[str, str]:
    key, _, value = text.partition("=")
    if not key.strip() or not value.strip():
        raise argparse.ArgumentTypeError(f"write KEY=VALUE, such as damage=true, not {text[:40]!r}")
    return normalize(key), value


def chosen_seed(options: argparse.Namespace) -> int:
    return secrets.randbelow(10**6) if options.seed is None else int(options.seed)


def typed_rules(options: argparse.Namespace) -> Node | None:
    """The `--rule` flags, as a scenario would hold them. Raises BadEntry."""
    rules: dict[str, Node] = {}
    for key, value in options.rule:
        if key in rules and rules[key].value != value:
            raise BadEntry(f"--rule: {key!r} is given twice; keep one")
        rules[key] = Node(value, _RULE, 1, key)
    return Node(rules, _RULE, 1, "rules") if rules else None


def fail_with(error: BadEntry | FileError | BrokenProcessPool, command: str, *, as_json: bool) -> int:
    """Says what went wrong, and returns the exit status."""
    if isinstance(error, BadEntry):
        return fail([f"floorit {command}: {error}"], as_json=as_json, status=2)
    if isinstance(error, FileError):
        typed = error.path in (TRACK, CARS, _RULE)
        message = f"floorit {command}: {error.path}: {error.message}" if typed else str(error)
        return fail([message], as_json=as_json, status=2 if error.path == _RULE else 1)
    message = f"floorit {command}: a process was ended from outside, perhaps for want of memory; try fewer --jobs"
    return fail([message], as_json=as_json)


@contextmanager
def cancelled_by_ctrl_c() -> Iterator[threading.Event]:
    """A KeyboardInterrupt could strike inside the pool's locks, so Ctrl+C sets this event instead."""
    cancel = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: cancel.set())
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, before)
