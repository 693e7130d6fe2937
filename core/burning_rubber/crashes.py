"""Crashes into edges, solid objects and cars."""

import math

from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.constants import CLICK, MAX_CLICKS, MAX_SPEED, count_hits, legal_velocity, slowed
from core.burning_rubber.damage import take_hits
from core.burning_rubber.events import Crashed, Nudged, Rammed, Spun
from core.burning_rubber.finishing import Settle
from core.burning_rubber.fire import FireCheck, wipe_out
from core.burning_rubber.physics.collision import Contact
from core.burning_rubber.physics.placing import turn_in_full
from core.burning_rubber.pit import halt
from core.burning_rubber.skidding import GripCheck
from core.burning_rubber.state import ON_WHEELS, Car, Race, State
from core.car.catalogue import Role
from core.car.design import Part
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll
from core.plane import EPS, ZERO, Pose, Vec, round_down, toward
from core.track.geometry.convex import Body, Convex


def spin_clicks(face: int, clicks: int) -> int:
    """Even turns the car right, odd left."""
    return clicks if face % 2 else -clicks


def crash_hits_on(velocity: Vec, normal: Vec) -> int:
    """The least face that hits, by the angle of travel to the surface."""
    angle = math.degrees(math.asin(min(1.0, max(0.0, -velocity.resized(1).dot(normal)))))
    return 4 if angle >= 90 - 2 * CLICK - EPS else 6 if angle <= 2 * CLICK + EPS else 5


def rams(mover: Car, other: Car) -> bool:
    """Whether a meeting of these two is a ram, and not a nudge."""
    if mover.speed and other.speed and mover.velocity.resized(1).dot(other.velocity.resized(1)) < -EPS:
        return True  # head-on, whichever is faster
    return mover.speed >= other.speed and (mover.marker - other.marker).dot(mover.velocity.resized(1)) > EPS


def sheltered(race: Race, seat: int) -> bool:
    """Whether a ram rolls no dice against this car."""
    return race.cars[seat].in_pit or race.safe_on_grid(seat)


def crash(change: Change, seat: int, contact: Contact) -> list[RaceStep]:
    """The steps of one crash: hits, wrecking, turning, control, fire check, grip check; the mover first at each."""
    change.set_turn(seat, crashed=True)
    mover = change.car(seat)
    other = contact.car
    if mover.in_pit:
        halt(change, seat)
        return []
    if other is None:
        return [HitSurface(seat, contact), FireCheck(seat), GripCheck(seat, after_surface=True)]
    change.set_car(other, sworn=None)
    meeting = (ContactWeapons if rams(mover, change.car(other)) else Nudge)(seat, other, contact.at)
    return [meeting, FireCheck(seat), FireCheck(other), GripCheck(seat), GripCheck(other), Settle((seat, other))]


@record("hit-surface")
class HitSurface(Roll[Race]):
    """Rolls the hits of a crash into an edge or a solid object."""

    seat: int
    contact: Contact

    def dice(self, race: Race) -> list[Die]:
        return [Die("crash")] * race.cars[self.seat].speed

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        normal = self.contact.normal
        hits_on = crash_hits_on(race.cars[self.seat].velocity, normal)
        hits = count_hits(faces, hits_on)
        change.emit(Crashed(self.seat, self.contact.name, self.contact.at, faces, hits_on))
        return change.then(*take_hits(change, self.seat, hits, "crash"), Bounce(self.seat, normal, hits))


@record("bounce")
class Bounce(Action[Race]):
    """Rebounds the marker, and takes control away if the hits are more than the pips left."""

    seat: int
    normal: Vec
    hits: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].running

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        mirrored = car.velocity - self.normal * (2 * min(0.0, car.velocity.dot(self.normal)))
        change.set_car(self.seat, velocity=slowed(mirrored, self.hits))
        if self.hits <= race.this_turn.pips or car.state not in ON_WHEELS:
            return change.then()
        if car.shaken:
            wipe_out(change, self.seat)
            return change.then()
        return change.then(SpinOffSurface(self.seat, self.hits))


@record("spin-off-surface")
class SpinOffSurface(Roll[Race]):
    seat: int
    clicks: int

    def dice(self, race: Race) -> list[Die]:
        return [Die("spin")]

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        clicks = spin_clicks(faces[0], self.clicks)
        change.set_car(self.seat, shaken=True)
        change.set_turn(self.seat, lost_control=True, pips=0)
        change.emit(Spun(self.seat, clicks, faces[0], after_crash=True))
        turn_in_full(change, self.seat, clicks * CLICK, "spin")
        return change.then()


