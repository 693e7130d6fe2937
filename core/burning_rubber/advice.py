"""The commit that is proposed to a player: the best jobs for the dice, and a sensible speed or shift."""

from collections.abc import Iterator
from itertools import product

from core.burning_rubber.commitment import (
    Commit,
    Jobs,
    Move,
    Shift,
    candidates,
    douses,
    shift_fault,
    speeds,
    work_out,
    worth,
)
from core.burning_rubber.grip import grips
from core.burning_rubber.measures import CLICK, speed_of
from core.burning_rubber.motion import Ending
from core.burning_rubber.room import room_ahead
from core.burning_rubber.shooting import shots_for
from core.burning_rubber.state import Race, State
from core.plane import turn_between

_CORNERING_ROOM = 4.0  # with this much road ahead, a gentle ruler gets round most things


def all_jobs(race: Race) -> list[Jobs]:
    """Every way to give the dice jobs, except that a declared weapon always gets a die."""
    yellow, green, red, co_driver = (candidates(race, job) for job in Jobs._fields)
    idle: list[int | None] = [None]
    ways = product(yellow, [*idle, *green], red or idle, [*idle, *co_driver])
    found = [Jobs(*way) for way in ways]
    return [jobs for jobs in found if len(used := [die for die in jobs if die is not None]) == len(set(used))]


def _merit(race: Race, jobs: Jobs, cost: int) -> tuple[float, ...]:
    """Keeping control matters most, then putting out flames, then shooting, then pips in hand."""
    dice, left = race.now.dice, worth(race, jobs.yellow) - cost
    firepower = 0 if jobs.red is None else dice[jobs.red].face * shots_for(max(left, worth(race, jobs.co_driver)))
    whites = sum(dice[die].color == "white" for die in jobs if die is not None)
    return min(0, left), douses(race, jobs), firepower, left, -whites, worth(race, jobs.green), jobs.co_driver is None


def speed_range(race: Race) -> range:
    """Every speed that some use of the dice allows."""
    allowed = [speeds(race, jobs) for jobs in all_jobs(race)]
    return range(min(each[0] for each in allowed), max(each[-1] for each in allowed) + 1)


def at_speed(race: Race, speed: int) -> Commit | None:
    """The best jobs for a chosen speed, if any allow it."""
    able = [jobs for jobs in all_jobs(race) if speed in speeds(race, jobs)]
    if not able:
        return None
    cost = work_out(race, Commit(able[0], speed)).plotted.cost
    return Commit(max(able, key=lambda jobs: _merit(race, jobs, cost)), speed)


def with_shift(race: Race, shift: Shift, *, coasting: bool) -> Commit | None:
    """The best jobs for a skid's chosen shifts, if any allow them."""
    able = [jobs for jobs in all_jobs(race) if (jobs.green is None) == coasting and not shift_fault(race, jobs, shift)]
    if not able:
        return None
    cost = work_out(race, Commit(able[0], shift=shift)).plotted.cost
    return Commit(max(able, key=lambda jobs: _merit(race, jobs, cost)), shift=shift)


def skid_commits(race: Race) -> Iterator[Commit]:
    yellow, green = (max((worth(race, die) for die in candidates(race, job)), default=0) for job in ("yellow", "green"))
    for left, back, forward in product(range(-yellow, yellow + 1), range(yellow + 1), range(green + 1)):
        if abs(left) + back <= yellow and not (back and forward):
            for coasting in (False, True) if not forward else (False,):
                if commit := with_shift(race, Shift(left, back, forward), coasting=coasting):
                    yield commit


def _danger(race: Race, move: Move) -> float:
    """Roughly, in units of speed given up to avoid it."""
    seat, made, speed = race.now.seat, move.made, speed_of(move.velocity)
    car = race.cars[seat]
    if made.ending == Ending.FINISH:
        return -100.0
    danger = 6.0 * max(0, speed - race.top_speed(seat))
    if made.ending == Ending.UNPAID:
        return danger + (80 if car.shaken or car.state == State.SKIDDING else 30) + move.overshoot + 2 * speed
    if made.ending == Ending.CRASH:
        return danger + 40 + 3 * speed
    if made.ending == Ending.PIT:
        return danger
    way = None
    if car.state == State.SKIDDING and not grips(made.end.heading, move.velocity):
        way = move.velocity.resized(1)
        danger += 10 + abs(turn_between(made.end.heading, way.heading)) / CLICK
    wanted = speed if way else min(speed, _CORNERING_ROOM)
    return danger + (2.0 * (wanted - room_ahead(race, seat, made.end, wanted, way)) if wanted else 0.0)


def propose(race: Race, wish: int | None = None) -> Commit:
    """`wish` is the speed that the player is after; without one, top speed."""
    car = race.cars[race.now.seat]
    wish = race.top_speed(car.seat) if wish is None else wish
    if car.state == State.SKIDDING:
        commits = list(skid_commits(race))
    else:
        commits = [commit for speed in speed_range(race) if (commit := at_speed(race, speed))]

    def regret(commit: Commit) -> float:
        move = work_out(race, commit)
        speed = speed_of(move.velocity)
        miss = abs(speed - wish) * (0.3 if car.state == State.SKIDDING else 1.0 if speed < wish else 1.5)
        return _danger(race, move) + miss - 8 * douses(race, commit.jobs) + 0.1 * commit.shift.pips

    return min(commits, key=regret)
