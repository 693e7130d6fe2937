"""Pyramids, the plans that they stack into, and how two of them compare."""

import re
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from core.drag_race.constants import SIZES, Section
from core.engine.steps import IllegalMove

SIZE_NAMES = {1: "small", 2: "medium", 3: "large"}
SLOT_NAMES = ("top", "middle", "bottom")

Way = Literal["forward", "left", "right"]  # as its own driver sees it
Ways = tuple[Way | None, Way | None]
Reason = Literal["cancel", "larger", "same-size", "brake"]


class Color(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


WAYS: dict[Color, Way | None] = {Color.GREEN: "forward", Color.BLUE: None, Color.RED: "right", Color.YELLOW: "left"}
_OPPOSING = ({Color.GREEN, Color.BLUE}, {Color.RED, Color.YELLOW})


class Pyramid(NamedTuple):
    color: Color
    size: int

    @property
    def code(self) -> str:
        return f"{self.color[0].upper()}{self.size}"

    @property
    def words(self) -> str:
        return f"{SIZE_NAMES[self.size]} {self.color}"


Plan = tuple[Pyramid, ...]  # top first
PYRAMIDS = tuple(Pyramid(color, size) for color in Color for size in SIZES)
_SPELLINGS = {
    spelling: pyramid
    for pyramid in PYRAMIDS
    for spelling in (pyramid.code.lower(), f"{pyramid.color}{pyramid.size}", pyramid.words.replace(" ", ""))
}


def compare(first: Pyramid, second: Pyramid) -> tuple[Reason, Ways]:
    """Which way each driver is sent, and why."""
    if {first.color, second.color} in _OPPOSING:
        return "cancel", (None, None)
    if first.size != second.size:
        return "larger", (WAYS[first.color], None) if first.size > second.size else (None, WAYS[second.color])
    if Color.BLUE in (first.color, second.color):
        return "brake", (None, None)
    return "same-size", (WAYS[first.color], WAYS[second.color])


def check_plan(plan: object, used: Collection[Pyramid]) -> None:
    """Raises IllegalMove unless the plan is one unused pyramid of each size."""
    if not isinstance(plan, tuple | list) or not all(isinstance(p, Pyramid) and p in PYRAMIDS for p in plan):
        raise IllegalMove("a plan is made of pyramids: green, blue, red or yellow, in size 1, 2 or 3", Section.PLANS)
    if len(plan) != len(SIZES):
        raise IllegalMove(f"a plan has three pyramids, one of each size, not {len(plan)}", Section.PLANS)
    for size in SIZES:
        if len(alike := [pyramid.code for pyramid in plan if pyramid.size == size]) > 1:
            raise IllegalMove(f"{' and '.join(alike)} are of one size; stack one of each size", Section.PLANS)
    for pyramid in plan:
        if pyramid in used:
            left = plan_code(p for p in PYRAMIDS if p.size == pyramid.size and p not in used)
            reason = f"{pyramid.code} is used, and comes back only after every fourth turn; that size has {left} left"
            raise IllegalMove(reason, Section.PLANS)


def plan_code(plan: Iterable[Pyramid]) -> str:
    return " ".join(pyramid.code for pyramid in plan)


def parse_plan(text: str) -> Plan:
    """Reads "G3 R1 Y2", in any case; also "green 3" and "large green". Whether the plan is legal is not checked."""
    words = re.findall(r"(?:small|medium|large)[\s-]*[a-z]+|[a-z]+[\s-]*\d+|[^\s,;/-]+", text[:200].lower())
    plan = []
    for word in words:
        if (pyramid := _SPELLINGS.get(re.sub(r"[\s-]", "", word))) is None:
            cure = "write a color (G green, B blue, R red or Y yellow) and a size (1, 2 or 3), such as G3"
            raise IllegalMove(f"{word.upper()[:20]!r} is no pyramid; {cure}", Section.PLANS)
        plan.append(pyramid)
    return tuple(plan)
