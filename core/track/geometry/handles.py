"""A circuit's points as the editor shows them: each is a curve or a sharp corner.

In a smooth circuit a sharp corner is two points a hair apart. The curve comes to rest between them, and so can
leave in a new direction. Edit handles, never `Circuit.points`, and such pairs stay whole and out of sight.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from core.plane import Vec
from core.track.circuit import Circuit, RoadPoint

_HAIR = 1e-4


class Handle(NamedTuple):
    x: float
    y: float
    width: float
    sharp: bool = False

    @property
    def at(self) -> Vec:
        return Vec(self.x, self.y)


def handle_indexes(circuit: Circuit) -> list[int]:
    """For each handle, the index of its first point."""
    points = circuit.points
    if not circuit.smooth:
        return list(range(len(points)))
    indexes = [0] if points else []
    for index, ((last_x, last_y, _), (x, y, _)) in enumerate(pairwise(points), 1):
        if not (_HAIR / 2 < math.hypot(x - last_x, y - last_y) < 2 * _HAIR and indexes[-1] == index - 1):
            indexes.append(index)
    return indexes


def handles_of(circuit: Circuit) -> tuple[Handle, ...]:
    return handles_at(circuit, handle_indexes(circuit))


def handles_at(circuit: Circuit, indexes: Sequence[int]) -> tuple[Handle, ...]:
    """`handles_of`, given its `handle_indexes`."""
    points = circuit.points
    spans = pairwise([*indexes, len(points)])
    return tuple([Handle._make((*points[first], not circuit.smooth or end - first == 2)) for first, end in spans])


def with_handles(circuit: Circuit, handles: Sequence[Handle]) -> Circuit:
    """The circuit with these handles as its points: the inverse of `handles_of`."""
    smooth = not all(handle.sharp for handle in handles) if handles else circuit.smooth
    points = []
    for index, handle in enumerate(handles):
        points.append(RoadPoint(handle.x, handle.y, handle.width))
        if smooth and handle.sharp:
            onward = handles[(index + 1) % len(handles)].at - handle.at
            twin = handle.at + (onward if onward.length else Vec(-math.copysign(1, handle.x), 0)).resized(_HAIR)
            points.append(RoadPoint(round(twin.x, 6), round(twin.y, 6), handle.width))
    return replace(circuit, points=tuple(points), smooth=smooth)
