"""Giving the dice their jobs and choosing a speed, or a skid's shifts; and the move that follows from that."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.burning_rubber.constants import MAX_SPEED, Ruler, Section, legal_velocity, slowed, speed_of
from core.burning_rubber.events import Charge
from core.burning_rubber.fire import DOUSES_ON
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Car, Race, State
from core.car.catalogue import Role
from core.engine.steps import IllegalMove
from core.plane import Vec, toward


class Shift(NamedTuple):
    """Whole units, as seen from the car."""

    left: int = 0
    back: int = 0
    forward: int = 0

    @property
    def pips(self) -> int:
        return abs(self.left) + self.back


class Jobs(NamedTuple):
    """Indexes of the rolled dice."""

    yellow: int
    green: int | None = None
    red: int | None = None
    co_driver: int | None = None  # a second Yellow, which pays for the shots


@dataclass(frozen=True)
class Commit:
    """A player's answer after the roll."""

    jobs: Jobs
    speed: int = 0  # for a driving car
    shift: Shift = Shift()  # noqa: RUF009 (for a skidding car; it is a tuple)


@dataclass(frozen=True)
class Move:
    """What a commit does, up to the next roll of a die."""

    velocity: Vec  # as chosen, before any hinge turns it
    yellow: int
    plotted: Motion  # the whole plotted move, as if every cost were paid
    made: Motion  # as far as the Yellow pays

    @property
    def bill(self) -> list[Charge]:
        return self.plotted.charges

    @property
    def overshoot(self) -> int:
        return max(0, self.plotted.cost - self.yellow)

    @property
    def safe(self) -> bool:
        """Whether it ends with neither a crash nor a loss of control."""
        return self.made.ending not in (Ending.CRASH, Ending.UNPAID)


def candidates(race: Race, job: str) -> list[int]:
    """The rolled dice that could do one of the `Jobs`."""
    turn = race.this_turn
    if job in ("red", "co_driver") and turn.target is None:
        return []
    if job == "co_driver" and not race.parts(turn.seat, Role.CO_DRIVER):
        return []
    color = "yellow" if job == "co_driver" else job
    return [
        index
        for index, die in enumerate(turn.dice)
        if die.color == "white" or (die.color == color and (job != "red" or die.part == turn.weapon))
    ]


def die_value(race: Race, die: int | None) -> int:
    """What one of the rolled dice counts as a Yellow or a Green."""
    if die is None:
        return 0
    turn = race.this_turn
    return face_value(turn.dice[die].face, race.cars[turn.seat])


def face_value(face: int, car: Car) -> int:
    """What a face counts as this car's Yellow or Green: with its boost added, and in a skid halved, rounded up."""
    boosted = face and face + car.boost
    return math.ceil(boosted / 2) if car.state == State.SKIDDING else boosted


def douses(race: Race, jobs: Jobs) -> bool:
    """Whether these jobs leave Whites idle that put out the car's flames."""
    turn = race.this_turn
    if not race.cars[turn.seat].flames:
        return False
    return (
        sum(die.face for index, die in enumerate(turn.dice) if die.color == "white" and index not in jobs) >= DOUSES_ON
    )


def speeds(race: Race, jobs: Jobs) -> range:
    """The speeds that a driving car may choose with its dice in these jobs."""
    speed = race.cars[race.this_turn.seat].speed
    if jobs.green is not None:
        return range(speed, min(MAX_SPEED, speed + die_value(race, jobs.green)) + 1)
    may_crawl = all(die in jobs for die in candidates(race, "green"))
    return range(max(0, speed - 1 - die_value(race, jobs.yellow)), max(speed - 1, may_crawl) + 1)


def braking_pips(car: Car, speed: int) -> int:
    """What a driving car pays to slow to this speed. The first unit is free."""
    return max(0, car.speed - 1 - speed)


def shifted(car: Car, shift: Shift, *, coasting: bool) -> Vec:
    """A skidding car's velocity after its shifts. Coasting is using no Green."""
    velocity = car.velocity + Vec(shift.forward - shift.back, shift.left).turned(car.heading)
    return slowed(velocity, 1) if coasting else legal_velocity(velocity)


