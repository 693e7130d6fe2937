"""Putting down what a car has lost, and the small objects that it has knocked aside."""

import math
from dataclasses import replace
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from core.burning_rubber.change import Change
from core.burning_rubber.constants import Section
from core.burning_rubber.events import PutDown
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.free_space import nearest_point
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.state import Race, SmallObject
from core.engine.records import record
from core.engine.steps import Action, Decision, IllegalMove, Outcome
from core.plane import EPS, ZERO, Vec, toward
from core.track.circuit import footprint, reach_of
from core.track.geometry.convex import centres_touching
from core.track.geometry.levels import GROUND
from core.track.geometry.road import Road

BLAST = 6.0
_Corners = tuple[Vec, ...]


def break_off(change: Change, seat: int, what: str, color: str = "", *, burning: bool = False) -> None:
    """Makes a piece of debris, for the car's owner to put down."""
    race = change.race
    car = change.car(seat)
    crushable = race.rules.debris == "destructible"
    piece = SmallObject(race.next_thing, "debris", car.at, car.heading, crushable, burning, what, color)
    change.set_race(next_thing=race.next_thing + 1)
    change.set_car(seat, loose=(*car.loose, piece))


@lru_cache(maxsize=2)  # one volley often breaks off several pieces
def _round_car(
    road: Road, at: Vec, level: int, body: _Corners, outline: _Corners, margin: float, blasted: bool
) -> BaseGeometry:
    """Where a piece touches a car's body or is within the blast, and is clear of the walls by a margin."""
    own = centres_touching(body, outline)
    room = shapely.Point(at).buffer(BLAST, quad_segs=32).difference(own) if blasted else own.boundary
    if not road.walls_near(room, margin):
        return room
    ground = road.open_from(at, level)
    return room.intersection(ground.intersection(room.envelope.buffer(2)).buffer(-margin))


@lru_cache(maxsize=128)
def _touching(thing: SmallObject, outline: _Corners) -> BaseGeometry:
    return centres_touching(thing.corners, outline)


@record("put-debris")
class PutDebris(Decision[Race, Vec]):
    """The answer is a wish: the piece goes to the legal spot nearest to it."""

    seat: int
    blasted: bool = False

    def piece(self, race: Race) -> SmallObject:
        return race.cars[self.seat].loose[-1 if self.blasted else 0]

    def room(self, race: Race) -> BaseGeometry:
        """Every legal spot for the piece's middle: touching the car, or within the blast, and under no car."""
        return _room(self, CacheKey(race))

    def _reach(self, race: Race) -> float:
        """No part of the piece can lie further than this from the car's centre."""
        own = reach_of(self.piece(race).kind)
        return own + (BLAST if self.blasted else radius_of(race, self.seat) + own)

    def _find_room(self, race: Race) -> BaseGeometry:
        piece = self.piece(race)
        car = race.cars[self.seat]
        outline = tuple(corner - piece.at for corner in piece.corners)
        margin = min(0.3, reach_of(piece.kind))
        room = _round_car(race.road, car.at, car.level, race.corners(self.seat), outline, margin, self.blasted)
        cars = [other for other in race.cars if other.on_track and other.seat != self.seat]
        reach = self._reach(race)
        others = [other.seat for other in cars if math.dist(other.at, car.at) <= reach + radius_of(race, other.seat)]
        if not others:
            return room
        under = shapely.union_all([self._covered_by(race, seat, outline) for seat in others])
        return room.difference(under.buffer(-EPS / 10))

    def _covered_by(self, race: Race, seat: int, outline: _Corners) -> BaseGeometry:
        """Where the piece would lie under another car. One on the other level counts only beyond the ramps."""
        covered = centres_touching(race.corners(seat), outline)
        return covered.difference(race.road.levels.decks) if race.apart(self.seat, seat) else covered

    def spot(self, race: Race, wish: Vec) -> Vec:
        """The legal spot that is nearest to the wish."""
        return nearest_point(self.room(race), wish)

    def behind(self, race: Race, forward: Vec | None = None) -> Vec:
        """At the tail, or opposite a direction of travel; beside what lies there already, if there is room."""
        car = race.cars[self.seat]
        piece = self.piece(race)
        room = self.room(race)
        outline = footprint(piece.kind, car.pose._replace(at=ZERO))
        reach = self._reach(race)
        near = [thing for thing in race.things if math.dist(thing.at, car.at) <= reach + reach_of(thing.kind)]
        back = race.design(self.seat).size[0] / 2 + reach_of(piece.kind) + 1.0
        wish = car.at - (forward or toward(car.heading)) * back
        spot = nearest_point(room, wish)
        if all(math.dist(thing.at, spot) > reach_of(piece.kind) + reach_of(thing.kind) for thing in near):
            return spot
        free = room.difference(shapely.union_all([_touching(thing, outline) for thing in near]))
        return spot if free.is_empty else nearest_point(free, wish)

    def default(self, race: Race) -> Vec:
        """Where the car itself will not run over it."""
        velocity = race.cars[self.seat].velocity
        return self.behind(race, velocity.resized(1) if velocity != ZERO else None)

    def resolve(self, race: Race, answer: Vec) -> Outcome[Race]:
        if not all(map(math.isfinite, answer)):
            raise IllegalMove("that is no place on the table", Section.DAMAGE)
        return self.put(race, self.spot(race, Vec(*answer)))

    def _level_at(self, race: Race, at: Vec) -> int:
        car = race.cars[self.seat]
        flyover = race.road.levels.flyover_at(at)
        if flyover is None:
            return GROUND
        levels = flyover.levels_at(at)
        return levels[0] if len(levels) == 1 else flyover.level_for(car.at, car.level)

    def put(self, race: Race, at: Vec | None) -> Outcome[Race]:
        """Puts the piece down there or, given None, takes it out of the game."""
        change = Change(race)
        piece = self.piece(race)
        change.set_car(self.seat, loose=tuple(other for other in race.cars[self.seat].loose if other.id != piece.id))
        if at is not None:
            piece = replace(piece, at=at, level=self._level_at(race, at))
            change.set_race(things=(*race.things, piece))
        change.emit(PutDown(self.seat, piece, vanished=at is None))
        return change.then()


@lru_cache(maxsize=2)  # it is asked for before the decision, for the default and for the answer
def _room(decision: PutDebris, position: CacheKey) -> BaseGeometry:
    return decision._find_room(position.race)


@record("scatter")
class Scatter(Action[Race]):
    """Has a car's owner put down all its loose pieces or, with `blasted`, only that many of the newest."""

    seat: int
    blasted: int | None = None

    def applies(self, race: Race) -> bool:
        return bool(race.cars[self.seat].loose) and self.blasted != 0

    def run(self, race: Race) -> Outcome[Race]:
        decision = PutDebris(self.seat, self.blasted is not None)
        again = Scatter(self.seat, self.blasted and self.blasted - 1)
        if not race.cars[self.seat].on_track:
            done = decision.put(race, decision.piece(race).at)  # it has finished: nothing is left to touch
        elif decision.room(race).is_empty:
            done = decision.put(race, None)
        else:
            return Outcome(race, (), [decision, again])
        return Outcome(done.state, done.events, [again])
