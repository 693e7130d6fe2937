"""What a check has to say about a circuit, in a form that the editor can list, mark and zoom to."""

from typing import Literal, NamedTuple

from core.files.errors import Problem
from core.plane import Vec

Fault = Literal[
    "too-few-points",
    "not-closed",
    "doubled-point",
    "too-long",
    "bad-outline",
    "no-infield",
    "too-narrow",
    "blocked",
    "no-room-to-turn",
    "run-together",
    "no-grid",
    "pit",
    "off-road",
    "on-road",
    "short-stage",
    "branch",
    "bridge",
]


def where(point: Vec) -> str:
    return f"({point.x + 0:.0f}, {point.y + 0:.0f})".replace("-0,", "0,").replace("-0)", "0)")


class Finding(NamedTuple):
    fault: Fault
    message: str  # what is wrong, and the cure
    key: tuple[str | int, ...]  # what it is about, as in the file: ("objects", 3), ("pit",), ("points",)
    at: Vec
    radius: float  # a circle of this size round `at` holds the trouble
    stops_race: bool = True

    @property
    def problem(self) -> Problem:
        return Problem(self.message, self.key, warning=not self.stops_race)
