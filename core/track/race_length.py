"""About how long a race on a circuit takes."""

from core.track.circuit import Circuit
from core.track.geometry.centre_line import CentreLine

UNITS_A_ROUND = 10.0  # the pace of a Grand Prix race
START_ROUNDS = 2  # lost in getting up to speed


def estimated_rounds(circuit: Circuit, laps: int | None = None) -> int:
    """About how many rounds a Grand Prix race takes, over the circuit's own laps unless others are given."""
    return round(CentreLine(circuit).length * (laps or circuit.laps) / UNITS_A_ROUND) + START_ROUNDS
