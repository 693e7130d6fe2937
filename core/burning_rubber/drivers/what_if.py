"""The race as it would stand, for a driver to think about."""

from dataclasses import replace

from core.burning_rubber.change import Change
from core.burning_rubber.state import Race, State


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
    return replace(race, setup=replace(race.setup, rules=replace(race.rules, drifts="false")))
