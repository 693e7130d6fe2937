"""The real bricks, colours and wheels, read from `resources/bricks.yaml`, whose comments explain each field."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import yaml

from core.car.design import Dot, dots_of
from core.files import folders
from core.oklab import linear_rgb, oklab

DOT = 20  # in LDraw units (LDU)
PLATE = 8
PLATES_PER_BRICK = 3
_LIGHTNESS_WEIGHT = 0.4
_CHROMA_EASING = 5  # between strong colours, a difference of strength matters less than it does near grey


class BrickColor(NamedTuple):
    name: str
    ldraw: int
    bricklink: int
    value: str  # such as "#b40000"
    clear: bool


class Item(NamedTuple):
    """One thing that can be bought."""

    name: str
    ldraw: str
    bricklink: str


class Member(NamedTuple):
    """An item, with the LDU from the middle of its shape's underside to its origin."""

    item: Item
    paint: str
    forward: int
    up: int
    lying: bool = False  # with its studs forward


@dataclass(frozen=True, eq=False)
class Shape:
    """What can be set on the stud grid: a brick, or a group that is placed as one."""

    size: tuple[int, int]
    height: int  # in plates
    studs: frozenset[Dot]
    sockets: frozenset[Dot]
    members: tuple[Member, ...]

    @property
    def is_group(self) -> bool:
        return len(self.members) > 1


class Wheel(NamedTuple):
    rim: Item
    tire: Item
    radius: int
    width: int
    inside: int
    drop: int


class Stock(NamedTuple):
    colors: dict[str, BrickColor]
    paints: dict[str, BrickColor]
    items: dict[str, Item]
    shapes: dict[str, Shape]
    wheels: dict[str, Wheel]


@cache
def stock() -> Stock:
    text = (folders.shipped("resources") / "bricks.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    colors = {
        name: BrickColor(name, ldraw, bricklink, value, name in data["clear-colors"])
        for name, (ldraw, bricklink, value) in (data["colors"] | data["clear-colors"]).items()
    }
    items = {
        name: Item(entry["name"], entry["number"], entry.get("bricklink", entry["number"]))
        for name, entry in data["bricks"].items()
    }
    bricks = {name: _brick(entry, items[name]) for name, entry in data["bricks"].items() if "size" in entry}
    groups = {name: _group(entry, items) for name, entry in data["groups"].items()}
    wheels = {
        size: Wheel(**entry | {"rim": items[entry["rim"]], "tire": items[entry["tire"]]})
        for size, entry in data["wheels"].items()
    }
    paints = {paint: colors[name] for paint, name in data["paints"].items()}
    return Stock(colors, paints, items, bricks | groups, wheels)


def _brick(entry: dict[str, Any], item: Item) -> Shape:
    forward, up = entry.get("origin", (0, 0))
    return _shape(entry, [Member(item, "main", forward, up + PLATE * entry["size"][2])])


def _group(entry: dict[str, Any], items: dict[str, Item]) -> Shape:
    members = [
        Member(items[name], paint, forward, up, lying=key == "lying")
        for key in ("bricks", "lying")
        for name, paint, forward, up in entry.get(key, ())
    ]
    return _shape(entry, members)


def _shape(entry: dict[str, Any], members: list[Member]) -> Shape:
    length, width, height = entry["size"]

    def dots(key: str) -> frozenset[Dot]:
        boxes = entry.get(key, [(0, 0, length, width)])
        return frozenset(dot for x, y, along, across in boxes for dot in dots_of((x, y), (along, across)))

    return Shape((length, width), height, dots("studs"), dots("sockets"), tuple(members))


@lru_cache(maxsize=256)
def nearest_color(code: str) -> BrickColor:
    """The solid colour of brick that looks most like a code such as "#c91a09"."""
    solid = (color for color in stock().colors.values() if not color.clear)
    return min(solid, key=lambda color: _unlikeness(code, color.value))


def _unlikeness(one: str, other: str) -> float:
    """Distance in Oklab, where hue counts most: a duller blue stands in for blue better than a bright purple does."""
    lightness, *tint = oklab(linear_rgb(one))
    other_lightness, *other_tint = oklab(linear_rgb(other))
    duller, stronger = sorted((math.hypot(*tint), math.hypot(*other_tint)))
    hue = math.sqrt(max(0, math.dist(tint, other_tint) ** 2 - (stronger - duller) ** 2))
    chroma = (stronger - duller) / (1 + _CHROMA_EASING * duller)
    return math.hypot(_LIGHTNESS_WEIGHT * (lightness - other_lightness), chroma, hue)
