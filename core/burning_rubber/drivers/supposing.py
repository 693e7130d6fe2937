"""The race as it would stand, for a driver to think about."""

from core.burning_rubber.change import Change
from core.burning_rubber.state import Race


def with_car(race: Race, seat: int, **fields: object) -> Race:
    change = Change(race)
    change.set_car(seat, **fields)
    change.set_race(turn=None)
    return change.race
