"""The file beside an autosave that holds its earlier events, each on a line that ends in a comma."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pydantic import NonNegativeInt

from core.engine.gaps import HistoryLost
from core.engine.steps import Event
from core.files.errors import FileError
from core.files.json_reader import parse_json
from core.files.text import MAX_BYTES

_LINE = re.compile(r"^(\{.*\}),$", re.M)


class Journal(NamedTuple):
    file: str
    bytes: NonNegativeInt  # those that count
    events: NonNegativeInt


def read_journal(journal: Journal, folder: Path, read: Callable[[object], Event]) -> tuple[list[Event], int]:
    """The events that survive, with a `HistoryLost` where the first is missing; and how many are missing.

    `read` raises ValueError for an event that is damaged.
    """
    path = folder / journal.file
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES).replace(b"\r\n", b"\n")[: journal.bytes].decode(errors="replace")
    except (OSError, ValueError):
        text = ""
    events: list[Event] = []
    unbroken = 0  # how many events came before the first damage
    end = 0  # of their lines
    for line in islice(_LINE.finditer(text), journal.events):
        try:
            events.append(read(parse_json(line[1], path, "")))
        except (FileError, ValueError):
            continue
        if line.start() == end:
            unbroken += 1
            end = line.end() + 1
    if lost := journal.events - len(events):
        events.insert(unbroken, HistoryLost(lost))
    return events, lost
