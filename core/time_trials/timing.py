"""A run's time, in rounds and hundredths."""

import math
from itertools import pairwise, takewhile

from core.burning_rubber import events as ev
from core.burning_rubber.state import Race
from core.engine.match import Match
from core.plane import EPS


def finish_time(match: Match[Race]) -> float | None:
    """The rounds before the last, plus the share of the last move that took the only car to the line.

    None if it has not finished. A last move with a crash in it counts as a whole round.
    """
    race = match.state
    if race.won_in is None:
        return None
    last_turn = list(takewhile(lambda event: not isinstance(event, ev.TurnBegan), reversed(match.events)))
    if any(isinstance(event, ev.Crashed) for event in last_turn):
        return float(race.won_in)
    moves = [event.poses for event in last_turn if isinstance(event, ev.Moved)]
    travelled = sum(math.dist(start.at, end.at) for poses in moves for start, end in pairwise(poses))
    share = min(1.0, travelled / max(race.cars[0].velocity.length, EPS))
    return round(race.won_in - 1 + share, 2)


def time_text(time: float) -> str:
    return f"{time:.2f}"
