"""Moves a car's body over the track, and finds what it meets and what that costs.

Every preview and every real move runs through here, so what a preview promises is what happens.
"""

import math
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from core.burning_rubber.constants import CLICK, DRIFT_SWING, PIPS, Ruler, trimmed
from core.burning_rubber.events import Charge
from core.burning_rubber.physics.arriving import into_the_pit, to_the_line
from core.burning_rubber.physics.collision import Contact, contact_with, in_the_way
from core.burning_rubber.physics.free_space import PUSH, nearest_fit
from core.burning_rubber.physics.nearby import Leg, Nearby, Sweep
from core.burning_rubber.physics.ruler import steering_pips
from core.burning_rubber.state import Race
from core.plane import EPS, Pose, Vec, round_down, toward
from core.track.geometry.convex import Body, Convex
from core.track.geometry.levels import Disc, meet
from core.track.geometry.road import Obstacle
from core.track.geometry.route import Spot


class Ending(StrEnum):
    CLEAR = "clear"
    CRASH = "crash"
    UNPAID = "unpaid"  # a cost fell due that the Yellow could not pay
    PIT = "pit"
    FINISH = "finish"


class _Struck(NamedTuple):
    obstacle: Obstacle
    distance: float
    normal: Vec


class Motion:
    """One car's movement, worked out by calling one of `follow`, `slide` and `spin`. It changes no race."""

    def __init__(self, race: Race, seat: int, *, pays: bool = False, pips: float = math.inf) -> None:
        car = race.cars[seat]
        self._race = race
        self._seat = seat
        self._pays = pays
        self._pips = pips
        self._size = race.design(seat).size
        self._before = race.turn.touched if race.turn and race.turn.seat == seat else ()
        self._in_pit = car.in_pit
        self._nearby: Nearby
        self._leg: Leg  # the latest
        self.poses = [car.pose]
        self.charges: list[Charge] = []
        self.cost = 0  # of the charges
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

    def onward(self, speed: float) -> Vec:
        """The velocity with which a car that drove this move goes on."""
        return toward(self.end.heading - self.swing) * speed

    def pay(self, reason: str, pips: int, size: int = 0, at: Vec | None = None) -> bool:
        """Adds a charge to the bill. Returns whether the Yellow could pay it."""
        if pips and self._pays:
            self.charges.append(Charge(reason, pips, at or self.end.at, size))
            self.cost += pips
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
                self._look(distance - self.travelled)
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
            self._look(distance)
            self._advance(direction, distance)

    def spin(self, clicks: int) -> None:
        """Turns on the spot; if it strikes something, it stops at the last click that fits."""
        self._look(0)
        self._leg = self._nearby.leg(self.end.at)
        degrees = clicks * CLICK
        if struck := self._struck_turning(degrees):
            angle, obstacle = struck[0]
            self._crash(obstacle, Body(self.end, self._size).turned(math.copysign(angle, degrees)))
            degrees = math.copysign(round_down(angle / CLICK) * CLICK, degrees)
        self._turn(degrees)

    def _look(self, distance: float) -> None:
        self._nearby = Nearby(self._race, self._seat, self.end.at, distance)

    def _run_over(
        self, sweep: Sweep, when: Callable[[Convex], float | None], where: Callable[[float], Vec]
    ) -> float | None:
        """Pays for each thing in the order met. Returns the moment at which the Yellow ran out, if it did."""
        met = []
        for litter, shapes in self._leg.litter(sweep):
            if litter.id not in self.touched and litter.id not in self._before:
                moments = [0.0] if litter.under else [m for shape in shapes if (m := when(shape)) is not None]
                if litter.level:
                    level_of = self._race.road.levels.of_disc
                    moments = [m for m in moments if meet(litter.level, level_of(self._disc_at(where(m))))]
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

    def _disc_at(self, at: Vec) -> Disc:
        return Disc(at, self._level_at(at), self._race.setup.radii[self._seat])

    def _meets(self, obstacle: Obstacle, at: Vec) -> bool:
        return not obstacle.level or in_the_way(self._race, self._disc_at(at), obstacle)

    def _advance(self, direction: Vec, distance: float) -> None:
        start = self.end
        self._leg = self._nearby.leg(start.at, direction, max(0.0, distance))
        if distance <= 0:
            return
        road = self._race.road
        ending = Ending.CLEAR
        struck = self._struck_sliding(direction, distance) if self._leg.obstructed else None
        if struck:
            ending = Ending.CRASH
            distance = struck.distance
        end = start.at + direction * distance
        if (entry := into_the_pit(road, start.at, end, inside=self._in_pit)) is not None:
            ending = Ending.PIT
            distance = entry
            end = start.at + direction * distance
        spot = road.follow(self.spot, start.at, end)
        if spot.progress >= self._race.setup.goal - EPS:
            ending = Ending.FINISH
            distance = to_the_line(self._race.setup, self.spot, start.at, direction, distance)
            end = start.at + direction * distance
            spot = Spot(self._race.setup.goal, level=self._level_at(end))
        if self._leg.littered and (unpaid := self._run_over_sliding(direction, distance)) is not None:
            ending = Ending.UNPAID
            distance = unpaid
            end = start.at + direction * distance
            spot = road.follow(self.spot, start.at, end)
        self.poses.append(Pose(end, start.heading))
        self.travelled += distance
        self.spot = spot
        self.ending = ending
        self._in_pit = self._in_pit and road.in_pit(end)
        if ending == Ending.CRASH and struck:
            self._crash(struck.obstacle, Body(self.end, self._size), struck.normal)

    def _struck_sliding(self, direction: Vec, distance: float) -> _Struck | None:
        body = Body(self.end, self._size)
        struck = None
        # Cars are listed first, and keep a tie with a surface.
        for obstacle in self._leg.obstacles(Sweep.sliding(body, direction, distance)):
            found = body.slide_into(obstacle.shape, direction, distance + (2 * EPS if struck else 0))
            sooner = found and (not struck or found[0] < distance - EPS)
            if found and sooner and self._meets(obstacle, self.end.at + direction * found[0]):
                struck = _Struck(obstacle, *found)
                distance = struck.distance
        return struck

    def _run_over_sliding(self, direction: Vec, distance: float) -> float | None:
        body = Body(self.end, self._size)

        def when(shape: Convex) -> float | None:
            found = body.slide_into(shape, direction, distance)
            return found and found[0]

        return self._run_over(Sweep.sliding(body, direction, distance), when, lambda m: body.pose.at + direction * m)

    def _struck_turning(self, degrees: float) -> list[tuple[float, Obstacle]]:
        body = Body(self.end, self._size)
        if not (near := self._leg.obstacles(Sweep.turning(body, degrees))):
            return []
        angles = [(body.turn_into(each.shape, degrees), each) for each in near if self._meets(each, self.end.at)]
        struck = [(angle, obstacle) for angle, obstacle in angles if angle is not None]
        return sorted(struck, key=lambda hit: hit[0] + (EPS if hit[1].car is None else 0))

    def _turn(self, degrees: float) -> None:
        at = self.end.at
        if degrees and self._leg.littered:
            body = Body(self.end, self._size)
            unpaid = self._run_over(
                Sweep.turning(body, degrees), lambda shape: body.turn_into(shape, degrees), lambda _: at
            )
            degrees = degrees if unpaid is None else math.copysign(unpaid, degrees)
        self.poses.append(Pose(at, self.end.heading + degrees))

    def _hinge(self, degrees: float) -> bool:
        """Takes a hinge. Returns whether that left the car somewhere other than on the ruler."""
        if not (self._leg.obstructed and (struck := self._struck_turning(degrees))):
            self._turn(degrees)
            return False
        sign = math.copysign(1.0, degrees)
        body = Body(self.end, self._size)
        brushed = None
        crash = None
        for angle, obstacle in struck:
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
        self.contact = contact_with(obstacle, body, normal)
        self.ending = Ending.CRASH
