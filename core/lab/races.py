"""One race of an experiment, played to its end by computer drivers."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from core.engine.contests import Contest, Standing
from core.engine.dice import SeededDice
from core.engine.drivers import seed_from
from core.engine.game import Game
from core.engine.match import Match
from core.engine.saves import SavedGame
from core.games import GAMES
from core.lab.heat import HeatGrid


@dataclass(frozen=True)
class Experiment:
    """A contest to be raced so many times from one seed."""

    game: str  # its key
    contest: Contest[Any]
    races: int
    seed: int
    save_to: Path | None = None  # a folder, for a saved game of each race
    seats: int | None = None  # if fewer than the entrants, they take turns to race
    regulars: int = 0  # this many of the first entrants are then in every race
    heat: bool = True  # whether to gather heat maps

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. From one race to the next, everyone moves round by one."""
        count = len(self.contest.entrants)
        seats = min(self.seats or count, count)
        group, shift = divmod(number - 1, seats)
        line_up = list(range(count)) if seats == count else self._line_up(group, seats)
        return (*line_up[shift:], *line_up[:shift])

    def _line_up(self, group: int, seats: int) -> list[int]:
        """Who races in this group of races. Entrants are dealt in turn from a shuffled list, so all race as often."""
        others = list(range(self.regulars, len(self.contest.entrants)))
        wanted = seats - self.regulars
        pack, deal = divmod(group, len(others))
        Random(seed_from(self.seed, "line-up", pack)).shuffle(others)
        return [*range(self.regulars), *(others[(deal * wanted + card) % len(others)] for card in range(wanted))]

    def file(self, number: int) -> Path | None:
        """Where this race is saved, if races are saved."""
        return self.save_to and self.save_to / f"race-{number:0{max(4, len(str(self.races)))}}.json"


@dataclass(frozen=True)
class RaceResult:
    number: int  # from 1
    seating: tuple[int, ...]  # the entrant in each seat; all that follows goes by seat
    standing: Standing
    slowest_decision_seconds: float
    fates: tuple[str, ...] = ()
    incidents: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    heat: Mapping[str, HeatGrid] = field(default_factory=dict)
    ties_score: bool = True


def play_out(game: Game[Any], match: Match[Any]) -> float:
    """Lets the computer drivers answer until a person must, or the game ends. Returns their slowest time."""
    slowest = 0.0
    while request := game.request(match):
        began = time.perf_counter()
        answer = request.answer()
        slowest = max(slowest, time.perf_counter() - began)
        match.answer(request.question.seat, answer)
    return slowest


def start_match(experiment: Experiment, number: int) -> Match[Any]:
    """Starts a race. It depends only on the seed and the number, so it can be played again to be watched."""
    return experiment.contest.start(experiment.seating(number), SeededDice(seed_from(experiment.seed, number)))


def play_match(experiment: Experiment, number: int) -> tuple[Match[Any], float]:
    """Plays a race. Returns it, and the seconds of its slowest decision."""
    match = start_match(experiment, number)
    return match, play_out(GAMES[experiment.game], match)


def play_race(experiment: Experiment, number: int) -> RaceResult:
    """Plays a race, saves it if asked, and sums it up. Raises FileError if it cannot be saved."""
    match, slowest = play_match(experiment, number)
    if path := experiment.file(number):
        SavedGame(GAMES[experiment.game], match).write(path)
    standing = experiment.contest.standing(match)
    story = experiment.contest.story(match)
    spots = experiment.contest.heat_spots(match) if experiment.heat else {}
    heat = {layer: HeatGrid.of(each) for layer, each in spots.items()}
    seating = experiment.seating(number)
    return RaceResult(
        number, seating, standing, slowest, story.fates, story.incidents, heat, experiment.contest.ties_score
    )