@record("contact-weapons")
class ContactWeapons(Roll[Race]):
    """Rolls both cars' contact weapons, before a ram."""

    seat: int
    other: int
    at: Vec

    def dice(self, race: Race) -> list[Die]:
        weapons = [*self._movers(race), *race.parts(self.other, Role.CONTACT).values()]
        return [Die("contact", part.sides) for part in weapons]

    def _movers(self, race: Race) -> list[Part]:
        return [] if sheltered(race, self.other) else list(race.parts(self.seat, Role.CONTACT).values())

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        own = len(self._movers(race))
        ram = Ram(self.seat, self.other, self.at, max(faces[own:], default=0), max(faces[:own], default=0))
        return Outcome(race, (), [ram])


@record("ram")
class Ram(Roll[Race]):
    """Rolls each car's hit dice at the other."""

    seat: int
    other: int
    at: Vec
    more_on_mover: int
    more_on_other: int

    def _gap(self, race: Race) -> int:
        return round_down((race.cars[self.seat].marker - race.cars[self.other].marker).length)

    def dice(self, race: Race) -> list[Die]:
        gap = self._gap(race)
        on_other = 0 if sheltered(race, self.other) else gap + self.more_on_other
        return [Die("crash")] * (gap + self.more_on_mover) + [Die("rammed")] * on_other

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        split = self._gap(race) + self.more_on_mover
        mover, other = race.cars[self.seat], race.cars[self.other]
        own = count_hits(faces[:split])
        theirs = count_hits(faces[split:])
        weapon_dice = self.more_on_mover + self.more_on_other
        spared = sheltered(race, self.other)
        change.emit(Rammed(self.seat, self.other, self.at, faces[:split], faces[split:], weapon_dice, spared))
        return change.then(
            *take_hits(change, self.seat, own, "crash"),
            *take_hits(change, self.other, theirs, "crash"),
            Recoil(self.seat, own, mover.pose.local(self.at), other.marker - mover.at, self.other),
            Recoil(self.other, theirs, other.pose.local(self.at), mover.marker - other.at, self.seat),
        )


@record("recoil")
class Recoil(Action[Race]):
    """Turns a rammed car and moves its marker, by the hits that it took."""

    seat: int
    hits: int
    struck: Vec  # the contact, forward and left of the car's centre
    pull: Vec  # from its centre to where the other's marker was
    other: int | None = None

    def applies(self, race: Race) -> bool:
        return self.hits > 0 and race.cars[self.seat].running

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        right = self.struck.x * self.struck.y >= -EPS  # nearest the front left or rear right wheel
        turn_in_full(change, self.seat, self.hits * (-CLICK if right else CLICK), met=self.other)
        gap = self.pull - car.velocity
        change.set_car(self.seat, velocity=legal_velocity(car.velocity + gap.resized(min(self.hits, gap.length))))
        if car.state == State.OVERTURNED and change.car(self.seat).speed:
            change.set_car(self.seat, state=State.TUMBLING)
        if race.this_turn.seat == self.seat and race.this_turn.lost_control:
            wipe_out(change, self.seat)  # it was sliding with no pips left
        return change.then()


@record("nudge")
class Nudge(Action[Race]):
    """Turns two cars apart, by the fewest clicks that let the mover past."""

    seat: int
    other: int
    at: Vec

    def run(self, race: Race) -> Outcome[Race]:
        clicks = next((n for n in range(1, MAX_CLICKS + 1) if self._clears(self._apart(Change(race), n).race)), 0)
        change = Change(race)
        change.emit(Nudged(self.seat, self.other, self.at, clicks))
        return self._apart(change, clicks).then()

    def _apart(self, change: Change, clicks: int) -> Change:
        mover, other = change.car(self.seat), change.car(self.other)
        side = _side(mover, other.at) or 1
        # Dead in line, the mover goes right and the other to the opposite side of the road.
        opposite = -side if toward(mover.heading).dot(toward(other.heading)) >= 0 else side
        for car, rival_on in ((mover, side), (other, _side(other, mover.at) or opposite)):
            degrees = -rival_on * clicks * CLICK
            turn_in_full(change, car.seat, degrees, met=self.other if car is mover else self.seat)
            turned = change.car(car.seat).heading - car.heading
            change.set_car(car.seat, velocity=car.velocity.turned(turned))
        return change

    def _clears(self, race: Race) -> bool:
        mover = race.cars[self.seat]
        direction = mover.velocity.resized(1) if mover.velocity != ZERO else toward(mover.heading)
        body = Body(mover.pose, race.design(self.seat).size)
        return body.slide_into(Convex(race.corners(self.other)), direction, MAX_SPEED) is None


def _side(car: Car, point: Vec) -> int:
    """1 if the point is on the left of the car's way, -1 on its right, 0 dead in line."""
    course = Pose(car.at, car.velocity.heading if car.speed else car.heading)
    left = course.local(point).y
    return 0 if abs(left) <= EPS else 1 if left > 0 else -1
