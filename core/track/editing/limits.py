"""What keeps every edit fit to be saved and read back."""

import math
from collections.abc import Iterable

from core.files.nodes import MAX_COORDINATE
from core.plane import Vec
from core.track.file import WIDTHS


class Refused(Exception):
    """An edit that no file could hold. Its text names the cause and the cure."""


def neat(number: float) -> float:
    """Short enough to read in a file, and too coarse to be mistaken for the twin point of a sharp corner."""
    if not math.isfinite(number):
        raise Refused(f"{number} is not a number that a track can hold; type an ordinary one")
    return round(number, 3) + 0.0


def placed(point: Vec) -> Vec:
    x, y = neat(point.x), neat(point.y)
    if max(abs(x), abs(y)) >= MAX_COORDINATE:
        raise Refused(f"the map ends {MAX_COORDINATE} units from its middle; keep nearer than that")
    return Vec(x, y)


def within(number: float, low: float, high: float) -> float:
    return max(low, min(high, neat(number)))


def road_width(width: float) -> float:
    return within(width, *WIDTHS)


def at_most(things: Iterable[object], most: int, name: str) -> None:
    if sum(1 for _ in things) > most:
        raise Refused(f"the limit is {most} {name}; delete some first")
