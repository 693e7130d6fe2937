"""Numbers as people type them, in a file or a field: a point and a comma both mark a fraction."""

import math
import re

_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


class AmbiguousNumber(ValueError):
    """Its message says why, and what to write."""


def read_number(text: str) -> float:
    """The number, or NaN if the text is not one. Raises `AmbiguousNumber` for the likes of 1,250."""
    text = text.strip().replace("−", "-")
    if re.fullmatch(r"[+-]?\d+,\d{3}", text):
        raise AmbiguousNumber(f"{text!r} could be a fraction or thousands; write a point or no comma")
    text = text.replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else math.nan
