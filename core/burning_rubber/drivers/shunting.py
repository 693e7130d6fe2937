"""Getting unstuck. A car that has been getting nowhere stops, is turned, and creeps on, a straight leg at a time."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commitment import trace
from core.burning_rubber.drivers.maze import CREEP, LONGEST_LEG, SHUT, Maze, leg_rounds, maze_of, reach_of_maze
from core.burning_rubber.drivers.rulers import HEADINGS
from core.burning_rubber.drivers.supposing import with_car
from core.burning_rubber.events import Changed, RoundBegan
from core.burning_rubber.measures import CLICK
from core.burning_rubber.motion import Ending
from core.burning_rubber.room import nearest_place
from core.burning_rubber.state import ON_WHEELS, Car, Race, State
from core.engine.steps import Event
from core.plane import ZERO, Pose, round_down, toward, turn_between

MEMORY = 30  # rounds
_PATIENCE, _HEADWAY = 4, 1.5  # it is stuck after so many rounds that took it no further on than this
_SAME_SPOT = 0.3
_AGAIN = 1.5  # rounds that are added to a spot for each round already spent there


class _Leg(NamedTuple):
    rounds: float  # to get clear, this leg included
    heading: float | None  # None for the way that the car faces
    distance: int


def memories(events: Sequence[Event], seat: int, recent: int) -> list[Event]:
    """What `shunt` needs from before the recent events: some rounds' beginnings, and the car's last news in each."""
    car = next(filter(None, (_car_in(event, seat) for event in reversed(events))), None)
    if car is None or car.speed > CREEP:
        return []
    kept: list[Event] = []
    for event in islice(reversed(events), recent, None):
        wanted = not kept or isinstance(kept[-1], RoundBegan)
        if isinstance(event, RoundBegan) or (wanted and _car_in(event, seat)):
            kept.append(event)
            if len(kept) == 2 * MEMORY:
                break
    return kept[::-1]


def _car_in(event: Event, seat: int) -> Car | None:
    return next((car for car in event.cars if car.seat == seat), None) if isinstance(event, Changed) else None


def _trail(events: Sequence[Event], seat: int) -> list[Car]:
    """The car as each round began."""
    trail, car = [], None
    for event in events:
        car = _car_in(event, seat) or car
        if car and isinstance(event, RoundBegan):
            trail.append(car)
    return trail


def _stuck_at(trail: list[Car], car: Car, reach: float) -> float | None:
    """How far the car had come when it stuck, unless it has since got clear."""
    for first in range(len(trail) - _PATIENCE):
        spell = trail[first : first + _PATIENCE + 1]
        along, free = spell[-1].furthest, all(each.state in ON_WHEELS and not each.in_pit for each in spell)
        if free and along - spell[0].furthest < _HEADWAY and abs(car.progress - along) < reach - CREEP:
            return along
    return None


def _legs(race: Race, seat: int, maze: Maze, trail: list[Car], heading: float | None) -> Iterator[_Leg]:
    """Each is driven by the rules. A spot where the car has been before counts for less, which breaks any circle."""
    car = race.cars[seat]
    pose: Pose | None = car.pose if heading is None else nearest_place(race, seat, heading)
    if pose is None:
        return
    way, turning = toward(pose.heading), 0 if heading is None else 1 + bool(car.speed)
    still = with_car(race, seat, at=pose.at, heading=pose.heading, velocity=ZERO)
    motion = trace(still, seat, (), way * LONGEST_LEG)
    room = LONGEST_LEG if motion.ending in (Ending.CLEAR, Ending.FINISH) else round_down(motion.travelled - 0.001)
    # Being turned is a leg in itself, where it pushes the car somewhere new.
    for distance in range(math.dist(pose.at, car.at) < _SAME_SPOT / 3, room + 1):
        end = pose.at + way * distance
        visits = sum(math.dist(end, earlier.at) < _SAME_SPOT for earlier in trail)
        onward = maze.rounds_from(complex(*end)) + _AGAIN * visits
        yield _Leg(turning + (distance and leg_rounds(distance)) + onward, heading, distance)


def _queues(race: Race, seat: int) -> bool:
    car, length = race.cars[seat], race.design(seat).size[0]
    ahead = (other for other in race.cars if other.running and other.progress > car.progress)
    return any(math.dist(other.at, car.at) < LONGEST_LEG + length for other in ahead)


def shunt(race: Race, seat: int, events: Sequence[Event]) -> TurnRound | int | None:
    """A way to be turned, or a speed to drive straight on at; None unless the car is slow, and has been stuck."""
    car, size = race.cars[seat], race.design(seat).size
    if car.speed > CREEP or car.state != State.DRIVING or car.sworn or car.in_pit:
        return None
    trail = _trail(events, seat)[-MEMORY:]
    if (along := _stuck_at(trail, car, reach_of_maze(size[0]))) is None:
        return None
    maze = maze_of(race.road, size, round(along % race.road.line.length))
    turns = (heading % 360 for heading in (maze.zero + CLICK * clicks for clicks in range(HEADINGS)))
    headings = [None, *(heading for heading in turns if abs(turn_between(car.heading, heading)) > 1e-3)]
    legs = [leg for heading in headings for leg in _legs(race, seat, maze, trail, heading)]
    best = min(legs, key=lambda leg: (leg.rounds, leg.heading is not None, -leg.distance), default=None)
    if best is None or best.rounds >= SHUT:
        return None
    if best.rounds > maze.rounds_from(complex(*car.at)) + 3 and _queues(race, seat):
        return 0
    if best.heading is None:
        return min(best.distance, CREEP)
    return 0 if car.speed else TurnRound(best.heading)
