"""File names for designs, made from what they are called."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from core.files.nodes import normalize

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files by these names
_STEM_BYTES = 120


def safe_stem(name: str, fallback: str) -> str:
    """Letters and digits of any script, joined by hyphens: a file name on every system."""
    letters = unicodedata.normalize("NFKC", re.sub("['’]", "", name)).lower()
    words = "".join(each if unicodedata.category(each)[0] in "LNM" else " " for each in letters).split()
    stem = "-".join(words).encode()[:_STEM_BYTES].decode(errors="ignore").rstrip("-") or fallback
    return f"{stem}-{fallback}" if _DEVICES.fullmatch(stem) else stem


def unused_stem(stem: str, others: Iterable[str]) -> str:
    """The stem, numbered if need be so that a file that names it could mean none of the others."""
    taken = set(map(normalize, others))
    stems = (stem + f"-{number}" * (number > 1) for number in count(1))
    return next(each for each in stems if normalize(each) not in taken)
