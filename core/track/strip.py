"""A Drag Race strip."""

from dataclasses import dataclass

LENGTHS = (4, 26)
LANES = (2, 12)


@dataclass(frozen=True)
class Strip:
    name: str
    length: int = 8
    lanes: int = 8
    author: str = ""
