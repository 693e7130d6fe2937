"""The parts that a car can have, read from `resources/parts.yaml`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Literal

import yaml

from core.files import folders

DieColor = Literal["yellow", "red", "green"]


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


@dataclass(frozen=True)
class PartKind:
    name: str
    role: Role
    size: tuple[int, int]  # dots forward and leftward, before it is turned
    turn: int  # the way that it usually sits
    home: tuple[float, float]  # where it is placed for you, as shares of the chassis's length and width
    art: tuple[Stroke, ...]


@cache
def catalogue() -> dict[str, PartKind]:
    text = (folders.shipped("resources") / "parts.yaml").read_text(encoding="utf-8")
    return {
        name: PartKind(
            name,
            Role(entry["role"]),
            tuple(entry["size"]),
            entry.get("turn", 0),
            tuple(entry.get("home", (0.5, 0.5))),
            tuple(Stroke(shape, paint, tuple(numbers)) for shape, paint, *numbers in entry["art"]),
        )
        for name, entry in yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)).items()
    }
