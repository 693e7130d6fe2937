"""Rounding and limits that keep every edit fit to be saved and read back."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest

from core.files.nodes import MAX_COORDINATE
from core.plane import Vec
from core.track.circuit import Circuit, TrackObject
from core.track.file import MAX_OBJECTS, WIDTHS


class Refused(Exception):
    """An edit that no file could hold. Its text names the cause and the cure."""


def rounded(number: float) -> float:
    """Rounds to 3 decimals: short in a file, and too coarse to be mistaken for a sharp corner's twin point."""
    if not math.isfinite(number):
        raise Refused(f"{number} is not a number that a track can hold; type an ordinary one")
    return round(number, 3) + 0.0


def checked_point(point: Vec) -> Vec:
    """The point, rounded. Raises `Refused` if it is off the map."""
    x, y = rounded(point.x), rounded(point.y)
    if max(abs(x), abs(y)) >= MAX_COORDINATE:
        raise Refused(f"the map ends {MAX_COORDINATE} units from its middle; keep nearer than that")
    return Vec(x, y)


def clamped(number: float, low: float, high: float) -> float:
    return max(low, min(high, rounded(number)))


def road_width(width: float) -> float:
    return clamped(width, *WIDTHS)


def check_count(things: Iterable[object], most: int, name: str) -> None:
    if sum(1 for _ in things) > most:
        raise Refused(f"the limit is {most} {name}; delete some first")


def changed_part(before: Circuit, after: Circuit) -> Circuit:
    """`after` without what `before` had too, even if an object has moved. If this reads back, so does each part."""
    if after.points is before.points:
        after = replace(after, points=())
    if after.picture is before.picture:
        after = replace(after, picture=None)
    if len(after.objects) > MAX_OBJECTS:
        return after  # all of them, so that the reader refuses it
    known = {id(item) for item in before.objects}
    pairs = zip_longest(after.objects, before.objects[: len(after.objects)])
    return replace(after, objects=tuple(new for new, old in pairs if id(new) not in known and not _moved(old, new)))


def _moved(old: TrackObject | None, new: TrackObject) -> bool:
    """Whether it differs only in where it and its corners are, and those are all on the map."""
    return (
        old is not None
        and len(new.outline) == len(old.outline)
        and vars(new) | {"at": old.at, "outline": old.outline} == vars(old)
        and all(abs(x) < MAX_COORDINATE and abs(y) < MAX_COORDINATE for x, y in (new.at, *new.outline))
    )
