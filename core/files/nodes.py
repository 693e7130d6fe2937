"""A YAML document as people typed it, read value by value with messages that point at the line.

Values stay text until someone asks for a number or a switch, so `name: No` and `name: 007` mean what they say.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from core.files.errors import FileError, suggest
from core.files.numbers import AmbiguousNumber, read_number
from core.plane import Vec

MAX_COORDINATE = 10_000
MAX_NAME = 60
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Control characters, halves of characters, and the marks that reverse the text after them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=1024)
def normalize(word: str) -> str:
    """The standard spelling of a key or keyword, whatever its case and however its words are joined."""
    word = re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", word).strip().lower())
    return word.replace("colour", "color").replace("tyre", "tire").replace("armour", "armor")


def _cure_for_key(key: str, known: Collection[str]) -> str:
    if ":" in key:
        return "put a space after the colon"
    if key.isdigit():
        return "between braces, write a fraction with a point, not a comma"
    return suggest(key, known)


@dataclass(frozen=True)
class Node:
    """One value of a YAML file, with its place. Each method reads it as one type, or raises FileError."""

    value: str | list[Node] | dict[str, Node] | None
    path: Path
    line: int
    label: str  # what messages call it

    def error(self, message: str) -> FileError:
        return FileError(self.path, self.line, message)

    def _wrong(self, wanted: str) -> FileError:
        found = {list: "a list", dict: "a mapping", type(None): "nothing"}.get(type(self.value))
        return self.error(f"{self.label} should be {wanted}, not {found or repr(str(self.value)[:40])}")

    def find(self, key: Iterable[str | int]) -> Node:
        """The node at a path of keys and indexes, or the last one on the way that exists."""
        node = self
        for step in key:
            match node.value, step:
                case dict(entries), str(name) if name in entries:
                    node = entries[name]
                case list(items), int(index) if index < len(items):
                    node = items[index]
        return node

    def fields(self, known: Collection[str]) -> Fields:
        """A mapping that has only the `known` keys."""
        if not isinstance(self.value, dict):
            raise self._wrong(f"a mapping with keys such as {', '.join(list(known)[:4])}")
        for key, node in self.value.items():
            if key not in known:
                raise node.error(f"unknown key {key[:40]!r}; {_cure_for_key(key, known)}")
        return Fields(self, self.value)

    def items(self, limit: int) -> list[Node]:
        """A list's entries. A single value reads as a list of one."""
        if isinstance(self.value, dict):
            raise self._wrong("a list (start each entry with '- ')")
        items = self.value if isinstance(self.value, list) else [] if self.value is None else [self]
        if len(items) > limit:
            raise self.error(f"{self.label} has {len(items)} entries; the limit is {limit}")
        return items

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong("text")
        return self.value.strip()

    def name(self, limit: int = MAX_NAME) -> str:
        name = " ".join(self.text().split())
        if not 0 < len(name) <= limit or UNPRINTABLE.search(name):
            raise self._wrong(f"1 to {limit} printable characters")
        return name

    def choice(self, known: Collection[str], what: str = "") -> str:
        """One of the `known` keywords."""
        if not isinstance(self.value, str):
            raise self._wrong(f"one of: {', '.join(known)}")
        word = normalize(self.value)
        if word not in known:
            raise self.error(f"unknown {what or self.label} {self.value[:40]!r}; {suggest(word, known)}")
        return word

    def switch(self) -> bool:
        """True or false."""
        if not isinstance(self.value, str) or normalize(self.value) not in _SWITCH:
            raise self._wrong("true or false")
        return _SWITCH[normalize(self.value)]

    def number(self, low: float = -MAX_COORDINATE, high: float = MAX_COORDINATE, what: str = "a number") -> float:
        try:
            number = read_number(self.value if isinstance(self.value, str) else "")
        except AmbiguousNumber as ambiguity:
            raise self.error(f"{self.label} {ambiguity}") from None
        if not low <= number <= high:
            raise self._wrong(f"{what} from {low:g} to {high:g}")
        return number

    def whole(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`."""
        number = self.number(low, high, "a whole number")
        if not number.is_integer():
            raise self._wrong(f"a whole number from {low} to {high}")
        return int(number)

    def row(self, *shapes: str) -> list[Node]:
        """A short list that has one of the given shapes, such as "x, y"."""
        if not isinstance(self.value, list) or len(self.value) not in [shape.count(",") + 1 for shape in shapes]:
            wanted = " or ".join(f"[{shape}]" for shape in shapes)
            if isinstance(self.value, list):
                count = len(self.value)
                raise self.error(f"{self.label} should be {wanted}, not {count} values (fractions take a point)")
            raise self._wrong(wanted)
        return self.value

    def point(self) -> Vec:
        x, y = self.row("x, y")
        return Vec(x.number(), y.number())


@dataclass(frozen=True)
class Fields:
    """A mapping whose keys are all known. A key with no value counts as left out."""

    node: Node
    entries: dict[str, Node]

    def __contains__(self, key: str) -> bool:
        return key in self.entries and self.entries[key].value is not None

    def __getitem__(self, key: str) -> Node:
        if key not in self:
            place = self.entries.get(key, self.node)
            raise place.error(f"{self.node.label} has no {key!r}; add it, with a value")
        return self.entries[key]

    def get(self, key: str, default: str | None = None) -> Node:
        """The value, or the default as if it had been typed."""
        return self.entries[key] if key in self else Node(default, self.node.path, self.node.line, key)
