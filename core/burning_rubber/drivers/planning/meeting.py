"""What it costs a driver to run into another car, with a ram or a nudge."""

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.costs import hits_cost, rivalry
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.state import Race
from core.car.catalogue import Role


def _spikes(race: Race, seat: int) -> float:
    """The hit dice that a car's contact weapons add, on average."""
    return max(((part.sides + 1) / 2 for part in race.parts(seat, Role.CONTACT).values()), default=0.0)


def meeting_cost(race: Race, seat: int, other: int, style: Style, places: Array, ways: Array, speeds: Array) -> Array:
    """In turns, for a column of speeds and a row of places where the car meets the other, going these ways."""
    gap = places - complex(*race.cars[other].marker) + ways * speeds
    rams = (speeds >= race.cars[other].speed) & ((gap / ways).real > 0)
    force = np.abs(gap)
    taken = 0.12 * force + hits_cost(race, seat, (force + _spikes(race, other)) / 3)
    cost = (0.3 + 0.03 * speeds + rams * taken) * style.spin_aversion
    if style.shoots:
        cost -= rams * hits_cost(race, other, (force + _spikes(race, seat)) / 3) * (0.5 * rivalry(race, seat, other))
    return np.asarray(np.maximum(0.1, cost))
