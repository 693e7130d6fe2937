"""Points and angles. x points right, y up, and headings are degrees anticlockwise from +x."""

from __future__ import annotations

import math
from typing import NamedTuple

EPS = 1e-6  # what every comparison and every rounding down allows
DOTS_PER_UNIT = 4
_new = tuple.__new__  # twice as quick as calling a NamedTuple


class Vec(NamedTuple):
    x: float
    y: float

    def __add__(self, other: Vec) -> Vec:  # type: ignore[override]
        return _new(Vec, (self.x + other.x, self.y + other.y))

    def __sub__(self, other: Vec) -> Vec:
        return _new(Vec, (self.x - other.x, self.y - other.y))

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return _new(Vec, (self.x * factor, self.y * factor))

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def heading(self) -> float:
        return wrap(math.degrees(math.atan2(self.y, self.x)))

    @property
    def left(self) -> Vec:
        return Vec(-self.y, self.x)

    def turned(self, degrees: float) -> Vec:
        cos, sin = toward(degrees)
        return Vec(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def resized(self, length: float) -> Vec:
        """The same direction at another length; nothing, if either length is none."""
        own = self.length
        return self * (length / own) if own > 0 and length > 0 else ZERO


ZERO = Vec(0.0, 0.0)


class Pose(NamedTuple):
    at: Vec
    heading: float

    def place(self, local: Vec) -> Vec:
        """Where a point lies that is given as (forward, left) of this pose."""
        return self.at + local.turned(self.heading)

    def local(self, point: Vec) -> Vec:
        return (point - self.at).turned(-self.heading)


def toward(heading: float) -> Vec:
    radians = math.radians(heading)
    return _new(Vec, (math.cos(radians), math.sin(radians)))


def wrap(heading: float) -> float:
    """The same heading, from 0 up to 360."""
    heading %= 360.0
    return 0.0 if heading > 360.0 - 1e-9 else heading


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another; positive is left."""
    return (end - start + 180.0) % 360.0 - 180.0


def round_down(value: float) -> int:
    return math.floor(value + EPS)
