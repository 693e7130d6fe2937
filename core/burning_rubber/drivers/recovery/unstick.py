"""Getting unstuck. A car that has been getting nowhere stops, is turned, and creeps on, a straight leg at a time."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commit import trace
from core.burning_rubber.constants import CLICK
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.recovery.maze import CREEP, LONGEST_LEG, SHUT, Maze, leg_rounds, maze_of, reach_of_maze
from core.burning_rubber.drivers.rulers import HEADINGS
from core.burning_rubber.drivers.what_if import alone, with_car
from core.burning_rubber.events import Changed, RoundBegan
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.collision import obstacles_round
from core.burning_rubber.physics.free_space import NEARBY, nearest_place
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import ON_WHEELS, Car, Race, State
from core.engine.steps import Event
from core.plane import ZERO, Pose, round_down, toward, turn_between

MEMORY = 30  # rounds
_LEFT_BEHIND = 30  # units; what happened further back has no bearing
_PATIENCE = 4  # it is stuck after so many rounds
_HEADWAY = 1.5  # that took it no further on than this
_TRIALS = 12
_WORK = 300  # a trial's work is the pieces of wall round the car, which are many on a curve
_SAME_SPOT = 0.3
_AGAIN = 1.5  # rounds that are added to a spot for each round already spent there
_NEAR = 0.5  # and, fading with distance, to the spots round it, where the maze is apt to be just as wrong
_NEIGHBOURHOOD = 1.5  # units


class Stuck(NamedTuple):
    along: float  # how far the car had come
    trail: tuple[Car, ...]


class _Leg(NamedTuple):
    rounds: float  # to get clear, this leg included
    heading: float | None  # None for the way that the car faces
    distance: int
    end: Pose
    spent: float  # of those rounds, the ones that are not the maze's guess


def memories(events: Sequence[Event], car: Car, recent: int) -> list[Event]:
    """What `unstick` needs from before the recent events: some rounds' beginnings, and the car's last news in each."""
    if car.speed > CREEP:
        return []
    kept: list[Event] = []
    for event in islice(reversed(events), recent, None):
        wanted = not kept or isinstance(kept[-1], RoundBegan)
        then = _car_in(event, car.seat) if wanted else None
        if then or isinstance(event, RoundBegan):
            kept.append(event)
            if len(kept) == 2 * MEMORY or (then and then.furthest < car.progress - _LEFT_BEHIND):
                break
    return kept[::-1]


def _car_in(event: Event, seat: int) -> Car | None:
    for car in event.cars if isinstance(event, Changed) else ():
        if car.seat == seat:
            return car
    return None


def _trail(events: Sequence[Event], seat: int) -> list[Car]:
    """The car as each round began."""
    trail = []
    car = None
    for event in events:
        car = _car_in(event, seat) or car
        if car and isinstance(event, RoundBegan):
            trail.append(car)
    return trail


def _stuck_at(trail: list[Car], car: Car, reach: float) -> float | None:
    """How far the car had come when it stuck, unless it has since got clear."""
    for first in range(len(trail) - _PATIENCE):
        spell = trail[first : first + _PATIENCE + 1]
        along = spell[-1].furthest
        free = all(each.state in ON_WHEELS and not each.in_pit for each in spell)
        if free and along - spell[0].furthest < _HEADWAY and abs(car.progress - along) < reach - CREEP:
            return along
    return None


class _Start(NamedTuple):
    """The car at rest and facing one way, with its legs from there if nothing were in the way, the shortest first."""

    race: Race
    legs: list[_Leg]

    @property
    def hope(self) -> float:
        return min(leg.rounds for leg in self.legs)

    def open_legs(self, seat: int) -> list[_Leg]:
        """Those that the rules find room for."""
        motion = trace(self.race, seat, (), toward(self.race.cars[seat].heading) * LONGEST_LEG)
        room = LONGEST_LEG if motion.ending in (Ending.CLEAR, Ending.FINISH) else round_down(motion.travelled - 0.001)
        return [leg for leg in self.legs if leg.distance <= room]


def _starts(race: Race, seat: int, maze: Maze, trail: Sequence[Car]) -> Iterator[_Start]:
    """For each way to face. A spot where the car has been before counts for less, which breaks any circle."""
    car = race.cars[seat]
    turns = (heading % 360 for heading in (maze.zero + CLICK * clicks for clicks in range(HEADINGS)))
    for heading in (None, *(heading for heading in turns if abs(turn_between(car.heading, heading)) > 1e-3)):
        if (pose := nearest_place(race, seat, car.heading if heading is None else heading)) is None:
            continue
        turning = 0 if heading is None else 1 + bool(car.speed)
        legs = []
        # Being turned is a leg in itself, where it pushes the car somewhere new.
        for distance in range(math.dist(pose.at, car.at) < _SAME_SPOT / 3, LONGEST_LEG + 1):
            end = pose.at + toward(pose.heading) * distance
            gaps = [math.dist(end, earlier.at) for earlier in trail]
            again = sum(_AGAIN * (gap < _SAME_SPOT) + _NEAR * max(0, 1 - gap / _NEIGHBOURHOOD) for gap in gaps)
            spent = turning + (distance and leg_rounds(distance)) + again
            rounds = spent + maze.rounds_from(complex(*end))
            legs.append(_Leg(rounds, heading, distance, Pose(end, pose.heading), spent))
        yield _Start(with_car(race, seat, at=pose.at, heading=pose.heading, velocity=ZERO), legs)


def _fewest_rounds(race: Race, seat: int, maze: Maze, trail: Sequence[Car]) -> float:
    """By any leg. The rules are asked about no more than could be the best."""
    fewest = math.inf
    for start in sorted(_starts(race, seat, maze, trail), key=lambda start: start.hope):
        if start.hope < fewest:
            fewest = min([fewest, *(leg.rounds for leg in start.open_legs(seat))])
    return fewest if fewest < math.inf else SHUT


@lru_cache(maxsize=2)  # from the plot to the commit
def _best_leg(position: CacheKey, seat: int, maze: Maze, trail: tuple[Car, ...]) -> _Leg | None:
    """The maze can promise a gap that is missed by a hair, so the leg after each likely one is driven too."""
    race = position.race
    legs = [leg for start in _starts(race, seat, maze, trail) for leg in start.open_legs(seat)]
    legs.sort(key=lambda leg: (leg.rounds, leg.heading is not None, -leg.distance))
    best = None
    walls = len(obstacles_round(race, seat, race.cars[seat].at, NEARBY))
    for leg in legs[: max(0, min(_TRIALS, _WORK // (walls + 1) - 1))]:
        if best and best.rounds <= leg.rounds - 1:
            break
        stopped = with_car(alone(race, seat), seat, at=leg.end.at, heading=leg.end.heading, velocity=ZERO)
        tried = leg._replace(rounds=leg.spent + _fewest_rounds(stopped, seat, maze, trail))
        best = tried if best is None or tried.rounds < best.rounds else best
    return best or next(iter(legs), None)


def _queues(race: Race, seat: int) -> bool:
    car = race.cars[seat]
    length = race.design(seat).size[0]
    ahead = (other for other in race.cars if other.running and other.progress > car.progress)
    return any(math.dist(other.at, car.at) < LONGEST_LEG + length for other in ahead)


def stuck_in(race: Race, seat: int, events: Sequence[Event]) -> Stuck | None:
    """Where and how the car is stuck; None unless it is slow, and has been getting nowhere."""
    car = race.cars[seat]
    if car.speed > CREEP or car.state != State.DRIVING or car.sworn or car.in_pit:
        return None
    trail = _trail(events, seat)[-MEMORY:]
    along = _stuck_at(trail, car, reach_of_maze(race.design(seat).size[0]))
    return None if along is None else Stuck(along, tuple(trail))


def unstick(race: Race, seat: int, stuck: Stuck, margin: float) -> TurnRound | int | None:
    """A way to be turned, or a speed to drive straight on at; None if it finds no way on."""
    car = race.cars[seat]
    route = chosen_way(race, seat).route
    along = route.along(stuck.along)
    maze = maze_of(
        race.road, route, race.design(seat).size, round(along % route.length if route.line.closed else along), margin
    )
    best = _best_leg(CacheKey(race), seat, maze, stuck.trail) if maze.open else None
    if best is None or best.rounds >= SHUT:
        return None
    if best.rounds > maze.rounds_from(complex(*car.at)) + 3 and _queues(race, seat):
        return 0
    if best.heading is None:
        return min(best.distance, CREEP)
    return 0 if car.speed else TurnRound(best.heading)
