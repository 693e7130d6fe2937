"""A car as it was built. Lengths are in dots: forward, then leftward, from the chassis's rear right dot."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from core.car.catalogue import Brick, PartKind, Role, Stroke, catalogue
from core.car.wheels import USUAL_AXLES, Axle
from core.plane import DOTS_PER_UNIT

MIN_CHASSIS = (10, 4)
MAX_CHASSIS = (40, 20)
MAX_RANGE = 10
MAX_LEVEL = 9
MAX_TEXT = 12  # characters of lettering
BASE_TOP_SPEED = 10
POINTS_PER_BODY_PART = 2

Dot = tuple[int, int]
Box = tuple[int, int, int, int]  # rear, right, front and left


@lru_cache(maxsize=4096)
def dots_of(at: Dot, size: tuple[int, int]) -> frozenset[Dot]:
    return frozenset((at[0] + x, at[1] + y) for x in range(size[0]) for y in range(size[1]))


def box_round(boxes: Iterable[Box]) -> Box:
    rears, rights, fronts, lefts = zip(*boxes, strict=True)
    return min(rears), min(rights), max(fronts), max(lefts)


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
    mirrored: bool = False  # left for right, before it is turned
    level: int = 0  # 0 is on the chassis, 1 on a part of level 0, and so on
    paired: bool = False  # it has a mirror image across the car, and the two are one part in the rules
    text: str = ""  # its lettering
    art: tuple[Stroke, ...] = ()  # only a player's own part carries its drawing
    bricks: tuple[Brick, ...] = ()  # and its real bricks

    @staticmethod
    def of(kind: PartKind) -> "Part":
        """A new part of this kind, with no place yet."""
        part = Part(kind.name, kind.role, kind.size, turn=kind.turn, text=kind.text)
        return replace(part, art=kind.art, bricks=kind.bricks) if kind.own else part

    @property
    def kind(self) -> PartKind:
        """Its entry in the catalogue. One is made up for a player's own part, and for one that has left it."""
        listed = catalogue().get(self.name)
        if listed and listed.size == self.size and not self.art:
            return listed
        plain = (Stroke("brick", "main", (0, 0, *self.size)),)
        return PartKind(self.name, self.role, self.size, self.art or plain, own=True, bricks=self.bricks)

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

    def moved(self, forward: int, left: int) -> "Part":
        return replace(self, at=(self.at[0] + forward, self.at[1] + left))

    def reflected(self, width: int) -> "Part":
        """Its mirror image in the centre line of a chassis so wide."""
        return replace(self, at=(self.at[0], width - self.box[3]), turn=-self.turn % 360, mirrored=not self.mirrored)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of its drawing is on the chassis."""
        length, width = self.size
        y = width - y if self.mirrored else y
        x, y = {0: (x, y), 90: (width - y, x), 180: (length - x, width - y), 270: (y, length - x)}[self.turn % 360]
        return self.at[0] + x, self.at[1] + y


@dataclass(frozen=True)
class CarDesign:
    """The rules use its `size` and its parts' dice. Levels, pairs, cuts and axles are for looks."""

    name: str
    color: str = "#c91a09"
    chassis: tuple[int, int] = MIN_CHASSIS
    parts: tuple[Part, ...] = ()
    whites: Literal["2d6", "d8"] = "2d6"
    off_road: bool = False
    about: str = ""
    author: str = ""
    cut: tuple[Dot, ...] = ()  # the dots that are cut out of the chassis, in order
    axles: tuple[Axle, Axle] = USUAL_AXLES  # rear and front

    @cached_property
    def plate(self) -> frozenset[Dot]:
        """The dots that the chassis has."""
        return dots_of((0, 0), self.chassis).difference(self.cut)

    @property
    def hubs(self) -> tuple[int, int]:
        """How far forward the rear and the front axle are. Each lies between two rows of dots."""
        return self.axles[0].from_end, self.chassis[0] - self.axles[1].from_end

    def opposite(self, part: Part) -> Part:
        """The part's mirror image, on the other side of the car."""
        return part.reflected(self.chassis[1])

    def halves(self, part: Part) -> tuple[Part, ...]:
        """The part, and its mirror image if it is a pair."""
        return (part, self.opposite(part)) if part.paired else (part,)

    def dots_under(self, part: Part) -> frozenset[Dot]:
        """The dots that a part covers, with both halves of a pair."""
        return part.dots | self.opposite(part).dots if part.paired else part.dots

    @cached_property
    def pieces(self) -> tuple[tuple[int, Part], ...]:
        """All that is built on the chassis, lowest first, each with its part's index. A pair is two pieces."""
        pieces = ((index, half) for index, part in enumerate(self.parts) for half in self.halves(part))
        return tuple(sorted(pieces, key=lambda entry: entry[1].level))

    @cached_property
    def bounds(self) -> Box:
        """Rear, right, front and left of the rectangle round the chassis and all that overhangs it."""
        return box_round([(0, 0, *self.chassis), *(piece.box for _, piece in self.pieces)])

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

    def repainted(self, color: str) -> "CarDesign":
        """The car in another colour, together with the parts that were painted to match it."""
        parts = tuple(replace(part, color=color) if part.color == self.color else part for part in self.parts)
        return replace(self, color=color, parts=parts)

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
