"""The commit that is proposed to a player: the best jobs for the dice, and a sensible speed or shift."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.commit import (
    Commit,
    Jobs,
    Move,
    Shift,
    candidates,
    die_value,
    douses,
    move_of,
    shift_fault,
    shifted,
    speeds,
)
from core.burning_rubber.constants import CLICK, WHEELS, speed_of
from core.burning_rubber.crashes import crash_hits_on, rams
from core.burning_rubber.losing_control import slide_of, wipes_out
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.shooting import shots_for
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.plane import turn_between

_CORNERING_ROOM = 4.0  # with this much road ahead, a gentle ruler gets round most things
_DOUSING = 8.0  # putting out flames is worth this much speed
_FINISHING = 100.0
_Dice = tuple[int, ...]


def all_jobs(race: Race) -> list[Jobs]:
    """Every way to give the dice jobs, except that a declared weapon always gets a die."""
    return list(_jobs_for(*(tuple(candidates(race, job)) for job in Jobs._fields)))


@lru_cache(maxsize=256)
def _jobs_for(yellow: _Dice, green: _Dice, red: _Dice, co_driver: _Dice) -> list[Jobs]:
    idle: list[int | None] = [None]
    ways = product(yellow, [*idle, *green], red or idle, [*idle, *co_driver])
    found = [Jobs(*way) for way in ways]
    return [jobs for jobs in found if len(used := [die for die in jobs if die is not None]) == len(set(used))]


def _best_jobs(race: Race, able: list[Jobs], values: dict[int | None, int], cost: int) -> Jobs:
    """Keeping control matters most, then putting out flames, then shooting, then pips in hand."""
    dice = race.this_turn.dice
    burning = bool(race.cars[race.this_turn.seat].flames)
    whites = {index for index, die in enumerate(dice) if die.color == "white"}

    def merit(jobs: Jobs) -> tuple[int, ...]:
        yellow, green, red, co_driver = jobs
        left = values[yellow] - cost
        firepower = 0 if red is None else dice[red].face * shots_for(max(left, values[co_driver]))
        spare = len(whites.difference(jobs))
        return min(0, left), burning and douses(race, jobs), firepower, left, spare, values[green], co_driver is None

    return max(able, key=merit)


def speed_range(race: Race) -> range:
    """Every speed that some use of the dice allows."""
    allowed = [speeds(race, jobs) for jobs in all_jobs(race)]
    return range(min(each[0] for each in allowed), max(each[-1] for each in allowed) + 1)


def _best(race: Race, able: list[Jobs], speed: int, shift: Shift) -> tuple[Commit, Move]:
    # The best jobs pay whenever the highest Yellow does, so they make the same move.
    values = {die: die_value(race, die) for die in (None, *range(len(race.this_turn.dice)))}
    move = move_of(race, Commit(max(able, key=lambda jobs: values[jobs.yellow]), speed, shift))
    jobs = _best_jobs(race, able, values, move.plotted.cost)
    return Commit(jobs, speed, shift), Move(move.velocity, values[jobs.yellow], move.plotted, move.made)


def _able_to_shift(race: Race, ways: list[Jobs], shift: Shift, *, coasting: bool) -> list[Jobs]:
    strong = [j for j in ways if shift.pips <= die_value(race, j.yellow) and shift.forward <= die_value(race, j.green)]
    able = [jobs for jobs in strong if (jobs.green is None) == coasting]
    return [] if able and shift_fault(race, able[0], shift) else able


def at_speed(race: Race, speed: int) -> Commit | None:
    """The best jobs for a chosen speed, if any allow it."""
    own = race.cars[race.this_turn.seat].speed
    # It takes a Green to keep the speed, and none to lose it; but a car may crawl either way.
    likely = (jobs for jobs in all_jobs(race) if speed <= 1 or (jobs.green is None) == (speed < own))
    able = [jobs for jobs in likely if speed in speeds(race, jobs)]
    return _best(race, able, speed, Shift())[0] if able else None


def with_shift(race: Race, shift: Shift, *, coasting: bool) -> Commit | None:
    """The best jobs for a skid's chosen shifts, if any allow them."""
    able = _able_to_shift(race, all_jobs(race), shift, coasting=coasting)
    return _best(race, able, 0, shift)[0] if able else None


def _skid_choices(race: Race) -> Iterator[tuple[list[Jobs], Shift]]:
    ways = all_jobs(race)
    yellow, green = (
        max((die_value(race, die) for die in candidates(race, job)), default=0) for job in ("yellow", "green")
    )
    for left, back, forward in product(range(-yellow, yellow + 1), range(yellow + 1), range(green + 1)):
        # Back and forward together waste a pip, unless that is what makes a sideways shift legal.
        if back and forward and _able_to_shift(race, ways, Shift(left, back - 1, forward - 1), coasting=False):
            continue
        for coasting in (False, True):
            if able := _able_to_shift(race, ways, Shift(left, back, forward), coasting=coasting):
                yield able, Shift(left, back, forward)


def skid_commits(race: Race) -> Iterator[Commit]:
    """A commit for each useful shift that the dice allow."""
    return (_best(race, able, 0, shift)[0] for able, shift in _skid_choices(race))


def engine_dice(race: Race, move: Move) -> int:
    """The dice that are rolled against the engine after this move."""
    stopped = move.made.ending in (Ending.FINISH, Ending.PIT)
    return 0 if stopped else max(0, speed_of(move.velocity) - race.top_speed(race.this_turn.seat))


