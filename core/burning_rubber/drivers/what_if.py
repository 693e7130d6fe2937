"""The race as it would stand, for a driver to think about."""

from dataclasses import replace
from functools import lru_cache

from core.burning_rubber.change import Change
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.state import Race, Setup, State


def with_car(race: Race, seat: int, **fields: object) -> Race:
    """The race between turns, with these fields of one car changed."""
    change = Change(race)
    change.set_car(seat, **fields)
    change.set_race(turn=None)
    return change.race


def alone(race: Race, seat: int) -> Race:
    """The race without the other cars that are moving, since they will have moved on."""
    for car in race.cars:
        if car.running and car.speed and car.seat != seat:
            race = with_car(race, car.seat, state=State.RETIRED)
    return race


def without_drifts(race: Race) -> Race:
    """The race as a driver who never drifts sees it, so that it brakes for the bends that others slide through."""
    if race.rules.drifts == "false":
        return race
    return replace(race, setup=_setup_without_drifts(CacheKey(race)))


@lru_cache(maxsize=2)  # the very same setup from the plot to the commit, so that what was worked out is found again
def _setup_without_drifts(position: CacheKey) -> Setup:
    return replace(position.race.setup, rules=replace(position.race.rules, drifts="false"))
