"""A circuit as it was drawn. Lengths are in units."""

import math
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

import shapely

from core.plane import EPS, ZERO, Pose, Vec, toward

PATCHES = ("sand", "water")
OUTLINED = ("building", *PATCHES)
STANDING = ("cone", "tire-stack", "blockade")
# For looks only. Each one's length and width, at size 1.
SCENERY = {
    "tree": (2.6, 2.6),
    "pine": (2.6, 3.4),
    "palm": (3.6, 3.6),
    "cactus": (2.2, 3.2),
    "flowers": (1.8, 1.8),
    "rock": (2.8, 2.2),
    "house": (5.0, 4.0),
    "shop": (5.0, 5.0),
    "grandstand": (10.0, 4.0),
    "tent": (4.0, 4.0),
    "sign": (7.0, 2.2),
    "snowman": (2.3, 3.0),
    "brick": (3.0, 1.5),
    "ball": (3.0, 3.0),
    "crayon": (5.0, 0.8),
    "biscuit": (3.0, 3.0),
}
DECORATED = ("building", *SCENERY)  # these may have a colour and a label
RADII = {"cone": 0.3, "tire-stack": 0.7, "debris": 0.22}
THEMES = ("lawn", "city", "floor", "desert", "snow")
BLOCKADE = (3.0, 0.6)  # its length lies along its heading


def footprint(kind: str, pose: Pose) -> tuple[Vec, ...]:
    """The convex outline of a cone, tire stack, blockade or piece of debris."""
    if kind == "blockade":
        return rectangle(pose, *BLOCKADE)
    x, y = pose.at
    return tuple([Vec(x + right, y + up) for right, up in _ring(kind)])


@cache
def _ring(kind: str) -> tuple[Vec, ...]:
    sides = 16 if kind == "tire-stack" else 8
    return tuple(toward(360 * i / sides) * RADII[kind] for i in range(sides))


def reach_of(kind: str) -> float:
    """How far a footprint extends from its middle."""
    return RADII.get(kind) or math.hypot(*BLOCKADE) / 2


LONGEST_REACH = reach_of("blockade")  # of any small object


def rectangle(pose: Pose, length: float, width: float) -> tuple[Vec, ...]:
    """Corners: front right, front left, rear left, rear right."""
    (x, y) = pose.at
    (cos, sin) = toward(pose.heading)
    fx, fy, lx, ly = cos * length / 2, sin * length / 2, -sin * width / 2, cos * width / 2
    return (
        Vec(x + fx - lx, y + fy - ly),
        Vec(x + fx + lx, y + fy + ly),
        Vec(x - fx + lx, y - fy + ly),
        Vec(x - fx - lx, y - fy - ly),
    )


class RoadPoint(NamedTuple):
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Pit:
    side: Literal["left", "right"] = "right"
    length: float = 12.0
    width: float = 4.0


@dataclass(frozen=True)
class Branch:
    """Another way round, from a place on a road to a place further on."""

    points: tuple[RoadPoint, ...]
    smooth: bool = True


@dataclass(frozen=True)
class Bridge:
    at: Vec  # at a crossing
    over: Literal["first", "second"] = "second"  # of the two stretches to get there, counted from the first point


@dataclass(frozen=True)
class TrackObject:
    kind: str
    at: Vec
    heading: float = 0.0
    outline: tuple[Vec, ...] = ()
    movable: bool = False
    destructible: bool = False
    color: str = ""  # a code such as "#c91a09", in place of its usual one
    label: str = ""
    size: float = 1.0  # of scenery, as times its usual size

    @property
    def scenery(self) -> bool:
        return self.kind in SCENERY

    @property
    def small(self) -> bool:
        return self.kind == "cone" or (self.kind in STANDING and (self.movable or self.destructible))

    @property
    def patch(self) -> bool:
        return self.kind in PATCHES

    @property
    def solid(self) -> bool:
        return not (self.small or self.patch or self.scenery)

    @property
    def corners(self) -> tuple[Vec, ...]:
        if self.scenery:
            length, width = SCENERY[self.kind]
            return rectangle(Pose(self.at, self.heading), length * self.size, width * self.size)
        return self.outline or footprint(self.kind, Pose(self.at, self.heading))

    @property
    def reach(self) -> float:
        """How far one that has no outline extends from its middle."""
        return math.hypot(*SCENERY[self.kind]) * self.size / 2 if self.scenery else reach_of(self.kind)


def encloses(outline: tuple[Vec, ...]) -> bool:
    """Whether these points go round some ground without crossing themselves."""
    return len(outline) >= 3 and (shape := shapely.Polygon(outline)).is_valid and shape.area >= EPS


def outlined(kind: str, outline: tuple[Vec, ...]) -> TrackObject:
    """A building, sand or water. Its `at` is not saved, so always make one through here."""
    if not encloses(outline):
        return TrackObject(kind, outline[0] if outline else ZERO, outline=outline)
    middle = shapely.Polygon(outline).centroid
    return TrackObject(kind, Vec(middle.x, middle.y), outline=outline)


@dataclass(frozen=True)
class Picture:
    """What the editor lays under the drawing, to trace."""

    image: bytes = field(repr=False)  # a PNG or a JPEG
    at: Vec  # its middle
    width: float
    heading: float = 0.0
    mirrored: bool = False  # top for bottom, before it is turned
    opacity: float = 0.8


@dataclass(frozen=True)
class Circuit:
    name: str
    points: tuple[RoadPoint, ...]
    laps: int = 1
    smooth: bool = True
    start: float = 0.0
    pit: Pit | None = None
    objects: tuple[TrackObject, ...] = ()
    about: str = ""
    closed: bool = True  # false only in a draft, while its points are still being clicked out
    stage: bool = False  # an open road from the first point to the last, raced once
    finish: float = 8.0  # a stage's line, in units before the last point
    branches: tuple[Branch, ...] = ()
    bridges: tuple[Bridge, ...] = ()
    theme: str = THEMES[0]  # looks only
    author: str = ""
    picture: Picture | None = field(default=None, metadata={"exclude": True})  # saved games leave it out

    @property
    def obstacles(self) -> tuple[TrackObject, ...]:
        """The objects that are not scenery."""
        return tuple(item for item in self.objects if not item.scenery)