def mishap_cost(race: Race, move: Move) -> float:
    """What a crash or a loss of control is likely to cost, in units of speed worth giving up to avoid it."""
    seat = race.this_turn.seat
    made = move.made
    speed = speed_of(move.velocity)
    car = race.cars[seat]
    if car.in_pit and race.road.in_pit(made.end.at):
        return 5.0 + speed  # it only stops
    after = after_move(race, seat, made, move.velocity)
    velocity = after.cars[seat].velocity
    if made.ending == Ending.UNPAID:
        slide = slide_of(after, seat, velocity, velocity.length - made.travelled)
        if wipes_out(car, made.charges[-1]) or slide.ending == Ending.CRASH:
            return 90 + move.overshoot + 3 * speed
        # Each pip short is a click of spin, so braking into a spin only makes it worse.
        return 14 + 7 * move.overshoot + 2 * speed
    assert made.contact
    if made.contact.car is None:
        return 20 + 12 * speed * (7 - crash_hits_on(velocity, made.contact.normal)) / 6
    mover = after.cars[seat]
    other = race.cars[made.contact.car]
    return 20 + 5 * (mover.marker - other.marker).length if rams(mover, other) else 10


def rough_danger(race: Race, move: Move) -> float:
    """Roughly, in units of speed given up to avoid it."""
    seat = race.this_turn.seat
    made = move.made
    speed = speed_of(move.velocity)
    if made.ending == Ending.FINISH:
        return -_FINISHING
    danger = 6.0 * engine_dice(race, move)
    if not move.safe:
        return danger + mishap_cost(race, move)
    if made.ending == Ending.PIT:
        return danger
    way = None
    if race.cars[seat].state == State.SKIDDING and not grips(made.end.heading, move.velocity):
        way = move.velocity.resized(1)
        danger += 10 + abs(turn_between(made.end.heading, way.heading)) / CLICK
    elif made.swing:
        way = made.onward(1)
    wanted = speed if way else min(speed, _CORNERING_ROOM)
    return danger + (2.0 * (wanted - room_ahead(race, seat, made.end, wanted, way)) if wanted else 0.0)


def _choices(race: Race, wish: int) -> list[tuple[float, list[Jobs], int, Shift]]:
    """Each speed or shift with the jobs that allow it, those that miss the wished speed least coming first."""
    car = race.cars[race.this_turn.seat]
    choices = []
    if car.state == State.SKIDDING:
        for able, shift in _skid_choices(race):
            speed = speed_of(shifted(car, shift, coasting=able[0].green is None))
            choices.append((0.3 * abs(speed - wish) + 0.1 * shift.pips, able, 0, shift))
    else:
        allowed = {jobs: speeds(race, jobs) for jobs in all_jobs(race)}
        for speed in sorted(set[int]().union(*allowed.values())):
            miss = abs(speed - wish) * (1.0 if speed < wish else 1.5)
            choices.append((miss, [jobs for jobs in allowed if speed in allowed[jobs]], speed, Shift()))
    return sorted(choices, key=lambda choice: choice[0])


def _meeting(race: Race, wish: int, rival: int) -> Commit | None:
    """The commit nearest the wished speed that pays its way into a rival, and spares the engine if it can."""
    meetings = []
    for _, able, speed, shift in _choices(race, wish):
        commit, move = _best(race, able, speed, shift)
        if move.made.ending == Ending.CRASH and move.made.contact and move.made.contact.car == rival:
            if not engine_dice(race, move):
                return commit
            if speed_of(move.velocity) <= wish:
                meetings.append((engine_dice(race, move), commit))
    return min(meetings, key=lambda each: each[0])[1] if meetings else None


def propose(
    race: Race,
    wish: int | None = None,
    *,
    ramming: int | None = None,
    danger: Callable[[Race, Move], float] = rough_danger,
) -> Commit:
    """The commit to offer a player who is after the speed `wish`, or top speed.

    It is a safe one, if any is, unless the player set out to run into the car `ramming` and the dice allow that.
    `danger` weighs a move, in units of speed; only a finish may weigh less than nothing.
    """
    if ramming is not None and wish is not None and (meeting := _meeting(race, wish, ramming)):
        return meeting
    car = race.cars[race.this_turn.seat]
    choices = _choices(race, race.top_speed(car.seat) if wish is None else wish)
    needs_pit = car.flames > 0 or car.tires < WHEELS
    near_the_line = race.setup.goal - car.progress < 3 * (car.speed + 10)  # a cut corner gains more than its length
    most_gain = _DOUSING * (car.flames > 0) + _FINISHING * near_the_line

    def regret(miss: float, commit: Commit, move: Move) -> float:
        stops_for_nothing = move.made.ending == Ending.PIT and wish is None and not needs_pit
        miss += speed_of(move.velocity) * stops_for_nothing
        return miss + danger(race, move) - _DOUSING * douses(race, commit.jobs)

    safe: dict[Commit, float] = {}
    risky = []
    for miss, able, speed, shift in choices:
        if safe and min(safe.values()) <= miss - most_gain:
            break
        commit, move = _best(race, able, speed, shift)
        if move.safe and not engine_dice(race, move):
            safe[commit] = regret(miss, commit, move)
        else:
            risky.append((miss, commit, move))
    return min(safe, key=lambda commit: safe[commit]) if safe else min(risky, key=lambda each: regret(*each))[1]
