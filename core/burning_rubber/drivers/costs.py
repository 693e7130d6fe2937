"""What things cost a driver. The one currency is turns: so many more, or fewer, to the finish."""

import math
from functools import cache, lru_cache
from typing import TypeVar

import numpy as np

from core.burning_rubber.constants import MAX_SPEED, WHEELS
from core.burning_rubber.damage import Loss, would_wreck
from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.state import CarDie, Race
from core.car.catalogue import Role

PACE = 12  # units a turn, for a typical car
WRECK = 50.0
TOW = 2.5  # a turn on the tow truck, and getting up to speed again
_LEAST_TOW = 0.5  # no driver sets out to be wrecked
_EXCESS = np.arange(2 * MAX_SPEED, dtype=np.float32)
Speed = TypeVar("Speed", float, Array)


def spin_cost(speed: Speed) -> Speed:
    """The turns lost by a bill that the Yellow cannot pay: often only a slide, but at speed often the race."""
    return 0.8 + 0.3 * speed


def crash_cost(speed: Speed) -> Speed:
    """The turns lost by hitting a wall."""
    return 1.8 + 0.4 * speed


def turns_left(race: Race, seat: int) -> float:
    return max(0.0, race.setup.goal - race.cars[seat].progress) / PACE


def speed_worth(race: Race, seat: int) -> float:
    """The turns that one unit of top speed saves over the rest of the race."""
    flat_out = 0.4 if race.rules.cornering == "every-hinge" else 1.0
    top = max(2, race.top_speed(seat))
    return flat_out * turns_left(race, seat) * PACE / top / (top - 1)


@lru_cache(maxsize=256)
def _clumsiness(dice: tuple[CarDie, ...], cornering: str) -> float:
    """What these dice lose in a turn, by failing bills and by having no Green to keep their speed with."""
    outcomes = outcomes_of(dice)
    bills = (0, 0, 0.2, 0.4, 0.2, 0.1) if cornering == "every-hinge" else (0, 0, 0.5, 0.15, 0.05, 0.01)
    stalls = outcomes.mean(outcomes.yellows[:, 1] < 2)
    return float((outcomes.short_of(5) * bills).sum() * spin_cost(8.0) + (2.0 if len(dice) == 1 else 0.2) * stalls)


def _mending_gain(race: Race, seat: int, missing: int) -> float:
    """The turns that it would save to get back this much top speed, and to have no flames."""
    top = max(1, race.top_speed(seat))
    flat_out = 0.5 if race.rules.cornering == "every-hinge" else 1.0
    left = max(0.0, turns_left(race, seat) - 1.5)
    return flat_out * left * PACE * (1 / top - 1 / (top + missing)) + 0.05 * left * race.cars[seat].flames


def _tow_cost(race: Race, seat: int) -> float:
    """The tow truck mends everything, so a battered car has less to fear from it."""
    car = race.cars[seat]
    missing = 2 * WHEELS - car.tires - car.wheels + len(car.lost)
    return max(_LEAST_TOW, TOW - _mending_gain(race, seat, missing))


def loss_cost(race: Race, seat: int, loss: Loss) -> float:
    """The turns lost over the rest of the race by giving this up."""
    if would_wreck(race, seat, loss):
        return _tow_cost(race, seat) if race.rules.wrecks == "return" else WRECK
    if loss == "body":
        return 0.0
    left = turns_left(race, seat)
    speed = speed_worth(race, seat)
    if loss in ("tire", "wheel"):
        return speed + 0.01 + 0.3 * (loss == "wheel" and race.cars[seat].wheels == 2)
    dice = [die for die in race.dice(seat) if die.color != "red"]
    part = None if isinstance(loss, str) else race.design(seat).parts[loss]
    if part and part.role not in (Role.YELLOW, Role.GREEN):
        rivals = any(car.running and car.seat != seat for car in race.cars)
        return 0.005 + rivals * left * part.sides * (0.012 if part.role == Role.RANGED else 0.002)
    fewer = list(dice)
    fewer.remove(next(die for die in dice if die.part == (loss if part else None)))
    before, after = (_clumsiness(tuple(each), race.rules.cornering) for each in (dice, fewer))
    return left * (after - before + 0.005) + (speed + 0.03 * left if part and part.role == Role.GREEN else 0.0)


def drift_cost(race: Race, seat: int) -> float:
    """The turns lost, on average, by the skid that follows a drift: a thrown tire, or a Yellow too poor to catch it."""
    catches_on = max(0, 3 - race.cars[seat].boost)
    short = float(outcomes_of(race.dice(seat)).short_of(catches_on)[-1])
    return 0.03 + speed_worth(race, seat) / 6 + short * TOW


def harm_of(hits: Speed, body: int) -> Speed:
    """Body points go first; after them, each hit costs about a unit of top speed."""
    beyond: Speed = (hits - body) * (hits > body)
    return 0.25 * hits + 0.6 * beyond


def harm_cost(race: Race, seat: int) -> float:
    """The turns lost for each unit of harm."""
    return speed_worth(race, seat) + 0.05


def hits_cost(race: Race, seat: int, hits: Speed) -> Speed:
    """The turns lost by taking hits."""
    return harm_of(hits, race.cars[seat].body) * harm_cost(race, seat)


def engine_costs(race: Race, seat: int) -> Array:
    """By the units over top speed, the turns that are lost on average. Only read it."""
    return _engine_costs(CacheKey(race), seat)


@lru_cache(maxsize=2)  # from the plot to the commit
def _engine_costs(position: CacheKey, seat: int) -> Array:
    race = position.race
    greens = race.parts(seat, Role.GREEN)
    whites = race.cars[seat].whites
    if not greens and not whites:
        return _EXCESS * (0.5 * hits_cost(race, seat, 1.0) + 0.5)
    costs = _EXCESS * (0.5 * loss_cost(race, seat, max(greens) if greens else "white"))
    engines = len(greens) + whites
    return costs + TOW * _losing(engines) if engines > 1 and race.rules.wrecks == "return" else costs


@cache
def _losing(engines: int) -> Array:
    """By the units over top speed, the chance of losing so many dice, when half the units cost one."""
    chances = [
        sum(math.comb(units, lost) for lost in range(engines, units + 1)) / 2**units for units in range(len(_EXCESS))
    ]
    return np.array(chances, np.float32)


def pit_gain(race: Race, seat: int) -> float:
    """The turns that new tires and wheels, and no flames, would save."""
    car = race.cars[seat]
    return _mending_gain(race, seat, 2 * WHEELS - car.tires - car.wheels)


@lru_cache(maxsize=2)
def _arrivals(position: CacheKey) -> list[float]:
    """By seat, the turns to the finish at top speed."""
    race = position.race
    return [turns_left(race, car.seat) * PACE / max(1, race.top_speed(car.seat)) for car in race.cars]


def rivalry(race: Race, seat: int, other: int) -> float:
    """From 0 to 1, how much of another car's loss is this car's gain: most if it is just ahead, or the leader."""

    arrivals = _arrivals(CacheKey(race))
    rivals = [car.seat for car in race.cars if car.running and car.seat != seat]
    behind = arrivals[other] - min(min(arrivals[each] for each in rivals) + 0.5, arrivals[seat])
    return (1.0 if len(rivals) == 1 else 0.6) / (1 + max(0.0, behind) / 2)
