"""About how long a race on a circuit takes."""

from core.track.circuit import Circuit
from core.track.editing.bridges import drawn_network
from core.track.geometry.centre_line import drawn_line

UNITS_A_ROUND = 10.0  # the pace of a Grand Prix race
START_ROUNDS = 2  # lost in getting up to speed
SECONDS_A_TURN = 20  # of a person who knows the game, with its animation
SECONDS_A_COMPUTER_TURN = 4


def estimated_rounds(circuit: Circuit, laps: int | None = None) -> int:
    """About how many rounds a Grand Prix race takes, over the circuit's own laps unless others are given."""
    return rounds_over(shortest_lap(circuit) * (1 if circuit.stage else laps or circuit.laps))


def lap_length(circuit: Circuit) -> float:
    """From the start line to the finish line by the main road, of a draft too."""
    length = drawn_line(circuit).length
    return max(0.0, length - circuit.start - circuit.finish) if circuit.stage else length


def shortest_lap(circuit: Circuit) -> float:
    """As `lap_length`, but by the shortest route. Unfinished roads go by the main one."""
    if not circuit.branches or (network := drawn_network(circuit)) is None:
        return lap_length(circuit)
    scales = {number: roadway.scale for number, roadway in network.roadways.items()}
    lengths = [
        sum(scales[branch].along(last) - scales[branch].along(first) for branch, first, last in route.legs)
        for route in network.routes
    ]
    saved = lengths[0] - min(lengths)  # the main road comes first
    return lap_length(circuit) - saved


def rounds_over(distance: float) -> int:
    """About how many rounds a Grand Prix race of so many units takes."""
    return round(distance / UNITS_A_ROUND) + START_ROUNDS


def estimated_minutes(rounds: int, people: int, computers: int) -> int:
    """About how long so many rounds take in the window, at the normal pace. Past 15, to the nearest 5."""
    minutes = rounds * (people * SECONDS_A_TURN + computers * SECONDS_A_COMPUTER_TURN) / 60
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)
