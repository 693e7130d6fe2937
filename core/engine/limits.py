"""Holds each value in a saved game to a limit, before any rule or painter is given it.

A limit says what the program can cope with, not what the rules allow. It may be raised, but never lowered.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from core.files.json_reader import Key

MAX_NUMBER = 5_000_000  # more than the length of the longest race
MAX_TEXT = 1000

Limit = Callable[[Any], bool]
Limits = Mapping[str | tuple[type, str], Limit]  # by a field's name in any record, or in one class


class DamagedSave(ValueError):
    """What is wrong with a saved game, and where."""

    def __init__(self, key: Key, fault: str) -> None:
        super().__init__(fault)
        self.key = key
        self.fault = fault


def between(low: float, high: float) -> Limit:
    """A limit on a number, or on all the numbers in a tuple. None passes."""

    def holds(value: Any) -> bool:
        if isinstance(value, tuple):
            return all(map(holds, value))
        return not isinstance(value, int | float) or low <= value <= high

    return holds


def entries(fewest: int, most: int, each: Limit = lambda _: True) -> Limit:
    """A limit on a tuple's length, and on each of its entries."""
    return lambda value: fewest <= len(value) <= most and all(map(each, value))


def is_color(color: str) -> bool:
    return bool(re.fullmatch("#[0-9a-fA-F]{6}", color))


def check_limits(value: object, limits: Limits) -> None:
    """Raises DamagedSave at the first value that is past a limit, at any depth."""
    if isinstance(value, int | float):
        if not abs(value) <= MAX_NUMBER:
            raise DamagedSave((), "no game has such a number")
    elif isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise DamagedSave((), f"it is longer than {MAX_TEXT} characters")
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            _check_entry(index, item, None, limits)
    else:
        for name in getattr(value, "__dataclass_fields__", ()):
            _check_entry(name, getattr(value, name), limits.get((type(value), name)) or limits.get(name), limits)


def _check_entry(step: str | int, value: object, limit: Limit | None, limits: Limits) -> None:
    try:
        check_limits(value, limits)
    except DamagedSave as damage:
        raise DamagedSave((step, *damage.key), damage.fault) from None
    if limit and not limit(value):
        shown = f"a list of {len(value)}" if isinstance(value, tuple) and len(value) > 3 else repr(value)[:40]
        raise DamagedSave((step,), f"it cannot be {shown}")
