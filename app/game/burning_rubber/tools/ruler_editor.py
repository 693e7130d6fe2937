"""The ruler while it is being laid: its clicks, how far along it the car is meant to go, and the chosen hinge."""

from core.burning_rubber.analysis.aiming import RulerFinder, lined_up, reach, swing
from core.burning_rubber.analysis.catching import SkidOdds
from core.burning_rubber.commit import face_value, trace
from core.burning_rubber.constants import CLICK, MAX_CLICKS, Ruler, trimmed
from core.burning_rubber.physics.ruler import lay_ruler
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Race, State
from core.plane import Pose, Vec, toward, turn_between

_SWING = 2.0  # degrees that the aim moves at a time, until the ruler changes


def hinges_of(race: Race, seat: int, ruler: Ruler, length: int, velocity: Vec) -> list[Pose]:
    """The car's pose at each hinge of a ruler. In a skid they lie along the slide, and turn only the body."""
    car = race.cars[seat]
    poses = lay_ruler(car.pose, ruler, length)
    if car.state != State.SKIDDING:
        return poses
    return [Pose(car.at + velocity.resized(index), pose.heading) for index, pose in enumerate(poses)]


class RulerEditor:
    def __init__(self, race: Race, seat: int, planned_speed: int | None) -> None:
        self._race = race
        self._seat = seat
        self._car = race.cars[seat]
        self.skid = SkidOdds(race, seat) if self._car.state == State.SKIDDING else None
        self.may_drift = may_drift(race, seat)
        self.drift = False
        self.locked = self._car.sworn is not None
        self.reach = range(self._car.speed, self._car.speed + 1) if self.skid else reach(race, seat)
        colors = {die.color for die in race.dice(seat)}
        if not self.skid and not colors & {"green", "white"}:  # it can only slow down, or crawl
            self.reach = range(self.reach[0], max(2, self._car.speed))
        sides = max((die.sides for die in race.dice(seat) if die.color in ("yellow", "white")), default=0)
        self.best_yellow = face_value(sides, self._car)
        self.hinge: int | None = None
        self.ruler: Ruler = self._car.sworn or ()
        self._finder = None if self.skid or self.locked else RulerFinder(race, seat)
        self.length = self._clamp_to_reach(planned_speed or race.top_speed(seat))
        if self.skid and not self.locked:
            self.ruler = self.skid.best_ruler()
        if not self._car.speed:  # on the grid, the first thing that a player sees should not be a ram
            move = trace(race, seat, self.ruler, self.velocity)
            if move.contact and move.contact.car is not None:
                self.length = self._clamp_to_reach(max(1, int(move.travelled)))
        self._aim = self.hinges()[self.length].at
        self._first = self.ruler, self.length
        self._aimed = False
        self._laid_hastily: tuple[Ruler, int] | None = None
        self._before_drift: dict[Ruler, Ruler] = {}

    @property
    def edited(self) -> bool:
        """Whether the player chose this move, and did not just leave the ruler as it was first laid."""
        return self._aimed or (self.ruler, self.length) != self._first

    @property
    def catch_forgone(self) -> float:
        """In a skid, how much likelier the catch would be with the ruler as it was first laid."""
        return self.skid.catches(self._first[0]) - self.skid.catches(self.ruler) if self.skid else 0.0

    @property
    def velocity(self) -> Vec:
        return self._car.velocity if self.skid else toward(self._car.heading) * self.length

    def hinges(self) -> list[Pose]:
        return hinges_of(self._race, self._seat, self.ruler, self.reach[-1], self.velocity)

    def clicks(self, hinge: int) -> int:
        return self.ruler[hinge - 1] if hinge <= len(self.ruler) else 0

    def aim(self, point: Vec, *, hasty: bool = False) -> None:
        """Bends the ruler toward a point. A locked ruler only changes its length.

        In a skid, to aim at the marker is to ask for a catch, so it lays the ruler that makes one likeliest.
        """
        self.hinge = None
        self._aim = point
        self._aimed = True
        if self._finder:
            self.ruler, length = self._finder.aim(point, drift=self.drift, hasty=hasty)
            self.length = self._clamp_to_reach(length)
            self._laid_hastily = (self.ruler, self.length) if hasty else None
        elif not self.locked:
            heading = (point - self._car.at).heading
            at_marker = abs(turn_between(heading, self._car.velocity.heading)) < CLICK / 2
            best = self._first[0]
            catches = at_marker and self.skid and self.skid.catches(best)
            self.ruler = best if catches else swing(self._race, self._seat, heading)
        else:
            hinges = self.hinges()
            self.length = min(self.reach, key=lambda index: (hinges[index].at - point).length)

    def settle(self) -> bool:
        """Does a hasty aim again in full, unless the ruler has been edited since. Returns whether that changed it."""
        laid = self.ruler, self.length
        if self._laid_hastily == laid:
            self.aim(self._aim)
        self._laid_hastily = None
        return (self.ruler, self.length) != laid

    def steer(self, way: int) -> None:
        """Moves the aim left (1) or right (-1) by the least that makes a difference."""
        if self.locked:
            return
        if self.skid:
            self.set_ruler(swing(self._race, self._seat, self.hinges()[-1].heading + way * CLICK), self.length)
            return
        before = self.ruler
        offset = self._aim - self._car.at
        for _ in range(12):
            turned = offset.turned(way * _SWING) if offset.length else toward(self._car.heading)
            if abs(turn_between(self._car.heading, turned.heading)) > 150:
                break
            offset = turned
            self.aim(self._car.at + offset)
            if self.ruler != before:
                break

    def lengthen(self, units: int) -> None:
        """Changes the planned speed by so many units, within the car's reach."""
        self.length = self._clamp_to_reach(self.length + units)
        self._aim = self.hinges()[self.length].at

    def set_ruler(self, ruler: Ruler, length: int, *, drift: bool = False) -> None:
        self.ruler = self.ruler if self.locked else ruler
        self.drift = drift and self.may_drift
        self._aimed = True
        self.hinge = None
        self.lengthen(length - self.length)

    def set_drift(self, drift: bool) -> None:
        """Calls a drift, lining the ruler's end up for the slide; or calls it off, and takes that bend out again."""
        self.drift = drift and self.may_drift
        if not self.drift:
            self.ruler = self._before_drift.pop(self.ruler, self.ruler)
        elif not self.locked:
            lined = lined_up(self._race, self._seat, self.ruler, self.length)
            self._before_drift = {lined: self.ruler}
            self.ruler = lined

    def choose_hinge(self, step: int) -> None:
        """Chooses the hinge so many further along the ruler."""
        self.hinge = max(1, min(self.reach[-1], (self.hinge or 0) + step))

    def bend(self, way: int) -> None:
        """Bends the chosen hinge by a click to the left (1) or right (-1)."""
        if not self.locked:
            self.hinge = hinge = self.hinge or 1
            clicks = [self.clicks(each) for each in range(1, max(hinge, len(self.ruler)) + 1)]
            clicks[hinge - 1] = max(-MAX_CLICKS, min(MAX_CLICKS, clicks[hinge - 1] + way))
            self.ruler = trimmed(tuple(clicks))
            self.lengthen(0)

    def straighten(self) -> None:
        if not self.locked:
            self.ruler = ()
            self.hinge = None
            self.lengthen(0)

    def _clamp_to_reach(self, length: int) -> int:
        return max(self.reach[0], min(self.reach[-1], length))
