"""Bridges, and the levels that they make.

Whatever is at a bridge is OVER or UNDER, and those two never meet. Everything else is on the GROUND, which meets both.
A level is that of a centre. A long car gets to a crossing before its centre does, so cars are compared as `Disc`s.
"""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import count
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from core.plane import EPS, Pose, Vec
from core.track.circuit import Bridge
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.network import Crossing, Network, Stretch
from core.track.geometry.outline import polygons, union

OVER = 1
GROUND = 0
UNDER = -1
RAMP = 4.0  # how far a level reaches out from its crossing: more than from most cars' centres to their corners
_LONGEST = 5  # road widths from the middle of a crossing to its end, at the shallowest angle that is allowed
_STEP = 0.5


def meet(level: int, other: int) -> bool:
    """Whether things on these levels can touch."""
    return level * other >= 0


class Disc(NamedTuple):
    """A circle round a car or anything else, and the level of its centre."""

    at: Vec
    level: int
    radius: float = 0.0


class Deck(NamedTuple):
    """One of a bridge's two roads."""

    stretch: Stretch
    line: CentreLine
    strip: BaseGeometry  # its asphalt, for some way to either side
    area: BaseGeometry  # the part of that which is on its level


class Flyover:
    """The geometry of one bridge."""

    def __init__(
        self, network: Network, pieces: dict[int, list[BaseGeometry]], where: Crossing, bridge: Bridge
    ) -> None:
        self.at = where.at
        stretches = dict(zip((OVER, UNDER), where.upper_and_lower(bridge), strict=True))
        width = max(network.lines[branch].width(along) for branch, along in stretches.values())
        reach = min(_LONGEST * width + RAMP, 0.45 * network.separation(where.first, where.second))
        strips = {}
        for level, (branch, along) in stretches.items():
            line = network.lines[branch]
            indexes = range(line.segment_at(along - reach), line.segment_at(along + reach) + 1)
            strips[level] = union([pieces[branch][index % len(line)] for index in indexes])
        self.crossing = self.part_of(strips[OVER].intersection(strips[UNDER]))
        self._extent = shapely.hausdorff_distance(shapely.Point(self.at), self.crossing)
        self.around = self.crossing.buffer(RAMP)
        self.decks = {
            level: Deck(
                stretch, network.lines[stretch.branch], strips[level], self.part_of(strips[level] & self.around)
            )
            for level, stretch in stretches.items()
        }
        # For a car on each level, the mouths of the other road.
        self.shut = {level: self.decks[-level].area.difference(strips[level]).buffer(1e-4, 1) for level in strips}
        shapely.prepare([self.crossing, *(deck.area for deck in self.decks.values())])

    def part_of(self, area: BaseGeometry) -> BaseGeometry:
        """The piece of an area that lies at this bridge."""
        return min(polygons(area), key=shapely.Point(self.at).distance, default=shapely.Point(self.at).buffer(0.1))

    def levels_at(self, point: Vec) -> list[int]:
        """Both in the crossing, one beside it, and none further off."""
        return [level for level, deck in self.decks.items() if shapely.intersects_xy(deck.area, *point)]

    def level_for(self, at: Vec, level: int) -> int:
        """Which of the two roads belongs to something at this place and level: the one it is on, or else the nearer."""
        if level in self.levels_at(at):
            return level
        return min(self.decks, key=lambda each: self.decks[each].area.distance(shapely.Point(at)))

    def level_of(self, disc: Disc) -> int:
        """Its level at this bridge; GROUND if it is not on a ramp, and cannot reach the crossing."""
        at, level, radius = disc
        if math.dist(at, self.at) > self._extent + max(RAMP, radius) + EPS:
            return GROUND
        distance = self.crossing.distance(shapely.Point(at)) - EPS
        if level and distance <= RAMP:
            return level
        return self.level_for(at, GROUND) if distance <= radius else GROUND


