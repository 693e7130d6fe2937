"""The rule book's numbers, and the names of its sections."""

from enum import StrEnum

COLORS = ("#ff8a1f", "#a86bf5")  # the seats' own; no pyramid has either
SEATS = (0, 1)
SIZES = (1, 2, 3)
TURNS_IN_CYCLE = 4
TURNS_OF_STALLING = 16


class Section(StrEnum):
    STRIP = "the-strip"
    PLANS = "plans"
    COMPARING = "comparing"
    MOVING = "moving"
    WINNING = "winning"
    DAMAGE = "damage"
    SERIES = "rematch-and-series"

    @property
    def citation(self) -> str:
        return f"rule {list(Section).index(self) + 1}, {self.replace('-', ' ')}"
