"""The parts that a car can have, read from `resources/parts.yaml`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Literal

import yaml

from core.files import folders

DieColor = Literal["yellow", "red", "green"]
MAX_SIDE = 20  # dots, of a part
MAX_STROKES = 100  # in a part's drawing
MAX_BRICKS = 100  # that make a part
MAX_HEIGHT = 30  # plates from a part's underside to that of any of its bricks
_MAX_CORNERS = 40

_BOX = "x, y, length, width"
_ROUND = "x, y, radius"
_POLYGON = "x, y, x, y, x, y, ..."
SHAPES = {  # each with the numbers that it takes
    **dict.fromkeys(("brick", "tile", "flat", "tube", "text"), _BOX),
    **dict.fromkeys(("disc", "spot", "glow"), _ROUND),
    **dict.fromkeys(("wedge", "panel", "pane", "slope", "print"), _POLYGON),
}
_PRINTED = ("flat", "print", "spot", "glow", "text")
PAINT_NAMES = ("main", "shade", "tint", "ink", "car", "dark", "steel", "glass", "lamp", "white")


class Role(StrEnum):
    YELLOW = "yellow"
    RANGED = "ranged"
    CONTACT = "contact"
    GREEN = "green"
    BODY = "body"
    CO_DRIVER = "co-driver"
    DECORATION = "decoration"

    @property
    def color(self) -> DieColor | None:
        """The colour of the die that such a part is, if it is one."""
        return _COLORS.get(self)


_COLORS: dict[Role, DieColor] = {Role.YELLOW: "yellow", Role.RANGED: "red", Role.CONTACT: "red", Role.GREEN: "green"}


@dataclass(frozen=True)
class Stroke:
    """One shape of a part's drawing; the catalogue file explains the words."""

    shape: str
    paint: str
    numbers: tuple[float, ...]

    @property
    def is_polygon(self) -> bool:
        return SHAPES[self.shape] == _POLYGON

    @property
    def is_round(self) -> bool:
        return SHAPES[self.shape] == _ROUND

    @property
    def is_raised(self) -> bool:
        return self.shape not in _PRINTED

    @property
    def is_whole(self) -> bool:
        """Whether it is a known shape, with the numbers that such a shape needs."""
        count = len(self.numbers)
        if self.shape not in SHAPES:
            return False
        if self.is_polygon:
            return count % 2 == 0 and 3 <= count // 2 <= _MAX_CORNERS
        return count == (3 if self.is_round else 4) and min(self.numbers[2:]) > 0

    @property
    def corners(self) -> list[tuple[float, float]]:
        """A polygon's corners; for any other shape, two opposite corners of the box round it."""
        if self.is_polygon:
            return list(zip(self.numbers[::2], self.numbers[1::2], strict=True))
        x, y, *size = self.numbers
        if self.is_round:
            return [(x - size[0], y - size[0]), (x + size[0], y + size[0])]
        return [(x, y), (x + size[0], y + size[1])]


@dataclass(frozen=True)
class Brick:
    """One of the real bricks that make a part; the catalogue file explains the words."""

    name: str
    paint: str
    at: tuple[int, int]
    height: int
    turn: int = 0


@dataclass(frozen=True)
class PartKind:
    name: str
    role: Role
    size: tuple[int, int]  # dots forward and leftward, before it is turned
    art: tuple[Stroke, ...]
    turn: int = 0  # the way that it usually sits
    home: tuple[float, float] = (0.5, 0.5)  # where it is placed for you, as shares of the chassis's length and width
    tray: str = "bricks"  # where the garage keeps it, if it is decoration
    on_top: bool = False  # it is placed for you on other parts, and not on the chassis
    text: str = ""  # what it says until it is given other words
    own: bool = False  # a player made it
    bricks: tuple[Brick, ...] = ()  # with none, a model has plain plates for it

    @property
    def is_solid(self) -> bool:
        """False if it is only printed on whatever is under it."""
        return any(stroke.is_raised for stroke in self.art)

    @property
    def has_text(self) -> bool:
        return any(stroke.shape == "text" for stroke in self.art)


@cache
def catalogue() -> dict[str, PartKind]:
    """The shipped parts, by name."""
    text = (folders.shipped("resources") / "parts.yaml").read_text(encoding="utf-8")
    return {
        name: PartKind(
            name,
            Role(entry["role"]),
            tuple(entry["size"]),
            tuple(Stroke(shape, paint, tuple(numbers)) for shape, paint, *numbers in entry["art"]),
            entry.get("turn", PartKind.turn),
            tuple(entry.get("home", PartKind.home)),
            entry.get("tray", PartKind.tray),
            entry.get("on-top", PartKind.on_top),
            entry.get("text", PartKind.text),
            bricks=tuple(Brick(brick, paint, (x, y), *rest) for brick, paint, x, y, *rest in entry.get("bricks", ())),
        )
        for name, entry in yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)).items()
    }
