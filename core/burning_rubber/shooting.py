"""Shooting and cover."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.burning_rubber.change import Change
from core.burning_rubber.constants import HITS_ON, PIPS, Section, count_hits
from core.burning_rubber.entry import boxes_for
from core.burning_rubber.events import Shot
from core.burning_rubber.finishing import Settle
from core.burning_rubber.fire import FireCheck
from core.burning_rubber.jinking import Jink, ShotsLand
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.skidding import GripCheck
from core.burning_rubber.state import ON_WHEELS, Race
from core.car.catalogue import Role
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome, Roll
from core.plane import EPS, Vec, round_down
from core.track.geometry.convex import Body, Convex
from core.track.geometry.levels import Disc

MOST_CHASING_DICE = 3
BEST_DISTANCE = 10  # plus the weapon's range
FAST = 6  # with sporting guns, a car from this speed up is as hard to hit as one behind cover


@dataclass(frozen=True)
class Volley:
    """A player's answer after the move: how many shots, and from which end of it."""

    shots: int = 0
    from_start: bool = False


class Aim(NamedTuple):
    """What a shot from one place would be."""

    place: Vec
    distance: float
    dice: int  # for each shot
    covered: bool
    fast: bool = False  # its cover is its speed

    @property
    def hits_on(self) -> int:
        return 6 if self.covered else HITS_ON

    @property
    def mean_hits(self) -> float:
        return self.dice * (7 - self.hits_on) / 6


def leaving_the_grid(race: Race, seat: int) -> bool:
    """Whether sporting guns forbid this car to shoot, since it is still in its grid box."""
    car = race.cars[seat]
    if race.rules.gunnery != "sporting" or race.round > 1 or car.speed or car.furthest >= 0:
        return False
    places = (box.pose.local(car.at) for box in boxes_for(race.setup))
    longest = max(entrant.design.size[0] for entrant in race.setup.entrants)
    return any(abs(place.y) <= EPS and abs(place.x) <= longest / 2 for place in places)


def out_of_the_chase(race: Race, seat: int, target: int) -> bool:
    """Whether chasing guns forbid this target, since it is not ahead in the race."""
    return race.rules.gunnery == "chasing" and race.cars[target].progress <= race.cars[seat].progress + EPS


def targets(race: Race, seat: int) -> list[int]:
    """The seats that this car may name as its target."""
    armed = bool(race.parts(seat, Role.RANGED)) and not leaving_the_grid(race, seat)
    rivals = (car.seat for car in race.cars if armed and car.running and car.seat != seat)
    return [rival for rival in rivals if not race.safe_on_grid(rival) and not out_of_the_chase(race, seat, rival)]


def shot_dice(red: int, weapon_range: int, distance: float, gunnery: str = "best-distance") -> int:
    """The hit dice of one shot."""
    if gunnery == "as-printed":
        return max(0, round_down(distance + weapon_range))
    dice = max(0, red - round_down(abs(distance - BEST_DISTANCE - weapon_range)))
    return min(dice, MOST_CHASING_DICE) if gunnery == "chasing" else dice


def covered(race: Race, seat: int, target: int, place: Vec) -> bool:
    """Whether a solid object or a third car lies between a place and the target."""
    return _covered(CacheKey(race), seat, target, place)


@lru_cache(maxsize=8)  # a shot is aimed to be offered, to be chosen, for its dice and for its hits
def _covered(position: CacheKey, seat: int, target: int, place: Vec) -> bool:
    race = position.race
    aimed_at = race.cars[target].at
    if race.road.hides(place, aimed_at):
        return True
    third = [car for car in race.cars if car.on_track and car.seat not in (seat, target)]
    third = [car for car in third if not race.apart(car.seat, seat) and not race.apart(car.seat, target)]
    sight = Convex((place, aimed_at)) if third and place != aimed_at else None
    return sight is not None and any(Body(car.pose, race.design(car.seat).size).overlaps(sight) for car in third)


