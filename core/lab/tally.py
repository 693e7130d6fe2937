"""Running totals, which take the same room after a million races as after one."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core.engine.contests import EntrantLabel
from core.lab.heat import HeatGrid
from core.lab.races import RaceResult

_Z = 1.96  # for 95%


@dataclass
class RaceRecord:
    """The totals of one entrant, or of one place on the grid."""

    starts: int = 0
    wins: int = 0
    points: float = 0.0  # its wins, and its share of each tie
    finished: int = 0
    places: float = 0.0
    fates: Counter[str] = field(default_factory=Counter)
    incidents: Counter[str] = field(default_factory=Counter)

    def add(self, result: RaceResult, seat: int) -> None:
        standing = result.standing
        self.starts += 1
        self.wins += standing.winner == seat
        self.points += result.ties_score / len(standing.places) if standing.winner is None else standing.winner == seat
        self.finished += standing.finished[seat]
        self.places += standing.places[seat]
        self.fates.update(result.fates[seat : seat + 1])
        self.incidents.update({key: seats[seat] for key, seats in result.incidents.items()})

    def mean(self, total: float) -> float:
        return total / max(self.starts, 1)

    @property
    def score(self) -> float:
        return self.mean(self.points)

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% interval, by Wilson's formula, which also holds near 0 and 1."""
        return _Z * math.sqrt(self.starts * self.score * (1 - self.score) + _Z**2 / 4) / (self.starts + _Z**2)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval lies round a point a little nearer to a half than the score is."""
        middle = (self.points + _Z**2 / 2) / (self.starts + _Z**2)
        return max(0.0, middle - self.margin), min(1.0, middle + self.margin)

    def report(self) -> dict[str, Any]:
        low, high = self.interval
        shares = {"mean_place": self.mean(self.places), "score": self.score, "margin": self.margin}
        rounded = {key: round(value, 6) for key, value in (shares | {"low": low, "high": high}).items()}
        return {"starts": self.starts, "wins": self.wins, "finished": self.finished, **rounded}


class Histogram(Counter[int]):
    """How many races had each number of something."""

    @property
    def mean(self) -> float:
        return sum(number * races for number, races in self.items()) / max(self.total(), 1)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        mean = self.mean
        return math.sqrt(sum((number - mean) ** 2 * races for number, races in self.items())) / max(self.total(), 1)

    @property
    def with_any(self) -> int:
        """How many races had at least one."""
        return self.total() - self[0]


class Tally:
    """The totals of an experiment, by entrant and by place on the grid."""

    def __init__(self, entrants: Sequence[EntrantLabel]) -> None:
        self.entrants = list(entrants)
        self.records = [RaceRecord() for _ in entrants]
        self.grid: list[RaceRecord] = []  # from pole back
        self.races = self.ties = 0
        self.lengths = Histogram()  # in rounds
        self.incidents = defaultdict[str, Histogram](Histogram)
        self.heat = defaultdict[str, HeatGrid](HeatGrid)
        self.slowest_decision_seconds = 0.0

    def add(self, result: RaceResult) -> None:
        self.races += 1
        self.ties += result.standing.winner is None
        self.lengths[result.standing.rounds] += 1
        self.slowest_decision_seconds = max(self.slowest_decision_seconds, result.slowest_decision_seconds)
        self.grid += [RaceRecord() for _ in result.seating[len(self.grid) :]]
        for seat, entrant in enumerate(result.seating):
            self.records[entrant].add(result, seat)
            self.grid[seat].add(result, seat)
        for key, seats in result.incidents.items():
            self.incidents[key][sum(seats)] += 1
        for layer, heat in result.heat.items():
            self.heat[layer].add(heat)

    def score(self, entrant: int) -> float:
        """Its share of the wins, with each tie shared among all in a game that has ties."""
        return self.records[entrant].score

    def margin(self, entrant: int) -> float:
        return self.records[entrant].margin

    def per_race(self, total: float) -> float:
        return total / max(self.races, 1)

    @property
    def fair_share(self) -> float:
        return 1 / max(len(self.grid), 1)

    @property
    def fates(self) -> Counter[str]:
        return sum((record.fates for record in self.records), Counter[str]())

    def report(self) -> dict[str, Any]:
        """All but the heat maps, which are long."""
        entrants = [
            {"driver": label.driver, "car": label.car}
            | record.report()
            | {"fates": dict(sorted(record.fates.items())), "incidents": dict(record.incidents)}
            for label, record in zip(self.entrants, self.records, strict=True)
        ]
        incidents = {
            key: {"per_race": round(each.mean, 6), "races": each.with_any} for key, each in self.incidents.items()
        }
        return {
            "races": self.races,
            "ties": self.ties,
            "mean_rounds": round(self.lengths.mean, 6),
            "slowest_decision_seconds": round(self.slowest_decision_seconds, 6),
            "entrants": entrants,
            "grid": [record.report() for record in self.grid],
            "lengths": {str(rounds): races for rounds, races in sorted(self.lengths.items())},
            "fates": dict(sorted(self.fates.items())),
            "incidents": incidents,
        }
