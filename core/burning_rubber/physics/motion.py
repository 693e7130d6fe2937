"""Moves a car's body over the track, and finds what it meets and what that costs.

Every preview and every real move runs through here, so what a preview promises is what happens.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import shapely

from core.burning_rubber.constants import CLICK, DRIFT_SWING, PIPS, Ruler, trimmed
from core.burning_rubber.events import Charge
from core.burning_rubber.physics.collision import in_the_way, obstacles_near, radius_of
from core.burning_rubber.physics.free_space import PUSH, nearest_fit
from core.burning_rubber.state import Race, SmallObject
from core.plane import EPS, ZERO, Pose, Vec, round_down, toward
from core.track.circuit import reach_of, rectangle
from core.track.geometry.convex import Body, Convex
from core.track.geometry.levels import GROUND, meet
from core.track.geometry.road import Obstacle
from core.track.geometry.route import Spot


class Ending(StrEnum):
    CLEAR = "clear"
    CRASH = "crash"
    UNPAID = "unpaid"  # a cost fell due that the Yellow could not pay
    PIT = "pit"
    FINISH = "finish"


@dataclass(frozen=True)
class Contact:
    name: str
    at: Vec
    normal: Vec  # out of what was hit, toward the mover
    car: int | None = None


class _Litter(NamedTuple):
    """A small object or a patch."""

    id: int
    kind: str
    shapes: Sequence[Convex]
    under: bool = False  # the car starts inside it
    at: Vec = ZERO
    reach: float = math.inf  # from there; a patch is never ruled out by it
    level: int = GROUND


class _Swept(NamedTuple):
    """A box round all that the car covers in one piece of its move."""

    at: Vec
    way: Vec
    behind: float
    ahead: float
    aside: float

    def select(self, litter: list[_Litter]) -> Iterator[_Litter]:
        (x, y), (cos, sin), behind, ahead, aside = self
        for each in litter:
            dx = each.at[0] - x
            dy = each.at[1] - y
            reach = each.reach + 1e-3
            if abs(dy * cos - dx * sin) < aside + reach and -behind - reach < dx * cos + dy * sin < ahead + reach:
                yield each


@lru_cache(maxsize=1024)
def _shape_of(thing: SmallObject) -> Convex:
    return Convex(thing.corners)


def lay_ruler(start: Pose, ruler: Ruler, length: int) -> list[Pose]:
    """The ruler's start and each hinge up to `length`, with the heading that leaves it."""
    poses = [start]
    for hinge in range(length):
        at, heading = poses[-1]
        poses.append(Pose(at + toward(heading), heading + CLICK * (ruler[hinge] if hinge < len(ruler) else 0)))
    return poses


def steering_pips(clicks: Iterable[int], cornering: str, *, drift: bool = False) -> int:
    """What a move costs that reaches hinges bent by these clicks."""
    costs = [PIPS[abs(click)] for click in clicks if click]
    pips = max(PIPS[0], sum(costs) if cornering == "every-hinge" else max(costs, default=0))
    return math.ceil(pips / 2) if drift else pips