def too_fast(race: Race, target: int) -> bool:
    """Whether sporting guns hit this target only on a 6, for its speed."""
    return race.rules.gunnery == "sporting" and race.cars[target].speed >= FAST


def aim(race: Race, *, from_start: bool) -> Aim | None:
    """This turn's shot from one of its two places, or None if the pit or a bridge forbids it."""
    turn = race.this_turn
    car = race.cars[race.this_turn.seat]
    if turn.target is None or turn.weapon is None:
        return None
    place, marker = (turn.start.at, turn.start_marker) if from_start else (car.at, car.marker)
    target = race.cars[turn.target]
    if target.in_pit or race.road.in_pit(place):
        return None
    level = turn.start_level if from_start else car.level
    levels = race.road.levels
    if levels.flyovers and levels.apart(Disc(place, level, radius_of(race, turn.seat)), race.disc(turn.target)):
        return None
    distance = math.dist(marker, target.marker)
    dice = shot_dice(turn.red, race.design(turn.seat).parts[turn.weapon].range, distance, race.rules.gunnery)
    fast = too_fast(race, turn.target)
    return Aim(place, distance, dice, fast or covered(race, turn.seat, turn.target, place), fast)


def shots_for(pips: int) -> int:
    """How many shots these pips buy."""
    return bisect_right(PIPS, pips)


@record("shoot")
class Shoot(Decision[Race, Volley]):
    seat: int

    def applies(self, race: Race) -> bool:
        turn = race.this_turn
        if turn.target is None or turn.crashed or turn.lost_control or not turn.red:
            return False
        both_running = race.cars[self.seat].running and race.cars[turn.target].running
        return both_running and any(aim(race, from_start=early) for early in (False, True))

    def pips(self, race: Race) -> int:
        """What is left to buy shots with."""
        return max(race.this_turn.pips, race.this_turn.co_driver_pips)

    def default(self, race: Race) -> Volley:
        """As many shots as the pips buy, from the better place."""
        hopes = {early: found.mean_hits for early in (False, True) if (found := aim(race, from_start=early))}
        early = max(hopes, key=lambda place: hopes[place])
        return Volley(shots_for(self.pips(race)) if hopes[early] else 0, early)

    def resolve(self, race: Race, answer: Volley) -> Outcome[Race]:
        if answer.shots == 0:
            return Outcome(race)
        if answer.shots not in range(len(PIPS) + 1):
            raise IllegalMove(f"a car fires up to {len(PIPS)} shots, not {answer.shots}", Section.SHOOTING)
        if (cost := PIPS[answer.shots - 1]) > self.pips(race):
            message = f"that many shots cost {cost} pips, with only {self.pips(race)} left to buy them"
            raise IllegalMove(message, Section.DRIVING)
        if aim(race, from_start=answer.from_start) is None:
            raise IllegalMove(
                "nobody shoots into or out of the pit, or between the levels of a bridge", Section.SHOOTING
            )
        return Outcome(race, (), [Fire(self.seat, answer.shots, answer.from_start)])


@record("fire-shots")
class Fire(Roll[Race]):
    seat: int
    shots: int
    from_start: bool

    def _aim(self, race: Race) -> tuple[Aim, int]:
        found = aim(race, from_start=self.from_start)
        target = race.this_turn.target
        if found is None or target is None:
            raise LookupError("there is nothing to shoot at")
        return found, target

    def dice(self, race: Race) -> list[Die]:
        return [Die("shot")] * (self.shots * self._aim(race)[0].dice)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        (shot, target) = self._aim(race)
        hits = count_hits(faces, shot.hits_on)
        pips = PIPS[self.shots - 1]
        volley = shot.place, self.shots, pips, shot.distance, faces
        change.emit(Shot(self.seat, target, *volley, shot.covered, hits, shot.fast))
        if not hits:
            return change.then()
        change.set_car(target, sworn=None)
        car = race.cars[target]
        landing = Jink(target, hits) if car.state in ON_WHEELS and car.speed else ShotsLand(target, hits)
        return change.then(landing, FireCheck(target), GripCheck(target), Settle((target,)))
