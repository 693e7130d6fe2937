"""Running totals, which take the same room after a million races as after one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from core.engine.contests import Entered
from core.lab.races import RaceResult


@dataclass
class Record:
    """One entrant's totals."""

    entered: Entered
    wins: int = 0
    finished: int = 0
    places: float = 0.0


class Tally:
    def __init__(self, entrants: Sequence[Entered]) -> None:
        self.records = [Record(entered) for entered in entrants]
        self.races = self.ties = self.rounds = 0
        self.slowest_decision_seconds = 0.0

    def add(self, result: RaceResult) -> None:
        standing = result.standing
        self.races += 1
        self.ties += standing.winner is None
        self.rounds += standing.rounds
        self.slowest_decision_seconds = max(self.slowest_decision_seconds, result.slowest_decision_seconds)
        for entrant, record in enumerate(self.records):
            record.wins += standing.winner == entrant
            record.finished += standing.finished[entrant]
            record.places += standing.places[entrant]

    def score(self, entrant: int) -> float:
        """Its share of the wins, with each tie shared among all."""
        return self._mean(self.records[entrant].wins + self.ties / len(self.records))

    def margin(self, entrant: int) -> float:
        """Half the width of the score's 95% interval, by Wilson's formula, which also holds near 0 and 1."""
        score, races, z = self.score(entrant), self.races, 1.96
        return z * math.sqrt(races * score * (1 - score) + z * z / 4) / (races + z * z)

    def report(self) -> dict[str, Any]:
        entrants = [
            {
                "driver": record.entered.driver,
                "car": record.entered.car,
                "wins": record.wins,
                "finished": record.finished,
                "mean_place": round(self._mean(record.places), 6),
                "score": round(self.score(entrant), 6),
                "margin": round(self.margin(entrant), 6),
            }
            for entrant, record in enumerate(self.records)
        ]
        return {
            "races": self.races,
            "ties": self.ties,
            "mean_rounds": round(self._mean(self.rounds), 6),
            "slowest_decision_seconds": round(self.slowest_decision_seconds, 6),
            "entrants": entrants,
        }

    def _mean(self, total: float) -> float:
        return total / max(self.races, 1)