class Motion:
    """One car's movement, worked out by calling one of `follow`, `slide` and `spin`. It changes no race."""

    def __init__(self, race: Race, seat: int, *, pays: bool = False, pips: float = math.inf) -> None:
        car = race.cars[seat]
        self._race = race
        self._seat = seat
        self._pays = pays
        self._pips = pips
        self._size = race.design(seat).size
        self._radius = radius_of(race, seat)
        self._before = race.turn.touched if race.turn and race.turn.seat == seat else ()
        self._in_pit = car.in_pit
        self._obstacles: list[Obstacle] = []
        self._litter: list[_Litter] = []
        self._near_pit = False
        self.poses = [car.pose]
        self.charges: list[Charge] = []
        self.touched: list[int] = []
        self.travelled = 0.0
        self.spot = car.true_spot
        self.ending = Ending.CLEAR
        self.contact: Contact | None = None
        self.swing = 0.0  # degrees by which a drift has turned the car, at the very end, off its way

    @property
    def end(self) -> Pose:
        return self.poses[-1]

    @property
    def progress(self) -> float:
        return self.spot.progress

    @property
    def cost(self) -> int:
        return sum(charge.pips for charge in self.charges)

    def onward(self, speed: float) -> Vec:
        """The velocity with which a car that drove this move goes on."""
        return toward(self.end.heading - self.swing) * speed

    def pay(self, reason: str, pips: int, size: int = 0, at: Vec | None = None) -> bool:
        """Adds a charge to the bill. Returns whether the Yellow could pay it."""
        if pips and self._pays:
            self.charges.append(Charge(reason, pips, at or self.end.at, size))
            if self.cost > self._pips:
                self.ending = Ending.UNPAID
        return self.ending != Ending.UNPAID

    def follow(self, ruler: Ruler, distance: float, path: Vec | None = None, *, drift: bool = False) -> None:
        """Drives along the ruler or, given a path's direction, skids along that while the hinges turn the body."""
        if distance <= 0 or not self.pay("straight", PIPS[0]):
            return
        reached = ruler[: round_down(distance)]
        steered = PIPS[0]
        stale = True
        for hinge, clicks in [*((n, c) for n, c in enumerate(reached, 1) if c), (distance, 0)]:
            if stale:
                self._look_along(reached[round_down(self.travelled) :], distance - self.travelled, path)
            self._advance(path or toward(self.end.heading), hinge - self.travelled)
            if self.ending != Ending.CLEAR:
                return
            if not clicks:
                break
            due = steering_pips(reached[: int(hinge)], self._race.rules.cornering, drift=drift)
            if not self.pay("steering", due - steered, abs(clicks)):
                return
            steered = due
            stale = self._hinge(clicks * CLICK)
            if self.ending != Ending.CLEAR:
                return
        if drift and any(reached):
            self._swing_out(trimmed(reached)[-1])

    def _swing_out(self, last_bend: int) -> None:
        """Ends a drift: the car turns further into its last bend, and is eased free if it must be."""
        swing = math.copysign(DRIFT_SWING * CLICK, last_bend)
        wanted = Pose(self.end.at, self.end.heading + swing)
        if pose := nearest_fit(self._race, self._seat, wanted, PUSH, self.spot):
            self.spot = self._race.road.follow(self.spot, self.end.at, pose.at)
            self.poses.append(pose)
            self.swing = swing

    def slide(self, direction: Vec, distance: float) -> None:
        """Goes straight on, without turning."""
        if distance > EPS:
            self._look_along((), distance, direction)
            self._advance(direction, distance)

    def spin(self, clicks: int) -> None:
        """Turns on the spot; if it strikes something, it stops at the last click that fits."""
        self._look([self.end.at])
        degrees = clicks * CLICK
        if struck := self._struck_turning(degrees):
            angle, obstacle = struck[0]
            self._crash(obstacle, Body(self.end, self._size).turned(math.copysign(angle, degrees)))
            degrees = math.copysign(round_down(angle / CLICK) * CLICK, degrees)
        self._turn(degrees)

    def _look_along(self, ruler: Ruler, distance: float, path: Vec | None) -> None:
        way = [self.end.at]
        (at, heading) = self.end
        done = 0
        for hinge, clicks in enumerate(() if path else ruler, 1):
            if clicks:
                at = at + toward(heading) * (hinge - done)
                heading = heading + clicks * CLICK
                done = hinge
                way.append(at)
        self._look([*way, at + (path or toward(heading)) * (distance - done)])

    def _look(self, way: list[Vec]) -> None:
        race = self._race
        reach = self._radius + EPS
        place = shapely.linestrings(way) if way[0] != way[-1] or len(way) > 2 else shapely.points(way[0])
        self._obstacles = obstacles_near(race, self._seat, way, reach, place)
        self._near_pit = race.road.near_pit(way)
        xs, ys = zip(*way, strict=True)
        margin = reach + reach_of("blockade")
        left, right, bottom, top = min(xs) - margin, max(xs) + margin, min(ys) - margin, max(ys) + margin
        boxed = [thing for thing in race.things if left < thing.at.x < right and bottom < thing.at.y < top]
        gaps = shapely.distance(place, shapely.points([thing.at for thing in boxed])).tolist() if boxed else []
        self._litter = [
            _Litter(thing.id, thing.kind, [_shape_of(thing)], False, thing.at, reach_of(thing.kind), thing.level)
            for thing, gap in zip(boxed, gaps, strict=True)
            if gap < reach + reach_of(thing.kind)
        ]
        for patch in race.road.patches_near(place, reach):
            under = bool(shapely.contains_xy(patch.area, *way[0]))
            self._litter.append(_Litter(patch.id, patch.kind, patch.shores, under, level=patch.level))

    def _run_over(
        self, swept: _Swept, when: Callable[[Convex], float | None], where: Callable[[float], Vec]
    ) -> float | None:
        """Pays for each thing in the order met. Returns the moment at which the Yellow ran out, if it did."""
        met = []
        for litter in swept.select(self._litter):
            if litter.id not in self.touched and litter.id not in self._before:
                moments = [0.0] if litter.under else [m for shape in litter.shapes if (m := when(shape)) is not None]
                if litter.level:
                    moments = [moment for moment in moments if meet(litter.level, self._level_at(where(moment)))]
                if moments:
                    met.append((min(moments), litter.id, litter.kind))
        for moment, thing, kind in sorted(met):
            self.touched.append(thing)
            if not self.pay(kind, 0 if self._race.off_road(self._seat) else 1, at=where(moment)):
                return moment
        return None

    def _level_at(self, at: Vec) -> int:
        """The car's level if it goes straight on from where it has got to, as far as this point."""
        return self._race.road.levels.after(self.spot.level, self.end.at, at)

    def _meets(self, obstacle: Obstacle, at: Vec) -> bool:
        return not obstacle.level or in_the_way(self._race, at, self._level_at(at), obstacle)

    def _advance(self, direction: Vec, distance: float) -> None:
        if distance <= 0:
            return
        start = self.end
        road = self._race.road
        body = Body(start, self._size)
        ending = Ending.CLEAR
        struck = None
        # Cars are listed first, and keep a tie with a surface.
        for obstacle in self._obstacles:
            found = body.slide_into(obstacle.shape, direction, distance + (2 * EPS if struck else 0))
            if (
                found
                and (not struck or found[0] < distance - EPS)
                and self._meets(obstacle, start.at + direction * found[0])
            ):
                ending = Ending.CRASH
                distance = found[0]
                struck = (obstacle, found[1])
        if self._near_pit and (entry := self._pit_entry(start.at, direction, distance)) is not None:
            ending = Ending.PIT
            distance = entry
        spot = road.follow(self.spot, start.at, start.at + direction * distance)
        if spot.progress >= self._race.setup.goal - EPS:
            ending = Ending.FINISH
            distance = self._to_the_line(direction, distance)
            spot = Spot(self._race.setup.goal, level=self._level_at(start.at + direction * distance))

        def when(shape: Convex) -> float | None:
            found = body.slide_into(shape, direction, distance)
            return found and found[0]

        askew = Vec(body.cos, body.sin).dot(direction.left)
        swept = _Swept(
            start.at, direction, self._radius, distance + self._radius, body.half_width + body.half_length * abs(askew)
        )
        if self._litter and (unpaid := self._run_over(swept, when, lambda m: start.at + direction * m)) is not None:
            ending = Ending.UNPAID
            distance = unpaid
            spot = road.follow(self.spot, start.at, start.at + direction * distance)
        self.poses.append(Pose(start.at + direction * distance, start.heading))
        self.travelled += distance
        self.spot = spot
        self.ending = ending
        self._in_pit = self._in_pit and road.in_pit(self.end.at)
        if ending == Ending.CRASH and struck:
            self._crash(struck[0], Body(self.end, self._size), struck[1])

    def _pit_entry(self, start: Vec, direction: Vec, distance: float) -> float | None:
        inside = self._race.road.inside_pit
        way = shapely.linestrings([start, start + direction * distance])
        if distance <= 0 or not inside.intersects(way):
            return None
        parts = [shapely.get_coordinates(part).tolist() for part in shapely.get_parts(inside.intersection(way))]
        entries = sorted(min(math.dist(start, point) for point in part) for part in parts if part)
        return next((entry for entry in entries if entry > EPS or not self._in_pit), None)

    def _to_the_line(self, direction: Vec, distance: float) -> float:
        start = self.end.at
        short = 0.0
        while distance - short > EPS:
            middle = (short + distance) / 2
            if (
                self._race.road.follow(self.spot, start, start + direction * middle).progress
                >= self._race.setup.goal - EPS
            ):
                distance = middle
            else:
                short = middle
        return distance

    def _within_swing(self) -> Iterator[Obstacle]:
        """Leaves out the pieces of wall that no corner of the car can reach from here."""
        x, y = self.end.at
        for obstacle in self._obstacles:
            if len(points := obstacle.shape.points) == 2:
                (ax, ay), (bx, by) = points
                dx, dy = bx - ax, by - ay
                run = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
                if math.hypot(x - ax - run * dx, y - ay - run * dy) > self._radius + 1e-3:
                    continue
            if self._meets(obstacle, self.end.at):
                yield obstacle

    def _struck_turning(self, degrees: float) -> list[tuple[float, Obstacle]]:
        body = Body(self.end, self._size)
        angles = ((body.turn_into(obstacle.shape, degrees), obstacle) for obstacle in self._within_swing())
        struck = [(angle, obstacle) for angle, obstacle in angles if angle is not None]
        return sorted(struck, key=lambda hit: hit[0] + (EPS if hit[1].car is None else 0))

    def _turn(self, degrees: float) -> None:
        at = self.end.at
        body = Body(self.end, self._size)
        if degrees and self._litter:
            aside = body.half_width + body.half_length * math.radians(abs(degrees))
            swept = _Swept(at, Vec(body.cos, body.sin), self._radius, self._radius, aside)
            unpaid = self._run_over(swept, lambda shape: body.turn_into(shape, degrees), lambda _: at)
            degrees = degrees if unpaid is None else math.copysign(unpaid, degrees)
        self.poses.append(Pose(at, self.end.heading + degrees))

    def _hinge(self, degrees: float) -> bool:
        """Takes a hinge. Returns whether that left the car somewhere other than on the ruler."""
        sign = math.copysign(1.0, degrees)
        body = Body(self.end, self._size)
        brushed = None
        crash = None
        for angle, obstacle in self._struck_turning(degrees):
            turned = body.turned(sign * angle)
            away = sign * toward(turned.pose.heading).left.dot(turned.way_out(obstacle.shape)[1])
            # Once the tail is in a wall, the wall's next pieces meet it at odd angles that mean nothing.
            if obstacle.car is not None or away <= (EPS if brushed is None else -0.1):
                crash = (obstacle, turned)
                degrees = sign * angle
                break
            brushed = angle if brushed is None else brushed
        pushed = None
        if brushed is not None:
            pushed = nearest_fit(self._race, self._seat, body.turned(degrees).pose, PUSH, self.spot)
            if pushed is None:
                crash = None
                degrees = sign * brushed
        self._turn(degrees)
        if pushed and self.ending == Ending.UNPAID:
            pushed = nearest_fit(self._race, self._seat, self.end, PUSH, self.spot) or pushed
        if pushed:
            self.spot = self._race.road.follow(self.spot, self.end.at, pushed.at)
            self.poses[-1] = pushed
        if crash and self.ending == Ending.CLEAR:
            self._crash(*crash)
        return brushed is not None

    def _crash(self, obstacle: Obstacle, body: Body, normal: Vec | None = None) -> None:
        length, width = self._size
        grown = shapely.Polygon(rectangle(body.pose, length + 1e-3, width + 1e-3))
        touching = grown.intersection(obstacle.shape.geometry).centroid
        at = body.pose.at if touching.is_empty else Vec(touching.x, touching.y)
        self.contact = Contact(obstacle.name, at, normal or body.way_out(obstacle.shape)[1], obstacle.car)
        self.ending = Ending.CRASH
