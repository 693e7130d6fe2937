"""Where on the track things happen. A map grows with the track, never with the number of races."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.engine.contests import HeatSpot

CELL = 2  # units a side
Cell = tuple[int, int]


def cell_of(x: float, y: float) -> Cell:
    return math.floor(x / CELL), math.floor(y / CELL)


def middle_of(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


@dataclass
class HeatGrid:
    """Spots, counted by the square of the track that they fall in."""

    cells: dict[Cell, tuple[int, int]] = field(default_factory=dict)  # how many spots, and the sum of their values
    at_bridges: dict[int, "HeatGrid"] = field(default_factory=dict)  # by level, those of them on a bridge or under one

    @staticmethod
    def of(spots: Iterable[HeatSpot]) -> "HeatGrid":
        heat = HeatGrid()
        for spot in spots:
            heat._put(cell_of(spot.x, spot.y), 1, spot.value)
            if spot.level:
                heat.at_bridges.setdefault(spot.level, HeatGrid())._put(cell_of(spot.x, spot.y), 1, spot.value)
        return heat

    def add(self, other: "HeatGrid") -> None:
        for cell, (count, total) in other.cells.items():
            self._put(cell, count, total)
        for level, heat in other.at_bridges.items():
            self.at_bridges.setdefault(level, HeatGrid()).add(heat)

    def seen_from(self, level: int) -> "HeatGrid":
        """The map without the spots of the bridges' other level."""
        heat = HeatGrid(dict(self.cells))
        for cell, (count, total) in self.at_bridges.get(-level, HeatGrid()).cells.items():
            heat._put(cell, -count, -total)
        return heat

    def _put(self, cell: Cell, count: int, total: int) -> None:
        had, summed = self.cells.get(cell, (0, 0))
        self.cells[cell] = had + count, summed + total
        if not had + count:
            del self.cells[cell]

    def near(self, x: float, y: float) -> tuple[int, int]:
        """The spots in this place's square and the eight round it, and the sum of their values."""
        column, row = cell_of(x, y)
        found = [self.cells.get((column + right, row + up), (0, 0)) for right in (-1, 0, 1) for up in (-1, 0, 1)]
        return sum(count for count, _ in found), sum(total for _, total in found)

    def report(self) -> list[list[float]]:
        """For each square: its middle, how many spots fell in it, and their mean value."""
        return [[*middle_of(cell), n, round(total / n, 2)] for cell, (n, total) in sorted(self.cells.items())]
