"""One module for each command, listed in `app.cli.main`; `race_options` is what two of them share.

A command's docstring is its help; it has `add_arguments(parser)`, and `main(options)`, which returns the status.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence


def complain(messages: Iterable[str]) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def fail(problems: Sequence[str], *, as_json: bool, status: int = 1) -> int:
    complain(problems)
    if as_json:
        print(json.dumps({"ok": False, "problems": problems}, indent=2))
    return status


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of words")