class Levels:
    """All of a circuit's bridges. One that stands at no crossing, or at the same one as another, is left out."""

    def __init__(self, network: Network, pieces: dict[int, list[BaseGeometry]], bridges: Iterable[Bridge]) -> None:
        self.flyovers: dict[int, Flyover] = {}  # by index among the circuit's bridges
        for index, bridge in enumerate(bridges):
            crossing = network.crossing_near(bridge.at)
            if crossing and all(flyover.at != crossing.at for flyover in self.flyovers.values()):
                self.flyovers[index] = Flyover(network, pieces, crossing, bridge)

    @cached_property
    def decks(self) -> BaseGeometry:
        """All the road that is on a bridge or under one."""
        return shapely.union_all([deck.area for each in self.flyovers.values() for deck in each.decks.values()])

    def flyover_at(self, point: Vec) -> Flyover | None:
        """The bridge on one of whose levels this point lies."""
        near = (flyover for flyover in self.flyovers.values() if flyover.levels_at(point))
        return max(near, key=lambda flyover: len(flyover.levels_at(point)), default=None)

    def _reached_by(self, point: Vec, trail: Iterable[Vec]) -> int:
        """The level at a point. In a crossing it is that of the road by which the trail, newest first, came in."""
        if (flyover := self.flyover_at(point)) is None:
            return GROUND
        if len(levels := flyover.levels_at(point)) == 1:
            return levels[0]
        return flyover.level_for(next((at for at in trail if len(flyover.levels_at(at)) < 2), point), GROUND)

    def after(self, level: int, start: Vec, end: Vec) -> int:
        """The level after a straight move."""
        if not self.flyovers or (flyover := self.flyover_at(end)) is None:
            return GROUND
        if level in flyover.levels_at(start) and level in flyover.levels_at(end):
            return level
        steps = max(1, math.ceil(math.dist(start, end) / _STEP))
        return self._reached_by(end, (end + (start - end) * (step / steps) for step in range(1, steps + 1)))

    def along(self, line: CentreLine, along: float, point: Vec | None = None) -> int:
        """The level of a line at this distance, or of a point beside it there."""
        if not self.flyovers:
            return GROUND
        trail = (line.pose(along - step * _STEP).at for step in range(math.ceil(line.length / _STEP)))
        return self._reached_by(point or line.pose(along).at, trail)

    def facing(self, pose: Pose) -> int:
        """The level of a car that is put down like this: in a crossing, that of the road behind it."""
        return self._reached_by(pose.at, (pose.place(Vec(-step * _STEP, 0)) for step in count()))

    def of_object(self, corners: tuple[Vec, ...]) -> int:
        """A circuit's small object or patch that reaches into a crossing lies below the bridge."""
        under = any(flyover.crossing.intersects(shapely.Polygon(corners)) for flyover in self.flyovers.values())
        return UNDER if under else GROUND

    def seen_from(self, at: Vec, level: int) -> tuple[int, ...]:
        """For each bridge, the level by which a car at this place would pass it."""
        return tuple(flyover.level_for(at, level) for flyover in self.flyovers.values())

    def of_disc(self, disc: Disc) -> int:
        """The level of a centre or, if that is on the ground, of the nose or tail that may be in a crossing."""
        if disc.level or disc.radius <= RAMP:
            return disc.level
        return next(filter(None, (flyover.level_of(disc) for flyover in self.flyovers.values())), GROUND)

    def can_touch(self, one: Disc, other: Disc) -> bool:
        """False if both are at one bridge, by different roads."""
        return all(meet(flyover.level_of(one), flyover.level_of(other)) for flyover in self.flyovers.values())

    def apart(self, one: Disc, other: Disc) -> bool:
        """Whether one of two cars is at a bridge, and the other belongs to that bridge's other road."""
        return any(
            (level := flyover.level_of(near)) and level != flyover.level_for(far.at, far.level)
            for flyover in self.flyovers.values()
            for near, far in ((one, other), (other, one))
        )