def shift_fault(race: Race, jobs: Jobs, shift: Shift) -> str | None:
    """Why these shifts are illegal, or None if they are not."""
    car = race.cars[race.this_turn.seat]
    yellow = die_value(race, jobs.yellow)
    green = die_value(race, jobs.green)
    if shift.back < 0 or shift.forward < 0 or not all(isinstance(units, int) for units in shift):
        return "the marker shifts back and forward by whole units, from 0 up"
    if shift.pips > yellow:
        return f"those shifts cost {shift.pips} pips, and the Yellow counts {yellow} in a skid"
    if shift.forward > green:
        return f"the marker goes forward by at most the Green, which counts {green} in a skid"
    if speed_of(shifted(car, shift._replace(forward=0), coasting=False)) > car.speed:
        return "the Yellow's shifts may not make the car faster"
    return None


def check_commit(race: Race, commit: Commit) -> None:
    """Raises IllegalMove unless the jobs and the speed or shift are legal."""
    jobs = commit.jobs
    car = race.cars[race.this_turn.seat]
    for job, die in jobs._asdict().items():
        if (die is not None or job == "yellow") and die not in candidates(race, job):
            name = "co-driver's Yellow" if job == "co_driver" else job.capitalize()
            raise IllegalMove(f"that die cannot be the {name} this turn", Section.DRIVING)
    used = [die for die in jobs if die is not None]
    if len(set(used)) < len(used):
        raise IllegalMove("each die does one job", Section.DRIVING)
    if car.state == State.SKIDDING:
        if fault := shift_fault(race, jobs, commit.shift):
            raise IllegalMove(fault, Section.SKIDDING)
    elif commit.shift != Shift():
        raise IllegalMove("only a skidding car shifts its marker; choose a speed", Section.DRIVING)
    elif not isinstance(commit.speed, int) or commit.speed not in (allowed := speeds(race, jobs)):
        dice = f"a Green of {die_value(race, jobs.green)}"
        if jobs.green is None:
            dice = f"no Green and a Yellow of {die_value(race, jobs.yellow)}"
        choice = f"{allowed[0]} to {allowed[-1]}"
        raise IllegalMove(f"from speed {car.speed}, {dice} allows {choice}, not {commit.speed}", Section.DRIVING)


def trace(
    race: Race, seat: int, ruler: Ruler, velocity: Vec, shift: int = 0, pips: float = math.inf, *, drift: bool = False
) -> Motion:
    """A car's move at a new velocity. `shift` is what a skid's shifts cost. The result is shared: only read it."""
    return _trace(CacheKey(race), seat, tuple(ruler), velocity, shift, pips, drift)


@lru_cache(maxsize=32)  # one move is traced to be weighed, to be given its dice, and to be made
def _trace(position: CacheKey, seat: int, ruler: Ruler, velocity: Vec, shift: int, pips: float, drift: bool) -> Motion:
    race = position.race
    car = race.cars[seat]
    motion = Motion(race, seat, pays=True, pips=pips)
    if car.state == State.SKIDDING:
        motion.pay("shift", shift, shift)
        motion.follow(ruler, velocity.length, velocity.resized(1))
    else:
        braking = braking_pips(car, speed_of(velocity))
        motion.pay("braking", braking, braking)
        motion.follow(ruler, speed_of(velocity), drift=drift)
    return motion


def move_of(race: Race, commit: Commit) -> Move:
    """The move that a commit makes. The preview, the proposal and the real move all come from here."""
    turn = race.this_turn
    car = race.cars[turn.seat]
    yellow = die_value(race, commit.jobs.yellow)
    if car.state == State.SKIDDING:
        velocity = shifted(car, commit.shift, coasting=commit.jobs.green is None)
    else:
        velocity = toward(car.heading) * commit.speed
    plotted = trace(race, turn.seat, turn.ruler, velocity, commit.shift.pips, drift=turn.drift)
    if plotted.cost <= yellow:
        return Move(velocity, yellow, plotted, plotted)
    made = trace(race, turn.seat, turn.ruler, velocity, commit.shift.pips, yellow, drift=turn.drift)
    return Move(velocity, yellow, plotted, made)
