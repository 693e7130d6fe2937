"""A Drag Race strip."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Strip:
    name: str
    length: int = 8
    lanes: int = 8
