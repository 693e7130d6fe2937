"""A car as it was built. Lengths are in dots: forward, then leftward, from the chassis's rear right dot."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from core.car.catalogue import Role
from core.plane import DOTS_PER_UNIT

MIN_CHASSIS = (10, 4)
MAX_CHASSIS = (40, 20)
MAX_RANGE = 10
BASE_TOP_SPEED = 10
POINTS_PER_BODY_PART = 2

Dot = tuple[int, int]
Box = tuple[int, int, int, int]  # rear, right, front and left


def dots_of(at: Dot, size: tuple[int, int]) -> frozenset[Dot]:
    return frozenset((at[0] + x, at[1] + y) for x in range(size[0]) for y in range(size[1]))


@dataclass(frozen=True)
class Part:
    """It carries its role and size itself, so that a saved game outlives a change of catalogue."""

    name: str
    role: Role
    size: tuple[int, int]
    at: Dot = (0, 0)
    turn: int = 0
    sides: Literal[6, 8] = 6
    range: int = 0
    color: str | None = None
    mirrored: bool = False

    @property
    def label(self) -> str:
        return self.name.replace("-", " ") if self.role != Role.CO_DRIVER else self.name

    def does(self, one: str, many: str) -> str:
        """Its label, and the form of a verb that goes with it: the gun is, but the rockets are."""
        return f"{self.label} {many if self.name.endswith('s') else one}"

    @property
    def footprint(self) -> tuple[int, int]:
        return self.size if self.turn % 180 == 0 else (self.size[1], self.size[0])

    @property
    def box(self) -> Box:
        (x, y) = self.at
        (length, width) = self.footprint
        return x, y, x + length, y + width

    @property
    def dots(self) -> frozenset[Dot]:
        return dots_of(self.at, self.footprint)


@dataclass(frozen=True)
class CarDesign:
    name: str
    color: str = "#c91a09"
    chassis: tuple[int, int] = MIN_CHASSIS
    parts: tuple[Part, ...] = ()
    whites: Literal["2d6", "d8"] = "2d6"
    off_road: bool = False
    about: str = ""

    @cached_property
    def bounds(self) -> Box:
        """Rear, right, front and left of the rectangle round the chassis and all that overhangs it."""
        boxes = [(0, 0, *self.chassis), *(part.box for part in self.parts)]
        rears, rights, fronts, lefts = zip(*boxes, strict=True)
        return min(rears), min(rights), max(fronts), max(lefts)

    @property
    def length(self) -> int:
        return self.bounds[2] - self.bounds[0]

    @property
    def width(self) -> int:
        return self.bounds[3] - self.bounds[1]

    @cached_property
    def size(self) -> tuple[float, float]:
        """Length and width on the track, in units."""
        return self.length / DOTS_PER_UNIT, self.width / DOTS_PER_UNIT

    def count(self, role: Role) -> int:
        return sum(part.role == role for part in self.parts)

    @property
    def body_points(self) -> int:
        return POINTS_PER_BODY_PART * self.count(Role.BODY)

    @property
    def white_dice(self) -> tuple[int, ...]:
        return (8,) if self.whites == "d8" else (6, 6)

    def top_speed(self) -> int:
        return BASE_TOP_SPEED + self.count(Role.GREEN) - self.off_road
