"""Reads JSON within limits, and finds the line on which a value stands."""

import contextlib
import json
import re
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path
from typing import NoReturn

from core.files.errors import FileError

MAX_VALUES = 4_000_000
MAX_DEPTH = 200
Key = tuple[str | int, ...]  # the way to a value, such as ("events", 2, "seat")

_GAP = re.compile(r"[\s,:]*")
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+')
_DECODER = json.JSONDecoder()


def count_values(text: str) -> int:
    """Counts roughly and without parsing, since a value takes far more room in memory than in the file."""
    return sum(map(text.count, ",[{"))


def too_deep(text: str) -> bool:
    """Whether brackets nest beyond MAX_DEPTH. The depth at which `json` itself gives up varies with Python."""
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return any(depth > MAX_DEPTH for depth in depths)


def parse_json(
    text: str, path: Path, cure: str, object_hook: Callable[[dict[str, object]], object] | None = None
) -> object:
    """Raises FileError, with a message that ends in `cure`. `object_hook` is as for `json.loads`."""
    if not text or text.isspace():
        raise FileError(path, 1, f"the file is empty; {cure}")
    if count_values(text) > MAX_VALUES:
        raise FileError(path, 1, f"the file holds more than {MAX_VALUES} values; is it the right file?")

    def refuse(word: str) -> NoReturn:
        found = re.search(rf"{word}(?=\s*[,\]}}])", text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        raise FileError(path, line, f"{word} is no usable number; {cure}")

    try:
        return json.loads(text, parse_constant=refuse, object_hook=object_hook)
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"the JSON is cut short or broken ({error.msg}); {cure}") from None
    except RecursionError:
        raise FileError(path, 1, f"the JSON is nested too deep; {cure}") from None
    except ValueError:
        raise FileError(path, 1, f"the JSON holds a number with thousands of digits; {cure}") from None


def line_of(text: str, key: Iterable[str | int]) -> int:
    """The line of the value at a key in well-formed JSON, or of the last value on the way to it that exists."""
    at = _skip(text, 0)
    with contextlib.suppress(ValueError):  # the end of a list or a mapping came first
        for step in key:
            at = _inside(text, at, step)
    return text.count("\n", 0, at) + 1


def _inside(text: str, start: int, step: str | int) -> int:
    if text[start] not in "[{":
        return start
    at = _skip(text, start + 1)
    index = 0
    while True:
        name: object = index
        if text[start] == "{":
            name, at = _read(text, at)
        if name == step and text[at] != "]":
            return at
        at = _read(text, at)[1]
        index = index + 1


def _read(text: str, at: int) -> tuple[object, int]:
    value, end = _DECODER.raw_decode(text, at)
    return value, _skip(text, end)


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at
