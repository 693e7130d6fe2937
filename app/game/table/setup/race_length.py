"""A race's length, in words."""

from collections.abc import Sequence
from typing import Any

from core.engine.organiser import Competitor
from core.track.race_length import estimated_minutes


def length_in_words(rounds: int, competitors: Sequence[Competitor[Any]]) -> str:
    computers = sum(each.computer is not None for each in competitors)
    minutes = estimated_minutes(rounds, len(competitors) - computers, computers)
    return f"About {rounds} rounds, or {minutes} {'minute' if minutes == 1 else 'minutes'}."
