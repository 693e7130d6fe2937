"""The flags of `floorit export` that choose what is printed for a track."""

import argparse
import re

from core.burning_rubber.house_rules import PRESETS
from core.files.numbers import AmbiguousNumber, read_number
from core.track.editing.room import ROOM_SIDES
from core.track.real_size import UNITS_PER_METRE

# Named here as well as in `app.floor_kit.printouts` and `app.export.drawing`, since those load Qt.
STYLES = ("poster", "plan", "tiles", "pieces", "rules", "kit")
PAPERS = ("a4", "letter")
_FLAGS = ("style", "paper", "room", "preset")


def add_print_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for a track")
    group.add_argument(
        "--style",
        type=str.lower,
        choices=STYLES,
        help="the picture (the default), a plan for taping it out, full-size pages, the pieces to cut out, "
        "the rules on one page, or a kit with the track, the pieces and the rules",
    )
    group.add_argument("--paper", type=str.lower, choices=PAPERS, help="default: a4")
    group.add_argument("--room", type=_room, metavar="2x1.5", help="shrink a circuit to fit a floor of these metres")
    group.add_argument("--preset", type=str.lower, choices=PRESETS, help="the rules to print (default: standard)")


def given_print_flags(options: argparse.Namespace) -> list[str]:
    return [f"--{flag}" for flag in _FLAGS if getattr(options, flag)]


def _room(text: str) -> tuple[float, ...]:
    """Its two sides, in units."""
    try:
        sides = [read_number(side.strip().removesuffix("m")) for side in re.split("[x×]", text.lower())]
    except AmbiguousNumber as ambiguity:
        raise argparse.ArgumentTypeError(str(ambiguity)) from None
    low, high = ROOM_SIDES
    if len(sides) != 2 or not all(low <= side <= high for side in sides):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is no room; give metres from {low:g} to {high:g}, as in 2x1.5")
    return tuple(side * UNITS_PER_METRE for side in sides)
