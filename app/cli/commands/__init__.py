"""One module for each command, under the command's name, and loaded only when that command is run.

Its docstring is its help; it has `add_arguments(parser)`, and `main(options)`, which returns the exit status.
"""

import argparse
import sys
from collections.abc import Iterable


def complain(messages: Iterable[str]) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of words")
