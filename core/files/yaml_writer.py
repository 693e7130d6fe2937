"""Writes YAML as a person would type it: a key a line, a record a line, and rows of numbers side by side.

The editors write the design at every edit. `yaml.dump` is too slow for that: on a large circuit it takes three times
as long with its C emitter, and over ten times without.
"""

import math
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from core.files.yaml_reader import MAX_CHARACTERS, MAX_VALUES

Value: TypeAlias = "str | bool | int | float | Sequence[Value] | Mapping[str, Value | None]"

_LINE = 120
_PLAIN = re.compile(r"(?:[^\W\d_]|\d+d\d)(?:[\w .,'()/+-]*[\w.')])?")
_UNUSUAL = re.compile(r'[^ -~]|["\\]')
_NOT_TEXT = {"true", "false", "yes", "no", "on", "off", "y", "n", "null"}  # to other programs' YAML readers


class Unwritable(ValueError):
    """Our own reader would refuse the file. Its text names the cause and the cure."""


def dump_yaml(document: Mapping[str, "Value | None"]) -> str:
    """Keys keep their order. A key whose value is None is left out, at any depth. Raises Unwritable."""
    cure = "delete something first"
    if (values := _count(document)) > MAX_VALUES:
        raise Unwritable(f"its file would hold {values:,} values, and the limit is {MAX_VALUES:,}; {cure}")
    text = "".join(f"{_entry(key, value)}\n" for key, value in document.items() if value is not None)
    if len(text) > MAX_CHARACTERS:
        raise Unwritable(f"its file would be over the limit of {MAX_CHARACTERS // 2**20} MB; {cure}")
    return text


def _count(value: Value) -> int:
    """As the reader counts: one for each key, text, number, list and mapping."""
    if isinstance(value, (float, int, str)):
        return 1
    if isinstance(value, Mapping):
        return 1 + sum(1 + _count(item) for item in value.values() if item is not None)
    return 1 + sum(map(_count, value))


def _entry(key: str, value: Value) -> str:
    if isinstance(value, str):
        return f"{key}: {_text(value, in_flow=False)}"
    if not isinstance(value, Sequence) or not value:
        return f"{key}: {_flow(value)}"
    items = [_flow(item) for item in value]
    if any(isinstance(item, Mapping) for item in value):
        return "\n  - ".join([f"{key}:", *items])
    lines = [f"{key}: [{items[0]}"]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 3 <= _LINE:
            lines[-1] += f", {item}"
        else:
            lines.append(f"  {item}")
    return ",\n".join(lines) + "]"


def _flow(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (float, int)):
        return _number(value)
    if isinstance(value, str):
        return _text(value, in_flow=True)
    if isinstance(value, Mapping):
        return "{" + ", ".join([f"{key}: {_flow(item)}" for key, item in value.items() if item is not None]) + "}"
    return "[" + ", ".join(map(_flow, value)) + "]"


def _number(value: float) -> str:
    """The shortest digits that read back as exactly this number."""
    if not math.isfinite(value):
        raise Unwritable(f"{value} is not a number that a file can hold; use an ordinary one")
    if value == int(value):
        return str(int(value))
    digits = repr(float(value))
    return digits if "." in digits else digits.replace("e", ".0e")


def _text(text: str, *, in_flow: bool) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT and not (in_flow and "," in text):
        return text
    quoted = _UNUSUAL.sub(lambda found: _escaped(found[0]), text)
    # Our reader puts quotes round a bare color, wherever it finds one.
    return '"' + re.sub(r"(?i)(colou?r *: +)#", r"\1\\x23", quoted) + '"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if character.isprintable():
        return character
    code = 0xFFFD if 0xD800 <= ord(character) <= 0xDFFF else ord(character)  # half a pair is no character
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
